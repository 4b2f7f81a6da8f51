"""Reads notes as people keep them, a piece at a time. All of it blocks."""
