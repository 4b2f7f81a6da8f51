"""What is learned from conversation, and what is worth bringing up again."""
