"""Registers the actions, and checks each call before it runs."""

from collections.abc import Callable

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import Unauthorized

from .actions import assistant, banks, days, memories, transfer
from .const import DOMAIN
from .errors import KeepsakeError
from .features import FEATURES
from .home.call_masking import mask_failed_call
from .home.people import Channel
from .home.requests import translated, validate
from .runtime import Runtime, loaded_runtime
from .runtime.action import Action, ActionCall

_OWN_ACTIONS = tuple(
    action
    for module in (memories, banks, transfer, days, assistant)
    for action in module.ACTIONS
)
ACTIONS = (*_OWN_ACTIONS, *(each for feature in FEATURES for each in feature.actions))


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register every action."""
    for action in _OWN_ACTIONS:
        _register(hass, action, lambda runtime: runtime)
    for feature in FEATURES:
        for action in feature.actions:
            _register(hass, action, feature.parts_in)


def _register[T](
    hass: HomeAssistant, action: Action[T], parts_in: Callable[[Runtime], T]
) -> None:
    async def async_handle(call: ServiceCall) -> ServiceResponse:
        try:
            runtime = loaded_runtime(hass)
            checked = await _async_check(runtime, action, call)
            response = await action.run(parts_in(runtime), checked)
        except KeepsakeError as err:
            mask_failed_call(call)
            raise translated(err) from err
        return response if call.return_response else None

    hass.services.async_register(
        DOMAIN, action.name, async_handle, supports_response=SupportsResponse.OPTIONAL
    )


async def _async_check[T](
    runtime: Runtime, action: Action[T], call: ServiceCall
) -> ActionCall:
    context = call.context
    caller = await runtime.home.people.async_speaker(context, channel=Channel.ACTION)
    if not action.access.allows(caller, context):
        raise Unauthorized(context=context)
    data = validate(action.schema, call.data)
    await runtime.memory.store.refresh()
    turn = runtime.assistant.dialogue.turn_of(context)
    return ActionCall(data, caller, context, turn, runtime.locale.words)
