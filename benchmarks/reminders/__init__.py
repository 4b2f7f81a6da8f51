"""How well reminders and their times are understood, with no model."""
