"""Replays real homes through the caretaker, with and without planted faults."""
