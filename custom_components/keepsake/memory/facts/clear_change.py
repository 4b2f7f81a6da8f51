"""Tells that a statement plainly changes all that an older one says.

It has to report a change, name the same subject, and give a new value of the same kind
or end the old one. If the old one says anything besides, the change is not clear.
"""

from collections.abc import Sequence
from itertools import pairwise

from ..records import Memory
from .lexicon import Lexicon
from .outline import TIMES, VERBS, NounPhrase, Outline, Word, outline

_UNSURE = ("adding", "passing", "unreal", "hedge", "earlier", "asks")
_QUALIFYING = ("negation", "ended", "holding", "pronoun")
_OWNERS = ("name", "kin", "own")


def may_be_clear_change(lexicon: Lexicon, new: Memory) -> bool:
    """Tell whether there could be a fact that a statement clearly changes. Blocks."""
    said = outline(lexicon, new.text, new.speaker)
    return bool(said.having("now", "changed", "fetched", "over")) and not said.having(
        *_UNSURE
    )


def is_clear_change(lexicon: Lexicon, old: Memory, new: Memory) -> bool:
    """Tell whether the old fact says nothing but what the new one changes. Blocks."""
    if not may_be_clear_change(lexicon, new):
        return False
    first, second = (outline(lexicon, m.text, m.speaker) for m in (old, new))
    is_anothers = not old.speaker or old.speaker != new.speaker
    if (
        (new.expires and not old.expires)
        or not (first.phrases and second.phrases and _is_one_clause(first))
        or first.having(*_UNSURE, "negation", "ended", "pronoun")
    ):
        return False
    if first.having("holding"):
        return not (is_anothers and first.having("own")) and _is_back(first, second)
    if (is_anothers and first.having("own", "self")) or not _is_one_clause(second):
        return False
    if second.having("over"):
        return _has_ended(first, second)
    if not second.having("now", "changed", "fetched") or second.having(*_QUALIFYING):
        return False
    if _has_new_amount(first, second):
        return True
    if first.having("indefinite") or second.having("indefinite"):
        return False
    return (
        _has_moved(first, second)
        or _is_rescheduled(first, second)
        or _has_new_name(first, second, is_spaced=lexicon.is_spaced)
    )


def _is_one_clause(said: Outline) -> bool:
    return (
        len({word.clause for word in said.words if not word.has("clause", "grammar")})
        == 1
    )


def _subject(said: Outline) -> list[Word]:
    """List what it says besides a place, a time or an amount."""
    nouns = [word for p in said.phrases if not p.is_placed for word in p.words]
    verbs = [word for word in said.having("verb") if not word.has("placed", "changed")]
    # "The new tent" may be a second one.
    new = [word for word in said.having("now") if word.has("modifier", "optional")]
    return nouns + verbs + new


def _is_one_word(one: Word, other: Word) -> bool:
    """Compare two words. Unlisted ones may be names: Andrea is not Andreas."""
    ours, theirs = one.text.casefold(), other.text.casefold()
    if ours == theirs or one.senses != other.senses:
        return ours == theirs
    is_unlisted = not (one.roles | other.roles) - {"name", "placed"}
    may_be_names = not (one.text + other.text).islower() or (
        ours.removesuffix("s") == theirs.removesuffix("s")
    )
    return not (is_unlisted and may_be_names)


def _is_within(words: Sequence[Word], others: Sequence[Word]) -> bool:
    return all(
        any(_is_one_word(word, each) for each in others)
        for word in words
        if not word.has("generic")
    )


def _is_same(words: Sequence[Word], others: Sequence[Word]) -> bool:
    """Compare two subjects. One may leave out a word such as "lesson"."""
    ours, theirs = (
        {word.senses for word in each if word.has("generic")}
        for each in (words, others)
    )
    return (
        (ours <= theirs or theirs <= ours)
        and _is_within(words, others)
        and _is_within(others, words)
    )


