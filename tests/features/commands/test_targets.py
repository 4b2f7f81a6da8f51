"""Why a learned call can no longer be made."""

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import CoreState
from homeassistant.setup import async_setup_component

from custom_components.keepsake.features.commands.core.rule import RuleCall
from custom_components.keepsake.features.commands.targets import (
    Fault,
    FaultError,
    targets_of,
)

FAULTS = [
    (RuleCall("script__gone"), Fault.REMOVED),
    (RuleCall("script__hidden"), Fault.UNEXPOSED),
    (RuleCall("script__broken"), Fault.UNAVAILABLE),
    (RuleCall("intent__NoSuchTool"), Fault.TOOL),
    (RuleCall("intent__HassTurnOn", {"domain": "light"}), Fault.UNEXPOSED),
]


def fault_of(hass, call):
    with pytest.raises(FaultError) as caught:
        targets_of(hass, call)
    return caught.value.fault


@pytest.mark.parametrize(("call", "fault"), FAULTS)
async def test_a_fault_is_named_but_only_once_home_assistant_is_up(hass, call, fault):
    assert await async_setup_component(hass, "homeassistant", {})
    for entity_id, state, exposed in (
        ("script.hidden", "off", False),
        ("script.broken", "unavailable", True),
        ("light.hall", "off", False),
    ):
        hass.states.async_set(entity_id, state)
        async_expose_entity(hass, "conversation", entity_id, exposed)

    assert fault_of(hass, call) is fault
    hass.set_state(CoreState.starting)
    assert fault_of(hass, call) is Fault.UNAVAILABLE
