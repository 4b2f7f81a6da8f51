"""WebSocket commands for looking through memories and changing them."""

from dataclasses import replace
from functools import partial
from typing import Any

import probatio
from homeassistant.util import dt as dt_util

from ..actions.memories import BANK, DUE, PRIORITY
from ..errors import RefusedError
from ..home import fields
from ..memory.audience import Audience
from ..memory.banks import GOAL_STATUSES, OWN_FIELDS
from ..memory.owner_change import OwnerChanger, with_owner
from ..memory.records import Bank, Memory
from ..memory.texts import checked
from ..runtime import Runtime
from ..runtime.memory import OpenMemory
from ..runtime.paging import LIMIT
from ..runtime.panel_command import PanelCommand, PanelRequest
from .browsing import Filter, Place, cut_page, shown, with_literal

SOURCE = "panel"
HOUSEHOLD_ONLY = "household"
MAX_MATCHES = 200
MAX_EARLIER = 50
# The other banks are records of what happened, which are not for rewriting.
_WRITABLE = (Bank.FACTS, Bank.PREFERENCES, Bank.GOALS, Bank.EXPERIENCE, Bank.EMOTIONS)
_EXPERIENCE_FIELDS = OWN_FIELDS[Bank.EXPERIENCE]
_BANK_FIELDS = ("priority", "status", "due", *_EXPERIENCE_FIELDS)


