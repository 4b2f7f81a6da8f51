"""Finds the facts that a statement may have outdated, though its words differ.

What is found here is only ever asked about. `clear_change.py` tells what is clear.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from ..records import Memory
from .candidates import sharing_words
from .lexicon import Lexicon
from .outline import TIMES, NounPhrase, Outline, Word, outline

_OPENING = 4
# Comparing costs by the word, and more words also single a fact out more surely.
_WORDS_COMPARED = 160
_FEWEST_READ = 6
_SELF = ("own", "self")


@dataclass(frozen=True, slots=True)
class Suspect:
    """A fact that may no longer hold."""

    memory: Memory
    score: float
    needs_meaning: bool
    """The words say too little: it counts only if the two are close in meaning."""
    shares_noun: bool = True


def find_suspects(
    lexicon: Lexicon, new: Memory, known: Iterable[Memory], alike: Sequence[Memory] = ()
) -> list[Suspect]:
    """Return them, the likeliest first. `alike` were found by meaning. Blocks."""
    said = outline(lexicon, new.text, new.speaker)
    if said.having("adding"):
        return []
    content = [word for phrase in said.phrases for word in phrase.words]
    content += said.having("verb", "holding", "unit", "rehoused")
    most = max(_FEWEST_READ, _WORDS_COMPARED // (len(said.words) or 1))
    olds = {m.id: m for m in (*sharing_words(lexicon, content, known, most), *alike)}
    read = [(old, outline(lexicon, old.text, old.speaker)) for old in olds.values()]
    people = {name for _, each in read for name in _doers(each, lexicon)}
    found = (_Change(each, said, people).suspect(old) for old, each in read)
    return sorted(filter(None, found), key=lambda suspect: -suspect.score)


def _doers(said: Outline, lexicon: Lexicon) -> Iterator[str]:
    """Yield a bare subject that does something. Speech gives a name no capital."""
    for phrase in said.phrases[:1]:
        size = len(phrase.words)
        rest = [word for word in said.words[size:] if not word.has(*TIMES, "number")]
        if (
            size <= (1 if lexicon.is_spaced else 2)
            and phrase.words == said.words[:size]
            and not any(word.roles or len(word.senses) > 1 for word in phrase.words)
            and any(word.has("verb", "having", "weak") for word in rest[:1])
        ):
            yield _spelling(phrase)


def _spelling(phrase: NounPhrase) -> str:
    return "".join(word.text for word in phrase.words).casefold()


def _values(said: Outline) -> dict[str, set[str]]:
    """Return what a sentence gives for each question that has one answer at a time."""
    found = {
        "place": [w for p in said.phrases if p.is_placed for w in p.words]
        + said.having("holding"),
        "time": said.having(*TIMES, "dated"),
        "amount": said.amounts,
    }
    return {
        kind: {min(word.senses, default="") for word in words}
        for kind, words in found.items()
        if words
    }


def _topics(said: Outline) -> list[NounPhrase]:
    return [
        phrase
        for phrase in said.phrases
        if not phrase.is_placed
        and not phrase.head.has("generic", "own", "modifier", "ordinal")
    ]


def _is_like(one: Word, other: Word) -> bool:
    return one.covers(other) or other.covers(one)


def _is_said(word: Word, other: Outline) -> bool:
    if other.senses.isdisjoint(word.senses | word.kinds) and other.kinds.isdisjoint(
        word.senses
    ):
        # Only a name can be alike with no sense in common.
        return word.has("name") and any(map(word.means, other.having("name")))
    return any(_is_like(word, each) for each in other.words)


def _has_own_words(phrase: NounPhrase, other: Outline) -> bool:
    return any(
        not word.has("generic", "now") and not _is_said(word, other)
        for word in phrase.words
    )


def _is_single(phrase: NounPhrase) -> bool:
    return any(word.has("job", "single") for word in phrase.words)


def _whose(said: Outline) -> list[Word]:
    opening = said.words[:_OPENING]
    return [w for w in opening if w.has(*_SELF, "name", "kin") and not w.has("placed")]


def _opens_with_liker(said: Outline) -> bool:
    """Tell "a Marco piace", where the subject looks like a place."""
    return bool(said.having("liking")) and said.words[0].has("place", "near")


class _Change:
    """An old fact beside a new statement."""

    def __init__(self, old: Outline, new: Outline, people: Collection[str]) -> None:
        self._old, self._new, self._people = old, new, people
        self._before, self._after = _values(old), _values(new)
        # "Took" and "gave" only change where something is, or who has it.
        is_fetched = new.having("fetched") and (
            old.having("holding", "having")
            or any(word.has("name") for word in old.having("placed"))
            or "place" in self._before.keys() & self._after
        )
        self._is_named = bool(new.having("changed", "ended") or is_fetched)
        self._is_reported = self._is_named or bool(new.having("now"))
        self._differs = any(
            self._after.get(kind, told) != told for kind, told in self._before.items()
        )
        topics = _topics(old)
        self._kept = [p for p in topics if self._is_in(p, new)]
        self._lost = [p for p in topics if p not in self._kept]
        self._novel = [p for p in _topics(new) if not self._is_in(p, old)]
        self._things = [p for p in self._kept if not self._is_someone(p)]
        if new.having("ended"):
            # "We've cancelled Zen" names the old answer, and not the question.
            self._things += (
                p
                for p in self._kept
                if p.head.has("name")
                and p is not old.phrases[0]
                and p not in self._things
            )
        doings = old.having("verb", "unit", "wants_size")
        self._doings = [word for word in doings if _is_said(word, new)]

    def suspect(self, memory: Memory) -> Suspect | None:
        if self._is_anothers() or (self._new.having("passing") and not self._is_named):
            return None
        if self._has_new_home():
            return Suspect(memory, len(self._kept) + 1, needs_meaning=False)
        if self._is_their_doing():
            return None
        is_sibling = self._is_sibling()
        if is_sibling and (self._before or not (self._is_reported and self._doings)):
            return None
        shared = sum(_is_said(w, self._new) for p in self._kept for w in p.words)
        score = len(self._kept + self._things) + len(self._doings) + self._differs
        weighed = score + shared / 4 - len(self._lost) / 2
        is_name = not self._before or (
            self._novel and any(map(_is_single, self._things))
        )
        if (self._before and self._has_new_value()) or (
            is_name and self._has_new_name()
        ):
            return Suspect(memory, weighed, needs_meaning=False)
        if self._is_named or (self._is_reported and self._may_differ()):
            nouns = [w for p in _topics(self._old) for w in p.words]
            shares = any(_is_said(word, self._new) for word in nouns)
            return Suspect(memory, weighed, needs_meaning=True, shares_noun=shares)
        return None

    def _has_new_home(self) -> bool:
        """Find "vivo en Madrid" and "me mudé a Sevilla", which share no noun."""
        old, new = self._old, self._new
        return bool(
            old.having("living")
            and new.having("rehoused")
            and all(said.having("self") and not _topics(said) for said in (old, new))
        )

    def _may_differ(self) -> bool:
        """Tell whether it gives another value, another holder or another in one job."""
        is_held = all(said.having("having") for said in (self._old, self._new))
        return bool(
            (self._differs and not self._novel)
            or (is_held and self._things and self._things[0] is self._old.phrases[0])
            or any(
                _is_said(word, self._new) and not self._after
                for word in self._old.having("job")
            )
        )

    def _has_new_value(self) -> bool:
        """Judge an old fact that gives a place, a time or an amount."""
        if not (self._things or self._doings):
            return False
        if self._is_named:
            return bool(self._differs or self._things or self._new.having("ended"))
        if self._things and not self._lost and self._new.having("negation"):
            return True
        if not self._differs:
            return False
        if self._lost:
            is_lent = self._things and self._old.having("holding", "having")
            # "Ann has a birthday in May" and "Jacob's birthday is in July".
            if "time" in self._before and self._is_narrower():
                is_lent = []
            return not self._novel and bool(is_lent or self._is_reported)
        return self._is_reported or not self._novel

    def _is_narrower(self) -> bool:
        """Tell whether the new one says whose or which, and the old one did not."""
        return any(_has_own_words(new, self._old) for new in _topics(self._new))

    def _has_new_name(self) -> bool:
        """Judge an old fact that gives nothing of the kind: "our vet is Dr Patel"."""
        is_called = self._old.having("naming") and not self._new.having("naming")
        if is_called and not any(
            word.has("job") for p in self._things for word in p.words
        ):
            return bool(self._things and self._new.having("ended"))
        if self._things and self._has_other_partner():
            return True
        if self._is_named:
            is_over = self._kept or (self._new.having("ended") and not self._novel)
            return bool(self._things or (self._doings and is_over))
        has_one = any(map(_is_single, self._things))
        # That the car is now in the garage leaves it red.
        is_aside = bool(self._after.keys() - self._before.keys())
        if not self._is_reported:
            is_stated = self._old.having("being") and self._new.having("being")
            return bool(
                has_one and is_stated and self._lost and self._novel and not is_aside
            )
        if self._doings:
            is_own = self._old.having("self") and not self._old.having("liking")
            return bool(self._kept or is_own)
        return bool(self._things) and (
            has_one or not is_aside or bool(self._old.having("having"))
        )

    def _is_their_doing(self) -> bool:
        """Tell that the plumber changed the tap, and not we the plumber."""
        first = self._new.phrases[0] if self._new.phrases else None
        return bool(
            self._things == self._kept[:1]
            and first
            and first.head.has("job")
            and self._new.having("changed")
            and not self._new.having("becomes", "being", "now", "ended", "name")
            and not self._after
            and any(p.lead and p.lead.has("article") for p in self._novel)
        )

    def _has_other_partner(self) -> bool:
        """Tell whether one name has taken another's place: "with Zen", "with Sky"."""
        old, new = (
            {
                p.lead.text.casefold()
                for p in phrases
                if p.lead
                and p.lead.has("near", "verb")
                and not p.lead.has("liking", "aim")
            }
            for phrases in (self._lost, self._novel)
        )
        return not old.isdisjoint(new)

    def _is_in(self, phrase: NounPhrase, other: Outline) -> bool:
        if not any(_is_said(word, other) for word in phrase.words):
            return False
        nouns = [p for p in other.phrases if not p.is_placed]
        # Sam is not in "Sam's bag", but the shed key is in "the key of the shed".
        if not self._is_someone(phrase) and all(
            any(_is_like(word, each) for p in nouns for each in p.words)
            for word in phrase.words
        ):
            return len(phrase.words) > 1 or any(
                _is_like(phrase.head, p.head) for p in nouns
            )
        return any(_is_like(phrase.head, p.head) for p in nouns) or any(
            map(phrase.head.means, other.having("verb", *_SELF))
        )

    def _is_someone(self, phrase: NounPhrase) -> bool:
        """Tell a person, of whom many things hold at once, from a thing."""
        return phrase.head.has("name", "kin") or _spelling(phrase) in self._people

    def _is_sibling(self) -> bool:
        """Tell the head torch from the big torch, and Sam's bed from the guest bed."""
        for old in self._things:
            twins = [p for p in _topics(self._new) if old.head.means(p.head)]
            if (
                twins
                and _has_own_words(old, self._new)
                and all(_has_own_words(new, self._old) for new in twins)
                and not (old is not self._things[0] and self._is_reported)
            ):
                return True
        return False

    def _has_other_subject(self) -> bool:
        """Tell Sam's brother from Sam's sister, and Sam's allergy from Jo's."""
        if not (self._old.phrases and self._new.phrases):
            return False
        old, new = self._old.phrases[0], self._new.phrases[0]
        if _is_said(old.head, self._new) or _is_said(new.head, self._old):
            return False
        if _opens_with_liker(self._old) and _opens_with_liker(self._new):
            return True
        if old.head.has("kin") and new.head.has("kin"):
            return not self._things or not self._is_named
        are_bare = all(
            phrase.head.has("name") or (len(phrase.words) == 1 and not phrase.lead)
            for phrase in (old, new)
        )
        is_said_of = all(said.having("being") for said in (self._old, self._new))
        is_role = any(map(_is_single, self._things))
        return are_bare and is_said_of and not (self._is_named or is_role)

    def _is_anothers(self) -> bool:
        """Tell whether the two are about different people."""
        if self._has_other_subject():
            return True
        old, new = _whose(self._old), _whose(self._new)
        if not old or any(_is_said(word, self._new) for word in old):
            return False
        # Anyone can move a thing, or bring it back.
        is_moved = "place" in self._before and self._things
        roles = ("own",) if is_moved else _SELF
        if all(any(word.has(*roles) for word in each) for each in (old, new)):
            return True
        return not self._things and (bool(new) or any(w.has(*_SELF) for w in old))
