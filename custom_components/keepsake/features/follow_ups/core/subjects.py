"""Finds what a friend might bring up, and words it."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from string import Template

from ....language.words import Words
from ....memory.goals import Goal
from ....memory.records import Bank, Memory
from ....memory.texts import shortened

GOAL_UNTOUCHED = timedelta(days=3)
TOPIC_DAYS = 3
_SETTLED = timedelta(days=1)
_RECENT = timedelta(days=14)
_MOMENT_LASTS = timedelta(days=90)
_MAX_TURNS = 500
_MAX_TEMPLATE = 500


class SubjectKind(StrEnum):
    """The kinds of thing that are brought up."""

    GOAL = "goal"
    EXPERIENCE = "experience"
    MOMENT = "moment"
    TOPIC = "topic"


@dataclass(frozen=True, slots=True)
class Subject:
    """Something to bring up."""

    kind: SubjectKind
    key: str
    """The same whenever it is the same thing. It gives no words away."""
    text: str
    days: int
    """How long ago it was, or for a topic on how many days it came up."""
    sources: tuple[Memory, ...]

    def worded(self, template: str) -> str:
        """Put it into a template. Its own text is never read as one."""
        text = shortened(self.text, 200).rstrip(".。")
        return Template(template).safe_substitute(text=text, days=self.days)


def is_template(line: str) -> bool:
    """Tell whether a line uses `$text`, and nothing that we can't fill in."""
    names = set(Template(line).get_identifiers())
    return len(line) <= _MAX_TEMPLATE and {"text"} <= names <= {"text", "days"}


def find_subjects(
    words: Words, visible: Iterable[Memory], fitting: Iterable[Memory], now: datetime
) -> list[Subject]:
    """List what could be brought up. `fitting` is what the present turn recalled."""
    current = [m for m in visible if m.is_current(now) and not m.faded]
    found = [
        _about(SubjectKind.EXPERIENCE, memory, now - memory.when)
        for memory in fitting
        if memory.bank is Bank.EXPERIENCE and now - memory.when >= _SETTLED
    ]
    happy = words.pattern("heartbeat.happy")
    for memory in current:
        if memory.bank is Bank.GOALS:
            goal = Goal.of(memory)
            if goal.status == "open" and now - goal.touched >= GOAL_UNTOUCHED:
                found.append(_about(SubjectKind.GOAL, memory, now - goal.touched))
        elif (
            memory.bank is Bank.EMOTIONS
            and _SETTLED <= now - memory.when <= _MOMENT_LASTS
            and happy.fullmatch(memory.details.get("feeling", ""))
        ):
            found.append(_about(SubjectKind.MOMENT, memory, now - memory.when))
    talk = [m for m in current if m.bank is Bank.HISTORY and now - m.when <= _RECENT]
    talk.sort(key=lambda turn: turn.when)
    return [*found, *_topics(words, talk[-_MAX_TURNS:])]


def _about(kind: SubjectKind, memory: Memory, age: timedelta) -> Subject:
    text = memory.text
    if kind is SubjectKind.MOMENT:
        text = memory.details.get("quote") or text
    elif (solution := memory.details.get("solution")) and solution not in text:
        text = f"{text.rstrip('.。')}: {solution}"
    return Subject(kind, memory.id, text, age.days, (memory,))


def _topics(words: Words, turns: Sequence[Memory]) -> Iterator[Subject]:
    """Find the things that were named on several days."""
    naming = words.pattern("heartbeat.naming")
    dull = frozenset(words.data("heartbeat.dull").split())
    mentions: defaultdict[str, list[Memory]] = defaultdict(list)
    for turn in turns:
        for match in naming.finditer(turn.text[:1_000].casefold()):
            if match["thing"] not in dull:
                mentions[match["thing"]].append(turn)
    for thing, named in mentions.items():
        if (days := len({turn.when.date() for turn in named})) >= TOPIC_DAYS:
            key = hashlib.blake2s(thing.encode(), digest_size=6).hexdigest()
            yield Subject(
                SubjectKind.TOPIC, f"topic-{key}", thing, days, tuple(named[-1:])
            )
