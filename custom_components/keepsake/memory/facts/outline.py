"""Groups a sentence's words into phrases, and marks its places, times and amounts."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise

from .lexicon import Lexicon, LexiconEntry

MAX_LENGTH = 400
VERBS = ("verb", "weak", "keeping", "placing", "holding", "being", "having")
TIMES = ("day", "clock", "period", "daypart")
_YEAR = re.compile(r"(19|20)\d\d")
_PLACES = ("place", "near")
_LEADS = ("article", "indefinite", "own", "of")
# Words that belong to no phrase.
_APART = (
    *VERBS,
    *TIMES,
    *_PLACES,
    *("grammar", "article", "indefinite", "clause", "self", "number", "unit"),
    *(
        "now",
        "changed",
        "fetched",
        "ended",
        "adding",
        "negation",
        "unreal",
        "passing",
        "earlier",
        "latest",
    ),
    *("clock_lead", "day_lead", "asks", "pronoun", "does"),
)


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """A word where it stands. It also gets the roles `name`, `placed` and `dated`.

    A name is `declined` where it is spelled differently in each case.
    """

    text: str
    roles: frozenset[str]
    senses: frozenset[str]
    kinds: frozenset[str]
    clause: int

    def has(self, *roles: str) -> bool:
        """Tell whether it has any of these roles."""
        return not self.roles.isdisjoint(roles)

    def means(self, other: Word) -> bool:
        """Tell whether two words mean the same. Luca and Lucas are two people."""
        if self.has("name") and other.has("name") and not self.has("declined"):
            return self.text.casefold() == other.text.casefold()
        return not self.senses.isdisjoint(other.senses)

    def covers(self, other: Word) -> bool:
        """Tell whether another word means this one, or is a kind of it."""
        return self.means(other) or not self.senses.isdisjoint(other.kinds)


@dataclass(frozen=True, slots=True, eq=False)
class NounPhrase:
    """Words that name one thing together: "Sam's spare key"."""

    words: tuple[Word, ...]
    head: Word
    """What the thing is: a cat carrier is no cat."""
    lead: Word | None
    """The word before it."""

    @property
    def is_placed(self) -> bool:
        """Whether it says where something else is."""
        return self.head.has("placed")


@dataclass(frozen=True)
class Outline:
    """A sentence, as far as word lists can take it apart."""

    words: tuple[Word, ...]
    phrases: tuple[NounPhrase, ...]

    def having(self, *roles: str) -> list[Word]:
        """List the words with any of these roles."""
        if self._roles.isdisjoint(roles):
            return []
        return [word for word in self.words if not word.roles.isdisjoint(roles)]

    @cached_property
    def senses(self) -> frozenset[str]:
        """Those of all its words."""
        return frozenset[str]().union(*(word.senses for word in self.words))

    @cached_property
    def kinds(self) -> frozenset[str]:
        """Those of all its words."""
        return frozenset[str]().union(*(word.kinds for word in self.words))

    @cached_property
    def _roles(self) -> frozenset[str]:
        return frozenset[str]().union(*(word.roles for word in self.words))

    @property
    def amounts(self) -> list[Word]:
        """The numbers that are no part of a time."""
        return [word for word in self.having("number") if not word.has("dated", *TIMES)]


# One turn reads the same few texts for several purposes.
@lru_cache(maxsize=64)
def outline(lexicon: Lexicon, text: str, speaker: str | None = None) -> Outline:
    """Read a sentence. "I" and "my" mean the same as the speaker's name."""
    entries = list(lexicon.entries(text[:MAX_LENGTH]))
    entries = _with_guessed_verbs(lexicon, entries)
    me = list(lexicon.entries((speaker or "").partition(" ")[0]))
    words: list[Word] = []
    clause = 0
    for at, entry in enumerate(entries):
        roles = _roles_at(entries, at, is_spaced=lexicon.is_spaced)
        if "name" in roles and _is_common_noun(entries, at):
            roles -= {"name"}
        clause += "clause" in roles
        # A dog that is called Biscuit is no food.
        is_called = at > 0 and {"naming", "being"} <= entries[at - 1].roles
        kinds = frozenset() if is_called else entry.kinds
        word = Word(entry.text, roles, entry.senses, kinds, clause)
        if word.has("self", "own") and me:
            words += (
                Word(part.text, roles | {"name"}, part.senses, frozenset(), clause)
                for part in me
            )
        elif word.has("self", "own"):
            # Nobody's "my" is an unknown speaker's.
            words.append(replace(word, senses=frozenset()))
        else:
            words.append(word)
    if lexicon.is_declined:
        words = [_also(w, "declined") if w.has("name") else w for w in words]
        words = _with_destination(words)
    words = _with_places(_with_times(words))
    return Outline(tuple(words), _phrases(words, is_head_first=lexicon.is_head_first))


