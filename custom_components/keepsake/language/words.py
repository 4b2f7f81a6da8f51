"""Loads a language's folder, with English behind whatever it lacks."""

import gettext
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import yaml

from .basics import BASICS, Basics
from .signs import ForeignSigns, LanguageSigns, shown_by

FOLDER = Path(__file__).parent
FALLBACK = "en"
SIDES = ("says", "understands")
_SAMPLE = 600
# Its lists have to be of one language, so English doesn't stand behind them.
_NO_FALLBACK = "secrets"
_UNKNOWN = "und"
# Of a regular expression: an escape, a class of characters, or a letter.
_PIECE = re.compile(r"\\.|\[(?:\\.|[^\]\\])+\]|[^\0-~]")
_OLDER_TAGS = {"no": "nb", "iw": "he", "in": "id"}


class Lazily[T](dict[str, T]):
    """Makes each value when it is first asked for, which keeps setup short."""

    def __init__(self, make: Callable[[str], T]) -> None:
        super().__init__()
        self._make = make

    def __missing__(self, key: str) -> T:
        return self.setdefault(key, self._make(key))

    def prepare(self, keys: Iterable[str]) -> list[T]:
        """Make some values now."""
        return [self[key] for key in keys]


@dataclass(frozen=True, slots=True, eq=False)
class Words:
    """The messages and sentences of one language.

    A key is a dotted path that starts with a file's name: `briefing.title` is
    `title` in `briefing.yaml`, under the language's `says/` or `understands/`.
    """

    language: str
    """The folder's."""
    _files: Lazily[Any]
    limited: str | None = None
    """The language that is spoken, if it has no folder and English stands in."""

    @property
    def is_full(self) -> bool:
        """Whether the patterns can read what is said. If not, take the cautious way."""
        return self.limited is None

    @property
    def tag(self) -> str:
        """The tag that gives these words again."""
        return self.limited or self.language

    @property
    def basics(self) -> Basics | None:
        """The few words that there are of a limited language."""
        return BASICS.get(self.limited or "")

    def data(self, key: str) -> Any:
        """Return whatever stands at a key: a text, a list or a mapping."""
        node: Any = self._files
        for part in key.split("."):
            node = node[part]
        return node

    def say(self, key: str, /, **values: object) -> str:
        """Fill in a message. If it has plural forms, `count` picks one."""
        message = self.data(key)
        if isinstance(message, dict):
            message = message.get(self._form(values["count"]), message["other"])
        return str(message).format_map(values)

    def _form(self, count: object) -> str:
        if not isinstance(count, int | float) or count % 1:
            return "other"
        plural = self.data("common.plural")
        return str(plural["forms"][_plural_rule(plural["rule"])(int(count))])

    def pattern(self, key: str) -> re.Pattern[str]:
        """Return a regular expression."""
        return compile_pattern(self.data(key), self.data("common.bare_letters"))

    def find(self, key: str, text: str) -> re.Match[str] | None:
        """Look for a regular expression in a text, whichever apostrophe that has."""
        return self.pattern(key).search(text.replace("’", "'"))

    def join(self, items: list[str]) -> str:
        """List things as a sentence does: "a, b and c"."""
        if len(items) <= 1:
            return "".join(items)
        return self.say(
            "common.list_end",
            head=self.say("common.list_separator").join(items[:-1]),
            last=items[-1],
        )


def family(language: str) -> str:
    """Return a language tag without its script and region."""
    first = re.split("[-_]", language.lower())[0]
    return _OLDER_TAGS.get(first, first)


def load_words(language: str) -> Words:
    """Read the folder that best fits a language tag. Blocks, the first time."""
    return load_languages().get(language)


