"""One run of the weekly compile: read the week, then change everything at once."""

import asyncio
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from functools import partial
from itertools import islice

from ...home.people import People
from ...home.scheduler import PostponedError
from ...language.words import Words
from ...memory.audience import Audience
from ...memory.daylog import DayLog
from ...memory.days import Entry, EntryKind
from ...memory.forgetting import Erased
from ...memory.memories import Memories
from ...memory.records import Bank, Memory
from ...memory.restating import Restating
from ...storage.shape import Json, stamp
from ...storage.store import Store
from ..habits.suggestions import HabitSuggestions, Mined
from .contradictions import Clash, Contradictions
from .core.changes import VersionChange
from .core.edits import Reason, RejectedError, Revision
from .core.failures import RecurringFailure, recurring
from .core.pages import INSIGHTS, Pages
from .core.tidying import KEPT_BANKS, tidy
from .core.version_files import Cause
from .core.versions import Draft, Versions
from .core.week import READ_BANKS, Vocabulary, WeekPart, sources_of, split
from .persona import PersonaChanges
from .reading import Rejection, WeekReader, WeekReading

# More would hold up the event loop. The rest follows next week.
MOST_TIDIED = 300
MOST_QUESTIONS = 20


@dataclass(frozen=True, slots=True)
class Compiled:
    """What a run came to."""

    changes: Sequence[VersionChange]
    rejected: Sequence[Rejection]
    version: int | None
    clashes: Sequence[Clash] = ()

    def as_json(self, audience: Audience, words: Words) -> Json:
        """Return as much of it as an audience may see."""
        clashes = (c for c in self.clashes if audience.sees(c.newer.person))
        return {
            "changes": [
                c.as_json(words) for c in self.changes if audience.sees(c.owner)
            ],
            "rejected": [
                {
                    "edit": rejection.edit,
                    "reason": rejection.reason.value,
                    "text": words.say(f"weekly.reasons.{rejection.reason}"),
                }
                for rejection in self.rejected
                if audience.sees(rejection.person)
            ],
            "version": self.version,
            "questions": [c.question(words) for c in islice(clashes, MOST_QUESTIONS)],
        }


@dataclass(frozen=True, slots=True)
class _Findings:
    """Everything that a run has worked out, before any of it is written."""

    as_read: Pages
    reading: WeekReading
    mined: Mined
    failures: Sequence[RecurringFailure]
    tidied: Sequence[tuple[Memory, Memory]]