def _with_guessed_verbs(
    lexicon: Lexicon, entries: list[LexiconEntry]
) -> list[LexiconEntry]:
    """Tell an unlisted verb by its place, and supply an "I" that was left out."""
    for at, (entry, after) in enumerate(pairwise(entries)):
        before = entries[at - 1].roles if at else frozenset[str]()
        is_word = entry.text.isalpha() and (not at or entry.text.islower())
        if entry.roles or not is_word or not lexicon.verb_form.search(entry.text):
            continue
        if "being" in before and after.roles.intersection(_PLACES):
            entries[at] = replace(entry, roles=frozenset({"placing"}))
        elif after.roles & {"article", "own"} and not before & {*_LEADS, *_PLACES}:
            entries[at] = replace(entry, roles=frozenset({"verb"}))
    first = next((e for e in entries if not e.roles & {"negation", "now"}), None)
    if (
        first
        and first.roles & {*VERBS, "changed", "ended"}
        and "self" not in first.roles
        and lexicon.own_verb.search(first.text.casefold())
    ):
        return [
            LexiconEntry("", frozenset({"self"}), frozenset(), frozenset()),
            *entries,
        ]
    return entries


def _roles_at(
    entries: Sequence[LexiconEntry], at: int, *, is_spaced: bool
) -> frozenset[str]:
    entry = entries[at]
    before = entries[at - 1].roles if at else frozenset[str]()
    after = entries[at + 1] if at + 1 < len(entries) else None
    roles = entry.roles
    if not entry.text[:1].isalnum() and not roles and not entry.kinds:
        return frozenset({"clause"})
    if "of" in roles and "being" in roles:
        # "Sam's key", but "the key's in the shed" and "where's the key".
        owns = (
            after is not None
            and before.isdisjoint({"asks", "pronoun", "grammar"})
            and after.roles.isdisjoint(
                {*_PLACES, *_LEADS, "now", "changed", "negation"}
            )
        )
        return roles - {"being" if owns else "of"}
    is_owner = after is not None and {"of", "being"} <= after.roles
    is_capital = at > 0 and entry.text.istitle() and entries[at - 1].text[:1].isalnum()
    is_subject = after is not None and after.roles == {"being"}
    if is_spaced and (is_capital or is_subject or before & {*_LEADS} - {"of"}):
        # After an article, or before "is", "paint" and "drink" are things.
        roles -= {"verb", "weak", "keeping", "placing", "holding"}
    is_known = roles or len(entry.senses) > 1 or entry.kinds
    if not is_known and (is_capital or (is_owner and (not at or before - {"article"}))):
        roles |= {"name"}
    return roles


def _is_common_noun(entries: Sequence[LexiconEntry], at: int) -> bool:
    """Where every noun has a capital, one that follows a `noun_lead` is no name."""
    for entry in reversed(entries[:at]):
        if "noun_lead" in entry.roles:
            return True
        if not entry.text.islower() or entry.roles.intersection(_APART) - {"now"}:
            break
    return False


def _with_times(words: list[Word]) -> list[Word]:
    """Tell the numbers of "at six", "dia dez" and "3rd" from amounts."""
    for at in range(len(words)):
        if not words[at].has("ordinal", "number"):
            continue
        is_last = all(each.has("clause") for each in words[at + 1 : at + 2])
        if at and is_last and words[at].has("ordinal") and words[at - 1].has("article"):
            words[at] = _also(words[at], "day")
        if not words[at].has("number"):
            continue
        before = words[at - 1] if at else words[at]
        after = words[at + 1] if at + 1 < len(words) else words[at]
        for time in ("clock", "day"):
            if after.has(f"{time}_unit"):
                words[at + 1] = _also(after, time)
            is_led = before.has(f"{time}_lead") and not after.has("unit")
            if is_led or after.has(f"{time}_unit"):
                words[at] = _also(words[at], time)
        if before.has("place") and _YEAR.fullmatch(words[at].text):
            words[at] = _also(words[at], "period")
        if ":" in words[at].text:
            words[at] = _also(words[at], "clock")
    for order in (range(len(words)), range(len(words) - 1, -1, -1)):
        for last, at in pairwise(order):
            if not words[at].has("number"):
                continue
            is_amount = any(
                word.has("unit") and not word.has("numbered")
                for word in words[at + 1 : at + 2]
            )
            if words[last].has("day", "clock", "dated") and not is_amount:
                words[at] = _also(words[at], "dated")
    return words