@dataclass(frozen=True, slots=True)
class Languages:
    """Every language that Keepsake has. Only those that are used get parsed."""

    all: dict[str, Words]
    _names: tuple[str, ...]
    _limited: Lazily[Words]
    in_use: set[str] = field(default_factory=set)
    """The tags of those that the home is set to, or has been heard to speak."""

    def get(self, language: str) -> Words:
        """Return the words that best fit a language tag."""
        if language in self.all:
            return self.all[language]
        spoken = family(language)
        if spoken in {"", "*"}:
            return self.all[FALLBACK]
        related = (words for tag, words in self.all.items() if family(tag) == spoken)
        return (
            next(related, None)
            or self._limited[spoken if spoken in BASICS else _UNKNOWN]
        )

    def use(self, language: str) -> Words:
        """Note that the home speaks a language, and return its words."""
        words = self.get(language)
        self.in_use.add(words.tag)
        return words

    def spoken(self) -> list[Words]:
        """Return the words of the languages that are in use."""
        return [self.get(tag) for tag in sorted(self.in_use.copy())]

    def listening(self) -> tuple[Words, ...]:
        """Return English, and the full languages that are in use."""
        used = self.in_use | {FALLBACK}
        return tuple(words for tag, words in self.all.items() if tag in used)

    def noticed(
        self, text: str, *besides: Words, wary: bool = True
    ) -> tuple[Words, ...]:
        """Return the languages that a text shows more signs of than of these."""
        known = tuple(words.language for words in besides)
        if not _foreign_signs(known).are_in(text):
            return ()
        return tuple(
            self.all[tag] for tag in shown_by(text, _signs(), known, wary=wary)
        )

    def reading(self, text: str) -> tuple[Words, ...]:
        """Return the languages whose safeguards have to read a text."""
        listening = self.listening()
        return (*listening, *self.noticed(text, *listening))

    def for_text(self, text: str, language: str) -> Words:
        """Go by a text's script, if that tells: a chat names no language."""
        for words in () if text.isascii() else self.all.values():
            script = words.data("common.script")
            if script["letter"] and family(language) not in script["shared_with"]:
                rest, own = re.subn(script["letter"], " ", text[:_SAMPLE])
                if own > 2 * len(re.findall(r"[^\W\d]+", rest)):
                    return words
        return self.get(language)

    def parsed(self, words: Words) -> dict[str, Any]:
        """Return all of a language's files by name. Takes a while, the first time."""
        return {name: words.data(name) for name in self._names}


@cache
def load_languages() -> Languages:
    """Read every language's folder. Blocks on the disk, the first time."""
    folders = {
        says.parent.name: _read(says.parent) for says in sorted(FOLDER.glob("*/says"))
    }
    base = Lazily(lambda name: _parse(folders[FALLBACK][name]))

    def overlaid(tag: str, name: str) -> Any:
        own = folders[tag].get(name) if tag != FALLBACK else None
        if own and name == _NO_FALLBACK:
            return _parse(own)
        return _overlay(base[name], _parse(own)) if own else base[name]

    everything = {tag: Words(tag, Lazily(partial(overlaid, tag))) for tag in folders}
    limited = Lazily(lambda tag: replace(everything[FALLBACK], limited=tag))
    return Languages(everything, tuple(folders[FALLBACK]), limited)


@cache
def compile_pattern(source: str, bare_letters: str = "") -> re.Pattern[str]:
    """Compile a language file's pattern. It is in verbose syntax, and ignores case."""
    if both := {ord(pair[0]): pair for pair in bare_letters.split()}:
        choices = {code: f"[{pair}]" for code, pair in both.items()}
        source = _PIECE.sub(
            lambda found: found[0].translate(both if found[0][0] == "[" else choices),
            source,
        )
    return re.compile(source, re.IGNORECASE | re.VERBOSE)


@cache
def _signs() -> dict[str, LanguageSigns]:
    every = load_languages().all
    return {tag: LanguageSigns.of(words.data("common")) for tag, words in every.items()}


@lru_cache(maxsize=32)
def _foreign_signs(known: tuple[str, ...]) -> ForeignSigns:
    return ForeignSigns(_signs(), known)


@cache
def _plural_rule(formula: str) -> Callable[[int], int]:
    return gettext.c2py(formula)


def _read(folder: Path) -> dict[str, bytes]:
    """Join the two halves of each file. No key stands in both."""
    files: dict[str, bytes] = {}
    for side in SIDES:
        for path in (folder / side).glob("*.yaml"):
            files[path.stem] = files.get(path.stem, b"") + path.read_bytes()
    return files


def _parse(content: bytes) -> Any:
    return yaml.load(content, yaml.CSafeLoader)


def _overlay(base: Any, top: Any) -> Any:
    if isinstance(base, dict) and isinstance(top, dict):
        return base | {key: _overlay(base.get(key), item) for key, item in top.items()}
    return top
