"""Chooses the remembered dates that a briefing brings up."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, time, timedelta

from ....language.words import Words, load_languages
from ....memory.records import Memory
from .edition import Edition
from .occasions import DatedOccasion, OccasionKind, occasions_in

NOTICE = {
    OccasionKind.ANNIVERSARY: (0, 1, 7),
    OccasionKind.RENEWAL: (0, 1, 7, 30),
    OccasionKind.APPOINTMENT: (0, 1, 3),
    OccasionKind.ROUTINE: (0, 1),
}
"""How many days ahead each kind comes up."""
_MONTHS_NOTICE = (7, 30)
_LASTING = (OccasionKind.ANNIVERSARY, OccasionKind.RENEWAL)
_END_OF_DAYTIME = time(18)


@dataclass(frozen=True, slots=True)
class ComingDate:
    """An occasion that is near."""

    memory: Memory
    occasion: DatedOccasion
    day: date
    notice: int
    """The nearest of its kind's distances that it has come within."""


class DateIndex:
    """Reads each memory's dates once. It keeps no text, and nothing on disk."""

    def __init__(self, home: Words, country: str | None) -> None:
        """Take the home's language, which is tried first."""
        self._home = home
        self._country = country
        self._read: dict[int, tuple[DatedOccasion, ...]] = {}

    def coming(self, memories: Iterable[Memory], edition: Edition) -> list[ComingDate]:
        """Return what is near, the soonest first. Give it every memory. Blocks."""
        earlier, read, found = self._read, {}, []
        for memory in memories:
            if not memory.is_current(edition.now):
                continue
            key = hash((memory.text, memory.when, memory.bank, memory.expires))
            if (occasions := earlier.get(key)) is None:
                occasions = self._occasions(memory, edition)
            read[key] = occasions
            near = [c for each in occasions if (c := _if_near(memory, each, edition))]
            if near:
                found.append(min(near, key=lambda coming: coming.day))
        self._read = read
        kinds = list(OccasionKind)
        return sorted(found, key=lambda c: (c.day, kinds.index(c.occasion.kind)))

    def _occasions(self, memory: Memory, edition: Edition) -> tuple[DatedOccasion, ...]:
        possible = (self._home, *load_languages().reading(memory.text))
        hinted = [
            (words, hints)
            for words in dict.fromkeys(possible)
            if (hints := words.pattern("occasions.hint").findall(memory.text))
        ]
        if not hinted:
            return ()
        most = max(len(hints) for _, hints in hinted)
        languages = [words for words, hints in hinted if len(hints) == most]
        said = memory.when.astimezone(edition.now.tzinfo)
        return tuple(occasions_in(memory, said, languages, self._country))


def _if_near(
    memory: Memory, occasion: DatedOccasion, edition: Edition
) -> ComingDate | None:
    is_late = edition.now.time() > (occasion.over_at or _END_OF_DAYTIME)
    is_over_today = is_late and occasion.kind not in _LASTING
    day = occasion.next_from(edition.today + timedelta(days=is_over_today))
    if day is None:
        return None
    if occasion.kind is OccasionKind.ROUTINE and day > edition.last_day:
        return None
    distances = _MONTHS_NOTICE if occasion.whole_month else NOTICE[occasion.kind]
    notice = next((n for n in distances if (day - edition.today).days <= n), None)
    return None if notice is None else ComingDate(memory, occasion, day, notice)
