"""What the household has asked not to hear."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from ....recall.terms import terms
from ....storage.shape import Json, stamp
from .findings import Finding, FindingKind

EVERYTHING = "*"
"""As a subject, with a kind: every finding of that kind."""


def short_id(*parts: str) -> str:
    """Return a stable id that fits in a Telegram button."""
    text = "\n".join(parts).encode(errors="replace")
    return hashlib.blake2s(text, digest_size=6).hexdigest()


@dataclass(frozen=True, slots=True, kw_only=True)
class Mute:
    """Silence on some subjects: about one kind of finding, or about all."""

    name: str
    subjects: tuple[str, ...]
    kind: FindingKind | None = None
    until: datetime | None = None
    source: str = ""

    @property
    def id(self) -> str:
        """The same for every mute of the same thing."""
        return short_id(self.kind or "", *sorted(self.subjects))

    def in_force(self, now: float) -> bool:
        """Tell whether it has not run out."""
        return self.until is None or self.until.timestamp() > now

    def covers(self, finding: Finding) -> bool:
        """Tell whether it silences a finding. Nothing silences a safety finding."""
        if finding.kind is FindingKind.SAFETY or self.kind not in (None, finding.kind):
            return False
        if finding.entity_ids and all(e in self.subjects for e in finding.entity_ids):
            return True
        if self.kind and EVERYTHING in self.subjects:
            return True
        # An error has no entity, and goes by the name of its integration.
        return finding.subject in self.subjects or (
            not finding.entity_ids and finding.name in self.subjects
        )

    def as_dict(self) -> Json:
        """Return it as the panel shows it."""
        return {
            "id": self.id,
            "name": self.name,
            "kind": self.kind and self.kind.value,
            "until": stamp(self.until),
            "source": self.source,
        }


class Mutes:
    """Some mutes, by subject: a large home has hundreds, and as many findings."""

    def __init__(self, mutes: Iterable[Mute] = ()) -> None:
        self._all = tuple(mutes)
        self._by_subject: dict[str, list[Mute]] = {}
        for mute in self._all:
            for subject in mute.subjects:
                self._by_subject.setdefault(subject, []).append(mute)

    def in_force(self, now: float) -> list[Mute]:
        """List those that have not run out."""
        return [mute for mute in self._all if mute.in_force(now)]

    def cover(self, finding: Finding, now: float) -> bool:
        """Tell whether a mute or a snooze silences a finding."""
        subjects = (EVERYTHING, finding.subject, finding.name, *finding.entity_ids[:1])
        return any(mute.covers(finding) for mute in self._on(subjects, now))

    def cover_entity(self, entity_id: str, now: float) -> bool:
        """Tell whether nothing at all is to be said about an entity."""
        return any(mute.kind is None for mute in self._on([entity_id], now))

    def _on(self, subjects: Iterable[str], now: float) -> Iterator[Mute]:
        for subject in subjects:
            yield from (m for m in self._by_subject.get(subject, ()) if m.in_force(now))


class Mentions:
    """Tells whether a name comes up in some texts, however it is inflected."""

    def __init__(
        self, texts: Iterable[str], language: str, fillers: Iterable[str] = ()
    ) -> None:
        self._language = language
        self._fillers = set(terms(" ".join(fillers), language))
        self._texts = [set(terms(text, language)) for text in texts]

    def __contains__(self, name: object) -> bool:
        if not self._texts:
            return False
        wanted = set(terms(str(name), self._language)) - self._fillers
        return bool(wanted) and any(wanted <= text for text in self._texts)
