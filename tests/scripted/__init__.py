"""The far end of the network, on loopback, for tests and benchmarks."""
