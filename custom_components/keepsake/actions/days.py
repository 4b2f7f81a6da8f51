"""`append_daily`, `monitor_entity` and `briefing`."""

from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv

from ..features.caretaker.monitoring import CHOICES, async_monitor
from ..home import fields
from ..memory.days import EntryKind
from ..memory.texts import checked
from ..runtime import Runtime
from ..runtime.action import Action, ActionCall


async def _async_append_daily(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    core, person = runtime.core, call.data.get("person")
    core.people.audience_for(call.caller, person)
    daylog = core.memory.daylog
    kind, text = EntryKind(call.data["kind"]), checked(call.data["text"])
    if turn := core.dialogue.turn_of(call.context):
        turn.check_storable(text)
    entry = daylog.entry(kind, text, call.caller.channel.value, person=person)
    await daylog.add(entry)
    return {"id": entry.id, "date": entry.time.date().isoformat()}


async def _async_monitor_entity(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    core, choices = runtime.core, dict(call.data)
    entities = await async_monitor(
        core.hass,
        core.memory.files.monitored,
        choices.pop("entity_id"),
        choices,
        exposed_only=call.caller.in_turn,
    )
    return {"entities": entities}


async def _async_briefing(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    briefings, audience = runtime.core.briefings, call.caller.audience
    write = briefings.async_send if call.data["send"] else briefings.async_write
    briefing = await write(audience)
    return {
        "message": briefing.message,
        "written_by": briefing.written_by,
        "sent": briefing.sent,
    }


ACTIONS = (
    Action(
        "append_daily",
        probatio.Schema(
            {
                probatio.Required("text"): fields.text,
                probatio.Optional("kind", default=EntryKind.EVENT.value): probatio.In(
                    [kind.value for kind in EntryKind]
                ),
                probatio.Optional("person"): fields.PERSON,
            }
        ),
        _async_append_daily,
    ),
    Action(
        "monitor_entity",
        CHOICES.extend(
            {
                probatio.Required("entity_id"): probatio.All(
                    cv.entity_ids, probatio.Length(min=1)
                )
            }
        ),
        _async_monitor_entity,
    ),
    Action(
        "briefing",
        probatio.Schema({probatio.Optional("send", default=True): cv.boolean}),
        _async_briefing,
    ),
)
