"""`append_daily`."""

from typing import Any

import probatio

from ..home import fields
from ..memory.days import EntryKind
from ..memory.texts import checked
from ..runtime import Runtime
from ..runtime.action import Action, ActionCall


async def _async_append_daily(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    person = call.data.get("person")
    runtime.home.people.audience_for(call.caller, person)
    daylog = runtime.memory.daylog
    kind, text = EntryKind(call.data["kind"]), checked(call.data["text"])
    if turn := call.turn:
        turn.check_storable(text)
    entry = daylog.entry(kind, text, call.caller.channel.value, person=person)
    await daylog.add(entry)
    return {"id": entry.id, "date": entry.time.date().isoformat()}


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
)
