"""Turns an order in a person's words into calls, with HA's own sentences."""

from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant

from ...compat.recognition import async_recognise
from ...language.command_wording import CommandWording
from .core.rule import MAX_CALLS, RuleCall
from .core.teaching import steps_of
from .tools import DEVICE_TOOLS


async def async_calls_for(
    hass: HomeAssistant,
    means: str,
    said_as: conversation.ConversationInput,
    wording: CommandWording,
) -> tuple[RuleCall, ...]:
    """Return the calls, or none unless every part is understood.

    `said_as` gives the language, and the room for "turn off the lights".
    """
    steps = steps_of(means, wording)
    # "Salt and Pepper Lamp" is one name, so the whole gets a try as well.
    for parts in (steps, [means])[: len(steps) if len(steps) <= MAX_CALLS else 0]:
        calls = []
        for part in parts:
            found = await async_recognise(hass, replace(said_as, text=part))
            if found is None or found[0] not in DEVICE_TOOLS:
                break
            calls.append(RuleCall(*found))
        else:
            return tuple(calls)
    return ()
