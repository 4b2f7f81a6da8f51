"""Keepsake: a memory and a daily rhythm for any conversation agent."""
