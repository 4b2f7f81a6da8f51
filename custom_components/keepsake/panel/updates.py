"""Tells open panels which topic has changed. They then ask for it again.

No content travels this way, so every read passes its command's checks.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntryChange,
    ConfigEntryState,
)
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.dispatcher import (
    async_dispatcher_connect,
    async_dispatcher_send,
)
from homeassistant.helpers.event import async_call_later
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN
from ..runtime import KeepsakeConfigEntry, Runtime

EVERYTHING = "everything"
GATHER_SECONDS = 0.3
_CHANGED = SignalType[str](f"{DOMAIN}_panel_changed")


@callback
def async_setup_updates(hass: HomeAssistant) -> None:
    """Register `keepsake/subscribe`, and listen to each runtime as it is loaded."""
    followed: set[str] = set()

    @callback
    def follow(_change: ConfigEntryChange, entry: KeepsakeConfigEntry) -> None:
        if entry.domain != DOMAIN:
            return
        if entry.state is not ConfigEntryState.LOADED:
            followed.discard(entry.entry_id)
        elif entry.entry_id not in followed:
            followed.add(entry.entry_id)
            _listen(entry.runtime_data, partial(async_dispatcher_send, hass, _CHANGED))
        async_dispatcher_send(hass, _CHANGED, EVERYTHING)

    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, follow)
    websocket_api.async_register_command(hass, _subscribe)


def _listen(runtime: Runtime, changed: Callable[[str], None]) -> None:
    topics = runtime.features.collect(lambda hooks: hooks.panel_topics.items())
    for topic, signals in topics:
        for signal in signals:
            signal.listen(lambda *_, topic=topic: changed(topic))


@websocket_api.websocket_command({"type": f"{DOMAIN}/subscribe"})
@callback
def _subscribe(
    hass: HomeAssistant,
    connection: websocket_api.ActiveConnection,
    message: dict[str, Any],
) -> None:
    topics: set[str] = set()
    cancel: CALLBACK_TYPE | None = None

    @callback
    def send(_now: object) -> None:
        connection.send_event(message["id"], {"topics": sorted(topics)})
        topics.clear()

    @callback
    def gather(topic: str) -> None:
        nonlocal cancel
        if topic == "proposals" and not connection.user.is_admin:
            return
        if not topics:
            job = HassJob(send, cancel_on_shutdown=True)
            cancel = async_call_later(hass, GATHER_SECONDS, job)
        topics.add(topic)

    disconnect = async_dispatcher_connect(hass, _CHANGED, gather)

    @callback
    def unsubscribe() -> None:
        disconnect()
        if cancel:
            cancel()

    connection.subscriptions[message["id"]] = unsubscribe
    connection.send_result(message["id"])
    # A browser that has lost its connection for a while has missed who knows what.
    connection.send_event(message["id"], {"topics": [EVERYTHING]})
