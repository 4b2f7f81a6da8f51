"""The parts of a briefing that come from the day log and the banks."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...channels.briefing_section import MAX_NOTES, BriefingSection
from ...home.change_log import ChangeLog
from ...home.names import entity_name
from ...home.pacing import paced
from ...language.words import Words
from ...memory.audience import Audience
from ...memory.daylog import DayLog
from ...memory.days import Entry, EntryKind
from ...memory.erased import text_id
from ...memory.goals import Goal, Goals
from ...memory.household import Insights
from ...memory.memories import Memories
from ...memory.records import Bank, Memory
from ...storage.documents import Document
from .core.outlook import say_due

_NEWS = (Bank.FACTS, Bank.PREFERENCES, Bank.EXPERIENCE)


@dataclass(frozen=True, slots=True)
class _Day:
    """A day's entries, counted and put in order."""

    errors: list[tuple[Entry, int]]
    events: list[tuple[Entry, int]]
    """Each subject's last entry and count: what people logged, then the rarest."""
    learned: list[Memory | Entry]


class DayReview:
    """What happened, what was learned, and what is still open."""

    def __init__(
        self,
        hass: HomeAssistant,
        daylog: DayLog,
        changes: ChangeLog,
        memories: Memories,
        goals: Goals,
        insights: Document[Insights],
    ) -> None:
        self._hass = hass
        self._daylog = daylog
        self._changes = changes
        self._memories = memories
        self._goals = goals
        self._insights = insights

    async def async_sections(
        self, day: date, audience: Audience, words: Words
    ) -> list[BriefingSection]:
        """Return the sections for one day."""
        await self._changes.async_settle()
        await self._memories.loaded.wait()
        entries = await self._daylog.read(day, audience)
        known = self._memories.visible(audience, _NEWS)
        found = await self._hass.async_add_executor_job(_sort_out, day, entries, known)
        goals, pending = self._goals.listing(audience), self._insights.value.pending
        pressing = [g for g in goals if g.due and (g.due - day).days <= 1]
        goals = [goal for goal in goals if goal not in pressing]

        def heading(topic: str) -> str:
            return words.say(f"briefing.headings.{topic}")

        return [
            BriefingSection(
                heading("to_do"),
                [self._goal_line(words, goal, day) for goal in pressing],
                12,
                verbatim=True,
                sources=[goal.memory.id for goal in pressing[:MAX_NOTES]],
            ),
            BriefingSection(
                heading("errors"),
                [
                    self._repeated(words, e.text, n)
                    async for e, n in paced(found.errors)
                ],
                30,
                sources=[last.id for last, _ in found.errors[:MAX_NOTES]],
            ),
            BriefingSection(
                heading("events"),
                [self._event_line(words, *e) async for e in paced(found.events)],
                40,
                sources=[last.id for last, _ in found.events[:MAX_NOTES]],
                # Doors open every day. The caretaker says when that matters.
                is_news=any("state" not in last.details for last, _ in found.events),
            ),
            BriefingSection(
                heading("memories"),
                [each.text for each in found.learned],
                60,
                sources=[each.id for each in found.learned[:MAX_NOTES]],
            ),
            BriefingSection(
                heading("open"),
                [*(self._goal_line(words, goal, day) for goal in goals), *pending],
                70,
                sources=[*(g.memory.id for g in goals), *map(text_id, pending)][
                    :MAX_NOTES
                ],
                is_news=False,
            ),
        ]

    def _event_line(self, words: Words, last: Entry, count: int) -> str:
        until = dt_util.parse_datetime(str(last.details.get("until"))) or last.time
        at = f"{dt_util.as_local(until):%H:%M}"
        if count == 1 or not last.entity_id or "state" not in last.details:
            text = self._repeated(words, last.text, count)
            return words.say("briefing.event", text=text, time=at)
        return words.say(
            "briefing.changes",
            name=entity_name(self._hass, last.entity_id),
            count=count,
            state=last.details["state"],
            time=at,
        )

    def _goal_line(self, words: Words, goal: Goal, day: date) -> str:
        if goal.due is None:
            return goal.memory.text
        return say_due(words, goal.memory.text, (goal.due - day).days)

    def _repeated(self, words: Words, text: str, count: int) -> str:
        return words.say("briefing.repeated", text=text, count=count)


def _sort_out(day: date, entries: list[Entry], known: list[Memory]) -> _Day:
    """Go through every entry and memory. Blocks."""
    kinds: dict[EntryKind, list[Entry]] = {kind: [] for kind in EntryKind}
    for entry in entries:
        # The caretaker briefs its findings itself, once.
        if entry.source != "caretaker":
            kinds[entry.kind].append(entry)
    subjects: dict[str, list[Entry]] = {}
    # Of conversations, only what was noted for the briefing by an action.
    noted = [e for e in kinds[EntryKind.INTERACTION] if not e.conversation_id]
    for event in (*kinds[EntryKind.EVENT], *noted):
        subjects.setdefault(event.entity_id or event.text, []).append(event)
    events = [(group[-1], _times(group)) for group in subjects.values()]
    errors = {entry.text: entry for entry in kinds[EntryKind.ERROR]}
    counted = Counter(entry.text for entry in kinds[EntryKind.ERROR]).most_common()
    return _Day(
        [(errors[text], count) for text, count in counted],
        sorted(events, key=lambda event: (bool(event[0].entity_id), event[1])),
        [*_learned_on(day, known), *kinds[EntryKind.MEMORY]],
    )


def _learned_on(day: date, known: list[Memory]) -> list[Memory]:
    now = dt_util.now()
    return [
        memory
        for memory in reversed(known)
        if dt_util.as_local(memory.when).date() == day and memory.is_current(now)
    ]


def _times(group: list[Entry]) -> int:
    counts = (entry.details.get("count") for entry in group)
    return sum(count if isinstance(count, int) else 1 for count in counts)
