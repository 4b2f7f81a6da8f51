"""WebSocket commands for the assistant's persona and the residents' profiles."""

from collections.abc import Mapping
from typing import Any

import probatio

from ..errors import RefusedError
from ..home import fields
from ..memory.household import Profile
from ..memory.secrets import holds_secret
from ..memory.texts import printable
from ..runtime import Runtime
from ..runtime.panel_command import PanelCommand, PanelRequest
from ..storage.shape import Json

type Traits = Mapping[str, str | list[str]]

MAX_LINE = 1_000
MAX_LINES = 50
_LISTS = ("values", "behavior_rules")


async def _async_persona(runtime: Runtime, _request: PanelRequest) -> dict[str, Any]:
    files = runtime.memory.files
    soul = files.soul.value
    return {
        "soul": {
            "name": soul.name,
            "mission": soul.mission,
            "tone": soul.tone,
            "values": soul.values,
            "behavior_rules": soul.behavior_rules,
            **soul.extra,
        },
        "guidelines": files.guidelines.value.rules,
    }


async def _async_update_persona(
    runtime: Runtime, request: PanelRequest
) -> dict[str, Any]:
    changes = _checked(request.data["changes"])
    for key, value in changes.items():
        if isinstance(value, list) != (key in _LISTS):
            raise RefusedError("wrong_trait", field=key)
    await runtime.memory.files.soul.update(lambda soul: soul.update(changes))
    return {}


async def _async_profile(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    profile = _profile(runtime, request)
    traits = profile.traits if profile else {}
    return {"traits": {key: value for key, value in traits.items() if _is_text(value)}}


async def _async_update_profile(
    runtime: Runtime, request: PanelRequest
) -> dict[str, Any]:
    profile, person = _profile(runtime, request), request.data["person"]
    changes = _checked(request.data["changes"])

    def edit(users: Json) -> None:
        slug = profile.slug if profile else person.removeprefix("person.")
        # Its name may be taken by a profile that says it is someone else's.
        while not profile and slug in users:
            slug += "_2"
        traits = users.setdefault(slug, {"person": person})
        traits.update(changes)
        if len(traits) > MAX_LINES:
            raise RefusedError("wrong_trait", field=min(changes, default=""))

    await runtime.memory.files.users.update(edit)
    return {}


def _profile(runtime: Runtime, request: PanelRequest) -> Profile | None:
    audience = runtime.home.people.audience_for(request.caller, request.data["person"])
    return runtime.memory.files.users.value.of(audience)


def _is_text(value: object) -> bool:
    lines = value if isinstance(value, list) else [value]
    return all(isinstance(line, str) for line in lines)


def _checked(changes: Traits) -> Traits:
    for key, value in changes.items():
        # `person` says whose a profile is, so changing it would hand it to another.
        if key in {"person", "format_version"} or key.startswith("_"):
            raise RefusedError("wrong_trait", field=key)
        lines = value if isinstance(value, list) else [value]
        if len(lines) > MAX_LINES or any(len(line) > MAX_LINE for line in lines):
            raise RefusedError("trait_too_long", lines=MAX_LINES, limit=MAX_LINE)
        if any(map(holds_secret, lines)):
            raise RefusedError("secret")
    return changes


_LINE = probatio.All(str, printable, str.strip)
_CHANGES = {
    probatio.Required("changes"): probatio.All(
        {fields.label(): probatio.Any(_LINE, [_LINE])}, probatio.Length(max=MAX_LINES)
    )
}
_PERSON = {probatio.Required("person"): fields.PERSON}

COMMANDS = (
    PanelCommand("persona/get", _async_persona),
    PanelCommand("persona/update", _async_update_persona, _CHANGES, admin_only=True),
    PanelCommand("profile/get", _async_profile, _PERSON),
    PanelCommand("profile/update", _async_update_profile, {**_PERSON, **_CHANGES}),
)
