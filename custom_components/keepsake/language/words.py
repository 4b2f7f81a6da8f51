"""Loads a language's folder, with English behind whatever it lacks."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent
FALLBACK = "en"


@dataclass(frozen=True, slots=True, eq=False)
class Words:
    """The messages and sentences of one language.

    A key is a dotted path that starts with a file's name: `briefing.title` is
    `title` in `<language>/briefing.yaml`.
    """

    language: str
    _tree: dict[str, Any]

    def data(self, key: str) -> Any:
        """Return whatever stands at a key: a text, a list or a mapping."""
        node: Any = self._tree
        for part in key.split("."):
            node = node[part]
        return node

    def say(self, key: str, /, **values: object) -> str:
        """Fill in a message. With `one` and `other` forms, `count` picks one."""
        message = self.data(key)
        if isinstance(message, dict):
            message = message["one" if values["count"] == 1 else "other"]
        return str(message).format_map(values)

    def join(self, items: list[str]) -> str:
        """List things as a sentence does: "a, b and c"."""
        if len(items) <= 1:
            return "".join(items)
        return self.say(
            "common.list_end",
            head=self.say("common.list_separator").join(items[:-1]),
            last=items[-1],
        )


def load_words(language: str) -> Words:
    """Read the folder that best fits a language tag. Blocks on the disk."""
    chosen = _closest(language, _known())
    tree = _read(FALLBACK)
    if chosen != FALLBACK:
        tree = _overlay(tree, _read(chosen))
    return Words(chosen, tree)


@dataclass(frozen=True, slots=True)
class Languages:
    """Every language that Keepsake has, since a pipeline may speak any of them."""

    all: dict[str, Words]

    def get(self, language: str) -> Words:
        """Return the words that best fit a language tag."""
        return self.all[_closest(language, list(self.all))]


@cache
def load_languages() -> Languages:
    """Read every language's folder. Blocks on the disk, the first time."""
    return Languages({tag: load_words(tag) for tag in _known()})


def _known() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/common.yaml"))


def _closest(language: str, known: list[str]) -> str:
    if language in known:
        return language
    family = language.partition("-")[0].lower()
    return next((tag for tag in known if tag.partition("-")[0] == family), FALLBACK)


@cache
def _read(language: str) -> dict[str, Any]:
    return {
        path.stem: yaml.load(path.read_bytes(), yaml.CSafeLoader)
        for path in sorted((FOLDER / language).glob("*.yaml"))
    }


def _overlay(base: Any, top: Any) -> Any:
    if isinstance(base, dict) and isinstance(top, dict):
        return base | {key: _overlay(base.get(key), item) for key, item in top.items()}
    return top