async def _async_list(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    data = request.data
    memories, owner = runtime.memory.memories, data.get("owner")
    person = None if owner == HOUSEHOLD_ONLY else owner
    audience = runtime.home.people.audience_for(request.caller, person)
    bank = Bank(data["bank"]) if "bank" in data else None
    await memories.loaded.wait()
    # A plain copy, which is quick. The filter below keeps what the audience sees.
    found = memories.everything()
    if query := data["query"].strip():
        matches = await runtime.models.search.async_search(
            checked(query, "query"),
            audience,
            limit=MAX_MATCHES,
            banks=[bank] if bank else None,
        )
        best = [match.memory for match in matches]
        found = await runtime.host.workers.run(
            partial(with_literal, best, found, query)
        )
    wanted = Filter({person} if owner else audience.owners, bank)
    after, limit = data.get("cursor"), data["limit"]
    page = await runtime.host.workers.run(
        partial(cut_page, found, wanted, after, limit, ranked=bool(query))
    )
    return {
        "memories": [shown(memory, dt_util.now()) for memory in page.memories],
        "total": page.total,
        "banks": page.banks,
        "next": page.last and "{} {}".format(*page.last),
    }


async def _async_get(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    keeping = runtime.memory
    memory, audience = await _async_named(runtime, request)
    versions = _versions(keeping, memory, audience)
    sources = await _async_sources(keeping, versions[0], audience)
    now = dt_util.now()
    return {
        "memory": shown(versions[0], now),
        "earlier": [shown(each, now) for each in versions[1 : MAX_EARLIER + 1]],
        "sources": [shown(each, now) for each in sources],
        "may_change_owner": _changer(request).may_change(versions),
    }


def _changer(request: PanelRequest) -> OwnerChanger:
    caller = request.caller
    return OwnerChanger(caller.person, caller.name, caller.is_admin)


def _versions(keeping: OpenMemory, memory: Memory, audience: Audience) -> list[Memory]:
    """List a memory's wordings, from the latest back, whichever of them is given."""
    seen = {memory.id}
    while (
        later := keeping.memories.get(memory.replaced_by or "", audience)
    ) and later.id not in seen:
        memory = later
        seen.add(memory.id)
    versions = {memory.id: memory}
    while (
        earlier := keeping.memories.get(memory.replaces or "", audience)
    ) and earlier.id not in versions:
        memory = versions[earlier.id] = earlier
    return list(versions.values())


async def _async_sources(
    keeping: OpenMemory, memory: Memory, audience: Audience
) -> list[Memory]:
    """List what a memory was made from."""
    ids = memory.derived_from[:MAX_EARLIER]
    found = {i: each for i in ids if (each := keeping.memories.get(i, audience))}
    if len(found) < len(set(ids)):
        # A turn such as "remember that…" is in the day log only.
        day = dt_util.as_local(memory.when).date()
        for entry in await keeping.daylog.read(day, audience):
            if entry.id in ids and (
                turn := replace(entry, no_search=False).as_memory()
            ):
                found.setdefault(entry.id, turn)
    return sorted(found.values(), key=lambda each: each.when)


async def _async_add(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    data = request.data
    person = data.get("person")
    audience = runtime.home.people.audience_for(request.caller, person)
    draft = runtime.memory.memories.draft(
        data["text"], Bank(data["bank"]), SOURCE, person=person
    )
    if draft.bank is Bank.GOALS:
        draft = runtime.memory.remembering.check(draft)
    return await _async_store(runtime.memory, draft, request, audience)


async def _async_edit(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    keeping, data = runtime.memory, request.data
    old, audience = await _async_named(runtime, request)
    if old.bank not in _WRITABLE:
        raise RefusedError("record_not_editable")
    owner = data.get("owner", old.person)
    owner = None if owner == HOUSEHOLD_ONLY else owner
    text = checked(data["text"]) if "text" in data else old.text
    # An old solution must not outlive, unseen, the words that it belonged to.
    is_retold = old.bank is Bank.EXPERIENCE and text != old.text
    outdated = _EXPERIENCE_FIELDS if is_retold else ()
    draft = keeping.memories.draft(
        text,
        old.bank,
        SOURCE,
        person=owner,
        tags=old.tags,
        expires=old.expires,
        details={k: v for k, v in old.details.items() if k not in outdated},
        vital=old.vital,
        replaces=old.id,
    )
    if old.replaced_by:
        raise RefusedError("already_replaced", id=old.id, newer=old.replaced_by)
    if text == old.text:
        draft = replace(
            draft, reinforced=old.reinforced, last_reinforced=old.last_reinforced
        )
    if owner != old.person:
        moved = with_owner(_versions(keeping, old, audience), owner, _changer(request))
        audience = runtime.home.people.audience_for(request.caller, owner)
        # A correction that is refused must leave the owner as it was, too.
        new = keeping.remembering.check(_as_asked(draft, request, audience))
        if _says_the_same(new, old):
            await keeping.memories.save(
                [replace(moved[0], vital=new.vital), *moved[1:]]
            )
            return {"id": old.id, "status": "moved"}
        await keeping.memories.save(moved)
        kept = {k: v for k, v in moved[0].details.items() if k not in outdated}
        draft = replace(draft, details=kept)
    elif _says_the_same(new := _as_asked(draft, request, audience), old):
        if new.vital == old.vital:
            return {"id": old.id, "status": "unchanged"}
        # A mark is no correction: the memory keeps its date, and who said it.
        await keeping.memories.save([replace(old, vital=new.vital)])
        return {"id": old.id, "status": "marked"}
    return await _async_store(keeping, draft, request, audience)


def _says_the_same(new: Memory, old: Memory) -> bool:
    return (new.text, new.expires, new.details) == (old.text, old.expires, old.details)


async def _async_store(
    keeping: OpenMemory, draft: Memory, request: PanelRequest, audience: Audience
) -> dict[str, Any]:
    draft = _as_asked(draft, request, audience)
    stored = await keeping.remembering.remember(draft, audience)
    return {"id": stored.memory.id, "status": stored.status.value}


def _as_asked(draft: Memory, request: PanelRequest, audience: Audience) -> Memory:
    """Give a draft its speaker, and the expiry, mark and bank's fields of a request."""
    data, caller = request.data, request.caller
    own = {key: data[key] for key in _BANK_FIELDS if key in data}
    if stray := own.keys() - OWN_FIELDS.get(draft.bank, ()):
        raise RefusedError("field_of_other_bank", field=min(stray), bank=draft.bank)
    expires = data.get("expires", draft.expires)
    if expires and expires != draft.expires and expires <= dt_util.now():
        raise RefusedError("expiry_passed")
    details = {**draft.details, **own}
    return replace(
        draft,
        speaker=caller.name if audience == caller.audience else None,
        expires=expires,
        vital=data.get("vital", draft.vital),
        details={key: value for key, value in details.items() if value is not None},
    )


async def _async_named(
    runtime: Runtime, request: PanelRequest
) -> tuple[Memory, Audience]:
    """Return the memory that a request names, and the audience that may see it."""
    memory_id = request.data["memory_id"]
    audience = runtime.home.people.audience_for(
        request.caller, request.data.get("person")
    )
    await runtime.memory.memories.loaded.wait()
    if not (memory := runtime.memory.memories.get(memory_id, audience)):
        raise RefusedError("unknown_memory", field="memory_id", id=memory_id)
    return memory, audience


def _place(cursor: str) -> Place:
    at, _, memory_id = cursor.partition(" ")
    return fields.number(at), memory_id


_OWNER = {probatio.Optional("owner"): probatio.Any(HOUSEHOLD_ONLY, fields.PERSON)}
_LIST = {
    probatio.Optional("query", default=""): str,
    probatio.Optional("bank"): BANK,
    **_OWNER,
    probatio.Optional("cursor"): probatio.All(str, _place),
    **LIMIT,
}
_ID = {probatio.Required("memory_id"): fields.ID}
_PERSON = {probatio.Optional("person"): probatio.Maybe(fields.PERSON)}
_CONTENT: dict[Any, Any] = {
    probatio.Optional("expires"): probatio.Maybe(fields.moment),
    probatio.Optional("vital"): probatio.Maybe(bool),
    probatio.Optional("priority"): PRIORITY,
    probatio.Optional("status"): probatio.In(GOAL_STATUSES),
    probatio.Optional("due"): probatio.Maybe(DUE),
    **{
        probatio.Optional(key): probatio.Maybe(fields.NOTE)
        for key in _EXPERIENCE_FIELDS
    },
    **_PERSON,
}
_BANK = {probatio.Optional("bank", default=Bank.FACTS.value): probatio.In(_WRITABLE)}

COMMANDS = (
    PanelCommand("memories/list", _async_list, _LIST),
    PanelCommand("memories/get", _async_get, {**_ID, **_PERSON}),
    PanelCommand(
        "memories/add",
        _async_add,
        {probatio.Required("text"): str, **_CONTENT, **_BANK},
    ),
    PanelCommand(
        "memories/edit",
        _async_edit,
        {probatio.Optional("text"): str, **_CONTENT, **_ID, **_OWNER},
    ),
)
