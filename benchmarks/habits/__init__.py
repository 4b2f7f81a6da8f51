"""Measures habit mining: `python -m benchmarks.habits <data folder or CSV file>`."""
