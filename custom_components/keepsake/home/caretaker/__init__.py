"""What the caretaker sees of Home Assistant."""
