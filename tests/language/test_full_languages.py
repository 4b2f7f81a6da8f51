"""Every language that has a folder does the same things."""

import re
from pathlib import Path

import pytest
import yaml
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.keepsake.language.words import FALLBACK, FOLDER, load_languages

EXAMPLES = yaml.safe_load((Path(__file__).parent / "examples/full.yaml").read_bytes())
# What a language understands has keys of its own, which depend on its grammar.
UNDERSTOOD = {"sentences", "patterns", "lists", "rules", "phrases", "script", "secrets"}
UNDERSTOOD |= {"states", "own_states", "same", "expansions"}
FOR_THE_MODEL = {"caretaker.chat.hint"}
# These choose among the parts of a date.
DATE_FORMATS = re.compile(r"(times|dating)\.say\.")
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


def test_no_file_message_or_placeholder_is_missing(tag):
    assert files(tag) == files(FALLBACK)
    ours, english = texts(tag), texts(FALLBACK)
    said = [k for k, v in english.items() if isinstance(v, str) and is_said(k)]
    assert [key for key in said if key not in ours] == []
    differing = [k for k in said if placeholders(ours[k]) != placeholders(english[k])]
    assert [key for key in differing if not DATE_FORMATS.match(key)] == []


def is_said(key):
    return key not in FOR_THE_MODEL and UNDERSTOOD.isdisjoint(key.split("."))


def files(tag):
    return {path.name for path in (FOLDER / tag).glob("*.yaml")}


def texts(tag):
    def leaves(key, node):
        if isinstance(node, dict) and "other" not in node:
            for name, item in node.items():
                yield from leaves(f"{key}.{name}", item)
        else:
            yield key, node["other"] if isinstance(node, dict) else node

    return dict(
        leaf
        for path in (FOLDER / tag).glob("*.yaml")
        for leaf in leaves(path.stem, yaml.load(path.read_bytes(), yaml.CSafeLoader))
    )


def placeholders(text):
    return set(re.findall(r"\{([a-z_]+)", text))
