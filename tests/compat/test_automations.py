import pytest
from homeassistant.setup import async_setup_component

from custom_components.keepsake.compat.automations import (
    InvalidAutomationError,
    async_validate,
    loaded_config,
)


def porch():
    return {
        "id": "a",
        "alias": "Porch",
        "triggers": [{"trigger": "event", "event_type": "ping"}],
        "actions": [{"service": "light.turn_on", "entity_id": "light.porch"}],
    }


async def test_what_is_validated_equals_what_is_then_loaded(hass):
    config = porch()
    validated = await async_validate(hass, config)
    assert await async_setup_component(hass, "automation", {"automation": [porch()]})

    assert config == porch()
    assert validated.config["actions"][0]["action"] == "light.turn_on"
    assert validated.raw["alias"] == "Porch"
    assert loaded_config(hass, "automation.porch") == validated.raw


async def test_a_scripts_steps_can_be_read(hass):
    script = {"sequence": [{"delay": 1}]}
    assert await async_setup_component(hass, "script", {"script": {"nap": script}})

    assert loaded_config(hass, "script.nap") == script


@pytest.mark.parametrize(
    "change",
    [
        {"actions": [{"nonsense": 1}]},
        {"triggers": [{"trigger": "nonsense"}]},
        {"triggers": [1]},
    ],
)
async def test_every_way_of_being_invalid_raises_one_error(hass, change):
    with pytest.raises(InvalidAutomationError, match=r"\w"):
        await async_validate(hass, porch() | change)


async def test_what_cannot_be_read_is_none(hass):
    assert loaded_config(hass, "script.nap") is None
    hass.data["script"] = object()
    assert loaded_config(hass, "script.nap") is None
