"""The parts of a briefing that come from the day log and the banks."""

from collections import Counter
from datetime import date

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..home.names import entity_name
from ..language.words import Words
from ..memory.audience import Audience
from ..memory.daylog import DayLog
from ..memory.days import Entry, Kind
from ..memory.documents import Document
from ..memory.goals import Goal, Goals
from ..memory.household import Insights
from ..memory.memories import Memories
from ..memory.records import Bank, Memory
from ..memory.texts import shortened
from .briefing import Section
from .change_log import ChangeLog

_NEWS = (Bank.FACTS, Bank.PREFERENCES, Bank.EXPERIENCE)
_TOPICS = 3


class DayReview:
    """What happened, what was said and learned, and what is still open."""

    def __init__(
        self,
        hass: HomeAssistant,
        words: Words,
        daylog: DayLog,
        changes: ChangeLog,
        memories: Memories,
        goals: Goals,
        insights: Document[Insights],
    ) -> None:
        self._hass = hass
        self._words = words
        self._daylog = daylog
        self._changes = changes
        self._memories = memories
        self._goals = goals
        self._insights = insights

    async def async_sections(self, day: date, audience: Audience) -> list[Section]:
        """Return the sections for one day."""
        await self._changes.async_settle()
        await self._memories.loaded.wait()
        entries: dict[Kind, list[Entry]] = {kind: [] for kind in Kind}
        for entry in await self._daylog.read(day, audience):
            # The caretaker briefs its findings itself, once.
            if entry.source != "caretaker":
                entries[entry.kind].append(entry)
        known = self._memories.visible(audience, _NEWS)
        learned = await self._hass.async_add_executor_job(_learned_on, day, known)
        errors = Counter(entry.text for entry in entries[Kind.ERROR])
        topics = {
            "errors": (30, [self._repeated(*pair) for pair in errors.most_common()]),
            "events": (40, self._events(entries[Kind.EVENT])),
            "conversations": (50, self._talk(entries[Kind.INTERACTION])),
            "memories": (60, learned + [entry.text for entry in entries[Kind.MEMORY]]),
            "open": (70, self._open(day, audience)),
        }
        return [
            Section(self._words.say(f"briefing.headings.{topic}"), lines, rank)
            for topic, (rank, lines) in topics.items()
        ]

    def _events(self, events: list[Entry]) -> list[str]:
        """Give each entity a line: first what people logged, then the rarest."""
        subjects: dict[str, list[Entry]] = {}
        for event in events:
            subjects.setdefault(event.entity_id or event.text, []).append(event)
        groups = sorted(
            subjects.values(), key=lambda g: (bool(g[0].entity_id), _times(g))
        )
        return [self._event_line(group) for group in groups]

    def _event_line(self, group: list[Entry]) -> str:
        last, count = group[-1], _times(group)
        until = dt_util.parse_datetime(str(last.details.get("until"))) or last.time
        at = f"{dt_util.as_local(until):%H:%M}"
        if count == 1 or not last.entity_id or "state" not in last.details:
            text = self._repeated(last.text, count)
            return self._words.say("briefing.event", text=text, time=at)
        return self._words.say(
            "briefing.changes",
            name=entity_name(self._hass, last.entity_id),
            count=count,
            state=last.details["state"],
            time=at,
        )

    def _talk(self, turns: list[Entry]) -> list[str]:
        if not turns:
            return []
        count = len({turn.conversation_id or turn.id for turn in turns})
        openers = {
            t.conversation_id or t.id: t.text
            for t in reversed(turns)
            if not t.no_search
        }
        return [
            self._words.say("briefing.conversations", count=count),
            *(
                self._words.say("common.quoted", text=shortened(text, 80))
                for text in list(dict.fromkeys(openers.values()))[:_TOPICS]
            ),
        ]

    def _open(self, day: date, audience: Audience) -> list[str]:
        """List the pending items, and the goals that are due or come first."""
        goals = [self._goal_line(goal, day) for goal in self._goals.listing(audience)]
        return [*goals, *self._insights.value.pending]

    def _goal_line(self, goal: Goal, day: date) -> str:
        if goal.due is None:
            return goal.memory.text
        days = (goal.due - day).days
        key = "overdue" if days < 0 else "due_today" if days == 0 else "due_in"
        return self._words.say(
            f"briefing.{key}", text=goal.memory.text, count=abs(days)
        )

    def _repeated(self, text: str, count: int) -> str:
        return self._words.say("briefing.repeated", text=text, count=count)


def _learned_on(day: date, known: list[Memory]) -> list[str]:
    now = dt_util.now()
    return [
        memory.text
        for memory in reversed(known)
        if dt_util.as_local(memory.when).date() == day and memory.is_current(now)
    ]


def _times(group: list[Entry]) -> int:
    counts = (entry.details.get("count") for entry in group)
    return sum(count if isinstance(count, int) else 1 for count in counts)
