"""Finds phrases, written in hassil's template syntax, anywhere inside a sentence.

hassil parses the templates, but it only matches whole sentences, so the walk over its
trees is done here. Besides `(a|b)`, `[optional]` and `<rule>`, a template can hold:

    {0..59:slot}     a number in that range, in digits or words
    {ordinal:slot}   "third"; likewise {year:slot}, "twenty twenty-six"
    {digits2:slot}   exactly that many digits; {padded:slot} is "07"
    {decimal:slot}   "1.5"
    {words:slot}     any words; {name:slot} is a few words within one clause
    {stem:slot}      the start of a word: "Zahnarzt" in "Zahnarzttermin"
    {slot=value}     no text: it notes what this branch means

A space demands the edge of a word. With no space, words may be written together.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from hassil import expression, parse_sentence

from .spelling import NumberWords, fold, in_either_spelling
from .words import Lazily

CLAUSE_MARKS = '.;:!?¿¡|()"“”'
_SKIPPED = " ,"
# In words, or in ideographs.
_LONGEST_NAME = 10
_DIGITS = frozenset("0123456789")
_DIGIT_FORMS = {
    "padded": r"0[0-9](?![0-9])",
    "decimal": r"[0-9]{1,3}[.,][0-9]{1,2}(?![0-9])",
    **{f"digits{n}": rf"[0-9]{{{n}}}(?![0-9])" for n in range(1, 5)},
}
_STEM = re.compile(r"[^\W\d]{1,40}")
_SHORTEST_STEM = 3
_INTEGER = re.compile(r"[0-9]{1,4}(?![0-9])")

type Slots = tuple[tuple[str, Any], ...]
type _Ends = Sequence[tuple[int, Slots]]
type _Matcher = Callable[[ScannedText, int], _Ends]


class Span(NamedTuple):
    """A stretch of a text."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Phrase:
    """A template's match. Slots are in spoken order; free words are a `Span`."""

    start: int
    end: int
    slots: Slots

    def get(self, name: str) -> Any:
        """Return a slot's last value, or None."""
        return dict(self.slots).get(name)

    def every(self, name: str) -> list[Any]:
        """Return all of a slot's values."""
        return [value for slot, value in self.slots if slot == name]


class ScannedText:
    """A text made ready for matching, with what has been matched in it so far."""

    def __init__(self, folded: str) -> None:
        self.folded = folded
        self.memo: dict[tuple[object, int], _Ends] = {}
        size = len(folded)
        self.next_word = list(range(size + 1))
        for at in reversed(range(size)):
            if folded[at] in _SKIPPED:
                self.next_word[at] = self.next_word[at + 1]
        kinds = [_kind(character) for character in folded]
        self.is_edge = [
            at in (0, size)
            or not kinds[at - 1]
            or (kinds[at - 1] != kinds[at] and not _is_elision(folded, at))
            for at in range(size + 1)
        ]
        self.starts = [
            at for at in range(size) if self.is_edge[at] and self.next_word[at] == at
        ]

    def opens_clause(self, at: int) -> bool:
        """Tell whether no word of the same clause comes before a position."""
        return self.folded[:at].rstrip(" ")[-1:] in CLAUSE_MARKS + ","

    def closes_clause(self, at: int) -> bool:
        """Tell whether no word of the same clause comes after a position."""
        rest = self.folded[at:].lstrip(" ")
        return rest[:1] in CLAUSE_MARKS + "," and not rest[1:2].isdigit()


def _kind(character: str) -> int:
    """Tell digits from letters. An ideograph is neither: it is a word by itself."""
    if character in _DIGITS:
        return 1
    return 2 * (character.isalpha() and unicodedata.east_asian_width(character) != "W")


def _is_elision(folded: str, at: int) -> bool:
    return folded[at] == "'" and folded[at + 1 : at + 2].isalpha()


