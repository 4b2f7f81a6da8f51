"""Reads a turn as a request about reminders, off the event loop."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, partial

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...language.words import Words
from .core.reader import RequestReader, load_request_reader
from .core.requests import KnownNames
from .devices import ExposedDevices, zone_called, zones_by_name
from .residents import Residents


@dataclass(frozen=True, slots=True)
class RequestReading:
    """Gives a reader this home's names."""

    hass: HomeAssistant
    residents: Residents
    _readers: dict[tuple[Words, str | None], RequestReader] = field(
        default_factory=dict
    )

    async def async_reader(self, words: Words) -> RequestReader:
        """Return a language's reader."""
        key = words, self.hass.config.country
        if key not in self._readers:
            load = partial(load_request_reader, *key)
            self._readers[key] = await self.hass.async_add_executor_job(load)
        return self._readers[key]

    async def async_read[T](
        self, words: Words, work: Callable[[datetime, KnownNames], T]
    ) -> T:
        """Run one of a reader's methods."""
        now, run = dt_util.now(), self.hass.async_add_executor_job
        zones = zones_by_name(self.hass, words)
        names = partial(
            KnownNames,
            self.residents.names(words).may_be_resident,
            lambda said: zone_called(zones, words, said) is not None,
        )
        asked: set[str] = set()

        def note(said: str) -> bool:
            asked.add(said)
            return False

        # Listing the exposed entities takes a while, so only a sentence that may name
        # one is read a second time, with them.
        found = await run(work, now, names(note))
        if asked:
            found = await run(work, now, names(cache(ExposedDevices(self.hass).has)))
        return found
