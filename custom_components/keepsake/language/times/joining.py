"""Makes one time of pieces that stand together.

Some pieces only say how the others relate: `correcting` is the "no, wait" after a slip,
`also` is the "and" between a repeat's times of day, and `ending` is its "until".
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce

from ..phrases import Phrase
from .parts import TimeParts, UnclearTimeError, parts_of


def join_pieces(pieces: Sequence[Phrase], *, repeats: bool) -> TimeParts | None:
    """Return what they say, or None if they clash. `repeats` is of the sentence."""
    try:
        attempts = [
            _with_end(attempt) if repeats else _joined(attempt)
            for attempt in _split(pieces, "correcting")
        ]
    except UnclearTimeError:
        return None
    return reduce(TimeParts.amended, attempts)


def _split(pieces: Sequence[Phrase], slot: str) -> list[list[Phrase]]:
    groups: list[list[Phrase]] = [[]]
    for piece in pieces:
        if piece.get(slot):
            groups.append([])
        groups[-1].append(piece)
    return groups


def _joined(pieces: Iterable[Phrase]) -> TimeParts:
    return reduce(TimeParts.joined, map(parts_of, pieces), TimeParts())


def _with_end(pieces: Sequence[Phrase]) -> TimeParts:
    rest, *endings = _split(pieces, "ending")
    if not endings:
        return _with_clocks(rest)
    if len(endings) > 1:
        raise UnclearTimeError
    until, later = TimeParts(), endings[0]
    while later:
        parts = parts_of(later[0])
        # In "until Friday at six", the hour is the repeat's.
        is_hour = until.has_day and not parts.has_day
        if is_hour or parts.is_of_repeat or parts.starting:
            break
        until, later = until.joined(parts), later[1:]
    if not until.given():
        return _with_clocks(pieces)
    return replace(_with_clocks(rest + later), until=until)


def _with_clocks(pieces: Sequence[Phrase]) -> TimeParts:
    first, *others = groups = [_joined(group) for group in _split(pieces, "also")]
    if not others or not all(parts.time_of_day().given() for parts in groups):
        return _joined(pieces)
    whole = first
    for other in others:
        days = other.without_time_of_day()
        if days.has_day and (first.every or first.has_day):
            # "Mondays at eight and Fridays at nine" is two repeats.
            raise UnclearTimeError
        whole = whole.joined(days)
    return replace(whole, also_at=tuple(other.time_of_day() for other in others))
