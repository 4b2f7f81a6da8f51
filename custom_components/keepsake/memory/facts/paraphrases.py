"""Finds the facts that may answer a question in other words.

Words only rule out here: another name, number, verb or kind of the same thing. Whether
what is left means what was asked is for the encoder to say.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from ...recall.terms import fold
from ..records import Memory
from .asking import WHEN, FactQuestion, Wanted, read_question
from .comparison import FactComparison
from .lexicon import Lexicon
from .outline import VERBS, NounPhrase, Outline, Word, outline

_EXACT = ("name", "kin", "number", "day", "clock", "spot", "job")
_OWNERS = ("name", "kin", "own", "self")
_SHORTEST_ROOT = 4
_LONGEST_ENDING = 3
_MOST_MISSING = 2


@dataclass(frozen=True, slots=True)
class Paraphrase:
    """A fact that nothing in a question speaks against."""

    memory: Memory
    remainder: str | None
    """The question without the words that the fact lacks, if it lacks any."""
    lacks_noun: bool
    names_thing: bool
    """The two share a thing, and not only a person or a verb."""


def find_paraphrases(
    lexicon: Lexicon, question: FactQuestion, memories: Iterable[Memory]
) -> list[Paraphrase]:
    """Read a few facts that are near to a question. Blocks."""
    found = []
    for memory in memories:
        fact = outline(lexicon, memory.text, memory.speaker)
        asked = _respelled(lexicon, question, fact)
        if asked.needed and (pair := _Pair(lexicon, asked, fact)).is_possible():
            found.append(
                Paraphrase(
                    memory, pair.remainder(), pair.lacks_noun(), pair.names_thing()
                )
            )
    return found


def _respelled(lexicon: Lexicon, question: FactQuestion, fact: Outline) -> FactQuestion:
    """Write "light bulbs" and "plumbing" as a fact does: "lightbulbs", "plumber"."""
    if not lexicon.is_spaced:
        return question
    text = question.text
    theirs = {fold(word.text): word for word in fact.words}
    for one, other in pairwise(question.said.words):
        if joined := theirs.get(fold(one.text + other.text)):
            text = text.replace(f"{one.text} {other.text}", joined.text)
    split = {fold(a.text + b.text): (a, b) for a, b in pairwise(fact.words)}
    for word in question.needed:
        if word.has(*_OWNERS, "number") or any(map(word.covers, fact.words)):
            continue
        if parts := split.get(fold(word.text)):
            text = text.replace(word.text, " ".join(part.text for part in parts))
        # The paint is not where the paintbrush is.
        elif question.wanted is not Wanted.PLACE or lexicon.participle.search(
            word.text
        ):
            for each in (w for w in fact.words if _shares_root(word, w)):
                text = text.replace(word.text, each.text)
    if text == question.text:
        return question
    return read_question(lexicon, text, question.speaker) or question


def _shares_root(one: Word, other: Word) -> bool:
    short, long = sorted((fold(one.text), fold(other.text)), key=len)
    root = next((at for at, c in enumerate(short) if c != long[at]), len(short))
    return (
        not other.has(*_OWNERS, "number", "day")
        and root >= _SHORTEST_ROOT + (root < len(short))
        and len(short) - root <= _LONGEST_ENDING
    )


class _Pair:
    """A question beside a fact that lacks some of its words, or has others."""

    def __init__(self, lexicon: Lexicon, question: FactQuestion, fact: Outline) -> None:
        self._lexicon, self._question, self._fact = lexicon, question, fact
        self._compared = compared = FactComparison(question, fact)
        self._wanted, self._missing = question.wanted, compared.missing
        self._fresh = [word for word in fact.words if word not in compared.matched]
        self._others = [
            phrase
            for phrase in fact.phrases
            if not phrase.is_placed and compared.extra(phrase)
        ]

    def remainder(self) -> str | None:
        text = self._question.text
        for word in self._missing:
            text = text.replace(word.text, "", 1)
        return " ".join(text.split()) if self._missing else None

    def lacks_noun(self) -> bool:
        return not all(w.has("category") or self._is_verb(w) for w in self._missing)

    def names_thing(self) -> bool:
        first = self._fact.phrases[0]
        # A bare subject may be a name, to which speech gives no capital.
        is_bare = len(first.words) <= (1 if self._lexicon.is_spaced else 2)
        return any(
            word in self._compared.matched and not word.has(*_OWNERS)
            for phrase in self._fact.phrases[is_bare and first.lead is None :]
            for word in phrase.words
        )

    def is_possible(self) -> bool:
        compared, missing = self._compared, self._missing
        return bool(
            self._fact.phrases
            and compared.matched
            and len(missing) <= _MOST_MISSING
            and len(missing) < len(self._question.needed)
            and not any(word.has(*_EXACT) for word in missing)
            and not compared.is_contradicted()
            and (
                compared.is_same_thing()
                or self._may_name_property()
                or self._tells_how()
            )
            and not self._is_only_naming()
            and not any(map(self._has_rival, self._question.said.phrases))
            and not self._has_other_verb()
            and (compared.has_answer() or self._has_loose_answer() or self._has_hour())
        )

    def _is_verb(self, word: Word) -> bool:
        """Take the last word of "where is the router plugged in" for a verb."""
        said = self._question.said
        last = said.phrases[-1:]
        has_object = said.having("does") and any(
            one is word and after.has("article") for one, after in pairwise(said.words)
        )
        return bool(word.has(*VERBS) or has_object) or any(
            word is phrase.words[-1] and self._lexicon.participle.search(word.text)
            for phrase in last
        )

    def _may_name_property(self) -> bool:
        """Allow "what does the plot cost" to be answered by "the plot rent is 45"."""
        return bool(
            self._wanted in {Wanted.THING, Wanted.AMOUNT}
            and self._missing
            and all(w.has("category") or self._is_verb(w) for w in self._missing)
            and self._fact.amounts
        )

    def _tells_how(self) -> bool:
        """Allow "how does Sam take tea" to be answered by "Sam takes tea black"."""
        asked = (*self._question.needed, *self._question.optional)
        return (
            self._wanted is Wanted.THING
            and not self._missing
            and any(w.has("verb", "weak") for w in self._compared.matched)
            and any(word.has("name", "kin", "self") for word in asked)
            and self._fact.phrases[0] not in self._others
        )

    def _is_only_naming(self) -> bool:
        """Tell what the dog is called from anything else about it."""
        is_asked = self._wanted in {Wanted.NAME, Wanted.PERSON}
        return bool(self._missing and self._fact.having("naming") and not is_asked)

    def _has_rival(self, asked: NounPhrase) -> bool:
        """Tell whether a noun that the fact lacks makes it another thing's."""
        lacking = [
            word
            for word in asked.words
            if word in self._missing and not self._is_verb(word)
        ]
        if self._wanted is not Wanted.PLACE:
            lacking = [word for word in lacking if not word.has("category")]
            if any(w.has("category") for w in asked.words if w in self._missing):
                # The favourite colour is not the favourite dish.
                return bool(lacking) or any(
                    p in self._compared.topic and p.head in self._fresh
                    for p in self._others
                    if self._lexicon.is_spaced and not self._fact.amounts
                )
        if not lacking:
            return False
        is_part = any(
            word not in self._missing and not word.has(*_OWNERS, "generic", "optional")
            for word in asked.words
        )
        return is_part or bool(self._others) or self._wanted is Wanted.PLACE

    def _has_other_verb(self) -> bool:
        """Tell when it opens from when it closes, and who is from who did."""
        said = self._question.said
        # A time or an amount is that of its verb, however slight the verb is.
        is_measure = self._wanted in {*WHEN, Wanted.AMOUNT}
        roles = ("verb", "weak") if is_measure else ("verb",)
        told = [word for word in self._fresh if word.has(*roles)]
        if any(word.has("verb") for word in self._missing):
            return bool(told)
        if self._wanted in WHEN:
            return self._compared.is_only_subject() and not self.names_thing()
        is_who = self._wanted in {Wanted.PERSON, Wanted.NAME}
        return bool(told) and is_who and not said.having("weak", "verb", "having")

    def _has_loose_answer(self) -> bool:
        """Accept a name for where a thing came from, and a place for who has it."""
        said = self._question.said
        has_name = any(word.has("name", "title") for word in self._fresh)
        if self._wanted is Wanted.PLACE:
            is_there = said.having("buying") and self._fact.having("placed")
            if is_there and not self._fact.having("weak"):
                return False
            return bool(said.having("weak", "verb") and self._others) and (
                has_name or any(p.head.text.isupper() for p in self._others)
            )
        if self._wanted is Wanted.PERSON and said.having(
            "having", "holding", "near", "place"
        ):
            return any(
                word.has("placed") and word.has("name", "title", "kin", "job")
                for word in self._fresh
            ) or bool(self._fact.having("holding"))
        if self._wanted is Wanted.NAME and said.having("verb"):
            return has_name
        if any(word.has("category") for word in self._missing):
            # "Which town" is answered by a place.
            return self._wanted is Wanted.THING and any(
                word.has("placed") and not word.has("spot") for word in self._fresh
            )
        has_number = any(word.has("number") for word in self._fresh)
        return (
            self._wanted is Wanted.THING and has_number and not self._fact.having("day")
        )

    def _has_hour(self) -> bool:
        """Accept "bedtime is eight" for a time of day."""
        if self._wanted is not Wanted.CLOCK or self._missing:
            return False
        return self.names_thing() and any(
            verb.has("being") and last.has("number") and last.text.isalpha()
            for verb, last in pairwise(self._fact.words[-2:])
        )
