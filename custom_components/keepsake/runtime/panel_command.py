"""The form of a WebSocket command, and the checks that each one goes through."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.core import Context, HomeAssistant, callback

from ..approvals.refusal import Refused
from ..const import DOMAIN
from ..errors import KeepsakeError
from ..home.people import Channel, Speaker
from ..home.requests import translated
from ..home.spoken_languages import async_words_of
from ..language.words import Words
from . import Runtime, loaded_runtime


@dataclass(frozen=True, slots=True)
class PanelRequest:
    """A message that is valid and allowed."""

    data: dict[str, Any]
    caller: Speaker
    context: Context
    words: Words
    """In the caller's language."""


@dataclass(frozen=True, slots=True)
class PanelCommand[T]:
    """`keepsake/<name>`. `run` fails by raising KeepsakeError or Refused."""

    name: str
    run: Callable[[T, PanelRequest], Awaitable[dict[str, Any]]]
    fields: Mapping[Any, Any] = field(default_factory=dict)
    admin_only: bool = False


@callback
def async_register[T](
    hass: HomeAssistant, command: PanelCommand[T], parts_in: Callable[[Runtime], T]
) -> None:
    """Make a command available to signed-in users."""

    async def async_handle(
        hass: HomeAssistant,
        connection: websocket_api.ActiveConnection,
        message: dict[str, Any],
    ) -> None:
        if command.admin_only and not connection.user.is_admin:
            connection.send_error(
                message["id"], websocket_api.ERR_UNAUTHORIZED, "Unauthorized"
            )
            return
        try:
            runtime = loaded_runtime(hass)
            caller = await runtime.home.people.async_user(
                connection.user.id, Channel.ACTION
            )
            words = await async_words_of(hass, runtime.home.people, caller)
            request = PanelRequest(message, caller, connection.context(message), words)
            connection.send_result(
                message["id"], await command.run(parts_in(runtime), request)
            )
        except Refused as err:
            connection.send_error(message["id"], "refused", err.say(words))
        except KeepsakeError as err:
            connection.send_error(
                message["id"],
                _code(err),
                str(translated(err)),
                translation_key=err.key,
                translation_domain=DOMAIN,
                translation_placeholders=err.placeholders,
            )

    schema = {"type": f"{DOMAIN}/{command.name}", **command.fields}
    handler = websocket_api.async_response(async_handle)
    websocket_api.async_register_command(
        hass, websocket_api.websocket_command(schema)(handler)
    )


def _code(error: KeepsakeError) -> str:
    if error.key == "not_loaded":
        return error.key
    return "not_found" if error.key.startswith("unknown_") else "refused"
