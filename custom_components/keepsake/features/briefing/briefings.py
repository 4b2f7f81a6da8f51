"""The evening briefing: gathered in code, worded by a model if one answers."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import partial

from homeassistant.util import dt as dt_util

from ...channels.briefing_section import MAX_NOTES, BriefingSection, BriefingSource
from ...channels.delivery import Delivery, Message
from ...errors import StorageError
from ...home.timetable import before_night
from ...language.words import Words
from ...memory.audience import HOUSEHOLD, Audience
from ...memory.erased import Erased
from ...memory.forgetting import Forgetting
from ...memory.household import Soul
from ...memory.texts import shortened
from ...models.answers import plain_text
from ...models.prompts import as_data, prompt
from ...models.writer import NoAnswerError, Writer
from ...signals import Signal
from ...storage.documents import Document
from ...storage.shape import Fields, Json, stamp

_LOGGER = logging.getLogger(__name__)

TEMPLATE_LENGTH = 850
"""In characters: about 150 words of English."""
MAX_LENGTH = 2_000
_MAX_LINE = 160


@dataclass(frozen=True, slots=True)
class Briefing:
    """A briefing as it was written."""

    message: str
    written_by: str
    when: datetime
    sent: bool = False
    sources: tuple[str, ...] | None = None
    """What it was made from, unless it was kept without them."""
    notification: str | None = None


def read_last_briefing(last: Fields) -> Briefing | None:
    """Read the last briefing that was sent. Only the household's text is kept."""
    if (when := last.moment("when")) is None:
        return None
    sources = last.texts("sources") if "sources" in last.data else None
    message = last.text("message") or ""
    return Briefing(message, last.required("written_by"), when, True, sources)


