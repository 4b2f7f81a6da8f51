"""Reads a query: its keywords, whom it names and which days it means."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date

from ..language.words import Words
from .periods import Calendar, Period
from .terms import fold, runs_together, terms

_MOST_KEYWORDS = 128
# A capital marks a name, unless all it marks is the start of a sentence.
_NAME = re.compile(
    r"(?:(?<=[^.!?\s]\s)|(?<=[^\x00-\u052f]))[A-ZÀ-ÞΑ-ΩА-Я][a-zß-ɏα-ωа-я]+"
    r"|\b[A-Z][a-z]+(?=[:\u2e80-\U000323af])"
)
_LETTER = "[0-9a-zß-ԯ]"


@dataclass(frozen=True, slots=True)
class SearchQuery:
    """A query, taken apart."""

    keywords: tuple[str, ...]
    """What a good match should hold."""
    date_words: tuple[str, ...]
    """They count where a memory holds them, but aren't missed where it doesn't."""
    names: tuple[str, ...]
    speakers: tuple[str, ...]
    """The labels of the speakers that it names."""
    speaker_words: tuple[str, ...]
    period: Period | None
    asks_when: bool
    asks_recap: bool
    looks_up: bool
    """Whether it wants one time, place, person or amount, rather than advice."""


class QueryReader:
    """Reads queries in one language."""

    def __init__(self, language: str, words: Words) -> None:
        self._language = language
        stop_words = words.data("recall.stop_words").split()
        # Cut out whole, since their characters mean something in other words.
        self._stop_phrases = sorted(
            (word for word in stop_words if runs_together(word) and len(word) > 1),
            key=len,
            reverse=True,
        )
        self._stop_words = frozenset(
            self._terms(" ".join(set(stop_words).difference(self._stop_phrases)))
        )
        self._calendar = Calendar(words.data("recall.dates"))
        self._asks_when = re.compile(words.data("recall.asks_when"))
        self._asks_recap = re.compile(words.data("recall.asks_recap"))
        self._looks_up = re.compile(words.data("recall.looks_up"))
        self._first_person: dict[str, str] = words.data("recall.first_person")
        self._owning = "|".join(words.data("recall.possessive_endings"))
        time_words = words.data("recall.time_words").split()
        self.time_words = frozenset(terms(word, language)[-1] for word in time_words)

    def named(self, query: str, speakers: Iterable[str]) -> list[str]:
        """Return the speakers that a query names, in full or by first name."""
        folded = fold(query)
        return [
            speaker
            for speaker in speakers
            if (first := _first_name(speaker))
            and fold(first) in folded
            and _mention(fold(speaker), self._owning).search(folded)
            # "Will" is somebody; "will" is not.
            and (first in query or not self._stop_words >= {*self._terms(first)})
        ]

    def rephrase(self, query: str, speakers: Collection[str]) -> str:
        """Put the query as the speakers that it names would have."""
        for speaker in speakers:
            query = _mention(speaker, self._owning).sub(
                lambda found: self._first_person["possessive" if found[1] else "plain"],
                query,
            )
        return query

    def read(
        self, query: str, speakers: Collection[str], today: date, *, literal: bool
    ) -> SearchQuery:
        """Take a query apart. If `literal`, one of stop words alone keeps them."""
        whole = fold(query)
        period, undated = self._calendar.find(whole, today)
        undated = self._without_phrases(undated)
        everything = self._terms(self._without_phrases(whole))
        spoken = [t for t in self._terms(" ".join(speakers)) if t in everything]
        kept = dict.fromkeys(t for t in self._terms(undated) if t not in spoken)
        names = [term for term in self.names(query) if term in kept]
        keywords = [t for t in kept if t in names or not self._is_empty(t)]
        if literal and not keywords:
            keywords = list(kept)
        return SearchQuery(
            keywords=tuple(keywords[-_MOST_KEYWORDS:]),
            date_words=tuple(
                term
                for term in everything
                if not (term in kept or term in spoken or self._is_empty(term))
            )[-_MOST_KEYWORDS:],
            names=tuple(
                t for t in names[-_MOST_KEYWORDS:] if t not in self._stop_words
            ),
            speakers=tuple(speakers),
            speaker_words=tuple(spoken),
            period=period,
            asks_when=bool(self._asks_when.search(whole)),
            asks_recap=bool(self._asks_recap.search(whole)),
            looks_up=bool(self._looks_up.search(whole.strip())),
        )

    def content(self, text: str) -> frozenset[str]:
        """Return the terms of a text that say something of its subject."""
        found = self._terms(self._without_phrases(fold(text)))
        return frozenset(term for term in found if not self._is_empty(term))

    def names(self, text: str) -> list[str]:
        """Return the terms of the words that a capital marks as names."""
        return list(self._terms(" ".join(_NAME.findall(text))))

    def _without_phrases(self, folded: str) -> str:
        for phrase in self._stop_phrases:
            folded = folded.replace(phrase, " ")
        return folded

    def _is_empty(self, term: str) -> bool:
        parts = term if runs_together(term) else [term]
        return self._stop_words.issuperset(parts)

    def _terms(self, text: str) -> dict[str, None]:
        return dict.fromkeys(terms(text, self._language))


def _first_name(speaker: str) -> str:
    return "".join(speaker.split()[:1])


def _mention(speaker: str, owning: str) -> re.Pattern[str]:
    name = f"(?:{re.escape(speaker)}|{re.escape(_first_name(speaker))})"
    if not runs_together(speaker):
        name = f"(?<!{_LETTER}){name}(?!{_LETTER})"
    return re.compile(f"{name}({owning})?", re.IGNORECASE)
