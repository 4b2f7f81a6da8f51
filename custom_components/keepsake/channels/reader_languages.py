"""The language in which each target is read."""

import asyncio
import logging
from collections.abc import Iterable

from homeassistant.core import HomeAssistant

from ..const import DOMAIN
from ..home.people import Channel, People, Speaker
from ..home.spoken_languages import async_home_languages, async_language_of
from ..language.words import Words, load_languages
from ..memory.owner_keys import OwnerKind
from .phones import phone_of
from .targets import Readers

_LOGGER = logging.getLogger(__name__)

_PATIENCE = 0.5
"""Seconds to wait for profiles. Those of the residents are read at the start."""


class ReaderLanguages:
    """A target that one person reads has their language, and any other the home's."""

    def __init__(self, hass: HomeAssistant, people: People, readers: Readers) -> None:
        self._hass = hass
        self._people = people
        self._readers = readers

    async def async_of(self, targets: Iterable[str]) -> dict[str, str]:
        """Return each target's language: the home's, if theirs isn't found at once."""
        found = dict.fromkeys(targets, self._hass.config.language)
        looking = self._hass.async_create_background_task(
            self._async_look_up(found), f"{DOMAIN} languages"
        )
        if not looking.done():
            # Not cancelled: the frontend may be waiting for the same profile.
            await asyncio.wait([looking], timeout=_PATIENCE)
        return dict(found)

    async def async_words(self, targets: Iterable[str]) -> dict[str, Words]:
        """Return the words for each target."""
        found = await self.async_of(targets)
        return {target: load_languages().get(tag) for target, tag in found.items()}

    async def async_all(self) -> list[Words]:
        """Return the words of everyone who may be sent or told something."""
        targets = self._hass.states.async_entity_ids("notify")
        tags = [
            *await async_home_languages(self._hass, self._people),
            *(await self.async_of(targets)).values(),
            *sorted(load_languages().in_use.copy()),
        ]
        return list(dict.fromkeys(map(load_languages().get, tags)))

    async def _async_look_up(self, found: dict[str, str]) -> None:
        words_of = load_languages().get
        # A profile's "en" in a home of "en-GB" is no second language.
        tags = {words_of(tag): tag for tag in set(found.values())}
        for target in found:
            try:
                if reader := self._reader(target):
                    own = await async_language_of(self._hass, self._people, reader)
                    found[target] = tags.setdefault(words_of(own), own)
            except Exception:
                _LOGGER.exception("The language of %s is not known", target)

    def _reader(self, target: str) -> Speaker | None:
        if (owner := self._readers.owner_of(target)) is None:
            return None
        state, phone = self._hass.states.get(owner), phone_of(self._hass, target)
        user_id = state.attributes.get("user_id") if state else None
        if phone and OwnerKind.LOGIN.has(owner):
            user_id = phone.user_id
        return Speaker(channel=Channel.ACTION, person=owner, user_id=user_id)
