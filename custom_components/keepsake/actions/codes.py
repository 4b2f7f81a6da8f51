"""What `remember` and `forget` do with a code of the house."""

from typing import Any

from ..errors import RefusedError
from ..memory.code_requests import check_keepable, declared_in
from ..memory.texts import checked
from ..runtime import Runtime
from ..runtime.action import ActionCall

_FIELDS = {"text", "person", "secret"}
_MAX_TEXT = 600


async def async_keep_code(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    """Keep a code for the caller, or for the person whom an admin names."""
    store = runtime.assistant.codes
    if call.caller.in_turn:
        # A model has seen it, and nobody has confirmed it.
        raise RefusedError("secret")
    if stray := call.data.keys() - _FIELDS:
        raise RefusedError("code_field", field=min(stray))
    owner = runtime.home.people.audience_for(
        call.caller, call.data.get("person")
    ).person
    if len(text := checked(call.data["text"])) > _MAX_TEXT:
        raise RefusedError("code_size")
    languages = [runtime.locale.words, *runtime.locale.languages.reading(text)]
    check_keepable(text, [])
    check_keepable(text, [told := declared_in(text, languages)])
    before = {code.id: code.value for code in store.codes}
    code = await store.async_keep(told, owner)
    if code.id not in before:
        return {"id": code.id, "status": "created"}
    is_same = before[code.id] == code.value
    return {"id": code.id, "status": "reinforced" if is_same else "replaced"}


async def async_forget_code(runtime: Runtime, call: ActionCall) -> dict[str, Any]:
    """Forget a code by the id that keeping it returned."""
    code_id, store = call.data["id"], runtime.assistant.codes
    who = runtime.home.people.audience_for(call.caller, call.data.get("person")).person
    code = store.get(code_id)
    # An automation may take back what it stored, which is nobody's.
    if call.caller.in_turn or not code or code.owner not in {None, who}:
        raise RefusedError("unknown_memory", field="id", id=code_id)
    await store.async_change(code_id, lambda _: None)
    return {"forgotten": True}
