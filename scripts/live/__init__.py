"""A real Home Assistant on loopback, for the demo, tests and benchmarks."""
