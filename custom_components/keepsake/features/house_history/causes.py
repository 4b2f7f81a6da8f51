"""Traces a change to the automation, script, person or device behind it."""

import logging
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace

from homeassistant.core import HomeAssistant, State

from ...compat import recorder
from ...compat.recorder_contexts import ContextEvent, events_by_context
from ...home.history import RecorderUnreadableError, async_run_on_recorder
from ...home.names import entity_name, state_name
from ...language.spelling import fold
from ...memory.texts import shortened
from .core.causes import CauseType, ChangeCause, trigger_entity, trigger_kind
from .core.subjects import Behaviour
from .core.timeline import PastChange
from .visibility import VisibleHouse

_LOGGER = logging.getLogger(__name__)

_INSTANT = 1e-6
_LONGEST_NAME = 80


@dataclass(frozen=True, slots=True)
class _Trace:
    """What the recorder has on one change."""

    automation: ContextEvent | None = None
    script: ContextEvent | None = None
    call: ContextEvent | None = None
    user_id: str | None = None
    has_parent: bool = False
    trigger_state: str | None = None


async def async_causes(
    house: VisibleHouse, changes: Sequence[PastChange]
) -> list[ChangeCause]:
    """Return each change's cause, without what the asker may not know."""
    hass = house.hass
    traces: list[_Trace | None] = [None] * len(changes)
    if any(change.begun for change in changes):
        try:
            traces = await async_run_on_recorder(hass, _read_traces, hass, changes)
        except RecorderUnreadableError:
            _LOGGER.debug("The recorder went away before causes were read")
    users = {
        user_id: await _async_user_name(hass, user_id)
        for user_id in {trace.user_id for trace in traces if trace and trace.user_id}
    }
    return [
        _cause(house, change, trace, users.get(trace.user_id or ""))
        if trace
        else ChangeCause(CauseType.BY_HAND if change.by_hand else CauseType.UNKNOWN)
        for change, trace in zip(changes, traces, strict=True)
    ]


def _read_traces(
    hass: HomeAssistant, changes: Sequence[PastChange]
) -> list[_Trace | None]:
    """Follow each change's context, and that context's parent. Blocks."""
    numbers = recorder.entity_numbers(hass, {c.entity.entity_id for c in changes})
    times = {change.begun for change in changes if change.begun}
    query = recorder.Query(numbers, attributes=False, context=True)
    found = query.at(hass, times) if numbers else []
    rows = {(row.entity_id, row.timestamp): row for row in found}
    exact = {(row.entity_id, row.timestamp, row.state): row for row in found}
    contexts = {c for row in found for c in (row.context_id, row.parent_id) if c}
    events = events_by_context(hass, contexts)
    traces: list[_Trace | None] = []
    for change in changes:
        key = (change.entity.entity_id, change.begun or 0)
        if (row := exact.get((*key, change.state)) or rows.get(key)) is None:
            traces.append(None)
            continue
        own, above = (
            [e for e in events.get(context or "", ()) if e.timestamp <= row.timestamp]
            for context in (row.context_id, row.parent_id)
        )
        traces.append(_trace(row, own, above))
    return _with_triggers(hass, traces)


def _trace(
    row: recorder.Row, own: list[ContextEvent], above: list[ContextEvent]
) -> _Trace:
    def of(event_type: str, events: list[ContextEvent]) -> list[ContextEvent]:
        return [event for event in events if event.event_type == event_type]

    started = of("automation_triggered", own)
    # A thermostat switches its heater in a context below the one that set it.
    chain = own if started else above + own
    automation = next(iter(of("automation_triggered", chain)), None)
    # Whoever switched what triggered an automation did not start the automation.
    is_triggered = automation and automation.data.get("source")
    users = [row.user_id, *(event.user_id for event in own + above)]
    return _Trace(
        automation,
        next(iter(of("script_started", chain)), None),
        next(iter(of("call_service", chain)), None),
        None if is_triggered else next(filter(None, users), None),
        row.parent_id is not None,
    )


