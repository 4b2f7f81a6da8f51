"""Finds the pieces of a time in a sentence, in whatever order they come."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from ..phrases import Grammar, Phrase, ScannedText, Span
from .joining import join_pieces
from .parts import TimeParts

_LOOK_BACK = 30


@dataclass(frozen=True, slots=True)
class TimeMention:
    """Pieces that stand together, or time-like words that could not be read."""

    span: Span
    parts: TimeParts | None
    """None if they are unclear."""
    possible: TimeParts | None = None
    """What they would mean, if they may be no time at all: "at 5 Mill Lane"."""


class TimeFinder:
    """One language's pieces. `en/times.yaml` explains each list."""

    def __init__(self, grammar: Grammar, data: Mapping[str, Any]) -> None:
        self._pieces = grammar.compile(data["pieces"])
        self._joiners = grammar.compile(data["joiners"])
        self._followers = grammar.compile(data["followers"])
        self._before = grammar.compile(data["unread_before"])
        self._after = grammar.compile(data["unread_after"])
        self._anywhere = grammar.compile(data["unread_anywhere"])

    def find(self, text: ScannedText) -> list[TimeMention]:
        """Return what a text says about time, from left to right."""
        found = list(self._pieces.within(text))
        chosen = _widest_cover(text.folded, found)
        ignored = [piece for piece in chosen if piece.get("ignore")]
        pieces = [piece for piece in chosen if not piece.get("ignore")]
        kept = pieces
        while (fitting := self._fitting(text, kept, found)) != kept:
            kept = fitting
        repeats = any(map(_is_repeat, kept))
        mentions = [
            self._mention(text, run, ignored, join_pieces(run, repeats=repeats))
            for run in self._runs(text, kept)
        ]
        for piece in pieces:
            if any(piece.start == other.start for other in kept):
                continue
            span = Span(piece.start, piece.end)
            if "only" in piece.every("needs"):
                mentions.append(TimeMention(span, None))
            elif any(way.every("needs") == ["end"] for way in _ways(piece, found)):
                possible = join_pieces([piece], repeats=False)
                mentions.append(TimeMention(span, None, possible))
        spans = [m.span for m in mentions] + [Span(p.start, p.end) for p in ignored]
        read = {at for start, end in spans for at in range(start, end)}
        unread = set(text.starts) - read
        mentions += [
            TimeMention(Span(phrase.start, phrase.end), None)
            for phrase in self._anywhere.within(text)
            if any(phrase.start <= at < phrase.end for at in unread)
        ]
        return sorted(mentions, key=lambda mention: mention.span)

    def _fitting(
        self, text: ScannedText, pieces: list[Phrase], found: list[Phrase]
    ) -> list[Phrase]:
        """Keep the pieces whose surroundings show them to be times."""
        repeats = [p for p in pieces if _is_repeat(p)]
        often = any(map(_is_short, repeats))
        is_one_time = len(self._runs(text, pieces)) == 1
        fitting = []
        for n, piece in enumerate(pieces):
            follows = n > 0 and self._touch(text, pieces[n - 1], piece)
            leads = n + 1 < len(pieces) and self._touch(text, piece, pieces[n + 1])
            met = {
                "end": leads
                or text.closes_clause(piece.end)
                or bool(self._followers.at(text, piece.end)),
                "start": follows or text.opens_clause(piece.start),
                "previous": follows,
                "next": leads,
                "only": is_one_time,
                # "For ten minutes every morning" says how long to do it, not to repeat.
                "repeat": bool(repeats) and (often or not _is_short(piece)),
            }
            ways = _ways(piece, found)
            fitting += [w for w in ways if all(met[n] for n in w.every("needs"))][:1]
        return fitting

    def _touch(self, text: ScannedText, left: Phrase, right: Phrase) -> bool:
        ends = [left.end, *(joiner.end for joiner in self._joiners.at(text, left.end))]
        return any(text.next_word[end] == right.start for end in ends)

    def _runs(self, text: ScannedText, pieces: list[Phrase]) -> list[list[Phrase]]:
        runs: list[list[Phrase]] = []
        for piece in pieces:
            if runs and self._touch(text, runs[-1][-1], piece):
                runs[-1].append(piece)
            else:
                runs.append([piece])
        return runs

    def _mention(
        self,
        text: ScannedText,
        run: list[Phrase],
        ignored: list[Phrase],
        parts: TimeParts | None,
    ) -> TimeMention:
        span = Span(run[0].start, run[-1].end)
        # A follower may begin like an unread word, where words aren't set apart.
        known = max((p.end for p in self._followers.at(text, span.end)), default=0)
        beside = [p for p in self._after.at(text, span.end) if p.end >= known] + [
            phrase
            for start in text.starts
            if span.start - _LOOK_BACK <= start < span.start
            for phrase in self._before.at(text, start)
            if text.next_word[phrase.end] == span.start
        ]
        unread = [
            phrase
            for phrase in beside
            if not any(other.start <= phrase.start < other.end for other in ignored)
        ]
        if not unread:
            return TimeMention(span, parts)
        # A number beside a time may count something else, so it is left where it is.
        all_of_it = run + [phrase for phrase in unread if phrase.get("n") is None]
        start, end = min(p.start for p in all_of_it), max(p.end for p in all_of_it)
        return TimeMention(Span(start, end), None)


def _is_repeat(piece: Phrase) -> bool:
    return bool(piece.get("every")) or piece.get("role") == "every"


def _is_short(piece: Phrase) -> bool:
    units = [*piece.every("unit"), piece.get("every")]
    return any(unit in ("seconds", "minutes", "hours") for unit in units)


def _ways(piece: Phrase, found: list[Phrase]) -> list[Phrase]:
    """Return every reading of a piece's words, in the order of the templates."""
    return [way for way in found if (way.start, way.end) == (piece.start, piece.end)]


def _widest_cover(folded: str, phrases: list[Phrase]) -> list[Phrase]:
    """Choose the phrases that read most of a text, with the fewest and surest."""
    best: list[tuple[int, tuple[int, int, int], list[Phrase]]] = []
    for start, group in groupby(reversed(phrases), lambda phrase: phrase.start):
        options = []
        for phrase in reversed(list(group)):
            (covered, count, needs), rest = next(
                ((s, r) for at, s, r in reversed(best) if at >= phrase.end),
                ((0, 0, 0), []),
            )
            covered += sum(c not in " ," for c in folded[start : phrase.end])
            score = (covered, count - 1, needs - len(phrase.every("needs")))
            options.append((score, [phrase, *rest]))
        options += [(score, chosen) for _, score, chosen in best[-1:]]
        best.append((start, *max(options, key=lambda option: option[0])))
    return best[-1][2] if best else []
