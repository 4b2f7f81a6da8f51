"""Pushes to the companion apps, through Home Assistant's `mobile_app` integration."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from itertools import batched
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..compat.mobile_app import async_push
from ..const import DOMAIN
from .buttons import Button
from .outbox import Outgoing

MOBILE_APP = "mobile_app"
MAX_PUSH = 900
"""In UTF-16 units. At three bytes each, the buttons still fit in a push's 4 KB."""
_ANDROID_BUTTONS = 3
_APPLE_BUTTONS = 10
# Each app passes over the other's keys. An idle Android phone holds back any other
# priority, for hours at times.
_AT_ONCE = {"ttl": 0, "priority": "high"}
_TIMELY = {**_AT_ONCE, "push": {"interruption-level": "time-sensitive"}}
_ALARM = {
    **_AT_ONCE,
    "channel": "alarm_stream",
    "push": {
        "sound": {"name": "default", "critical": 1, "volume": 1.0},
        "interruption-level": "critical",
    },
}
# The apps obey a message such as `command_dnd` or `TTS`, and don't show it.
_COMMAND = re.compile(r"TTS|[a-z]+(_[a-z]+)+")
_HTML = re.compile(r"<(?=[A-Za-z/!?])|&(?=#?\w+;)")


@dataclass(frozen=True, slots=True)
class Phone:
    """One registration of a companion app."""

    webhook_id: str
    user_id: str
    """The login that registered it."""
    is_apple: bool


@callback
def phone_of(hass: HomeAssistant, entity_id: str) -> Phone | None:
    """Return the phone that a notify entity stands for, if it is one."""
    entity = er.async_get(hass).async_get(entity_id)
    if not entity or entity.platform != MOBILE_APP or not entity.config_entry_id:
        return None
    if (entry := hass.config_entries.async_get_entry(entity.config_entry_id)) is None:
        return None
    data = entry.data
    return Phone(data["webhook_id"], data["user_id"], data["manufacturer"] == "Apple")


async def async_push_part(
    hass: HomeAssistant, phone: Phone, outgoing: Outgoing, actions: Mapping[str, Button]
) -> None:
    """Push a message's next part. `actions` are its buttons, by what they hand back."""
    number, total = outgoing.parts_sent + 1, outgoing.parts_sent + len(outgoing.parts)
    title = f"{outgoing.title} ({number}/{total})" if total > 1 else outgoing.title
    link = outgoing.link or f"/{DOMAIN}"
    text = _as_text(outgoing.parts[0], phone)
    data: dict[str, Any] = {"url": link, "clickAction": link, "group": DOMAIN}
    if outgoing.timely:
        data |= _TIMELY
    elif outgoing.urgent:
        data |= _ALARM
    listed = [
        {"action": key, "title": b.label, "authenticationRequired": b.needs_unlock}
        for key, b in actions.items()
    ]
    most = _APPLE_BUTTONS if phone.is_apple else _ANDROID_BUTTONS
    for row, shown in enumerate(list(batched(listed, most, strict=False)) or [()]):
        # With the same tag, a push that is repeated replaces the first.
        own = {"tag": f"{DOMAIN}-{outgoing.id}-{number}-{row}"}
        buttons = {"actions": list(shown)} if shown else {}
        await async_push(hass, phone.webhook_id, title, text, data | own | buttons)


def _as_text(text: str, phone: Phone) -> str:
    if _COMMAND.fullmatch(text):
        return f"“{text}”"
    # Android reads a message as HTML.
    return text if phone.is_apple else _HTML.sub(lambda m: escape(m[0]), text)