@dataclass(frozen=True, slots=True, kw_only=True)
class WeeklyCompile:
    """The run itself."""

    words: Words
    store: Store
    memories: Memories
    daylog: DayLog
    people: People
    restating: Restating
    vocabulary: Vocabulary
    versions: Versions
    reader: WeekReader
    habits: HabitSuggestions
    persona: PersonaChanges
    contradictions: Contradictions
    stock_tone: str
    _running: asyncio.Lock = field(default_factory=asyncio.Lock)
    _forgotten: deque[frozenset[str]] = field(default_factory=lambda: deque(maxlen=500))
    _moved: set[str] = field(default_factory=set)

    async def async_run_now(self, *, dry_run: bool) -> Compiled:
        """Run on request. Someone is awake, so the proposals go out at once."""
        async with self._running:
            compiled = await self._async_compile(days_back=6, dry_run=dry_run)
        if not dry_run:
            await self.async_propose()
        return replace(compiled, clashes=await self.contradictions.async_open())

    async def async_run(self, due: datetime) -> None:
        """Run on schedule, when today has hardly begun. The rest waits for morning."""
        async with self._running:
            # A run that was postponed still reads its week from the start.
            late = max(0, (self.store.now().date() - due.date()).days)
            await self._async_compile(days_back=7 + late, dry_run=False)
            if self.reader.resume_at:
                raise PostponedError(self.reader.resume_at)

    async def async_wait(self) -> None:
        """Return once no run is under way."""
        async with self._running:
            pass

    async def async_propose(self) -> None:
        """Ask for the decisions that the last run left open."""
        async with self._running:
            await self.persona.async_propose()
            await self.habits.async_propose((await self.versions.read()).pages)

    async def async_erase(self, erased: Erased) -> None:
        """Erase what was learned from a memory, also by a run that is under way."""
        self._forgotten.append(erased.ids)
        await self.persona.async_erase(erased)
        await self.versions.erase(erased)

    def follow_owner(self, old: str, _new: str | None) -> None:
        """Keep a run's profile edits from whoever has that entity id by then."""
        self._moved.add(old)

    async def _async_compile(self, *, days_back: int, dry_run: bool) -> Compiled:
        self._moved.clear()
        await self.memories.loaded.wait()
        await self.store.refresh()
        today = self.store.now().date()
        days = [today - timedelta(back) for back in range(days_back, -1, -1)]
        # Nearly all of a week is what devices did, which is left to the statistics.
        entries = [
            entry
            for day in days
            for entry in await self.daylog.read_all(day)
            if not entry.entity_id or entry.kind is EntryKind.ERROR
        ]
        draft = await self.versions.read()
        findings = _Findings(
            draft.pages,
            await self._async_read(entries, days[0], draft.pages, dry_run),
            await self.habits.async_mine(draft, dry_run=dry_run),
            await self.store.workers.run(partial(recurring, entries)),
            await self._async_tidy(entries, days[0]),
        )
        outcome = await self.versions.change(
            Cause.WEEKLY_COMPILE, partial(self._revise, findings), dry_run=dry_run
        )
        return Compiled(outcome.changes, outcome.result, outcome.version)

    async def _async_read(
        self, entries: Sequence[Entry], first: date, pages: Pages, dry_run: bool
    ) -> WeekReading:
        if not self.reader.has_model():
            return WeekReading()
        known = self._current(READ_BANKS)
        residents = {state.entity_id: state.name for state in self.people.residents()}
        parts, unread = await self.store.workers.run(
            lambda: split(sources_of(entries, known, first), residents)
        )
        reading = await self.reader.async_read(
            map(self._without_forgotten, parts), residents, pages, dry_run=dry_run
        )
        if unread:
            reading.rejected.append(Rejection(Reason.UNREAD, None))
        return reading

    async def _async_tidy(
        self, entries: Sequence[Entry], first: date
    ) -> list[tuple[Memory, Memory]]:
        if not self.store.clock.is_trusted:
            return []
        current, now = self._current(KEPT_BANKS), self.store.now()

        def work() -> list[tuple[Memory, Memory]]:
            known, talk = list(current), sources_of(entries, (), first)
            before = {memory.id: memory for memory in known}
            changed = tidy(known, talk, now, self.restating, self.vocabulary)
            return [(before[memory.id], memory) for memory in changed[:MOST_TIDIED]]

        return await self.store.workers.run(work)

    def _revise(self, findings: _Findings, draft: Draft) -> list[Rejection]:
        """Make the next version from the files as they are at this very moment."""
        now, find = self.store.now(), self.memories.find
        rejected = [*findings.reading.rejected, *self._make_edits(findings, draft)]
        self.habits.write(findings.mined, draft)
        draft.pages[INSIGHTS]["last_compilation"] = stamp(now)
        noted = set()
        for failure in findings.failures:
            if self._is_forgotten([failure.id, *(e.id for e in failure.entries)]):
                continue
            noted.add(failure.id)
            entry = failure.as_experience(known := find(failure.id), now, self.words)
            if entry != known:
                # Before it was written it was as good as expired: a rollback does that.
                draft.memories.append((known or replace(entry, expires=now), entry))
        draft.memories += [
            (old, new)
            for old, new in findings.tidied
            if find(old.id) == old
            and old.id not in noted
            and find(new.replaced_by or new.id)
        ]
        return rejected

    def _make_edits(self, findings: _Findings, draft: Draft) -> list[Rejection]:
        lessons, rejected = list(draft.version_list.lessons), []
        today = self.store.now().date()
        revision = Revision(
            draft.pages, lessons, findings.as_read, today, self.stock_tone
        )
        if INSIGHTS not in draft.locked:
            revision.drop_stale_items()
        for edit in findings.reading.edits:
            if edit.person in self._moved or self._is_forgotten(edit.evidence):
                rejected.append(Rejection(Reason.EVIDENCE, edit.person))
                continue
            try:
                revision.make(edit, locked=draft.locked)
            except RejectedError as err:
                op = "remove" if edit.remove else "add"
                shown = {"op": op, "field": edit.field, "text": edit.text}
                rejected.append(Rejection(err.reason, edit.person, shown))
        draft.version_list = replace(draft.version_list, lessons=tuple(lessons))
        return rejected

    def _current(self, banks: Collection[Bank]) -> Iterator[Memory]:
        """Copy the banks now, and leave sifting them to the thread that reads this."""
        now = self.store.now()
        return (m for m in self.memories.everything(banks) if m.is_current(now))

    def _without_forgotten(self, part: WeekPart) -> WeekPart:
        sources = part.sources.items()
        left = {label: s for label, s in sources if not self._is_forgotten([s.id])}
        return WeekPart(part.person, left)

    def _is_forgotten(self, ids: Collection[str]) -> bool:
        return any(not erased.isdisjoint(ids) for erased in self._forgotten)
