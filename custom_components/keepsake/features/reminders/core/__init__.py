"""Understands what people say about reminders. Plain Python."""
