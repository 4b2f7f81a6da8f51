"""Fixtures for every test."""

pytest_plugins = [
    "tests.fixtures.clock",
    "tests.fixtures.keepsake",
    "tests.fixtures.ollama",
    "tests.fixtures.telegram",
]
