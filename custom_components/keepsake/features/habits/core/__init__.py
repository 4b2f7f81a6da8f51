"""Finds what a household keeps doing, by counting."""
