"""Works out which resident "Dad" or "Sam" is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from ....language.inflection import uninflected
from ....language.words import Words
from ....memory.household import Profile
from ....memory.records import Memory
from ....recall.terms import fold

_NAMING_TRAITS = ("role", "relationship", "nickname", "nicknames", "aliases", "name")
_MARKS = " .,!?。，！？"
LONGEST_FACT = 80


@dataclass(frozen=True, slots=True)
class ResidentNames:
    """What the people of a home are called, as one speaker would call them."""

    words: Words
    names: Mapping[str, Sequence[str]]
    """By person: their name, then their aliases."""
    profiles: Sequence[Profile] = ()

    def may_be_resident(self, said: str) -> bool:
        """Tell whether words name a resident, or a relative who may be one."""
        return bool(self._kin(said) or self.find(said))

    def find(self, said: str) -> list[str]:
        """List the people who go by a name, on the best evidence that there is."""
        same = {_plain(said), *self._kin(said)}
        first_names = {p: names[0].split()[:1] for p, names in self.names.items()}
        traits = {p.person: _naming_traits(p) for p in self.profiles}
        # A name as it stands comes before one that may be another's case.
        for key, called in product(
            (_plain, self._base), (self.names, first_names, traits)
        ):
            wanted = set(map(key, same))
            found = [
                person
                for person, names in called.items()
                if person in self.names and not wanted.isdisjoint(map(key, names))
            ]
            if found:
                return found
        return []

    def as_listed(self, said: str) -> str:
        """Put a word for a relative back into the case in which it is listed."""
        groups = self.words.data("reminders.kin")
        listed = [word for group in groups for word in group]
        if _plain(said) in map(_plain, listed):
            return said
        return next((w for w in listed if self._base(w) == self._base(said)), said)

    def find_in_facts(
        self, said: str, facts: Sequence[tuple[Memory, bool]]
    ) -> list[str]:
        """List whom facts call so. Each comes with whether the speaker stated it."""
        forms = self.words.data("reminders.kin_facts")
        sentences = {
            _plain(form.format(kin=kin, name=name)): (person, whose == "own")
            for whose in ("anyones", "own")
            for form in forms[whose]
            for kin in self._kin(said)
            for person, names in self.names.items()
            for name in (*names, *names[0].split()[:1])
        }
        stated = ((sentences.get(_plain(fact.text)), own) for fact, own in facts)
        return list({hit[0] for hit, own in stated if hit and (own or not hit[1])})

    def _kin(self, said: str) -> list[str]:
        """Return every word for the same relative: "Dad" is also "father"."""
        groups = self.words.data("reminders.kin")
        folded = ([_plain(word) for word in group] for group in groups)
        base = self._base(said)
        return next((group for group in folded if base in map(self._base, group)), [])

    def _base(self, said: str) -> str:
        return uninflected(_plain(said), self.words.language)


def _naming_traits(profile: Profile) -> list[str]:
    values = (profile.traits.get(trait) for trait in _NAMING_TRAITS)
    return [
        item
        for value in values
        for item in (value if isinstance(value, list) else [value])
        if isinstance(item, str)
    ]


def _plain(text: str) -> str:
    return " ".join(fold(text).replace("’", "'").strip(_MARKS).split())