def _has_same_subject(old: Outline, new: Outline) -> bool:
    before, after = ([*_subject(s), *_loose_amounts(s)] for s in (old, new))
    if new.having("changed") and not new.having("verb"):
        # "Sam plays chess on Monday", and "Sam's chess has moved".
        before = [word for word in before if not word.has("verb")]
    is_named = not all(word.has(*_OWNERS, "generic") for word in before)
    return is_named and _is_same(before, after)


def _loose_amounts(said: Outline) -> list[Word]:
    return [word for word in said.amounts if not word.has("placed")]


def _has_same_doing(old: Outline, new: Outline) -> bool:
    """Tell when the bus leaves from when it comes."""
    after = [word for word in new.having("weak") if not word.has("changed")]
    before = old.having("weak")
    return _is_within(after, before) and bool(
        new.having("changed") or _is_within(before, after)
    )


def _has_moved(old: Outline, new: Outline) -> bool:
    if not _has_same_subject(old, new):
        return False
    for said in (old, new):
        things = [phrase for phrase in said.phrases if not phrase.is_placed]
        is_spot = any(word.has("spot") for word in said.having("placed")) or (
            _is_somewhere(said) and bool(said is old or new.having("relocated"))
        )
        # A bare word may be a name, and people move about all day.
        is_thing = len(things) == 1 and (things[0].lead or things[0].words[1:])
        if not (is_spot and is_thing) or things[0].head.has("job", "name", "kin"):
            return False
        if said.having(*TIMES, "having", "verb"):
            return False
    return True


def _is_somewhere(said: Outline) -> bool:
    """Tell "under the frog" and "kept at Hill Farm" from "under warranty"."""
    return any(
        first.has("place") and second.has("article")
        for first, second in pairwise(said.words)
    ) or (
        bool(said.having("keeping", "placing"))
        and any(word.has("name") for word in said.having("placed"))
    )


def _is_rescheduled(old: Outline, new: Outline) -> bool:
    before, after = (
        {role for role in ("day", "clock") if said.having(role)} for said in (old, new)
    )
    if new.having("changed") and "day" in after:
        # On another day, the old hour no longer holds either.
        after.add("clock")
    # "Sam now has piano on Friday" may be a second lesson.
    is_named = new.having("changed") or not new.having("having", "self")
    return bool(
        before
        and before <= after
        and ("day" in before or not new.having("day"))
        and len(old.having("day")) <= max(1, len(new.having("day")))
        and is_named
        and not old.having("placed", "ordinal", "past")
        and _has_same_subject(old, new)
        and _has_same_doing(old, new)
        and (new.having("changed") or not _is_activity(new))
    )


def _is_activity(said: Outline) -> bool:
    """Tell "Sam plays chess" from "Sam's bus comes": he may play twice a week."""
    doings = said.having("verb", "weak", "keeping")
    has_object = doings and any(
        said.words.index(phrase.head) > said.words.index(doings[0])
        for phrase in said.phrases
    )
    return bool(has_object or (doings and said.phrases[0].head.has(*_OWNERS)))


def _has_new_amount(old: Outline, new: Outline) -> bool:
    for said in (old, new):
        at = [said.words.index(word) for word in said.amounts]
        if (
            not at
            or at[-1] - at[0] >= len(at)
            or said.having("day", "clock", "daypart")
        ):
            return False
        # After a noun, a number is a label: "bin 2", "the key to flat 2".
        lead = said.words[at[0] - 1]
        is_noun = any(lead in phrase.words for phrase in said.phrases)
        if is_noun and not lead.has("wants_size") and not lead.kinds:
            return False
        if any(phrase.is_placed for phrase in said.phrases) or said.having("past"):
            return False
    units, periods = (
        [said.having(role) for said in (old, new)] for role in ("unit", "period")
    )
    before, after = _subject(old), _subject(new)
    return (
        (not all(units) or _is_same(*units))
        and _is_within(periods[1], periods[0])
        and _is_same(before, after)
        and _has_same_doing(old, new)
        # That Sam is now 12 says nothing of a Sam who is 140 cm.
        and (len(before) > 1 or not before[0].has(*_OWNERS) if before else False)
    )