@dataclass(frozen=True, slots=True)
class Template:
    """A compiled template."""

    ends: _Matcher
    openings: tuple[str, ...]
    """A match that isn't empty begins with one of these."""
    may_be_empty: bool = False

    def at(self, text: ScannedText, start: int) -> list[Phrase]:
        """Return the matches that start at a position, the longest first."""
        begin = text.next_word[start]
        found = [
            Phrase(begin, end, slots)
            for end, slots in self.ends(text, start)
            if end > begin and text.is_edge[end]
        ]
        return sorted(found, key=lambda phrase: -phrase.end)

    def within(self, text: ScannedText) -> Iterator[Phrase]:
        """Yield every match, from left to right."""
        for start in text.starts:
            if text.folded.startswith(self.openings, start):
                yield from self.at(text, start)

    def whole(self, text: ScannedText) -> list[Phrase]:
        """Return the matches that leave nothing but punctuation."""
        marks = CLAUSE_MARKS + _SKIPPED
        start = len(text.folded) - len(text.folded.lstrip(marks))
        end = len(text.folded.rstrip(marks))
        return [phrase for phrase in self.at(text, start) if phrase.end >= end]


class Grammar:
    """Compiles templates that share rules and number words."""

    def __init__(
        self,
        rules: Mapping[str, str | list[str]],
        numbers: Mapping[str, NumberWords],
        variants: Sequence[str],
    ) -> None:
        """Each of `variants` is a character and its usual form, or two to write it."""
        self._spellings = variants
        self._rules = rules
        self._numbers = numbers
        self._variants = {ord(pair[0]): pair[1] for pair in variants}
        self._compiled: dict[str, Template] = {}
        self._literals = Lazily(lambda word: _EDGE if word == " " else _literal(word))

    def scan(self, text: str) -> ScannedText:
        """Make a text ready for this grammar's templates."""
        return ScannedText(self.fold(text))

    def fold(self, text: str) -> str:
        """Even out a text's spelling, keeping every character in its place."""
        return fold(text).translate(self._variants)

    def compile(self, source: str | list[str]) -> Template:
        """Compile a template, or a list of alternatives."""
        sources = [source] if isinstance(source, str) else source
        sources = [in_either_spelling(one, self._spellings) for one in sources]
        return _either(
            [self._build(parse_sentence(f"({one})").expression) for one in sources]
        )

    def _build(self, node: expression.Expression) -> Template:
        if isinstance(node, expression.TextChunk):
            words = re.findall(r" |[^ ]+", self.fold(node.text))
            return _series([self._literals[word] for word in words])
        if isinstance(node, expression.RuleReference):
            name = node.rule_name
            if name not in self._compiled:
                self._compiled[name] = _remembered(self.compile(self._rules[name]))
            return self._compiled[name]
        if isinstance(node, expression.ListReference):
            return self._slot(node)
        if not isinstance(node, expression.Alternative | expression.Sequence):
            raise TypeError("Write out the orders of a permutation as alternatives")
        items = [self._build(item) for item in node.items]
        return (_series if isinstance(node, expression.Sequence) else _either)(items)

    def _slot(self, node: expression.ListReference) -> Template:
        kind, slot = node.list_name, node.slot_name
        if "=" in kind:
            slot, _, value = kind.partition("=")
            noted = ((slot, _constant(value)),)
            return Template(lambda _, at: ((at, noted),), (), True)
        if kind in ("words", "name"):
            return _free_words(slot, is_name=kind == "name")
        if kind == "stem":
            return _stem(slot)
        if kind in _DIGIT_FORMS:
            return _digits(slot, re.compile(_DIGIT_FORMS[kind]))
        if (limits := node.get_inline_range()) is None:
            return _spelled(slot, self._numbers[kind])
        low, high, _ = limits
        number = _either(
            [_digits(slot, _INTEGER), _spelled(slot, self._numbers["cardinal"])]
        )
        return Template(
            lambda text, at: [
                end for end in number.ends(text, at) if low <= end[1][0][1] <= high
            ],
            number.openings,
        )


