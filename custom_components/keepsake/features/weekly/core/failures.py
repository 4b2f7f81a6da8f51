"""The failures that kept coming back in a week."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from ....language.words import Words
from ....memory.days import Entry, EntryKind
from ....memory.records import Bank, Memory
from ....memory.texts import shortened

TAG = "recurring"
FEWEST_TIMES = 3
FEWEST_DAYS = 2
MOST_FAILURES = 5
_LONGEST = 200
_SOURCES = 20
_VARYING = re.compile(r"\w*\d[\w.:]*")


@dataclass(frozen=True, slots=True)
class RecurringFailure:
    """One thing that went wrong again and again."""

    id: str
    """The id of its entry in the experience bank, the same from week to week."""
    entries: tuple[Entry, ...]

    def as_experience(
        self, known: Memory | None, now: datetime, words: Words
    ) -> Memory:
        """Return its entry: a new one, or the known one reinforced."""
        latest = self.entries[-1]
        sources = tuple(entry.id for entry in self.entries[-_SOURCES:])
        counted = {"times": len(self.entries)}
        if known is None:
            problem = shortened(latest.text, _LONGEST)
            return Memory(
                id=self.id,
                bank=Bank.EXPERIENCE,
                text=words.say("weekly.experience", problem=problem),
                when=now,
                source="weekly_compile",
                person=latest.person,
                tags=(TAG,),
                inferred=True,
                derived_from=sources,
                details={"problem": problem, **counted},
            )
        if latest.id in known.derived_from:
            return known
        return replace(
            known,
            reinforced=known.reinforced + 1,
            last_reinforced=now,
            faded=False,
            expires=None,
            derived_from=sources,
            details={**known.details, **counted},
        )


def recurring(entries: Iterable[Entry]) -> list[RecurringFailure]:
    """Group the logged errors, most frequent first."""
    groups: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.kind is EntryKind.ERROR and entry.text:
            shape = entry.details.get("signature") or _VARYING.sub("#", entry.text)
            groups[f"{entry.person} {shape}".casefold()].append(entry)
    failures = [
        RecurringFailure(hashlib.sha256(key.encode()).hexdigest()[:12], tuple(group))
        for key, group in groups.items()
        if len(group) >= FEWEST_TIMES
        or len({entry.time.date() for entry in group}) >= FEWEST_DAYS
    ]
    return sorted(failures, key=lambda failure: -len(failure.entries))[:MOST_FAILURES]
