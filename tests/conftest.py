"""Fixtures for every test."""

import asyncio.constants

# The loop stays in debug mode, but a deep stack for every future doubles the run time.
asyncio.constants.DEBUG_STACK_DEPTH = 1

pytest_plugins = [
    "tests.fixtures.assistant",
    "tests.fixtures.clock",
    "tests.fixtures.keepsake",
    "tests.fixtures.ollama",
    "tests.fixtures.people",
    "tests.fixtures.phones",
    "tests.fixtures.sentences",
    "tests.fixtures.telegram",
]
