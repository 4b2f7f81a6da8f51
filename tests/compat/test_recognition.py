from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.setup import async_setup_component

from custom_components.keepsake.compat.recognition import async_recognise


def sentence(text):
    return conversation.ConversationInput(
        text=text,
        context=Context(),
        conversation_id=None,
        device_id=None,
        satellite_id=None,
        language="en",
        agent_id="conversation.keepsake",
    )


async def test_a_sentence_is_recognised_and_not_acted_on(hass):
    for domain in ("homeassistant", "conversation"):
        assert await async_setup_component(hass, domain, {})
    hass.states.async_set("light.lamp", "on", {"friendly_name": "Lamp"})

    intent, slots = await async_recognise(hass, sentence("turn off the lamp"))

    assert (intent, slots["name"]) == ("HassTurnOff", "Lamp")
    assert hass.states.is_state("light.lamp", "on")
    assert await async_recognise(hass, sentence("turn off the moon")) is None


async def test_nothing_is_recognised_without_home_assistants_agent(hass):
    assert await async_recognise(hass, sentence("turn off the lamp")) is None