def _constant(value: str) -> str | float:
    if value[-1] not in _DIGITS:
        return value
    return float(value) if "." in value else int(value)


_EDGE = Template(lambda text, at: ((at, ()),) if text.is_edge[at] else (), (), True)


def _literal(word: str) -> Template:
    def ends(text: ScannedText, at: int) -> _Ends:
        at = text.next_word[at]
        return ((at + len(word), ()),) if text.folded.startswith(word, at) else ()

    return Template(ends, (word,))


def _digits(slot: str, form: re.Pattern[str]) -> Template:
    def ends(text: ScannedText, at: int) -> _Ends:
        if found := form.match(text.folded, text.next_word[at]):
            return ((found.end(), ((slot, _constant(found[0].replace(",", "."))),)),)
        return ()

    return Template(ends, tuple(_DIGITS))


def _spelled(slot: str, numbers: NumberWords) -> Template:
    def ends(text: ScannedText, at: int) -> _Ends:
        found = numbers.at(text.folded, text.next_word[at])
        return [(end, ((slot, value),)) for end, value in found]

    return Template(ends, numbers.openings)


def _free_words(slot: str, *, is_name: bool) -> Template:
    def ends(text: ScannedText, at: int) -> _Ends:
        start = text.next_word[at]
        found: list[tuple[int, Slots]] = []
        for end in range(start + 1, len(text.folded) + 1):
            last = text.folded[end - 1]
            if is_name and (len(found) == _LONGEST_NAME or last in CLAUSE_MARKS + ","):
                break
            if text.is_edge[end] and last not in _SKIPPED:
                found.append((end, ((slot, Span(start, end)),)))
        return found

    return Template(ends, ("",))


def _stem(slot: str) -> Template:
    def ends(text: ScannedText, at: int) -> _Ends:
        start = text.next_word[at]
        word = _STEM.match(text.folded, start)
        inside = range(start + _SHORTEST_STEM, word.end()) if word else ()
        return [(end, ((slot, Span(start, end)),)) for end in inside]

    return Template(ends, ("",))


def _remembered(template: Template) -> Template:
    def ends(text: ScannedText, at: int) -> _Ends:
        if (ends, at) not in text.memo:
            text.memo[ends, at] = template.ends(text, at)
        return text.memo[ends, at]

    return Template(ends, template.openings, template.may_be_empty)


def _openings(items: Sequence[Template]) -> tuple[str, ...]:
    """Join some templates' openings, less those that begin with a shorter one."""
    if len(own := [item.openings for item in items if item.openings]) == 1:
        return own[0]
    kept: list[str] = []
    for opening in sorted(set[str]().union(*own)):
        if not kept or not opening.startswith(kept[-1]):
            kept.append(opening)
    return tuple(kept)


def _series(items: list[Template]) -> Template:
    if len(items) == 1:
        return items[0]
    steps = tuple(item.ends for item in items)
    solid = next((n for n, item in enumerate(items) if not item.may_be_empty), None)
    leading = items if solid is None else items[: solid + 1]
    return Template(partial(_in_series, steps), _openings(leading), solid is None)


def _in_series(steps: Sequence[_Matcher], text: ScannedText, at: int) -> _Ends:
    reached: _Ends = ((at, ()),)
    for step in steps:
        reached = [
            (end, slots + more)
            for middle, slots in reached
            for end, more in step(text, middle)
        ]
        if not reached:
            return ()
    return list(dict.fromkeys(reached))


def _either(items: list[Template]) -> Template:
    if len(items) == 1:
        return items[0]
    ways = tuple(items)
    may_be_empty = any(item.may_be_empty for item in items)
    return Template(partial(_in_either, ways), _openings(items), may_be_empty)


def _in_either(ways: Sequence[Template], text: ScannedText, at: int) -> _Ends:
    opens = text.folded[text.next_word[at] :].startswith
    return [
        end
        for way in ways
        if way.may_be_empty or opens(way.openings)
        for end in way.ends(text, at)
    ]
