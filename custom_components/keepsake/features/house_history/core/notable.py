"""Picks out what is worth telling of a period, the weightiest first."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto

from .runs import Stint, begun_in, stints
from .subjects import AskedEntity, Behaviour, Phase
from .timeline import DAY, Interval, Timeline
from .wording import HistoryWording

MOST_LINES = 8
SHORTEST_ABSENCE = 10 * 60
"""A phone that drops off the network for less has hardly left."""

_DANGERS = frozenset({"carbon_monoxide", "gas", "moisture", "safety", "smoke"})
_FAULTS = frozenset({"problem", "tamper"})
_SHADING = frozenset({"awning", "blind", "curtain", "shade", "shutter"})


class _Weight(IntEnum):
    DANGER = auto()
    FAULT = auto()
    PEOPLE = auto()
    ENTRANCE = auto()
    NOTE = auto()
    APPLIANCE = auto()
    MOVEMENT = auto()
    ROUTINE = auto()


def may_be_notable(entity: AskedEntity, period: Interval) -> bool:
    """Tell whether an entity is worth reading for a summary."""
    # Over days an appliance's runs are no news, and its power is much to read.
    if entity.behaviour is Behaviour.POWER and period.end - period.start > 2 * DAY:
        return False
    # A phone repeats its person, and a script or scene what it switches.
    repeats = entity.domain in {"device_tracker", "automation", "script", "scene"}
    return entity.has_runs and not repeats


def last_absence(timeline: Timeline, within: Interval | None = None) -> Stint | None:
    """Return a person's latest real absence, or their longest within a period."""
    absences = [run for run in stints(timeline, active=False) if run.pieces]
    if within:
        overlaps = {id(a): within.overlap(Interval(a.start, a.end)) for a in absences}
        inside = [absence for absence in absences if overlaps[id(absence)]]
        return max(inside, key=lambda absence: overlaps[id(absence)], default=None)
    real = [a for a in absences if a.is_ongoing or a.seconds >= SHORTEST_ABSENCE]
    return real[-1] if real else None


def notable(
    wording: HistoryWording,
    timelines: Iterable[Timeline],
    notes: Sequence[tuple[float, str]] = (),
) -> list[str]:
    """Return a few sentences. `notes` are the day log's, each with its time."""
    lines = [line for timeline in timelines for line in _lines(wording, timeline)]
    lines += [(_Weight.NOTE, time, wording.note(time, text)) for time, text in notes]
    lines.sort()
    shown = [text for _, _, text in lines[:MOST_LINES]]
    if left_out := len(lines) - len(shown):
        shown.append(wording.say("more_happened", count=left_out))
    return shown


def _lines(
    wording: HistoryWording, timeline: Timeline
) -> Iterator[tuple[_Weight, float, str]]:
    entity = timeline.entity
    if entity.behaviour is Behaviour.STATUS and not is_appliance_status(timeline):
        return
    if entity.behaviour is Behaviour.ALARM:
        changes, _ = timeline.changes(len(timeline.samples) + len(timeline.noted))
        for time in [c.time for c in changes if c.state == "triggered"][:1]:
            text = wording.say("alarm", name=entity.name, when=wording.when(time))
            yield _Weight.DANGER, time, text
    both_ways = entity.behaviour in {Behaviour.PERSON, Behaviour.ALARM}
    for active in (True, False) if both_ways else (True,):
        if not (runs := begun_in(stints(timeline, active=active), timeline.period)):
            continue
        last = runs[-1]
        text = wording.about(
            "at" if len(runs) == 1 else "count_and_last",
            entity,
            active,
            times=wording.times(len(runs)),
            when=wording.when(last.start, rough=last.is_rough),
        )
        yield _weight(entity), runs[0].start, text


def is_appliance_status(timeline: Timeline) -> bool:
    """Tell a washer's status from a sensor of the moon's phase, which never rests."""
    states = {sample[1] for sample in (*timeline.samples, *timeline.noted)}
    return any(timeline.entity.phase(state) is Phase.RESTING for state in states)


def _weight(entity: AskedEntity) -> _Weight:
    match entity.behaviour:
        case _ if entity.device_class in _DANGERS or entity.domain == "siren":
            return _Weight.DANGER
        case _ if entity.device_class in _FAULTS:
            return _Weight.FAULT
        case Behaviour.PERSON:
            return _Weight.PEOPLE
        case _ if entity.device_class in _SHADING:
            return _Weight.ROUTINE
        case Behaviour.OPENING | Behaviour.LOCK | Behaviour.ALARM:
            return _Weight.ENTRANCE
        case _ if entity.device_class == "doorbell":
            return _Weight.ENTRANCE
        case Behaviour.APPLIANCE | Behaviour.STATUS | Behaviour.POWER:
            return _Weight.APPLIANCE
        case Behaviour.DETECTOR:
            return _Weight.MOVEMENT
    return _Weight.APPLIANCE if entity.domain == "switch" else _Weight.ROUTINE
