"""Works out what a week has to teach. It writes none of it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import partial

from ...home.people import People
from ...memory.days import Entry, EntryKind
from ...memory.records import Bank, Memory
from ...runtime.memory import OpenMemory
from ..habits.suggestions import HabitSuggestions, Mined
from .core.edits import Reason
from .core.failures import RecurringFailure, recurring
from .core.listed_habits import habits_in
from .core.pages import Pages
from .core.tidying import KEPT_BANKS, tidy
from .core.versions import Versions
from .core.week import READ_BANKS, Vocabulary, sources_of, split
from .core.withdrawn import Withdrawn
from .reading import Rejection, WeekReader, WeekReading

# More would hold up the event loop. The rest follows next week.
MOST_TIDIED = 300


@dataclass(frozen=True, slots=True)
class WeekFindings:
    """Everything that a run has worked out, before any of it is written."""

    as_read: Pages
    reading: WeekReading
    mined: Mined
    failures: Sequence[RecurringFailure]
    tidied: Sequence[tuple[Memory, Memory]]


@dataclass(frozen=True, slots=True)
class WeekReview:
    """Reads the days and the banks, with a model and without."""

    memory: OpenMemory
    people: People
    vocabulary: Vocabulary
    reader: WeekReader
    habits: HabitSuggestions
    withdrawn: Withdrawn = field(default_factory=Withdrawn, init=False)

    async def async_review(
        self, versions: Versions, days_back: int, *, dry_run: bool
    ) -> WeekFindings:
        """Go through today and the days before it."""
        self.withdrawn.moved.clear()
        await self.memory.memories.loaded.wait()
        await self.memory.store.refresh()
        today = self.memory.store.now().date()
        days = [today - timedelta(back) for back in range(days_back, -1, -1)]
        # Nearly all of a week is what devices did, which is left to the statistics.
        entries = [
            entry
            for day in days
            for entry in await self.memory.daylog.read_all(day)
            if not entry.entity_id or entry.kind is EntryKind.ERROR
        ]
        draft = await versions.read()
        return WeekFindings(
            draft.pages,
            await self._async_read(entries, days[0], draft.pages, dry_run),
            await self.habits.async_mine(
                habits_in(draft.pages), draft.version_list.dismissed, dry_run=dry_run
            ),
            await self.memory.store.workers.run(partial(recurring, entries)),
            await self._async_tidy(entries, days[0]),
        )

    async def _async_read(
        self, entries: Sequence[Entry], first: date, pages: Pages, dry_run: bool
    ) -> WeekReading:
        if not self.reader.has_model():
            return WeekReading()
        known = self._current(READ_BANKS)
        residents = {state.entity_id: state.name for state in self.people.residents()}
        parts, unread = await self.memory.store.workers.run(
            lambda: split(sources_of(entries, known, first), residents)
        )
        reading = await self.reader.async_read(
            map(self.withdrawn.without_forgotten, parts),
            residents,
            pages,
            dry_run=dry_run,
        )
        if unread:
            reading.rejected.append(Rejection(Reason.UNREAD, None))
        return reading

    async def _async_tidy(
        self, entries: Sequence[Entry], first: date
    ) -> list[tuple[Memory, Memory]]:
        if not self.memory.store.clock.is_trusted:
            return []
        current, now = self._current(KEPT_BANKS), self.memory.store.now()

        def work() -> list[tuple[Memory, Memory]]:
            known, talk = list(current), sources_of(entries, (), first, questions=True)
            before = {memory.id: memory for memory in known}
            changed = tidy(
                known, talk, now, self.memory.remembering.restating, self.vocabulary
            )
            return [(before[memory.id], memory) for memory in changed[:MOST_TIDIED]]

        return await self.memory.store.workers.run(work)

    def _current(self, banks: Collection[Bank]) -> Iterator[Memory]:
        """Copy the banks now, and leave sifting them to the thread that reads this."""
        now = self.memory.store.now()
        return (m for m in self.memory.memories.everything(banks) if m.is_current(now))
