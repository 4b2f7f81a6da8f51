"""Finds what a person said, where a model's rewording can't be trusted."""

import re
from collections.abc import Sequence
from functools import cache

from ..language.word_lists import WordLists, split
from ..language.words import Words
from ..recall.terms import terms

_SENTENCE = re.compile(r".+?(?:(?<!\d)[.!?]+(?:\s+|$)|[。！？।\n]+|$)", re.DOTALL)
_CLAUSE_END = re.compile(r"[,;:.!?，；：。！？\n]")
# How far a "not" reaches beyond the words that a rewording kept.
_REACH = 2
_ENOUGH_SHARED = 2


def faithful_wording(reworded: str, said: Sequence[str], words: Words) -> str:
    """Return a rewording if it can be checked and holds, or else what was said."""
    own = own_words(reworded, said, words.language)
    is_sound = words.is_full and not _turns_round(reworded, own, words)
    return reworded if is_sound else own


def misplaces_denial(reworded: str, own: str, words: Words) -> bool:
    """Tell whether a rewording denies what was said with no "not" in its clause."""
    negation = words.pattern("learning.patterns.negation")
    denied, count = negation.subn(" ", reworded.replace("’", "'"))
    if not count:
        return False
    wanted = set(terms(denied, words.language))
    own = own.replace("’", "'")
    for token in _joining(words).mark(own, split(own)):
        if token.lists:
            own = f"{own[: token.start]},{own[token.start + 1 :]}"
    shared, is_denied = max(
        (
            len(wanted.intersection(terms(part, words.language))),
            bool(negation.search(part)),
        )
        for part in _CLAUSE_END.split(own)
    )
    return shared >= _ENOUGH_SHARED and not is_denied


@cache
def _joining(words: Words) -> WordLists:
    return WordLists({"joining": words.data("statements.roles.joining").split(",")})


def _turns_round(reworded: str, own: str, words: Words) -> bool:
    """Tell whether a rewording drops or adds a "not", or drops whom it is about."""
    wanted = set(terms(reworded, words.language))

    def shared(text: str) -> int:
        return len(wanted.intersection(terms(text, words.language)))

    def denies(text: str) -> bool:
        return words.find("learning.patterns.negation", text) is not None

    if denies(reworded):
        return misplaces_denial(reworded, own, words)
    clause = max(_CLAUSE_END.split(own), key=shared)
    tokens = split(clause)
    if not (kept := [at for at, token in enumerate(tokens) if shared(token.text)]):
        return shared(clause) > 0 and denies(clause)

    def around(reach: int) -> str:
        near = tokens[max(kept[0] - reach, 0) : kept[-1] + reach + 1]
        return clause[near[0].start : near[-1].end]

    def qualifiers(text: str) -> int:
        return len(words.pattern("learning.patterns.qualifier").findall(text))

    # Any number of words may follow a "never". That of "never forget" denies nothing.
    lead = clause[: tokens[kept[0]].start]
    if request := words.find("memory.patterns.opening", lead):
        lead = lead[request.end() :]
    return (
        denies(lead)
        or denies(around(words.data("learning").get("negation_reach", _REACH)))
        or qualifiers(around(_REACH)) > qualifiers(reworded)
    )


def own_words(reworded: str, said: Sequence[str], language: str) -> str:
    """Return the whole sentences behind a rewording. `said` ends with the latest.

    Nothing less than a sentence is safe, since its "not" may stand anywhere.
    """
    wanted = set(terms(reworded, language))

    def shared(text: str) -> int:
        return len(wanted.intersection(terms(text, language)))

    message = max(reversed(said), key=shared)
    sentences = _SENTENCE.findall(message)
    used = [at for at, sentence in enumerate(sentences) if shared(sentence)]
    return "".join(sentences[used[0] : used[-1] + 1] if used else sentences).strip()
