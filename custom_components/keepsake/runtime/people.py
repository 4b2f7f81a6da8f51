"""Connects Home Assistant's people to what is stored for them."""

from contextlib import AsyncExitStack

from ..home.people import People
from ..home.workers import HassWorkers
from ..settings import read_settings
from ..settings.people import PeopleSettings
from .memory import Keeping


async def async_open_people(
    workers: HassWorkers, closing: AsyncExitStack, memory: Keeping
) -> People:
    """Begin following the owners."""
    return People(workers.hass, read_settings(PeopleSettings, workers.entry.options))
