"""What forgetting a memory takes out of the persona, profiles and insights."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ...memory.forgetting import Erased
from ...memory.household import read_profiles
from ...memory.pieces import clone
from ...memory.shape import Fields, Json
from .lessons import Lesson
from .pages import FILES, HABITS, INSIGHTS, SOUL, USERS, Pages


class Erasure:
    """Removes what was learned from a memory, and what repeats it."""

    def __init__(self, erased: Erased, lessons: Sequence[Lesson], pages: Pages) -> None:
        self._erased = erased
        self._owners = _owners(pages)
        gone = [
            lesson
            for lesson in lessons
            if not erased.ids.isdisjoint(lesson.evidence)
            or (erased.quoted_in(lesson.text) and self._reaches(lesson.place.profile))
        ]
        self._earlier = {(old.place, old.text): old.replaced for old in gone}
        self.gone = tuple(map(self._cleaned, gone))
        self.stay = tuple(self._cleaned(kept) for kept in lessons if kept not in gone)
        self.texts = [*erased.texts, *(lesson.text.casefold() for lesson in gone)]
        after = clone(pages)
        self.from_files(after)
        self.touches = [name for name in FILES if after[name] != pages[name]]
        self._in_soul = set(_texts(after[SOUL]))

    def from_files(self, pages: Pages) -> None:
        """Erase in place. What a person wrote in soul.json is theirs to change."""
        for lesson in self.gone:
            lesson.place.take_out(pages, lesson.text, lesson.replaced)
        quotes = self._erased.quoted_in
        _scrub(pages[INSIGHTS], quotes)
        for slug, owner in _owners(pages).items():
            if self._erased.reaches(owner):
                _scrub(pages[USERS][slug], quotes)

    def from_copy(self, pages: Pages) -> None:
        """Erase from an earlier version, so that no rollback brings it back."""
        self.from_files(pages)
        _scrub(
            pages[SOUL],
            lambda text: self._erased.quoted_in(text) and text not in self._in_soul,
        )

    def _reaches(self, profile: str | None) -> bool:
        return self._erased.reaches(self._owners.get(profile or ""))

    def _cleaned(self, lesson: Lesson) -> Lesson:
        """Let a single value fall back on the last one that isn't forgotten too."""
        before = lesson.replaced
        for _ in self._earlier:
            before = self._earlier.get((lesson.place, before), before)
        if (lesson.place, before) in self._earlier or self._erased.quoted_in(before):
            before = ""
        return replace(lesson, replaced=before)


def _owners(pages: Pages) -> dict[str, str]:
    return {p.slug: p.person for p in read_profiles(Fields(pages[USERS])).everyone}


def _scrub(data: Json, quotes: Callable[[str], bool]) -> None:
    for key, value in data.items():
        # Habits come from what devices did, never from a memory.
        if key in (HABITS.field, "person"):
            continue
        if isinstance(value, list):
            data[key] = [item for item in value if not any(map(quotes, _texts(item)))]
        elif isinstance(value, dict):
            data[key] = {name: item for name, item in value.items() if not quotes(name)}
            _scrub(data[key], quotes)
        elif isinstance(value, str) and quotes(value):
            data[key] = ""


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
