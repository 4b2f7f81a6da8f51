"""The weekly compile, and what follows from it."""
