"""Tells what a memory is about, among the few topics that bear on an alert."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

import yaml

from ....language.words import FOLDER
from ....recall.terms import fold, terms

_LONGEST_READ = 600
_LISTS = {
    path.parents[1].name: yaml.load(path.read_bytes(), yaml.CSafeLoader)
    for path in sorted(FOLDER.glob("*/understands/caretaker_memories.yaml"))
}


@dataclass(frozen=True, slots=True)
class _Wording:
    """A text, in which words are found however they are inflected."""

    folded: str
    stems: str
    language: str

    def has(self, phrases: Iterable[str]) -> bool:
        return any(
            _stems(phrase, self.language) in self.stems
            if fold(phrase).isascii()
            else phrase in self.folded
            for phrase in phrases
        )

    def fit(self, topic: Mapping[str, list[str]]) -> int:
        has_thing = self.has(topic.get("things", ()))
        if self.has(topic.get("unless", ())) and not has_thing:
            return 0
        if self.has(topic.get("names", ())):
            return 2
        return int(has_thing and self.has(topic["cues"]))


def fits(text: str, topics: Iterable[str]) -> dict[str, int]:
    """Give each topic 2 if a text names it, 1 if it describes it, and otherwise 0."""
    read = [(_read(text, tag), lists) for tag, lists in _LISTS.items()]
    return {t: max(wording.fit(lists[t]) for wording, lists in read) for t in topics}


def tells_of_visitor(text: str, weekday: int) -> bool:
    """Tell whether a text says that somebody comes on a day of the week."""
    return any(
        (wording := _read(text, tag)).has(lists["weekdays"][weekday])
        and wording.fit(lists["visitor"])
        for tag, lists in _LISTS.items()
    )


def _read(text: str, language: str) -> _Wording:
    text = text[:_LONGEST_READ]
    return _Wording(fold(text), f" {' '.join(terms(text, language))} ", language)


@cache
def _stems(phrase: str, language: str) -> str:
    return f" {' '.join(terms(phrase, language))} "
