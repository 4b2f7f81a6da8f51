"""Sets one question beside one fact.

Silence is better than a wrong fact. Words are matched by lists, because an encoder puts
a violin as near a viola as a laptop to a computer.
"""

from collections.abc import Sequence
from itertools import pairwise

from .asking import WHEN, FactQuestion, Wanted
from .outline import TIMES, VERBS, NounPhrase, Outline, Word

_PHONE_DIGITS = 5


def _matches(asked: Word, fact: Outline) -> list[Word]:
    """Prefer the very word: in "our power is with Red Energy", one is a name."""
    found = [word for word in fact.words if asked.covers(word)]
    found = [word for word in found if word.senses == asked.senses] or found
    # In "our GP is Dr Walsh", the second doctor belongs to the answer.
    named = [p for p in fact.phrases if not p.is_placed and p.head in found]
    if named and asked.means(named[0].head) and not asked.has("name", "own", "self"):
        return [word for word in found if word in named[0].words]
    return found


class FactComparison:
    """One question beside one fact."""

    def __init__(self, question: FactQuestion, fact: Outline) -> None:
        self._question, self._fact, self._wanted = question, fact, question.wanted
        self._found = {
            asked: _matches(asked, fact)
            for asked in (*question.needed, *question.optional)
        }
        self.matched = {word for found in self._found.values() for word in found}
        self._literal = {
            word
            for asked, found in self._found.items()
            for word in found
            if asked.means(word)
        }
        self.topic = [p for p in fact.phrases if self._literal.intersection(p.words)]
        self._named = [phrase for phrase in self.topic if not phrase.is_placed]
        self.missing = [word for word in question.needed if not self._is_met(word)]

    def is_answer(self) -> bool:
        """Tell whether the fact passes every test."""
        return (
            (not self.missing or self._may_lack(self.missing))
            and self.is_same_thing()
            and not self.is_contradicted()
            and self._is_same_doing()
            and not self.is_only_subject()
            and self.has_answer()
        )

    def is_contradicted(self) -> bool:
        """Tell whether it is of another kind, owner or time, or is denied."""
        return (
            any(map(self._is_other_kind, self._question.said.phrases))
            or not self._is_same_owner()
            or self._is_other_subject()
            or not self._holds_as_asked()
        )

    def distance(self) -> int:
        """Count what the fact says of its subject unasked, and the reverse."""
        needed = self._question.needed
        left_out = sum(
            not self._found[word] and word.has("own", "self", "optional")
            for word in self._question.optional
        )
        loose = sum(self._literal.isdisjoint(self._found[word]) for word in needed)
        has_extra = any(map(self.extra, self._named))
        return has_extra + left_out + loose

    def _is_met(self, asked: Word) -> bool:
        """Tell whether a word is there. "In the red box" gives no thing's colour."""
        return any(
            asked.means(word) or not word.has("placed") for word in self._found[asked]
        )

    def _may_lack(self, missing: Sequence[Word]) -> bool:
        """Allow "when does it expire" to be answered by "it is due in May"."""
        return (
            self._wanted in WHEN
            and len(missing) == 1
            and missing[0].has("verb")
            and not self._fact.having("verb")
            and bool(self._named)
            and all(p.is_placed or not self.extra(p) for p in self._fact.phrases)
        )

    def extra(self, phrase: NounPhrase) -> list[Word]:
        """List the words of a phrase of the fact that weren't asked about."""
        return [
            word
            for word in phrase.words
            if word not in self.matched and not word.has("generic", "own")
        ]

    def is_same_thing(self) -> bool:
        """Tell the cat from the cat carrier, and the shed from what is in it."""
        for phrase in self._named:
            shared = self._literal.intersection(phrase.words)
            is_asked = any(not word.has("own", "generic") for word in shared)
            extra = self.extra(phrase)
            if is_asked and phrase.head in extra:
                return False
            # A window cleaner is not the cleaner, nor a toy car the car.
            is_broad = shared == {phrase.head} and phrase.head.has(
                "spot", "job", "business"
            )
            if (
                is_broad
                and any(
                    len(w.text) > 1 and not w.has("name", "kin", "modifier")
                    for w in extra
                )
                and phrase is self._fact.phrases[0]
            ):
                return False
        return any(not word.has("placed") for word in self.matched) or (
            self._wanted in {Wanted.THING, Wanted.PERSON}
            and bool(self._question.said.having("place", "near"))
        )

    def _is_other_kind(self, asked: NounPhrase) -> bool:
        """Tell the garage key from a shed key that is in the garage."""
        parts = [w for w in asked.words if w in self._found and not w.has("generic")]
        for phrase in self._named:
            apart = [w for w in parts if not any(map(w.covers, phrase.words))]
            if (
                asked.head not in apart
                and any(not self._is_doer(word) for word in apart)
                and self.extra(phrase)
            ):
                return True
        return False

    def _is_doer(self, asked: Word) -> bool:
        """Find "Sam" of "Sam's swimming" in "Sam has evening swimming"."""
        is_first = self._fact.words[0] in self._found[asked]
        return asked.has("own") or (asked.has("name", "kin") and is_first)

    def is_only_subject(self) -> bool:
        """Tell when Sam gets home from when Sam has swimming."""
        if self._wanted in {Wanted.THING, Wanted.PERSON, Wanted.NAME, Wanted.PLACE}:
            return False
        first, *others = self._fact.phrases or (None,)
        is_bare = first and (first.lead is None or first.head.has("name", "kin"))
        return bool(
            first
            and is_bare
            and self.matched <= set(first.words)
            and self._fact.having("verb", "weak", "having", "keeping")
            and (
                any(
                    self.extra(p) and not p.head.has("placed", "ordinal")
                    for p in others
                )
                or (self._fact.having("verb") and self._question.said.having("weak"))
            )
        )

    def _is_same_owner(self) -> bool:
        """Tell Sam's birthday from that of Sam's mother, and my size from Sam's."""
        owners = [w for w in self._found if w.has("name", "own", "self", "kin")]
        for phrase in self.topic:
            is_owned = any(w.covers(word) for w in owners for word in phrase.words)
            # "My girlfriend Bec" is Bec.
            is_called = any(
                one.has("kin") and name.has("name") and name in phrase.words
                for one, name in pairwise(self._fact.words)
            )
            has_relative = any(word.has("kin") for word in self.extra(phrase))
            if is_owned and has_relative and not is_called:
                return False
        # Where "I" put a thing is where anyone did.
        roles = ("own",) if self._wanted is Wanted.PLACE else ("own", "self")
        if all(self._found[word] for word in owners if word.has(*roles)):
            return True
        subject = next((p for p in self._fact.phrases if not p.is_placed), None)
        return not self._fact.having(*roles) and not (subject and self.extra(subject))

    def _is_other_subject(self) -> bool:
        """Tell who insures the house from who insures the car."""
        subject = self._fact.phrases[0] if self._fact.phrases else None
        return bool(
            subject
            and subject not in self.topic
            and subject.lead
            and subject.lead.has("article")
            and not subject.head.has("name", "job")
            and any(
                p.head.has("optional") and not self._found.get(p.head)
                for p in self._question.said.phrases
                if not p.is_placed
            )
        )

    def _told(self) -> list[Word]:
        clauses = {word.clause for word in self.matched}
        return [word for word in self._fact.words if word.clause in clauses]

    def _holds_as_asked(self) -> bool:
        said, told = self._question.said, self._told()
        is_denied = any(word.has("negation", "ended") for word in told)
        if said.having("negation") and not is_denied:
            return False
        if (
            is_denied
            and not said.having("negation")
            and self._wanted is not Wanted.THING
        ):
            return False
        if self._wanted in WHEN:
            return True
        is_over = any(word.has("past") for word in told) and (
            told[0].clause == told[-1].clause
        )
        return not (
            is_over
            and not said.having("past", "does")
            and not self._fact.having("verb", "keeping", "placing", "holding")
        )

    def _is_same_doing(self) -> bool:
        """Tell who the plumber is from what the plumber mended."""
        if self._wanted in WHEN:
            return True
        said, told = self._question.said, self._told()
        is_held = self._wanted is Wanted.PLACE or said.having("having", "place")
        roles = ("verb",) if is_held else ("verb", "holding")
        doings = [word for word in told if word.has(*roles)]
        if self._wanted is Wanted.PLACE and self._fact.having("dative"):
            # "Lo cambié a la caja" only says where it was put.
            doings = [word for word in doings if not word.has("changed")]
        return not doings or any(word in self.matched for word in doings)

    def has_answer(self) -> bool:
        """Tell whether it holds the kind of thing that is asked for."""
        fresh = [word for word in self._fact.words if word not in self._literal]
        amounts = [word for word in self._fact.amounts if word in fresh]

        def has(*roles: str) -> bool:
            return any(word.has(*roles) for word in fresh)

        digits = sum(map(str.isdigit, "".join(word.text for word in amounts)))
        is_done = self._question.said.having("weak", "verb")
        # "Year 4" is no time.
        labels = [
            word
            for word, after in pairwise(self._fact.words)
            if word.has("period") and after in amounts and after is self._fact.words[-1]
        ]
        simple = {
            Wanted.NUMBER: has("number") and (not is_done or has("day", "numbered")),
            Wanted.PHONE: digits >= _PHONE_DIGITS,
            Wanted.CLOCK: has("clock"),
            Wanted.DAY: has("day"),
            Wanted.TIME: any(w.has(*TIMES) and w not in labels for w in fresh),
            Wanted.AMOUNT: bool(amounts) and not self._is_only_label(),
            Wanted.SIZE: bool(amounts) or has("size", "wants_size"),
        }
        if self._wanted in simple:
            return simple[self._wanted]
        if self._wanted is Wanted.PLACE:
            return self._has_place()
        if self._wanted is Wanted.THING:
            return self._has_thing(fresh)
        return self._has_name(fresh)

    def _is_only_label(self) -> bool:
        """Tell how much the locker is from its being number 12."""
        return bool(
            self._question.said.having("quantity")
            and any(w not in self.matched for w in self._fact.having("wants_amount"))
            and not self._fact.having("verb", "weak", "unit")
        )

    def _has_thing(self, fresh: Sequence[Word]) -> bool:
        news = [
            word
            for phrase in self._fact.phrases
            for word in phrase.words
            if word in fresh and not word.has("generic", "own")
        ]
        said = self._question.said
        sought = [p.head for p in said.phrases if p.lead and p.lead.has("asks")]
        for word in (word for each in sought for word in self._found.get(each, ())):
            # "The bus to school" doesn't say which school.
            phrase = next((p for p in self.topic if word in p.words), None)
            following = self._fact.words[self._fact.words.index(word) + 1 :][:1]
            if any(each.has("number") for each in following):
                continue
            lead = phrase and phrase.lead
            if phrase and lead and lead.has("near", "place") and not self.extra(phrase):
                return False
        if any(
            w.has("business") and not self._found[w] for w in self._question.optional
        ):
            is_with = self._fact.having(
                "near", "place", "of"
            ) and not self._fact.having("spot", *TIMES)
            return bool(news and is_with)
        has_amount = any(word in fresh for word in self._fact.amounts)
        if has_amount or any(not word.has("placed") for word in news):
            return True
        # "What is the tent" doesn't ask where it is.
        is_place = self._has_place() and not said.having("weak", "verb")
        is_time = len(said.phrases) > 1 and any(word.has(*TIMES) for word in fresh)
        return bool(news and not is_place) or (is_time and bool(self._named[1:]))

    def _has_name(self, fresh: Sequence[Word]) -> bool:
        doings = self._question.said.having("verb", "weak", "having", "holding")
        if (
            self._wanted is Wanted.PERSON
            and doings
            and any(w.has("self") for w in fresh)
        ):
            return True
        is_doing = any(word.has("weak") for word in fresh) and not doings
        if is_doing and not any(w.has("name", "title", "being") for w in fresh):
            # "The cat takes a pill" gives the cat no name.
            return False
        if len(self._literal) < 2 and not self._is_linked():
            return False
        return any(
            phrase.head not in self._literal
            and not phrase.head.has("generic", "spot", "modifier")
            and not (phrase.lead and phrase.lead.has("indefinite", "place"))
            and (not phrase.is_placed or phrase.head.has("name", "kin", "job"))
            for phrase in self._fact.phrases
        ) or any(
            word.has("name")
            or (phrase.head.has("job") and phrase.lead and phrase.lead.has("being"))
            for phrase in self._named
            for word in self.extra(phrase)
        )

    def _is_linked(self) -> bool:
        """Tell whether a verb says something of what was asked about."""
        nouns = {word for phrase in self._fact.phrases for word in self.extra(phrase)}
        nouns -= {word for phrase in self.topic for word in phrase.words}
        told = [
            word
            for word in self._fact.words
            if word in nouns or word in self._literal or word.has(*VERBS, "does")
        ]
        return any(
            not self._literal.isdisjoint(pair)
            and any(word.has(*VERBS, "does") for word in pair)
            for pair in pairwise(told)
        )

    def _has_place(self) -> bool:
        fact = self._fact
        if self._question.said.having("buying") and not fact.having("weak"):
            return False
        if fact.having("holding"):
            return True
        subjects = [phrase for phrase in fact.phrases if not phrase.is_placed]
        if fact.having("having") and subjects[1:] and subjects[0] not in self.topic:
            # "Maureen has our spare key".
            return subjects[-1] in self.topic
        places = [word for word in fact.having("placed") if word not in self._literal]
        if not places:
            return False
        before = fact.words[: fact.words.index(places[0])]
        # In "Sam has swimming at the pool", it is not Sam who is there.
        nearest = [
            phrase
            for phrase in subjects
            if phrase.head in before and phrase.head.clause == places[0].clause
        ][-1:]
        is_spot = any(word.has("spot", "name") for word in places)
        is_person = all(word.has("name", "kin") for word in self._question.needed)
        is_doing = fact.having("weak") and not self._question.said.having(
            "weak", "verb"
        )
        return all(
            phrase.head in self.matched or phrase in self.topic for phrase in nearest
        ) and (is_spot or not (is_person or is_doing))
