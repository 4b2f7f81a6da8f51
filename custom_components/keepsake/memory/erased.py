"""What a forgetting takes away, as everything that keeps a copy is told it."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from .days import Entry
from .records import Memory
from .texts import repeats


def text_id(text: str) -> str:
    """Name a text that has no id, such as a line of a profile, as a source."""
    return hashlib.blake2s(text.encode(errors="replace"), digest_size=6).hexdigest()


@dataclass(frozen=True, slots=True, kw_only=True)
class Erased:
    """What is being forgotten."""

    id: str
    """The id that was asked for."""
    ids: frozenset[str]
    """That one, its earlier versions, the turns it came from, and what was derived."""
    person: str | None
    """Its owner."""
    texts: tuple[str, ...] = ()
    """Its wordings, in lower case. Only for copies that name no sources."""
    reach: frozenset[str | None] = frozenset()
    """The owners whose records the forgetter may touch."""
    amended: Mapping[str, Memory] = field(default_factory=dict)
    """By id, the memories that stay, as they are without it."""
    unshared: frozenset[str] = frozenset()
    """Those among them that are private again."""
    learned: tuple[str, ...] = ()
    """What was written from it into the persona, profiles and insights."""
    entries: tuple[Entry, ...] = ()
    """The entries of the day log that go with it."""

    def is_among(self, sources: Iterable[str]) -> bool:
        """Tell whether something with these sources was made from it."""
        gone = self.ids | self.unshared | set(map(text_id, self.learned))
        return not gone.isdisjoint(sources)

    def quoted_in(self, text: str | None) -> bool:
        """Tell whether a text repeats it."""
        return text is not None and any(repeats(text, t) for t in self.texts)

    def reaches(self, owner: str | None) -> bool:
        """Tell whether the forgetter may touch a record with this owner."""
        return owner in self.reach
