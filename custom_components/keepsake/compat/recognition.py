"""Asks HA's own agent what a sentence means, without letting it act.

There is no public way to. If this one goes, nothing is recognised.
"""

from typing import Any

from homeassistant.components import conversation
from homeassistant.components.conversation.agent_manager import async_get_agent
from homeassistant.core import HomeAssistant


async def async_recognise(
    hass: HomeAssistant, sentence: conversation.ConversationInput
) -> tuple[str, dict[str, Any]] | None:
    """Return the built-in intent that a sentence matches exactly, and its slots."""
    agent = async_get_agent(hass, conversation.HOME_ASSISTANT_AGENT)
    # 2026.12 gives the intents to try in order, and 2026.10 the best one.
    recognise = getattr(agent, "async_recognize_intents", None) or getattr(
        agent, "async_recognize_intent", None
    )
    if recognise is None:
        return None
    found = await recognise(sentence, strict_intents_only=True)
    result = next(iter(found), None) if isinstance(found, list) else found
    if result is None or result.unmatched_entities:
        return None
    return result.intent.name, {slot.name: slot.value for slot in result.entities_list}
