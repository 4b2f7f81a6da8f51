"""Fixtures for every test."""

import asyncio.constants

from hypothesis import HealthCheck, settings

# The loop stays in debug mode, but a deep stack for every future doubles the run time.
asyncio.constants.DEBUG_STACK_DEPTH = 1

# A property is about results, so a busy machine must not fail it.
settings.register_profile(
    "untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("untimed")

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
