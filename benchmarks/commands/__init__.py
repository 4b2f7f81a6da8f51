"""Measures learned commands: precision, speed, the classifier and a household."""
