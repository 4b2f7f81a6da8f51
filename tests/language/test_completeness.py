"""A language has every file, message, placeholder and list that English has."""

import re
import string

import pytest
import yaml

from custom_components.keepsake.language.words import (
    FALLBACK,
    FOLDER,
    SIDES,
    load_words,
)

TAGS = sorted(says.parent.name for says in FOLDER.glob("*/says"))
PLURALS = {"one", "few", "many", "other"}
FOR_THE_MODEL = {"caretaker.chat.hint"}
# These choose among the parts of a date, or among forms of a word.
CHOOSING = re.compile(r"(times|dating)\.say\.|common\.plural")
# These are the same everywhere, unless a language says otherwise.
SHARED = {"times.month_first_in", "times.parts_of_day", "reminders.states"}
SHARED |= {"common.script", "common.bare_letters", "importing.private_abroad"}
pytestmark = pytest.mark.parametrize("tag", TAGS)


def read(tag, side):
    return {
        path.stem: yaml.load(path.read_bytes(), yaml.CSafeLoader)
        for path in (FOLDER / tag / side).glob("*.yaml")
    }


def messages(node, key=""):
    """Each message with its plural forms, or each list with its items."""
    if isinstance(node, dict) and not (set(node) <= PLURALS and "other" in node):
        for name, item in node.items():
            yield from messages(item, f"{key}.{name}".lstrip("."))
    elif isinstance(node, dict):
        yield key, list(node.values())
    else:
        yield key, node if isinstance(node, list) else [node]


def placeholders(texts):
    return {
        name
        for text in map(str, texts)
        for name in (
            *re.findall(r"\$([a-z]+)", text),
            *(field for _, field, _, _ in string.Formatter().parse(text) if field),
        )
    }


def test_no_message_or_placeholder_is_missing(tag):
    ours, english = (dict(messages(read(each, "says"))) for each in (tag, FALLBACK))
    assert sorted(set(english) - FOR_THE_MODEL - set(ours)) == []
    assert [
        key
        for key in english.keys() & ours.keys()
        if placeholders(ours[key]) != placeholders(english[key])
        and not CHOOSING.match(key)
    ] == []


def test_nothing_is_understood_by_english_patterns_unawares(tag):
    def keys(files):
        return {f"{name}.{key}" for name, file in files.items() for key in file}

    ours, english = (keys(read(each, "understands")) for each in (tag, FALLBACK))
    # A list of `secrets` that is left out is empty: English doesn't stand in.
    assert [k for k in english - ours - SHARED if not k.startswith("secrets.")] == []


def test_a_key_is_either_said_or_understood(tag):
    says, understands = (read(tag, side) for side in SIDES)
    for name in says.keys() & understands.keys():
        assert says[name].keys().isdisjoint(understands[name]), name
        assert load_words(tag).data(name).keys() >= {*says[name], *understands[name]}
