"""Runs sentence-transformers models with nothing but numpy."""
