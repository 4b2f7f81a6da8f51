"""The briefing: gathered in code, worded by a model if one answers."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from homeassistant.util import dt as dt_util

from ...channels.briefing_section import MAX_NOTES, BriefingSection
from ...channels.delivery import Delivery, Message
from ...errors import StorageError
from ...home.people import Speaker
from ...home.timetable import before_night
from ...language.words import Words, load_languages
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
from . import layout
from .contents import BriefingContents
from .core.edition import BriefingKind, Edition

MAX_LENGTH = 2_000
JOB_NAMES = {BriefingKind.EVENING: "briefing", BriefingKind.MORNING: "morning_briefing"}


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


@dataclass(frozen=True, slots=True)
class _Readership:
    """Those who get the same briefing."""

    audience: Audience
    language: str

    @property
    def words(self) -> Words:
        return load_languages().get(self.language)


class Briefings:
    """Writes one briefing for each audience and language, and sends it."""

    def __init__(
        self,
        contents: BriefingContents,
        language: str,
        language_of: Callable[[Speaker], Awaitable[str]],
        soul: Document[Soul],
        writer: Writer,
        delivery: Delivery,
        last: Document[Briefing | None],
        forgetting: Forgetting,
    ) -> None:
        self.last = last
        self.sent = Signal[[Briefing]]()
        """Its message is the household's, or empty if only private ones went out."""
        self._contents = contents
        self._language = language
        self.async_language_of = language_of
        self._soul = soul
        self._writer = writer
        self._delivery = delivery
        self._forgetting = forgetting

    async def async_write(
        self, audience: Audience, kind: BriefingKind, language: str
    ) -> Briefing:
        """Write today's briefing without sending it."""
        edition, readers = Edition(kind, dt_util.now()), _Readership(audience, language)
        briefing, _ = await self._async_compose(edition, readers)
        return briefing

    async def async_speak(
        self, audience: Audience, kind: BriefingKind, words: Words
    ) -> Briefing:
        """Put today's news into sentences. Nobody is kept waiting for a model."""
        now = dt_util.now()
        sections = await self._contents.async_gather(
            Edition(kind, now), audience, words
        )
        sections = [each for each in sections if each.is_news or each.always]
        if any(section.is_news for section in sections):
            message = layout.spoken(words, sections)
        else:
            message = layout.one_liner(words, _quiet(words, kind), sections)
        return Briefing(message, "template", now, sources=_sources(sections))

    async def async_send(
        self, audience: Audience, kind: BriefingKind, language: str
    ) -> Briefing:
        """Send today's briefing now, and return the one that the caller may read."""
        edition = Edition(kind, dt_util.now(), is_sent=True)
        written, sent = await self._async_send(edition, edition.now)
        # The caller sees what went out, unless that was someone else's.
        briefing = (
            _written_for(written, audience, language)
            or _written_for(written, HOUSEHOLD, language)
            or await self.async_write(audience, kind, language)
        )
        return replace(briefing, sent=sent)

    async def async_run(self, kind: BriefingKind, due: datetime) -> None:
        """Send the scheduled briefing to whoever has not had that day's."""
        now = dt_util.now()
        # One that is due just before midnight is still about that day.
        written_at = now if now.date() == due.date() else due
        edition = Edition(kind, written_at, is_sent=True, is_scheduled=True)
        await self._async_send(edition, due)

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
        self, edition: Edition, due: datetime
    ) -> tuple[dict[_Readership, Briefing], bool]:
        forgotten: list[Erased] = []
        stop = self._forgetting.gone.listen(forgotten.append)
        try:
            return await self._async_send_all(edition, due, forgotten)
        finally:
            stop()

    async def _async_send_all(
        self, edition: Edition, due: datetime, forgotten: list[Erased]
    ) -> tuple[dict[_Readership, Briefing], bool]:
        delivery, scheduled = self._delivery, edition.is_scheduled
        targets: dict[_Readership, list[str]] = {}
        languages = await delivery.languages.async_of(delivery.targets)
        for target, language in languages.items():
            readers = _Readership(delivery.audience_of(target), language)
            targets.setdefault(readers, []).append(target)
        keys = {readers: self._key(edition, due, readers) for readers in targets}
        composed = {
            readers: await self._async_compose(edition, readers)
            for readers in targets
            if not (scheduled and delivery.has_taken(keys[readers]))
        }
        sent = False
        for readers, (first, _) in tuple(composed.items()):
            if await self._async_is_outdated(first, forgotten):
                composed[readers] = await self._async_compose(edition, readers)
            briefing, sections = composed[readers]
            message = Message(
                briefing.message,
                title=readers.words.say(f"briefing.title.{edition.kind}"),
                person=readers.audience.person,
                expires=before_night(due),
                sources=briefing.sources,
                notification=briefing.notification,
                key=keys[readers] if scheduled else None,
            )
            sent |= await delivery.async_send(message, targets[readers])
            for section in sections:
                if section.sent:
                    with suppress(StorageError):
                        await section.sent()
        written = {readers: briefing for readers, (briefing, _) in composed.items()}
        if written:
            private = replace(next(iter(written.values())), message="")
            kept = _written_for(written, HOUSEHOLD, self._language) or private
            if await self._async_is_outdated(kept, forgotten):
                kept = private
            await self._async_keep(replace(kept, sent=sent))
        return written, sent

    def _key(self, edition: Edition, due: datetime, readers: _Readership) -> str:
        language = "" if readers.language == self._language else readers.language
        parts = (JOB_NAMES[edition.kind], due.date(), readers.audience.person, language)
        return " ".join(str(part) for part in parts if part)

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
        self, edition: Edition, readers: _Readership
    ) -> tuple[Briefing, list[BriefingSection]]:
        words = readers.words
        sections = await self._contents.async_gather(edition, readers.audience, words)
        news = [section for section in sections if section.is_news]
        quiet = layout.one_liner(words, _quiet(words, edition.kind), sections)
        if edition.is_scheduled and not news:
            return Briefing(quiet, "template", dt_util.now(), sources=()), []
        worded = None
        if not edition.is_scheduled or not all(section.verbatim for section in news):
            with suppress(NoAnswerError):
                worded = await self._async_by_model(edition, sections, readers)
        if worded and any(section.verbatim for section in news):
            # The model hasn't seen those, so it can't know that all is well.
            worded = layout.without_all_clear(words, worded)
        message = layout.written(words, sections, worded) or quiet
        for_all = [replace(s, lines=s.for_all_users or s.lines) for s in sections]
        public = layout.written(words, for_all, worded) or quiet
        briefing = Briefing(
            message,
            "template" if worded is None else "model",
            dt_util.now(),
            sources=_sources(sections),
            notification=None if public == message else public,
        )
        return briefing, sections

    async def _async_by_model(
        self, edition: Edition, sections: list[BriefingSection], readers: _Readership
    ) -> str:
        cut = partial(shortened, limit=layout.MAX_LINE)
        notes = [
            as_data({section.heading: list(map(cut, section.lines[:MAX_NOTES]))})
            for section in sections
            if not section.verbatim
        ]
        soul = self._soul.value
        instructions = prompt(
            "briefing",
            name=as_data(soul.name),
            tone=as_data(soul.tone),
            kind=edition.kind,
            language=readers.language,
            date=edition.today.isoformat(),
            notes="\n".join(notes) or as_data(readers.words.say("briefing.nothing")),
        )
        check = partial(plain_text, limit=MAX_LENGTH)
        return await self._writer.async_ask("briefing", instructions, check)


def _quiet(words: Words, kind: BriefingKind) -> str:
    return words.say(f"briefing.quiet.{kind}")


def _written_for(
    written: dict[_Readership, Briefing], audience: Audience, language: str
) -> Briefing | None:
    """Return an audience's briefing, in this language if it was written in several."""
    theirs = {r.words: each for r, each in written.items() if r.audience == audience}
    return theirs.get(load_languages().get(language)) or next(
        iter(theirs.values()), None
    )


def _sources(sections: list[BriefingSection]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(i for section in sections for i in section.sources))
