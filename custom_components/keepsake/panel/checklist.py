"""WebSocket commands for the checklist that Today shows on a new install."""

import asyncio
from datetime import timedelta
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..channels.delivery import Delivery, Message
from ..channels.outbox import PERSISTENT_NOTIFICATION
from ..channels.telegram import chat_of
from ..home.names import entity_name
from ..home.people import People
from ..home.pipelines import is_in_use
from ..language.rewording import rewordable
from ..runtime import Runtime
from ..runtime.panel_command import PanelCommand, PanelRequest

NEW_FOR = timedelta(days=30)


async def _async_get(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    hass, home = runtime.host.hass, runtime.home
    is_new = dt_util.utcnow() - runtime.host.entry.created_at < NEW_FOR
    if not request.caller.is_admin:
        return {"new": is_new, "steps": None}
    return {
        "new": is_new,
        "steps": {
            "assist": is_in_use(hass),
            "unlinked_logins": await _async_unlinked_logins(hass, home.people),
            "unlinked_chats": _unlinked_chats(hass, home.delivery),
            "unreachable": [
                state.name
                for state in home.people.residents()
                if state.attributes.get("user_id")
                and not home.delivery.targets_of(state.entity_id)
            ],
            "channels": [_channel(hass, each) for each in home.delivery.targets],
        },
    }


async def _async_unlinked_logins(hass: HomeAssistant, people: People) -> list[str]:
    linked = {state.attributes.get("user_id") for state in people.residents()}
    return [
        user.name or "?"
        for user in await hass.auth.async_get_users()
        if user.is_active and not user.system_generated and user.id not in linked
    ]


def _unlinked_chats(hass: HomeAssistant, delivery: Delivery) -> list[str]:
    """Name the private chats that are nobody's. A group needs no owner."""
    return [
        entity_name(hass, target)
        for target in delivery.targets
        if (chat := chat_of(hass, target))
        and chat.chat_id > 0
        and not delivery.readers.owner_of(target)
    ]


def _channel(hass: HomeAssistant, target: str) -> dict[str, Any]:
    is_entity = target != PERSISTENT_NOTIFICATION
    return {"id": target, "name": entity_name(hass, target) if is_entity else None}


async def _async_test(runtime: Runtime, _request: PanelRequest) -> dict[str, Any]:
    delivery = runtime.home.delivery
    message = Message(rewordable(runtime.locale.words, "checkup.delivery.test"))
    arrived = await asyncio.gather(
        *(delivery.async_send_once(message, target) for target in delivery.targets)
    )
    return {
        "channels": [
            _channel(runtime.host.hass, target) | {"sent": sent}
            for target, sent in zip(delivery.targets, arrived, strict=True)
        ]
    }


COMMANDS = (
    PanelCommand("checklist/get", _async_get),
    PanelCommand("checklist/test_channels", _async_test, admin_only=True),
)