def _has_new_name(old: Outline, new: Outline, *, is_spaced: bool) -> bool:
    """Judge "our vet is Dr Patel", "the internet is with Zen", "Jo lives in York"."""
    if any(said.having(*TIMES, "number", "past") for said in (old, new)):
        return False
    (*named, before), (*again, after) = old.phrases, new.phrases
    subject = [word for phrase in named for word in phrase.words]
    if (
        len(named) != 1
        or not (before.lead and after.lead)
        or not _is_same(subject, [word for phrase in again for word in phrase.words])
        or _is_same(before.words, after.words)
    ):
        return False
    are_names = _is_name(before) and _is_name(after)
    if old.having("living"):
        return are_names and bool(new.having("living", "relocated"))
    if not old.having("being") or old.having("verb", "weak") or before.is_placed:
        return False
    head, is_with = named[0].head, before.lead.has("near")
    has_one = head.has("job", "single")
    if not (new.having("changed") and new.having("becomes")):
        is_choice = head.has("category") and any(w.has("single") for w in subject)
        links = [{w.senses for w in s.having("near", "place")} for s in (old, new)]
        return (
            bool(new.having("being"))
            and all(word.has("being") for word in new.having(*VERBS))
            and links[0] == links[1]
            and (
                (has_one and are_names)
                or (is_choice and not after.head.has("modifier"))
            )
        )
    if not is_spaced:
        return has_one
    # "The cleaner switched to Dettol" is the cleaner's own doing.
    if after.head.has("spot") or (head.has("job") and _comes_first(again[0], new)):
        return False
    if has_one:
        return are_names or is_with
    return is_with and are_names and not (head.has(*_OWNERS) or new.having("relocated"))


def _comes_first(phrase: NounPhrase, said: Outline) -> bool:
    return said.words.index(phrase.head) < said.words.index(said.having("changed")[0])


def _is_name(phrase: NounPhrase) -> bool:
    first, *rest = phrase.words
    is_titled = bool(rest) and (
        first.has("title") or (first.has("kin", "generic") and rest[0].has("name"))
    )
    return is_titled or all(word.text[:1].isupper() for word in phrase.words)


def _has_ended(old: Outline, new: Outline) -> bool:
    """Tell whether all of it is denied: "Sam doesn't go to judo any more"."""
    if not new.having("negation") and new.having("over")[0].has("with_negation"):
        return False
    before, after = _subject(old), _subject(new)
    if not any(word.has("verb") for word in after):
        if any(word.has("liking") for word in before):
            return False
        before = [word for word in before if not word.has("verb")]
    places = [
        [w for p in s.phrases if p.is_placed for w in p.words] for s in (old, new)
    ]
    values = [s.having(*TIMES, "number") for s in (old, new)]
    return (
        _is_same(before, after)
        and _is_same(*places)
        and (not values[1] or _is_same(*values))
        and _is_within(new.having("weak"), old.having("weak"))
        # "The bus stopped" ends no timetable.
        and bool(new.having("negation") or new.words[-1] not in new.having("over"))
        and len([*after, *places[1], *new.having("self")]) > 1
    )


def _is_back(old: Outline, new: Outline) -> bool:
    """Tell whether whoever had a thing has brought that very thing back."""
    first = [word for word in new.words if word.clause == new.words[0].clause]
    told = [w for p in new.phrases if not p.is_placed for w in p.words if w in first]
    lent = [word for phrase in old.phrases[-2:] for word in phrase.words]
    is_done = any(
        word.has("changed") or (word.has("fetched") and not word.has("returned"))
        for word in first
    )
    return (
        is_done
        and any(word.has("returned") for word in first)
        and not new.having("negation", "indefinite", "number", "holding", "becomes")
        and not old.having("number")
        and _is_same(lent, told)
    )
