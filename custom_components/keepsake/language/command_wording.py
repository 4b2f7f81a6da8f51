"""Reduces a message to the words that decide what is done, and finds cues in it."""

import re
import unicodedata
from dataclasses import dataclass

from .elision import unelided
from .words import Lazily, Words

_HAN = "\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"(?:(?![{_HAN}])[^\W\d_])"
_TOKEN = re.compile(
    rf"""
      \{{(?:number|area)\}}  # a rule's slot
    | (?<!{_LETTER})(?<!\d)(?:[-+]\s?)?[.]?\d+(?:[-.,:/]\d+)*  # with its sign
    | -?\d+(?:[-.,:/]\d+)*  # "volume-5" is not "volume 5"
    | {_LETTER}+
    | -$  # "volume -" is not "volume"
    | [^\s_-]
    """,
    re.VERBOSE,
)
_PLAIN = str.maketrans(dict.fromkeys("−–‒‐", "-") | dict.fromkeys("'’`"))
_QUESTION_MARKS = frozenset("?？¿﹖⁇⁈⁉‽")
_MEANINGFUL_MARKS = frozenset("%‰-#&/")
_PAUSES = frozenset(",.;:!。、—")
_GAP_IN_HAN = re.compile(f"(?<=[{_HAN}]) | (?=[{_HAN}])")
_LIST_NAME = re.compile(r"<(\w+)>")
_LONGEST_COURTESY = 8

type Tokens = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CommandPhrase:
    """A message without its case, punctuation and politeness."""

    tokens: Tokens
    plain: str
    """The tokens as running text without accents: what cues are looked for in."""
    question: bool
    """It asks something. "Could you dim the lights?" doesn't."""
    polite: bool

    @property
    def key(self) -> str:
        """What two wordings of one command have in common."""
        return " ".join(self.tokens)


class CommandWording:
    """One language's politeness and cues, from its `commands.yaml`."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self._lists: dict[str, str] = words.data("commands.lists")
        self._cues = Lazily(self._compile)
        self._courtesy = {
            place: _runs(words.data(f"commands.courtesy.{place}"))
            for place in ("before", "request", "anywhere", "after", "tag", "particle")
        }
        self._polite = frozenset(
            edge for runs in self._courtesy.values() for run in runs for edge in run[:1]
        )
        self.small_words = frozenset(words.data("commands.small_words").split("|"))
        self._negations = frozenset(words.data("commands.negations").split("|"))

    def prepare(self) -> None:
        """Compile every cue now, so that no turn has to."""
        self._cues.prepare(self.words.data("commands.cues"))

    def phrase(self, text: str) -> CommandPhrase:
        """Normalise a message. Negation, numbers, signs and units stay."""
        said = tokenise(text, self._negations)
        tokens, requested = self._without_courtesy(said)
        plain = _unaccented(running_text(tokens))
        marked = not _QUESTION_MARKS.isdisjoint(text)
        question = bool(self._cues["question"].search(plain)) or (
            marked and not requested and not self._cues["imperative"].search(plain)
        )
        return CommandPhrase(tokens, plain, question, polite=tokens != said)

    def key(self, text: str) -> str:
        """Return a phrase's key, without the cost of looking for cues."""
        return " ".join(self._without_courtesy(tokenise(text, self._negations))[0])

    def is_written_in(self, text: str) -> bool:
        """Tell whether a text is in a script that only this language has."""
        script = self.words.data("commands.script")
        return bool(script and re.search(script, text))

    def marks(self, cue: str, phrase: CommandPhrase) -> frozenset[str]:
        """Return each stretch of a phrase that shows a cue."""
        return frozenset(found[0] for found in self._cues[cue].finditer(phrase.plain))

    def has(self, cue: str, phrase: CommandPhrase) -> bool:
        """Tell whether a phrase carries a cue that `commands.yaml` names."""
        return self._cues[cue].search(phrase.plain) is not None

    def mentions(self, cue: str, name: str) -> bool:
        """Tell whether a name carries a cue, and compile no other for that."""
        plain = _unaccented(running_text(tokenise(name, self._negations)))
        return self._cues[cue].search(plain) is not None

    def _compile(self, cue: str) -> re.Pattern[str]:
        patterns = self.words.data("commands.cues")[cue]
        return re.compile("|".join(f"(?:{self._expand(one)})" for one in patterns))

    def _without_courtesy(self, said: Tokens) -> tuple[Tokens, bool]:
        tokens, requested = said, False
        if self._polite.isdisjoint(said) and said[-1:] != (",",):
            return said, False
        while True:
            before = tokens
            for place in ("request", "before", "anywhere"):
                if size := _starts(tokens, self._courtesy[place]):
                    tokens = tokens[size:]
                    requested |= place != "before"
                    break
            for place in ("tag", "after", "anywhere", "particle"):
                # The particle that ends a polite request otherwise ends a question.
                if place == "particle" and not requested:
                    continue
                if size := _ends(tokens, self._courtesy[place]):
                    tokens = tokens[:-size]
                    requested |= place in ("tag", "anywhere")
                    break
            if tokens == before:
                break
        kept: list[str] = []
        at = 0
        while at < len(tokens):
            size = _starts(tokens[at : at + 4], self._courtesy["anywhere"])
            if not size:
                kept.append(tokens[at])
            at += size or 1
        if kept[-1:] == [","]:
            kept.pop()
        return tuple(kept) or said, requested

    def _expand(self, pattern: str) -> str:
        pattern = re.sub(r"\|\s+", "|", pattern.strip())
        return _unaccented(
            _LIST_NAME.sub(lambda m: f"(?:{self._expand(self._lists[m[1]])})", pattern)
        )


def tokenise(text: str, negations: frozenset[str] = frozenset()) -> Tokens:
    """Split into words, Chinese characters, numbers and symbols."""
    tokens: list[str] = []
    folded = unelided(unicodedata.normalize("NFKC", text)).casefold()
    for token in _TOKEN.findall(folded.translate(_PLAIN).strip()):
        if len(token) > 1 or token in _MEANINGFUL_MARKS:
            tokens.append("".join(token.split()))
        elif unicodedata.category(token)[0] not in "PC":
            tokens.append(token)
        elif token in _PAUSES and tokens and tokens[-1] in negations:
            # "No, lights on" and "no lights on" are opposites.
            tokens.append(",")
    return tuple(tokens)


def running_text(tokens: Tokens) -> str:
    """Join tokens as they are written: Chinese has no spaces."""
    return _GAP_IN_HAN.sub("", " ".join(tokens))


def find(part: Tokens, tokens: Tokens) -> int | None:
    """Return where a run of tokens first stands among others."""
    places = range(len(tokens) - len(part) + 1) if part else ()
    return next((at for at in places if tokens[at : at + len(part)] == part), None)


def _unaccented(text: str) -> str:
    if text.isascii():
        return text
    apart = unicodedata.normalize("NFD", text).replace("ł", "l")
    return re.sub("[\u0300-\u036f]", "", apart)


def _runs(choices: str) -> frozenset[Tokens]:
    return frozenset(filter(None, map(tokenise, choices.split("|"))))


def _starts(tokens: Tokens, runs: frozenset[Tokens]) -> int:
    sizes = range(min(len(tokens), _LONGEST_COURTESY), 0, -1)
    return next((size for size in sizes if tokens[:size] in runs), 0)


def _ends(tokens: Tokens, runs: frozenset[Tokens]) -> int:
    sizes = range(min(len(tokens), _LONGEST_COURTESY), 0, -1)
    return next((size for size in sizes if tokens[-size:] in runs), 0)
