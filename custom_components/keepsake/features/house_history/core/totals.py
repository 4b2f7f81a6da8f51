"""A timeline's totals, as the action and the tool give them."""

from typing import Any

from .amounts import amounts
from .notable import is_appliance_status
from .runs import begun_in, seconds_by_state, seconds_in, stints
from .subjects import Behaviour
from .timeline import Timeline
from .wording import HistoryWording

_MOST_STATES = 20


def totals_of(wording: HistoryWording, timeline: Timeline) -> dict[str, Any]:
    """Count a timeline. What isn't known is left out, and never given as zero."""
    entity, period = timeline.entity, timeline.period
    totals: dict[str, Any] = {"name": entity.name}
    known_from = timeline.known_from
    if entity.is_numeric:
        figures = amounts(timeline)
        known_from = figures.known_from
        for key, found in (("lowest", figures.lowest), ("highest", figures.highest)):
            if found:
                totals[key] = round(found.value, 3)
                totals[f"{key}_at"] = wording.iso(found.time)
        if figures.mean is not None:
            totals["mean"] = round(figures.mean, 3)
        if figures.used is not None:
            totals |= {"used": round(figures.used, 3), "used_unit": figures.used_unit}
        totals["unit"] = entity.unit
    elif entity.behaviour is not Behaviour.MOMENT and timeline.samples:
        longest = sorted(seconds_by_state(timeline).items(), key=lambda item: -item[1])
        totals["seconds_by_state"] = {s: round(n) for s, n in longest[:_MOST_STATES]}
    is_other = entity.behaviour is Behaviour.STATUS and not is_appliance_status(
        timeline
    )
    if entity.has_runs and not is_other:
        totals |= _run_totals(wording, timeline)
    totals["complete"] = known_from <= period.start
    if not totals["complete"]:
        is_known = known_from < period.end
        totals["known_from"] = wording.iso(known_from) if is_known else None
    if not entity.is_recorded:
        totals["recorded"] = False
    return totals


def _run_totals(wording: HistoryWording, timeline: Timeline) -> dict[str, Any]:
    runs = stints(timeline)
    if not runs and not timeline.samples:
        return {}
    begun = begun_in(runs, timeline.period)
    totals: dict[str, Any] = {"times": len(begun)}
    is_timed = timeline.samples or any(run.pieces for run in runs)
    if is_timed and timeline.entity.behaviour is not Behaviour.MOMENT:
        seconds = seconds_in(runs, timeline.period)
        totals |= {"seconds": round(seconds), "duration": wording.length(seconds)}
    if begun:
        totals["last_started"] = wording.iso(begun[-1].start)
    ended = [run.end for run in runs if run.pieces and not run.is_ongoing]
    if ended and timeline.period.holds(ended[-1]):
        totals["last_ended"] = wording.iso(ended[-1])
    return totals
