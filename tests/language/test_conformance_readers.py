"""Every full language reads its examples in the same way."""

from pathlib import Path

import pytest
import yaml

from custom_components.keepsake.assistant.questions import plain_answer
from custom_components.keepsake.features.caretaker.core.roles import role_of
from custom_components.keepsake.language.command_wording import CommandWording
from custom_components.keepsake.language.words import load_languages
from custom_components.keepsake.memory.secrets import holds_secret, redact
from custom_components.keepsake.memory.vital import level_of_text
from tests.features.extraction.core.test_admission import admit

KINDS = {
    "freezer": ("sensor.a", "temperature"),
    "fridge": ("sensor.a", "temperature"),
    "rain": ("binary_sensor.a", "moisture"),
    "leak": ("binary_sensor.a", "moisture"),
    "outside_door": ("binary_sensor.a", "door"),
}


def test_no_example_is_missing(examples):
    def keys(tree):
        return {(name, key) for name in tree for key in tree[name] if tree[name][key]}

    english = yaml.safe_load((Path(__file__).parent / "examples/en.yaml").read_bytes())
    assert keys(examples) == keys(english)


def test_only_a_plain_yes_or_no_is_one(words, examples):
    meanings = {"agree": True, "refuse": False, "neither": None}
    assert [
        said
        for kind, meaning in meanings.items()
        for said in examples["answers"][kind]
        if plain_answer(words, said) is not meaning
    ] == []


@pytest.mark.usefixtures("in_use")
def test_secrets_are_masked_and_talk_of_them_is_not(examples):
    told, harmless = (examples["secrets"][key] for key in ("told", "harmless"))
    assert [said for said, value in told if value in redact(said)] == []
    assert list(filter(holds_secret, harmless)) == []


def test_secrets_are_masked_in_a_home_of_another_language(examples):
    assert not load_languages().in_use
    told = examples["secrets"]["told"]
    assert [said for said, value in told if value in redact(said)] == []


@pytest.mark.usefixtures("in_use")
def test_vital_facts_are_told_from_others(examples):
    assert [
        text for text in examples["vital"]["vital"] if not level_of_text(text)
    ] == []
    assert list(filter(level_of_text, examples["vital"]["ordinary"])) == []


@pytest.mark.usefixtures("in_use")
def test_a_models_wording_is_kept_only_if_it_is_faithful(tag, examples):
    def is_kept(pair):
        kept = admit(*pair, language=tag)
        return kept is not None and kept.text == pair[1]

    assert [
        pair for pair in examples["learning"]["faithful"] if not is_kept(pair)
    ] == []
    assert list(filter(is_kept, examples["learning"]["twisted"])) == []


def test_devices_are_known_by_their_names_in_any_home(words, examples):
    devices = examples["devices"]
    assert [
        name
        for role, kind in KINDS.items()
        for name in devices[role]
        if role_of(*kind, name) != role
    ] == []
    wording = CommandWording(words)
    assert all(wording.mentions("sensitive", name) for name in devices["guarded"])
    assert not any(
        CommandWording(each).mentions("sensitive", examples["house"]["names"]["light"])
        for each in load_languages().all.values()
    )
