"""Habits: what people do by hand, found in the recorder and proposed."""
