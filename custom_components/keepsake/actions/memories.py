"""`remember`, `recall` and `forget`."""

from functools import partial
from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..assistant.turn import Turn
from ..errors import RefusedError
from ..home import fields
from ..memory.banks import (
    GOAL_STATUSES,
    MAX_INTENSITY,
    OWN_FIELDS,
    PRIORITIES,
    read_details,
    show_memory,
)
from ..memory.change_history import is_change
from ..memory.cues import MAX_CUE_LENGTH, MAX_CUES, tidy_cues
from ..memory.records import Bank
from ..memory.sensitivity import may_be_private
from ..memory.texts import checked
from ..runtime import Runtime
from ..runtime.action import Action, ActionCall
from ..storage.shape import Fields
from .codes import async_forget_code, async_keep_code

MAX_LIMIT = 50
BANK = probatio.In([bank.value for bank in Bank])
PRIORITY = probatio.All(cv.string, str.upper, probatio.In(PRIORITIES))
DUE = probatio.All(fields.moment, lambda due: due.date().isoformat())
_CUES = probatio.All(
    cv.ensure_list,
    probatio.Length(max=MAX_CUES),
    [probatio.All(fields.text, probatio.Length(max=MAX_CUE_LENGTH))],
    tidy_cues,
)
_OWN_FIELDS = {
    "priority": PRIORITY,
    "status": probatio.In(GOAL_STATUSES),
    "due": DUE,
    "progress": probatio.All(cv.ensure_list, probatio.Length(max=50), [fields.NOTE]),
    "problem": fields.NOTE,
    "solution": fields.NOTE,
    "root_cause": fields.NOTE,
    "applies_to": fields.NOTE,
    "feeling": fields.label(),
    "intensity": probatio.All(fields.number, probatio.Range(min=0, max=MAX_INTENSITY)),
    "trigger": fields.NOTE,
}


async def _async_remember(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    data = call.data
    if data.get("secret"):
        return await async_keep_code(runtime, call)
    memory = runtime.memory
    audience = runtime.home.people.audience_for(call.caller, data.get("person"))
    await memory.memories.loaded.wait()
    old = memory.memories.get(data.get("replaces", ""), audience)
    bank = Bank(data.get("bank") or (old.bank if old else Bank.FACTS))
    own = {key: data[key] for key in _OWN_FIELDS if key in data}
    if stray := own.keys() - OWN_FIELDS.get(bank, ()):
        raise RefusedError("field_of_other_bank", field=min(stray), bank=bank)
    # A correction of something private must not make it everyone's.
    owner = data.get("person") or (old.person if old else None)
    turn = call.turn
    replaces = data.get("replaces")
    if turn:
        turn.check_storable(data["text"])
        if not owner and (owner := await _async_hinted_owner(turn, data["text"])):
            # What only one person may know must not take a memory from the others.
            replaces = None
    draft = memory.memories.draft(
        data["text"],
        bank,
        call.caller.channel.value,
        person=owner or (audience.person if bank is Bank.EMOTIONS else None),
        speaker=call.caller.name if audience == call.caller.audience else None,
        tags=data.get("tags", ()),
        expires=data.get("expires"),
        replaces=replaces,
        vital=data.get("vital"),
        cues=data.get("cues", ()),
        derived_from=(turn.id,) if turn else (),
        details=read_details(Fields(own), bank, dt_util.now()),
    )
    stored = await memory.remembering.remember(draft, audience)
    return {"id": stored.memory.id, "status": stored.status.value}


async def _async_hinted_owner(turn: Turn, text: str) -> str | None:
    """Heed a hint of secrecy when a model reaches this action through a script."""
    is_hinted = partial(may_be_private, turn.words, speaker=turn.speaker.name)
    said = f"{turn.text}\n{text}"
    if not turn.record.confided and not await turn.async_work(is_hinted, said):
        return None
    if turn.audience.person is None:
        turn.record.logged = False
        raise RefusedError(
            "private_in_group" if turn.speaker.overheard else "private_unknown"
        )
    return turn.audience.person


async def _async_recall(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    data = call.data
    matches = await runtime.models.search.async_search(
        checked(data["query"], "query"),
        runtime.home.people.audience_for(call.caller, data.get("person")),
        limit=data["limit"],
        banks=[Bank(data["bank"])] if "bank" in data else None,
        min_relevance=data.get("min_relevance"),
    )
    if turn := call.turn:
        turn.provenance.recalled += (match.memory for match in matches)
    return {
        "memories": [
            show_memory(m.memory) | {"score": round(m.score, 4)} for m in matches
        ]
    }


async def _async_forget(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    if runtime.assistant.codes.get(call.data["id"]):
        return await async_forget_code(runtime, call)
    audience = runtime.home.people.audience_for(call.caller, call.data.get("person"))
    await runtime.memory.memories.loaded.wait()
    memory = runtime.memory.memories.get(call.data["id"], audience)
    if memory and is_change(memory) and not call.caller.is_admin:
        raise RefusedError("change_needs_admin")
    turn = call.turn
    if turn or call.caller.in_turn:
        # Forgetting is final, so a model that reaches this action only gets to ask.
        if not memory:
            raise RefusedError("unknown_memory", field="id", id=call.data["id"])
        consent = runtime.assistant.consent
        return await consent.async_forget(memory, call.caller, turn, call.context)
    await runtime.memory.forgetting.forget(call.data["id"], audience)
    return {"forgotten": True}


ACTIONS = (
    Action(
        "remember",
        probatio.Schema(
            {
                probatio.Required("text"): fields.text,
                probatio.Optional("bank"): BANK,
                probatio.Optional("person"): fields.PERSON,
                probatio.Optional("tags"): fields.TAGS,
                probatio.Optional("expires"): fields.moment,
                probatio.Optional("replaces"): fields.ID,
                probatio.Optional("secret"): cv.boolean,
                probatio.Optional("vital"): cv.boolean,
                probatio.Optional("cues"): _CUES,
                **{probatio.Optional(key): check for key, check in _OWN_FIELDS.items()},
            }
        ),
        _async_remember,
    ),
    Action(
        "recall",
        probatio.Schema(
            {
                probatio.Required("query"): fields.text,
                probatio.Optional("limit", default=5): fields.whole(1, MAX_LIMIT),
                probatio.Optional("bank"): BANK,
                probatio.Optional("person"): fields.PERSON,
                probatio.Optional("min_relevance"): probatio.All(
                    fields.number, probatio.Range(min=0, max=1)
                ),
            }
        ),
        _async_recall,
    ),
    Action(
        "forget",
        probatio.Schema(
            {
                probatio.Required("id"): fields.ID,
                probatio.Optional("person"): fields.PERSON,
            }
        ),
        _async_forget,
    ),
)
