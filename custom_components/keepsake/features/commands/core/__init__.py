"""Learned commands: what the model has done the same way, done without it."""
