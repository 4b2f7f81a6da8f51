"""The rules of hassfest for translations, actions and icons."""

import json
import re
import string

import pytest
from homeassistant.helpers import selector
from homeassistant.util.yaml import load_yaml_dict

from scripts.live.process import INTEGRATION

LANGUAGES = sorted(says.parent.name for says in INTEGRATION.glob("language/*/says"))
SECTIONS = {
    *("title", "common", "config", "config_subentries", "options", "selector"),
    *("device", "device_automation", "entity", "entity_component", "exceptions"),
    *("issues", "services", "system_health", "triggers", "conditions"),
}
STEP_PARTS = {
    *("title", "description", "data", "data_description", "sections", "submit"),
    *("menu_options", "menu_option_descriptions"),
}
KEY = re.compile(r"(?![_-])[a-z0-9_-]+(?<![_-])")


def translations(language="en"):
    path = INTEGRATION / "translations" / f"{language}.json"
    return json.loads(path.read_text(encoding="utf-8"))


def texts(tree, path=()):
    if not isinstance(tree, dict):
        return {path: tree}
    return {p: t for k, v in tree.items() for p, t in texts(v, (*path, k)).items()}


def placeholders(text):
    return {
        name for _, name, _, _ in string.Formatter().parse(text) if name is not None
    }


def actions():
    return load_yaml_dict(INTEGRATION / "services.yaml")


def fields_of(action):
    """An action's fields, with those in collapsed sections."""
    fields = {}
    for name, field in (action or {}).get("fields", {}).items():
        fields |= field.get("fields", {name: field})
    return fields


def flaw_in(text):
    flaws = {
        "a key reference": r"\[%key:",
        "HTML": r"<[a-zA-Z/].*?>",
        "an address, which belongs in a placeholder": r"\w://|\bwww\.",
        "a placeholder in single quotes": r"'{\w+}'",
        "space at an end": r"\A\s|\s\Z",
        "nothing": r"\A\Z",
    }
    if not all(name.isidentifier() for name in placeholders(text)):
        return "a placeholder that is not a name"
    return next((flaw for flaw, found in flaws.items() if re.search(found, text)), None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_well_formed(language):
    tree = translations(language)
    assert set(tree) <= SECTIONS
    assert not [path for path in texts(tree) if not all(map(KEY.fullmatch, path))]
    assert not {p: flaw for p, text in texts(tree).items() if (flaw := flaw_in(text))}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_texts_and_placeholders(language):
    def shape(tree):
        return {path: placeholders(text) for path, text in texts(tree).items()}

    assert shape(translations(language)) == shape(translations())


def test_a_repair_has_either_a_description_or_a_fix():
    for name, issue in translations()["issues"].items():
        assert set(issue) in ({"title", "description"}, {"title", "fix_flow"}), name


def test_an_exception_has_just_a_message():
    for name, exception in translations()["exceptions"].items():
        assert set(exception) == {"message"}, name


def test_a_form_describes_only_fields_that_it_has():
    tree = translations()
    fixes = [i["fix_flow"] for i in tree["issues"].values() if "fix_flow" in i]
    for flow in tree["config"], tree["options"], *fixes:
        for name, step in flow["step"].items():
            assert set(step) <= STEP_PARTS, name
            for part in step, *step.get("sections", {}).values():
                assert set(part.get("data_description", ())) <= set(
                    part.get("data", ())
                )


def test_every_action_and_field_has_its_texts_and_a_selector():
    tree = translations()
    assert set(actions()) == set(tree["services"])
    for name, action in actions().items():
        described = tree["services"][name]
        assert {"name", "description"} <= set(described), name
        assert set(fields_of(action)) == set(described.get("fields", ())), name
        for field_name, field in fields_of(action).items():
            assert {"name", "description"} <= set(described["fields"][field_name])
            selector.validate_selector(field["selector"])
            select = field["selector"].get("select", {})
            if "translation_key" in select:
                labels = tree["selector"][select["translation_key"]]["options"]
                assert set(select["options"]) <= set(labels), (name, field_name)


def test_every_action_has_an_icon():
    icons = json.loads((INTEGRATION / "icons.json").read_text())
    assert set(icons["services"]) == set(actions())
    assert all(icon.startswith("mdi:") for icon in texts(icons).values())


def test_every_error_in_the_code_has_a_message():
    raised = re.compile(r'(?:RefusedError|StorageError)\(\s*"(\w+)"')
    used = {
        key
        for path in INTEGRATION.rglob("*.py")
        for key in raised.findall(path.read_text())
    }
    assert used
    assert sorted(used - set(translations()["exceptions"])) == []
