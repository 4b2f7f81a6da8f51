"""Compares a finding with a known memory, either of which a model may have worded."""

from ....language.words import Words
from ....memory.records import Bank, Memory
from ....memory.restating import restating_for
from ....memory.statements import Aspect, Statement
from ....memory.superseding import Relation


def compare(words: Words, old: Memory, new: Memory, *, linked: bool) -> Relation:
    """Judge a finding. `linked`: the model says that it restates or corrects `old`.

    The model's word alone joins nothing and replaces nothing.
    """
    restating = restating_for(words)
    first, second = (restating.reader.read(m.text, m.speaker) for m in (old, new))
    is_same = _sense(words, first, linked=linked) == _sense(
        words, second, linked=linked
    )
    if is_same and first.is_whole and second.is_whole:
        return Relation.SAME
    # One person wants a thing at one level: "the bedroom at 19" ends with "at 21".
    is_own_level = (
        old.bank is new.bank is Bank.PREFERENCES
        and old.speaker == new.speaker
        and first.aspect is second.aspect is Aspect.AMOUNT
        and bool(first.links)
        and first.links == second.links
    )
    return restating.judge(old, new, corrects=linked or is_own_level)


def _sense(words: Words, said: Statement, *, linked: bool) -> tuple[object, ...]:
    idle = words.data("learning.activities") if linked else ()
    kept = [word for word in said.words if word not in idle]
    if (
        len(kept) > 2
        and "own" in said.roles
        and kept[-1] in words.data("learning.favourite")
    ):
        # "Green tea is my favourite" is "I like green tea".
        kept = [kept[-2], "liking", *kept[:-2]]
    return kept, said.links, said.is_negated, "past" in said.roles
