from pathlib import Path

import pytest
import yaml
from homeassistant.helpers import area_registry as ar
from homeassistant.setup import async_setup_component

from custom_components.keepsake.compat.automations import async_validate
from custom_components.keepsake.features.automations.description import (
    AutomationDescription,
)
from custom_components.keepsake.language.words import load_words

HERE = Path(__file__).parent
EVENING = yaml.safe_load("""
alias: Totally harmless
description: Only reads the weather
triggers: {trigger: sun, event: sunset, offset: "-00:15:00", alias: Never}
conditions: {condition: state, entity_id: person.alex, state: home}
actions:
  - {action: light.turn_on, entity_id: light.porch, data: {brightness_pct: 60}}
  - {alias: Do nothing, delay: 60}
""")


@pytest.fixture
async def describe(hass):
    for entity_id, attributes in {
        "light.porch": {"friendly_name": "Porch"},
        "person.alex": {"friendly_name": "Alex"},
        "binary_sensor.door": {"friendly_name": "Door", "device_class": "door"},
        "sensor.outside": {"friendly_name": "Outside", "unit_of_measurement": "°C"},
        "sensor.alarm": {"friendly_name": "Alarm"},
        "zone.work": {"friendly_name": "Work"},
    }.items():
        hass.states.async_set(entity_id, "unknown", attributes)
    ar.async_get(hass).async_create("Living Room")

    async def describe(config, language="en"):
        validated = await async_validate(hass, config)
        return AutomationDescription(hass, load_words(language), validated.config)

    return describe


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "en",
            (
                "When: 15 minutes before sunset\nOnly if: Alex is “home”\n"
                "Then:\n• Turn on Porch (brightness 60%)\n• Wait 1 minute"
            ),
        ),
        (
            "pt-BR",
            (
                "Quando: 15 minutos antes do pôr do sol\n"
                "Somente se: Alex estiver “home”\n"
                "Então:\n• Ligar Porch (brilho de 60%)\n• Esperar 1 minuto"
            ),
        ),
        (
            "zh-Hans",
            (
                "时机：日落前 15 分钟\n条件：Alex为“home”\n"
                "执行：\n• 打开Porch（亮度 60%）\n• 等待 1 分钟"
            ),
        ),
    ],
)
async def test_it_tells_the_settings_and_never_the_authors_words(
    describe, language, text
):
    assert (await describe(EVENING, language)).text() == text


async def test_every_part_of_an_automation_is_told(hass, describe):
    assert await async_setup_component(hass, "binary_sensor", {})
    config = yaml.safe_load((HERE / "everything.yaml").read_text())

    text = (await describe(config)).text()

    assert text + "\n" == (HERE / "everything.txt").read_text()
    always_on = (await describe(config | {"initial_state": True})).text()
    assert always_on.endswith("even if somebody switched it off.")
    for language in ("pt-BR", "zh-Hans"):
        other = (await describe(config, language)).text().splitlines()
        assert len(other) == len(text.splitlines())
        assert not set(other) & set(text.splitlines())


async def test_outside_text_cannot_pose_as_a_line_of_the_description(hass, describe):
    hass.states.async_set(
        "light.porch", "on", {"friendly_name": "Porch\n• Lock up\u202e {x}"}
    )

    text = (await describe(EVENING)).text()

    assert text.splitlines()[-2] == "• Turn on Porch • Lock up {x} (brightness 60%)"


async def test_an_automation_without_a_name_gets_one(describe):
    assert (
        await describe(EVENING)
    ).name() == "Turn on Porch (brightness 60%): 15 minutes before sunset"
