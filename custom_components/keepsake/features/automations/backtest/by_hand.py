"""When somebody did by hand what an automation would do."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant

from ....home.history import (
    StateChange,
    async_automation_contexts,
    async_read_changes,
    async_states_at,
)
from ..effects import Effect, amounts_to
from ..targets import domain_of
from .past import MAX_RECORDS, TooMuchError

NEAR = timedelta(minutes=10)
_DAY = timedelta(days=1)
_NO_READING = ("", "unavailable", "unknown")


def comparable(effects: Iterable[Effect]) -> dict[str, set[str | None]]:
    """Return the outcomes that would show in each entity's state. None is any."""
    outcomes: dict[str, set[str | None]] = {}
    for effect in effects:
        if effect.outcome or effect.action.endswith((".*", ".toggle")):
            for entity_id in effect.entities:
                if domain_of(entity_id) not in ("scene", "script"):
                    outcomes.setdefault(entity_id, set()).add(effect.outcome)
    return outcomes


async def async_done_by_hand(
    hass: HomeAssistant,
    outcomes: dict[str, set[str | None]],
    start: datetime,
    end: datetime,
) -> list[datetime]:
    """Return the moments at which a person brought one of these outcomes about."""
    first = await async_states_at(hass, outcomes, start)
    last = {entity_id: change.state for entity_id, change in first.items()}
    found: list[StateChange] = []
    async for chunk in async_read_changes(hass, outcomes, start, end, context=True):
        for change in chunk:
            before, last[change.entity_id] = (
                last.get(change.entity_id, ""),
                change.state,
            )
            if _brings_about(before, change.state, outcomes[change.entity_id]) and (
                change.user_id or not change.parent_id
            ):
                found.append(change)
        if len(found) > MAX_RECORDS:
            raise TooMuchError
    # What a time-triggered automation does looks just like a wall switch.
    day = start - _DAY
    while found and day < end:
        runs = await async_automation_contexts(hass, day, day := day + _DAY)
        found = [c for c in found if runs.isdisjoint((c.context_id, c.parent_id))]
    return [change.time for change in found]


def pair_up(runs: list[datetime], by_hand: list[datetime]) -> list[bool]:
    """Tell for each run whether it has a deed by hand near it, all to itself."""
    paired, index = [], 0
    for run in runs:
        while index < len(by_hand) and by_hand[index] < run - NEAR:
            index += 1
        paired.append(index < len(by_hand) and by_hand[index] <= run + NEAR)
        index += paired[-1]
    return paired


def _brings_about(before: str, after: str, outcomes: set[str | None]) -> bool:
    if before == after or before in _NO_READING or after in _NO_READING:
        return False
    return any(
        outcome is None
        or (amounts_to(after, outcome) and not amounts_to(before, outcome))
        for outcome in outcomes
    )
