"""Learned commands in a conversation: running, teaching, learning and unlearning."""
