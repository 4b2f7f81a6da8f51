"""Keeps what is private with its owner while people come, go and are renamed."""
