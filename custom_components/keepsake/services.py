"""Registers the actions, and checks each call before it runs."""

from functools import partial

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import Unauthorized

from .actions import assistant as household
from .actions import banks, days, memories
from .actions import transfer as upkeep
from .const import DOMAIN
from .errors import KeepsakeError
from .features.automations import actions as automations
from .features.caretaker import actions as caretaker
from .features.commands import actions as commands
from .features.weekly import actions as weekly
from .home.call_masking import mask_failed_call
from .home.people import Channel
from .home.requests import translated, validate
from .runtime import loaded_runtime
from .runtime.action import Action, ActionCall

ACTIONS = tuple(
    action
    for feature in (
        memories,
        banks,
        upkeep,
        days,
        household,
        caretaker,
        automations,
        weekly,
        commands,
    )
    for action in feature.ACTIONS
)


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register every action."""
    for action in ACTIONS:
        hass.services.async_register(
            DOMAIN,
            action.name,
            partial(_async_handle, action),
            supports_response=SupportsResponse.OPTIONAL,
        )


async def _async_handle(action: Action, call: ServiceCall) -> ServiceResponse:
    try:
        runtime = loaded_runtime(call.hass)
        caller = await runtime.core.people.async_speaker(
            call.context, channel=Channel.ACTION
        )
        if not action.access.allows(caller, call.context):
            raise Unauthorized(context=call.context)
        data = validate(action.schema, call.data)
        await runtime.core.memory.store.refresh()
        response = await action.run(runtime, ActionCall(data, caller, call.context))
    except KeepsakeError as err:
        mask_failed_call(call)
        raise translated(err) from err
    return response if call.return_response else None
