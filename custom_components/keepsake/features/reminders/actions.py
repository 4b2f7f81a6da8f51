"""The actions `remind` and `manage_reminders`."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any

import probatio
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ...errors import RefusedError
from ...home import fields
from ...home.people import Speaker
from ...language.words import Words
from ...memory.sensitivity import sounds_private
from ...recall.terms import fold
from ...runtime.action import Action, ActionCall
from ...storage.shape import stamp
from .core.reminder import Reminder, StateWait
from .devices import zones_by_name
from .reminders import LONGEST_SNOOZE, MAX_LENGTH, USUAL_HOUR
from .setup import ReminderParts
from .waiting import HOME, begun, may_watch

_AWAY = "not_home"


def _moment(value: Any) -> datetime:
    """Accept a time, or a day, which has the usual hour."""
    day = value if isinstance(value, date) else dt_util.parse_date(str(value))
    if day and not isinstance(day, datetime):
        value = datetime.combine(day, time(USUAL_HOUR))
    return fields.moment(value)


def _state(value: Any) -> str:
    """Accept a state. YAML reads a bare `on` or `off` as true or false."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(fields.label(255)(value))


def _length(value: Any) -> timedelta:
    try:
        length: timedelta = cv.time_period(value)
    except OverflowError:
        raise probatio.Invalid("too long") from None
    if not timedelta(seconds=1) <= length <= LONGEST_SNOOZE:
        raise probatio.Invalid("expected from a second to a year")
    return length


REMIND = probatio.Schema(
    {
        probatio.Required("text"): fields.text,
        probatio.Optional("person"): fields.PERSON,
        probatio.Optional("at"): _moment,
        probatio.Optional("repeat"): fields.label(300),
        probatio.Optional("entity_id"): cv.entity_id,
        probatio.Optional("state"): _state,
    }
)
MANAGE = probatio.Schema(
    {
        probatio.Required("operation"): probatio.In(
            ["list", "done", "snooze", "cancel"]
        ),
        probatio.Optional("id"): fields.ID,
        probatio.Optional("for"): _length,
    }
)


def show_reminder(reminder: Reminder) -> dict[str, Any]:
    """Return a reminder as the actions give it."""
    wait, status = reminder.wait, reminder.outcome
    return {
        "id": reminder.id,
        "text": reminder.text,
        "person": reminder.person,
        "due": stamp(reminder.next_time),
        "repeat": reminder.repeat,
        "entity_id": wait and wait.entity_id,
        "state": wait and _shown_state(wait),
        "from": reminder.from_name,
        "status": status.value if status else "waiting",
    }


async def async_add(
    parts: ReminderParts,
    data: Mapping[str, Any],
    caller: Speaker,
    words: Words,
    sources: tuple[str, ...] = (),
) -> Reminder:
    """Set a reminder from valid `REMIND` fields."""
    hass, person = parts.routing.hass, data.get("person")
    timed, watched = (
        data.keys() & {"at", "repeat"},
        data.keys() & {"entity_id", "state"},
    )
    if bool(timed) == bool(watched):
        raise RefusedError("reminder_trigger")
    for field in ("at",) if timed else ("entity_id", "state"):
        if field not in data:
            raise RefusedError("missing_field", field=field)
    if person and not parts.routing.people.exists(person):
        raise RefusedError("unknown_entity", field="person", entity_id=person)
    await parts.routing.people.owners.async_wait(person or caller.person)
    text = data["text"]
    draft = replace(
        parts.reminders.draft(text, caller, person),
        due=data.get("at"),
        repeat=data.get("repeat"),
        wait=_wait(hass, words, data["entity_id"], data["state"]) if watched else None,
        sensitive=await hass.async_add_executor_job(
            sounds_private, words, text[:MAX_LENGTH], caller.name
        ),
        derived_from=sources,
    )
    return await parts.reminders.async_add(draft)


async def async_manage(
    parts: ReminderParts,
    data: Mapping[str, Any],
    caller: Speaker,
    turn_id: str | None = None,
) -> None:
    """Do what valid `MANAGE` fields ask for."""
    reminders, operation = parts.reminders, data["operation"]
    if "for" in data and operation != "snooze":
        raise RefusedError("unknown_field", field="for")
    if operation == "list":
        return
    if "id" not in data:
        raise RefusedError("missing_field", field="id")
    reminder = reminders.find(data["id"], caller)
    if operation == "cancel":
        await reminders.async_cancel([reminder], turn_id)
    elif operation == "done":
        await reminders.async_finish(reminder, turn_id)
    else:
        await reminders.async_snooze(reminder, data.get("for"), turn_id)


async def _async_remind(parts: ReminderParts, call: ActionCall) -> dict[str, Any]:
    data, turn = call.data, call.turn
    if turn:
        turn.check_storable(data["text"])
    if call.caller.in_turn and call.caller.person:
        # A model's script means the speaker, as the model's tool does.
        data = {"person": call.caller.person} | data
    reminder = await async_add(
        parts, data, call.caller, call.words, (turn.id,) if turn else ()
    )
    return {"reminder": show_reminder(reminder)}


async def _async_manage(parts: ReminderParts, call: ActionCall) -> dict[str, Any]:
    await async_manage(
        parts, call.data, call.caller, call.turn.id if call.turn else None
    )
    return {
        "reminders": [show_reminder(r) for r in parts.reminders.waiting(call.caller)]
    }


def _wait(hass: HomeAssistant, words: Words, entity_id: str, state: str) -> StateWait:
    # One that isn't exposed is as unknown as one that isn't there.
    if hass.states.get(entity_id) is None or not may_watch(hass, entity_id):
        raise RefusedError("reminder_entity", entity_id=entity_id)
    wait = StateWait(entity_id, (state,))
    if entity_id.startswith("person.") and state == _AWAY:
        wait = StateWait(entity_id, (HOME,), leaving=True)
    elif entity_id.startswith("person."):
        zones = zones_by_name(hass, words) | {"home": HOME}
        wait = StateWait(entity_id, (zones.get(fold(state), state),), event=state)
    return begun(hass, wait)


def _shown_state(wait: StateWait) -> str:
    state = wait.states[0]
    if state.startswith("zone."):
        state = wait.event or state.removeprefix("zone.")
    return f"not_{state}" if wait.leaving else state


ACTIONS = (
    Action("remind", REMIND, _async_remind),
    Action("manage_reminders", MANAGE, _async_manage),
)
