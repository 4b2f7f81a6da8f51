"""Every language that has a folder does the same things."""

import re
from pathlib import Path

import pytest
import yaml
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.keepsake.language.words import load_languages

EXAMPLES = yaml.safe_load((Path(__file__).parent / "examples/full.yaml").read_bytes())
pytestmark = pytest.mark.parametrize("tag", load_languages().all)


def says(tag, key):
    return load_languages().get(tag).say(key)


async def test_memory_needs_no_model(hass, keepsake, alex, sam, tag):
    examples, hass.config.language = EXAMPLES[tag], tag
    await keepsake.start()
    said, place = examples["remember"]
    await keepsake.say(said, alex)
    for asking in ("recall", "question"):
        assert place in await keepsake.say(examples[asking], sam)
    for answer in ("refuse", "agree"):
        assert await keepsake.recall(place, sam)
        await keepsake.say(examples["forget"], sam)
        await keepsake.say(examples[answer], sam)
    assert not await keepsake.recall(place, sam)

    said, place = examples["private"]
    await keepsake.say(said, alex)
    assert await keepsake.recall(place, alex)
    assert not await keepsake.recall(place, sam)

    said, task = examples["reminder"]
    await keepsake.say(said, alex)
    await keepsake.settle()
    assert "reminders.json" in keepsake.files_with(task)


async def test_a_model_is_checked_and_secrets_are_kept_nowhere(
    hass, keepsake, ollama, alex, tag
):
    examples, hass.config.language = EXAMPLES[tag], tag
    await keepsake.start(agent=ollama.agent)
    said, claim = examples["bluff"]
    ollama.queue(claim)
    assert await keepsake.say(said, alex) == says(tag, "honesty.corrections.saved")
    for said, word in (examples["secret"], examples["unrecorded"]):
        await keepsake.say(said, alex)
        await keepsake.settle()
        assert not keepsake.files_with(word)


async def test_the_house_is_asked_about_with_no_model(
    recorder_mock, hass, keepsake, alex, tag
):
    (name, question), hass.config.language = EXAMPLES[tag]["house"], tag
    await keepsake.start()
    for state in ("off", "on", "off"):
        attributes = {"friendly_name": name, "device_class": "door"}
        hass.states.async_set("binary_sensor.door", state, attributes)
    async_expose_entity(hass, "conversation", "binary_sensor.door", True)
    await async_wait_recording_done(hass)
    reply = await keepsake.say(question, alex)
    assert name.casefold() in reply.casefold()
    assert re.search(r"\d", reply)
