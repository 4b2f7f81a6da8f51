"""Gathers the sections of a briefing."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from homeassistant.core import HomeAssistant

from ...channels.briefing_section import BriefingSection, BriefingSource
from ...language.words import Words
from ...memory.audience import Audience
from .core.edition import Edition
from .core.outlook import OutlookWording
from .outlook_entities import async_outlook
from .remembered_dates import RememberedDates

_LOGGER = logging.getLogger(__name__)

type _Part = Callable[[], Awaitable[Sequence[BriefingSection]]]


@dataclass(frozen=True, slots=True)
class BriefingContents:
    """The day ahead, and whatever the hooks add."""

    hass: HomeAssistant
    words: Words
    """The home's, in which its devices are named."""
    dates: RememberedDates
    sources: Callable[[], Sequence[BriefingSource]]

    async def async_gather(
        self, edition: Edition, audience: Audience, words: Words
    ) -> list[BriefingSection]:
        """Return those that have lines, in order. A part that fails is left out."""
        parts: list[_Part] = [
            partial(self._async_outlook, edition, audience, words),
            partial(self.dates.async_sections, edition, audience, words),
            *(
                partial(source, edition.today, audience, words)
                for source in self.sources()
            ),
        ]
        merged: dict[str, BriefingSection] = {}
        for part in parts:
            try:
                for section in await part():
                    if section.lines:
                        _merge(merged, section)
            except Exception:
                _LOGGER.exception("A part of the briefing is left out")
        return sorted(merged.values(), key=lambda section: section.rank)

    async def _async_outlook(
        self, edition: Edition, audience: Audience, words: Words
    ) -> list[BriefingSection]:
        if audience.guests:
            return []
        outlook = await async_outlook(self.hass, self.words, edition)
        wording = OutlookWording(words, outlook, edition)
        forecast, unread = wording.forecast(), wording.unread()

        def section(topic: str, lines: list[str], rank: int) -> BriefingSection:
            # Verbatim, so that what others wrote in a calendar reaches no prompt.
            heading = words.say(f"briefing.headings.{topic}")
            return BriefingSection(heading, lines, rank, verbatim=True)

        return [
            section("heads_up", wording.warnings(), 11),
            section("to_do", wording.due(), 12),
            section("calendar", wording.events(), 16),
            replace(
                section("weather", forecast, 22),
                is_news=bool(outlook.weather and outlook.weather.is_notable),
                always=True,
            ),
            replace(section("lists", wording.lists(), 72), is_news=False),
            replace(section("unread", unread, 90), is_news=False, always=True),
        ]


def _merge(merged: dict[str, BriefingSection], section: BriefingSection) -> None:
    """Put the lines of two parts under one heading, as with goals and to-do items."""
    if first := merged.get(section.heading):
        section = replace(
            section,
            lines=[*first.lines, *section.lines],
            sources=[*first.sources, *section.sources],
        )
    merged[section.heading] = section
