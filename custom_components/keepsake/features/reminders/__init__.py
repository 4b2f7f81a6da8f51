"""Reminders, and messages for each other."""
