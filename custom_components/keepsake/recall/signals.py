"""The reasons to think that a memory answers a question, and what each is worth.

A signal gives a number for each candidate. Their weighted sum is in spreads of chance:
at 4, a memory stands four standard deviations of a cosine above an unrelated one.
"""

import math
from collections.abc import Callable, Mapping

import numpy as np

from .candidates import Candidates, Values

type Signal = Callable[[Candidates], Values]

# The sum at which a memory is as likely to help as to be noise.
EVEN_ODDS = 5.2
# How much of a keyword counts in a turn, from the two before it, and the two after.
_CARRY = (1.0, 0.8, 0.6, 0.6, 0.4)
_USUAL_TURN = 25


def meaning(found: Candidates) -> Values:
    """Favour what means the same. Without a vector, guess from the keywords held."""
    if not np.isnan(found.likeness).any():
        return found.likeness
    share = np.minimum(found.bm25 / found.asked, 1)
    guess = 4.5 * share + ~found.is_turn * np.minimum(20 * share, 2.5)
    # Most of a question's words make a match, and all of them do however common.
    guess = np.maximum(guess, np.maximum(10 * found.coverage - 3, 0))
    return np.where(np.isnan(found.likeness), guess, found.likeness)


def keywords(found: Candidates) -> Values:
    """Favour what uses the question's rarer words."""
    return found.bm25 / math.sqrt(found.asked)


def coincidence(found: Candidates) -> Values:
    """Hold back a kept memory for the one word that it shares with a long question.

    Any of hundreds of facts does that by chance, and the encoder has weighed the word.
    """
    best_word = found.scores.max(axis=1, initial=0) / math.sqrt(found.asked)
    return np.asarray(-best_word * _words_lacking(found))


def form(found: Candidates) -> Values:
    """Hold back a kept memory that lacks the words of a question which looks one up.

    To an encoder, "when…?" is like every fact with a time, and "where…?" every place.
    """
    return -float(found.question.looks_up) * _words_lacking(found)


def neighbours(found: Candidates) -> Values:
    """Favour a turn whose neighbours hold the keywords that it lacks."""
    strongest = np.zeros_like(found.scores)
    for share, scores in zip(_CARRY, found.around, strict=True):
        np.maximum(strongest, share * scores, out=strongest)
    gain = (strongest - found.scores) @ found.hits.mark(found.question.keywords)
    return np.asarray(gain / math.sqrt(found.asked), float)


def conversation(found: Candidates) -> Values:
    """Draw a turn towards the best turn of its conversation."""
    numbers, own = found.column("conversation"), _own_text(found)
    leading = np.empty(numbers.max(initial=0) + 1)
    leading[numbers] = own
    np.maximum.at(leading, numbers, own)
    return np.where(numbers > 0, leading[numbers] - own, 0)


def speaker(found: Candidates) -> Values:
    """Favour what the person named said, or what was noted about them."""
    if not found.speakers:
        return np.zeros(len(found.rows))
    said = np.equal.outer(found.speakers, found.column("speaker")).any(axis=0)
    about = ~found.is_spoken & found.holds(found.question.speaker_words)
    return np.where(said | about, 0.7, -0.3 * found.is_spoken)


def names(found: Candidates) -> Values:
    """Favour what has a name from the question, however often that name occurs."""
    return found.holds(found.question.names).astype(float)


def period(found: Candidates) -> Values:
    """Favour what was said in the days that the question names, or soon after."""
    return found.in_period


def time(found: Candidates) -> Values:
    """Favour a turn that mentions a time, when one is asked for.

    Only by as much as it is about the question: half of a home's talk has a day in it.
    """
    tells = found.is_turn & found.column("tells_time") & found.question.asks_when
    return np.where(tells, np.minimum(2 * found.coverage, 1), 0)


def substance(found: Candidates) -> Values:
    """Favour turns that tell something over short ones and questions."""
    length = np.log((found.column("length") + 1.0) / _USUAL_TURN).clip(-1.5, 0.7)
    return np.where(found.is_turn, length - 1.3 * found.column("asks"), 0)


def kept(found: Candidates) -> Values:
    """Favour what was kept on purpose over talk. The fewer, the less is chance."""
    return np.where(found.is_turn, 0, 1 - 0.025 * math.log1p(found.kept_count))


def replaced(found: Candidates) -> Values:
    """Hold back the turn that a fact came from, once that fact has been corrected."""
    values = np.zeros(len(found.rows))
    for row in found.rows[found.column("replaced") & ~found.is_turn]:
        for source in found.catalog.memories[row].derived_from:
            values[found.rows == found.catalog.rows.get(source, -1)] = -1
    return values * found.is_turn


WEIGHTS: Mapping[Signal, float] = {
    meaning: 1.0,
    keywords: 2.8,
    coincidence: 2.2,
    form: 1.8,
    neighbours: 3.0,
    conversation: 0.4,
    speaker: 2.8,
    names: 2.0,
    period: 3.6,
    time: 1.6,
    substance: 0.6,
    kept: 2.8,
    replaced: 6.0,
}


def relevance(found: Candidates, weights: Mapping[Signal, float]) -> Values:
    """Score each candidate from 0 to 1."""
    total = np.sum([weight * signal(found) for signal, weight in weights.items()], 0)
    return np.asarray(0.5 + 0.5 * np.tanh((total - EVEN_ODDS) / 8))


def _words_lacking(found: Candidates) -> Values:
    """Return the share of keywords that a kept memory lacks, if it has a vector."""
    judged = ~found.is_turn & ~np.isnan(found.likeness) & bool(found.question.keywords)
    return np.where(judged, 1 - found.coverage, 0)


def _own_text(found: Candidates) -> Values:
    return meaning(found) + WEIGHTS[keywords] * keywords(found)
