"""What the caretaker notices, and whether it is worth saying."""
