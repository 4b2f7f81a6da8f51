"""Tells that one thing has plainly got another place or time, in whatever words."""

from ..records import Memory
from .lexicon import Lexicon
from .outline import TIMES, Outline, Word, outline

_QUALIFYING = (
    *("indefinite", "negation", "ended", "adding", "passing", "unreal", "hedge"),
    *("holding", "earlier", "asks", "pronoun"),
)


def is_clear_change(lexicon: Lexicon, old: Memory, new: Memory) -> bool:
    """Tell whether the old fact says nothing but what the new one changes. Blocks."""
    first, second = (outline(lexicon, m.text, m.speaker) for m in (old, new))
    if (
        (new.expires and not old.expires)
        or not second.having("now", "changed", "fetched")
        or not all(map(_is_simple, (first, second)))
        or (
            first.having("own", "self")
            and (not old.speaker or old.speaker != new.speaker)
        )
    ):
        return False
    before, after = _subject(first), _subject(second)
    if not (_is_within(before, after) and _is_within(after, before)):
        return False
    if all(word.has("name", "kin", "own", "generic") for word in before):
        return False
    return _has_moved(first, second) or _is_rescheduled(first, second)


def _is_simple(said: Outline) -> bool:
    """Tell whether it is one clause, with no word that hedges or adds."""
    clauses = {word.clause for word in said.words if not word.has("clause")}
    return len(clauses) == 1 and not said.having(*_QUALIFYING)


def _subject(said: Outline) -> list[Word]:
    """List all that it says besides a place or a time."""
    nouns = [word for p in said.phrases if not p.is_placed for word in p.words]
    others = [w for w in (*said.having("verb"), *said.amounts) if not w.has("placed")]
    return nouns + others + [w for w in said.having("now") if w.has("modifier")]


def _is_within(words: list[Word], others: list[Word]) -> bool:
    return all(any(word.senses == each.senses for each in others) for word in words)


def _has_moved(old: Outline, new: Outline) -> bool:
    for said in (old, new):
        things = [phrase for phrase in said.phrases if not phrase.is_placed]
        is_spot = any(word.has("spot") for word in said.having("placed"))
        # A bare word may be a name, and people move about all day.
        is_thing = len(things) == 1 and (things[0].lead or things[0].words[1:])
        if not (is_spot and is_thing) or things[0].head.has("job", "name", "kin"):
            return False
        if said.having(*TIMES, "having", "verb"):
            return False
    return True


def _is_rescheduled(old: Outline, new: Outline) -> bool:
    before, after = (
        {role for role in TIMES if said.having(role)} for said in (old, new)
    )
    # "Sam now has piano on Friday" may be a second lesson.
    is_named = new.having("changed") or not new.having("having", "self", "name", "kin")
    weak = old.having("weak"), [w for w in new.having("weak") if not w.has("changed")]
    return bool(
        before
        and before <= after
        and is_named
        and not old.having("placed")
        and not old.having("ordinal")
        and (new.having("changed") or (_is_within(*weak) and _is_within(*weak[::-1])))
    )
