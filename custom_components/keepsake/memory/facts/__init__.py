"""Reads the facts of a home: what each answers, what outdates it, and its dates."""
