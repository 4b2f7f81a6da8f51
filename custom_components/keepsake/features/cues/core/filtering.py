"""Keeps a weak model's cues out of the index. A good cue that is lost costs little."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ....language.words import Languages
from ....memory.secrets import holds_secret
from ....recall.encoder.weights import Floats
from ....recall.question import QueryReader
from ....recall.terms import fold, runs_together
from ....recall.vectors import Chance, unit
from .answer import CueSuggestion

_MOST_KEPT = 5
_LONGEST = 100
# What is said of this many facts, and of over a third of a batch, is said of anything.
_CROWD = 3
# In spreads of chance: how like their fact cues have to be, and by how much they may
# be more like another fact of the batch.
_LEAST_LIKENESS = 1.5
_MOST_BEHIND = 1.5
_LEAST_FUNCTION_WORDS = 0.25

type _Terms = frozenset[str]


class CueFilter:
    """Judges cues by their words."""

    def __init__(self, language: str, languages: Languages, instructions: str) -> None:
        self._home = languages.get(language).language
        self._reader = QueryReader(language, languages.get(language))
        self._instructions = self._reader.content(instructions)
        self._function_words = {
            tag: frozenset(fold(words.data("recall.stop_words")).split())
            for tag, words in languages.all.items()
        }

    def keep(
        self, facts: Sequence[str], suggestions: Sequence[CueSuggestion]
    ) -> list[CueSuggestion]:
        """Return the suggestions that have a cue left, with only those cues."""
        content = self._reader.content
        terms = [content(fact) for fact in facts]
        uses = Counter(t for each in suggestions for t in set(map(content, each.cues)))
        too_many = max(_CROWD, len(suggestions) // 3 + 1)
        generic = {its for its, count in uses.items() if count >= too_many}
        doubted = sum(each.vital for each in suggestions) >= too_many
        kept = []
        for each in suggestions:
            fact, own = facts[each.place], terms[each.place]
            others = terms[: each.place] + terms[each.place + 1 :]
            if _is_about_another(content(each.about), own, others):
                continue
            if self._is_other_language(" ".join(each.cues), fact):
                continue
            cues: dict[_Terms, str] = {}
            for cue in each.cues:
                its = content(cue)
                if (
                    # One that rewords its fact only blurs it.
                    2 * len(its - own) > len(its)
                    and its - own - self._instructions
                    and its not in generic
                    and len(cue) <= _LONGEST
                    and _script(cue) == _script(fact)
                    and not self._quotes_another(cue, own, others)
                    and not holds_secret(cue)
                ):
                    cues.setdefault(its, cue)
            # Where most cues are bad, the rest are not to be trusted either.
            if cues and 2 * len(cues) >= len(each.cues):
                chosen = tuple(cues.values())[:_MOST_KEPT]
                vital = each.vital and not doubted
                kept.append(replace(each, cues=chosen, vital=vital))
        return kept

    def _quotes_another(self, cue: str, own: _Terms, others: list[_Terms]) -> bool:
        """Look for another fact's words, which would stay when that is forgotten."""
        terms = self._reader.content(cue)
        telling = {t for t in terms if t.isdigit()} | set(self._reader.names(cue))
        # Two characters in a row are one word, where words run together.
        words = {t for t in terms if len(t) > 1 or not runs_together(t)}
        enough = max(2, len(words) / 2)
        return any(
            telling & foreign or len(words & foreign) >= enough
            for foreign in (other - own for other in others)
        )

    def _is_other_language(self, cues: str, fact: str) -> bool:
        return self._language(cues) not in {None, self._home, self._language(fact)}

    def _language(self, text: str) -> str | None:
        """Name the language whose function words a text is full of, if there is one."""
        words = fold(text).split()
        counts = {
            tag: sum(word in known for word in words)
            for tag, known in self._function_words.items()
        }
        tag = max(counts, key=lambda tag: (counts[tag], tag == self._home))
        return tag if counts[tag] > _LEAST_FUNCTION_WORDS * len(words) else None


def keep_related(
    suggestions: Sequence[CueSuggestion], facts: Floats, cues: Floats, chance: Chance
) -> list[CueSuggestion]:
    """Judge by meaning, given a vector for each fact and for every cue, in order."""
    ends = np.cumsum([len(each.cues) for each in suggestions])
    kept = []
    for each, its in zip(suggestions, np.split(unit(cues), ends[:-1]), strict=True):
        likeness = (unit(facts) @ unit(its.sum(axis=0)) - chance.mean) / chance.spread
        if likeness[each.place] >= max(_LEAST_LIKENESS, likeness.max() - _MOST_BEHIND):
            kept.append(each)
    return kept


def _is_about_another(about: _Terms, own: _Terms, others: list[_Terms]) -> bool:
    shared = len(about & own)
    return bool(about) and (not shared or any(len(about & o) > shared for o in others))


def _script(text: str) -> str:
    """Name a text's script. Latin names and brands stand in texts of every other."""
    letters = "".join(char for char in text if char.isalpha())
    if any(map(runs_together, letters)):
        return "unspaced"
    scripts = {unicodedata.name(char, "").partition(" ")[0] for char in fold(letters)}
    return min(scripts - {"LATIN", "MODIFIER"}, default="LATIN")