class Briefings:
    """Writes one briefing for each audience, and sends it."""

    def __init__(
        self,
        words: Words,
        sources: Callable[[], Sequence[BriefingSource]],
        language: str,
        soul: Document[Soul],
        writer: Writer,
        delivery: Delivery,
        last: Document[Briefing | None],
        forgetting: Forgetting,
    ) -> None:
        self.last = last
        self.sent = Signal[[Briefing]]()
        """Its message is the household's, or empty if only private ones went out."""
        self._words = words
        self._sources = sources
        self._language = language
        self._soul = soul
        self._writer = writer
        self._delivery = delivery
        self._forgetting = forgetting

    async def async_write(self, audience: Audience) -> Briefing:
        """Write today's briefing without sending it."""
        briefing, _ = await self._async_compose(dt_util.now().date(), audience)
        return briefing

    async def async_send(self, audience: Audience) -> Briefing:
        """Send today's briefing now, and return the one that the caller may read."""
        written, sent = await self._async_send(dt_util.now(), scheduled=False)
        # The caller sees what went out, unless that was someone else's.
        briefing = written.get(audience) or written.get(HOUSEHOLD)
        return replace(briefing or await self.async_write(audience), sent=sent)

    async def async_run(self, due: datetime) -> None:
        """Send the scheduled briefing to whoever has not had that day's."""
        await self._async_send(due, scheduled=True)

    async def async_erase(self, erased: Erased) -> None:
        """Drop the kept text, if it was made from what is being forgotten."""
        if not (last := self.last.value):
            return
        if (
            erased.person is None
            if last.sources is None
            else erased.is_among(last.sources)
        ):
            await self.last.update(lambda data: data.pop("message", None))

    async def _async_send(
        self, due: datetime, *, scheduled: bool
    ) -> tuple[dict[Audience, Briefing], bool]:
        forgotten: list[Erased] = []
        stop = self._forgetting.gone.listen(forgotten.append)
        try:
            return await self._async_send_all(due, forgotten, scheduled=scheduled)
        finally:
            stop()

    async def _async_send_all(
        self, due: datetime, forgotten: list[Erased], *, scheduled: bool
    ) -> tuple[dict[Audience, Briefing], bool]:
        readers: dict[Audience, list[str]] = {}
        for target in self._delivery.targets:
            readers.setdefault(self._delivery.audience_of(target), []).append(target)
        keys = {a: f"briefing {due.date()} {a.person or ''}".strip() for a in readers}
        composed = {
            audience: await self._async_compose(due.date(), audience)
            for audience in readers
            if not (scheduled and self._delivery.has_taken(keys[audience]))
        }
        sent = False
        for audience, (first, _) in tuple(composed.items()):
            if await self._async_is_outdated(first, forgotten):
                composed[audience] = await self._async_compose(due.date(), audience)
            briefing, sections = composed[audience]
            message = Message(
                briefing.message,
                title=self._words.say("briefing.title"),
                person=audience.person,
                expires=before_night(due),
                sources=briefing.sources,
                notification=briefing.notification,
                key=keys[audience] if scheduled else None,
            )
            sent |= await self._delivery.async_send(message, readers[audience])
            for section in sections:
                if section.sent:
                    with suppress(StorageError):
                        await section.sent()
        written = {audience: briefing for audience, (briefing, _) in composed.items()}
        if written:
            private = replace(next(iter(written.values())), message="")
            kept = written.get(HOUSEHOLD, private)
            if await self._async_is_outdated(kept, forgotten):
                kept = private
            await self._async_keep(replace(kept, sent=sent))
        return written, sent

    async def _async_is_outdated(
        self, briefing: Briefing, forgotten: list[Erased]
    ) -> bool:
        """Tell whether it holds something that was forgotten while it was written."""
        async with self._forgetting.lock:
            return any(e.is_among(briefing.sources or ()) for e in forgotten)

    async def _async_keep(self, briefing: Briefing) -> None:
        stored: Json = {
            "when": stamp(briefing.when),
            "written_by": briefing.written_by,
            "message": briefing.message,
            "sources": list(briefing.sources or ()) if briefing.message else [],
        }
        with suppress(StorageError):
            await self.last.update(lambda data: data.update(stored), lazy=True)
        self.sent.send(briefing)

    async def _async_compose(
        self, day: date, audience: Audience
    ) -> tuple[Briefing, list[BriefingSection]]:
        sections: list[BriefingSection] = []
        for source in self._sources():
            try:
                sections += (s for s in await source(day, audience) if s.lines)
            except Exception:
                _LOGGER.exception("A part of the briefing is left out")
        sections.sort(key=lambda section: section.rank)
        worded = None
        with suppress(NoAnswerError):
            worded = await self._async_by_model(day, sections)
        message = self._laid_out(worded, sections)
        public = self._laid_out(
            worded, [replace(s, lines=s.for_all_users or s.lines) for s in sections]
        )
        briefing = Briefing(
            message,
            "template" if worded is None else "model",
            dt_util.now(),
            sources=tuple(dict.fromkeys(i for s in sections for i in s.sources)),
            notification=None if public == message else public,
        )
        return briefing, sections

    async def _async_by_model(self, day: date, sections: list[BriefingSection]) -> str:
        notes = [
            as_data({s.heading: [shortened(x, _MAX_LINE) for x in s.lines[:MAX_NOTES]]})
            for s in sections
            if not s.verbatim
        ]
        soul = self._soul.value
        instructions = prompt(
            "briefing",
            name=as_data(soul.name),
            tone=as_data(soul.tone),
            language=self._language,
            date=day.isoformat(),
            notes="\n".join(notes) or as_data(self._words.say("briefing.nothing")),
        )
        check = partial(plain_text, limit=MAX_LENGTH)
        return await self._writer.async_ask("briefing", instructions, check)

    def _laid_out(self, worded: str | None, sections: list[BriefingSection]) -> str:
        if worded is not None:
            verbatim = [section for section in sections if section.verbatim]
            return "\n\n".join([worded, *self._listed(verbatim)])
        if not sections:
            return self._words.say("briefing.quiet")
        return "\n\n".join(
            [self._words.say("briefing.opening"), *self._listed(sections)]
        )

    def _listed(self, sections: list[BriefingSection]) -> list[str]:
        """Lay sections out as lists. They take turns at the room that there is."""
        shown: list[list[str]] = [[] for _ in sections]
        room = TEMPLATE_LENGTH - sum(len(section.heading) for section in sections)
        for position in range(MAX_NOTES):
            for section, lines in zip(sections, shown, strict=True):
                if len(lines) == position < len(section.lines):
                    line = shortened(section.lines[position], _MAX_LINE)
                    if len(line) <= room or not position:
                        lines.append(line)
                        room -= len(line)
        for section, lines in zip(sections, shown, strict=True):
            if more := len(section.lines) - len(lines):
                lines.append(self._words.say("briefing.more", count=more))
        return [
            "\n• ".join([section.heading, *lines])
            for section, lines in zip(sections, shown, strict=True)
        ]