def _with_triggers(
    hass: HomeAssistant, traces: list[_Trace | None]
) -> list[_Trace | None]:
    """Add the state that each triggering entity had taken."""
    sources = [trigger_entity(_source(trace)) if trace else None for trace in traces]
    if not (wanted := set(filter(None, sources))):
        return traces
    filled = list(traces)
    for number, entity_id in recorder.entity_numbers(hass, wanted).items():
        fired = {
            index: (trace, trace.automation.timestamp + _INSTANT)
            for index, trace in enumerate(traces)
            if trace and trace.automation and sources[index] == entity_id
        }
        query = recorder.Query({number: entity_id}, attributes=False, context=False)
        rows = sorted(query.last_before_each(hass, {at for _, at in fired.values()}))
        for index, (trace, at) in fired.items():
            if earlier := bisect_left(rows, at, key=lambda row: row.timestamp):
                filled[index] = replace(trace, trigger_state=rows[earlier - 1].state)
    return filled


def _source(trace: _Trace) -> str:
    return str(trace.automation.data.get("source") or "") if trace.automation else ""


def _cause(
    house: VisibleHouse, change: PastChange, trace: _Trace, person: str | None
) -> ChangeCause:
    if trace.automation:
        cause = ChangeCause(
            CauseType.AUTOMATION,
            _name(trace.automation),
            through=_name(trace.script) if trace.script else None,
            person=person,
        )
        return _triggered(house, cause, trace) if _source(trace) else cause
    if trace.script:
        return ChangeCause(CauseType.SCRIPT, _name(trace.script), person=person)
    if (scene := _scene(trace.call)) and house.shows(scene):
        name = entity_name(house.hass, scene)
        return ChangeCause(CauseType.SCENE, name, person=person)
    if person:
        return ChangeCause(CauseType.PERSON, person)
    if trace.call or trace.user_id:
        return ChangeCause(CauseType.COMMAND)
    if trace.has_parent:
        return ChangeCause(CauseType.UNKNOWN)
    return ChangeCause(
        CauseType.RECONNECTED if change.after_outage else CauseType.DEVICE
    )


def _triggered(house: VisibleHouse, cause: ChangeCause, trace: _Trace) -> ChangeCause:
    source = _source(trace)
    entity_id = trigger_entity(source)
    if entity_id is None or source.startswith("time"):
        return replace(cause, trigger=trigger_kind(source))
    if entity_id == "sun.sun":
        return replace(cause, trigger="sun")
    name = entity_name(house.hass, entity_id)
    if not house.shows(entity_id):
        # An automation called "Sam gets home" would tell when Sam got home.
        first_name = fold(name).replace("'", " ").partition(" ")[0]
        if entity_id.startswith(("person.", "device_tracker.")) and first_name in fold(
            f"{cause.name} {cause.through}"
        ):
            cause = replace(cause, name=None, through=None)
        return replace(cause, trigger="hidden")
    now = house.hass.states.get(entity_id)
    entity = house.entity(entity_id)
    is_moment = entity and entity.behaviour is Behaviour.MOMENT
    if now is None or not trace.trigger_state or is_moment:
        return replace(cause, trigger="entity", trigger_name=name)
    then = state_name(house.hass, State(entity_id, trace.trigger_state, now.attributes))
    return replace(cause, trigger="state", trigger_name=name, trigger_state=then)


def _name(event: ContextEvent) -> str | None:
    return shortened(str(event.data.get("name") or ""), _LONGEST_NAME) or None


def _scene(call: ContextEvent | None) -> str | None:
    if call is None or call.data.get("domain") != "scene":
        return None
    target = (call.data.get("service_data") or {}).get("entity_id")
    return str(target[0] if isinstance(target, list) else target) if target else None


async def _async_user_name(hass: HomeAssistant, user_id: str) -> str | None:
    for person in hass.states.async_all("person"):
        if person.attributes.get("user_id") == user_id:
            return person.name
    user = await hass.auth.async_get_user(user_id)
    return user.name if user and not user.system_generated else None
