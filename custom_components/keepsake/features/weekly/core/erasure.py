"""What forgetting a memory takes out of the persona, profiles and insights."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ....memory.erased import Erased
from ....storage.pieces import clone
from .lessons import Lesson
from .pages import FILES, Pages


def learned_from(ids: Collection[str], lessons: Sequence[Lesson]) -> list[Lesson]:
    """Return the lessons that have one of these among their evidence."""
    return [lesson for lesson in lessons if any(i in ids for i in lesson.evidence)]


class Erasure:
    """Removes what was learned from a memory. What a person typed is theirs."""

    def __init__(self, erased: Erased, lessons: Sequence[Lesson], pages: Pages) -> None:
        gone = learned_from(erased.ids | erased.unshared, lessons)
        self._earlier = {(old.place, old.text): old.replaced for old in gone}
        self.gone = tuple(map(self._cleaned, gone))
        self.stay = tuple(self._cleaned(kept) for kept in lessons if kept not in gone)
        self.texts = [lesson.text.casefold() for lesson in gone]
        after = clone(pages)
        self.from_files(after)
        self.touches = [name for name in FILES if after[name] != pages[name]]

    def from_files(self, pages: Pages) -> None:
        """Erase in place, from the present files or an earlier version of them."""
        for lesson in self.gone:
            lesson.place.take_out(pages, lesson.text, lesson.replaced)

    def _cleaned(self, lesson: Lesson) -> Lesson:
        """Let a single value fall back on the last one that isn't forgotten too."""
        before = lesson.replaced
        for _ in self._earlier:
            before = self._earlier.get((lesson.place, before), before)
        if (lesson.place, before) in self._earlier:
            before = ""
        return replace(lesson, replaced=before)
