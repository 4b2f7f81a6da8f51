"""Fixtures for every test."""

import asyncio

import pytest
from hypothesis import HealthCheck, settings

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


@pytest.fixture(autouse=True)
async def enable_event_loop_debug():
    """Keep the loop's checks on threads, without a slow traceback for each future."""
    loop = asyncio.get_running_loop()
    loop.set_debug(True)
    loop.get_debug = lambda: False
