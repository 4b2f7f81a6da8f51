"""Answers questions about what happened in the house, and why."""