def _with_destination(words: list[Word]) -> list[Word]:
    """Tell where a thing was put, if one word is "of" and "into": "do szuflady"."""
    leads = [at for at, word in enumerate(words) if {"of", "becomes"} <= word.roles]
    if not leads or any(word.has("asks", "being") for word in words):
        return words
    at = leads[-1]
    is_put = any(word.has("keeping") for word in words[:at])
    # In "I left the key of the shed in the car", it is "of" after all.
    placed = [i for i, w in enumerate(_with_places(list(words))) if w.has("placed")]
    is_elsewhere = any(not words[i].has(*TIMES, "number") for i in placed)
    if is_put and not is_elsewhere and any(word.has("spot") for word in words[at:]):
        words[at] = replace(words[at], roles=words[at].roles - {"of"} | {"place"})
    return words


def _with_places(words: list[Word]) -> list[Word]:
    """Mark what follows "in". After "on" or "with", it has to look like a place."""
    leading: list[int] = []
    for at, word in enumerate([*words, None]):
        if word is None or word.has(*VERBS, "clause", *_PLACES):
            run = [words[i] for i in leading]
            if run and not _is_time(run) and _is_place(words[: leading[0]], run):
                for i in leading[1:]:
                    words[i] = _also(words[i], "placed")
            leading = [at] if word and word.has(*_PLACES) else []
        elif leading:
            leading.append(at)
    return words


def _is_time(run: Iterable[Word]) -> bool:
    first = next((w for w in run if w.has(*TIMES) or _is_noun(w)), None)
    return first is not None and first.has(*TIMES)


def _is_place(before: Sequence[Word], run: Sequence[Word]) -> bool:
    first = next((word for word in run[1:] if not word.has("article")), run[0])
    if first.has("wants_size") or (
        first.has("number") and any(w.has("unit") for w in run)
    ):
        # "At 34 psi" and "in size ten" are amounts.
        return any(word.has("spot") for word in run)
    is_definite = len(run) > 1 and run[1].has("article", "own")
    if run[0].has("dative"):
        # Nothing goes anywhere in "alérgica a la penicilina".
        is_going = any(w.has("keeping", "weak", "changed", "fetched") for w in before)
        is_home = any(word.has("rehoused") for word in before)
        is_definite = is_home or (is_definite and is_going)
    return run[0].has("place") or is_definite or any(w.has("spot") for w in run)


def _is_noun(word: Word) -> bool:
    return not word.has(*_APART, "of", "ordinal")


def _phrases(words: Sequence[Word], *, is_head_first: bool) -> tuple[NounPhrase, ...]:
    phrases: list[NounPhrase] = []
    run: list[Word] = []
    lead = None
    # Where an `owner` begins that follows what it owns: "de fiets van Sam".
    owner = 0
    for word in [*words, None]:
        if word and run and word.has("owner"):
            owner = owner or len(run)
            continue
        is_owner = bool(run) and owner == len(run)
        if word and (word.has("of") or (is_owner and word.has("article"))):
            continue
        is_inside = word is not None and not word.has(*_APART)
        is_own = word and run and word.has("own") > run[-1].has("own") and not is_owner
        if run and (not is_inside or is_own):
            order = run if is_head_first else run[: owner or None][::-1]
            heads = [w for w in order if not w.has("generic", "own", "modifier")]
            phrases.append(NounPhrase(tuple(run), (heads or order)[0], lead))
            run, lead, owner = [], None, 0
        if word and is_inside:
            run.append(word)
        else:
            lead = word
    return tuple(phrases)


def _also(word: Word, role: str) -> Word:
    return replace(word, roles=word.roles | {role})
