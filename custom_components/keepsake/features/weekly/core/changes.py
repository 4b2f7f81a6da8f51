"""The difference between two versions, as a person would tell it."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ....language.words import Words
from ....memory.household import read_profiles
from ....memory.records import Memory
from ....storage.journal import FORMAT_KEY
from ....storage.shape import Fields, Json
from .listed_habits import entries_in
from .marks import Mark
from .pages import HABITS, INSIGHTS, SOUL, USERS, Pages, Place

BANKS = "banks"
_OUT_OF_USE = ("faded", "merged", "withdrawn")
_BOOKKEEPING = {FORMAT_KEY, "last_compilation", "person", HABITS.field}


@dataclass(frozen=True, slots=True)
class VersionChange:
    """One thing that was added, removed or altered."""

    place: Place
    before: str | None
    after: str | None
    owner: str | None = None
    what: str | None = None
    """Its wording under `weekly.changes`, where added or removed doesn't say it."""

    @property
    def kind(self) -> str:
        """What happened."""
        plain = "altered" if self.before and self.after else "added"
        return self.what or (plain if self.after else "removed")

    def line(self, words: Words) -> str:
        """Put it into words."""
        place = self.place
        label = words.data("weekly.fields").get(place.field, place.field)
        if place.profile:
            label = words.say("weekly.of_profile", field=label, name=place.profile)
        what = "merged_into" if self.kind == "merged" and self.after else self.kind
        return words.say(
            f"weekly.changes.{what}", field=label, before=self.before, after=self.after
        )

    def as_json(self, words: Words) -> Json:
        """Return what an action or the panel shows."""
        place = self.place
        return {
            "file": place.file,
            "field": ".".join(filter(None, (place.profile, place.field))),
            "what": self.kind,
            "before": self.before,
            "after": self.after,
            "text": self.line(words),
        }


def compare(old: Pages, new: Pages) -> list[VersionChange]:
    """List what differs between two states of the files."""
    changes = list(_habits(old, new))
    for file in (SOUL, INSIGHTS):
        for field in old[file] | new[file]:
            changes += _field(Place(file, field), old, new, None)
    owners = {
        profile.slug: profile.person
        for pages in (old, new)
        for profile in read_profiles(Fields(pages[USERS])).everyone
    }
    for slug, person in owners.items():
        profiles = (pages[USERS].get(slug) for pages in (old, new))
        fields = {k: None for p in profiles if isinstance(p, dict) for k in p}
        for field in fields:
            changes += _field(Place(USERS, field, slug), old, new, person)
    return changes


def told(
    marks: Iterable[Mark],
    find: Callable[[str], Memory | None],
    unsaved: Iterable[Memory] = (),
) -> Iterator[VersionChange]:
    """Tell what became of memories: `before` left use, and `after` is in use."""
    drafts = {memory.id: memory for memory in unsaved}
    for mark in marks:
        if not (mark.what and (memory := drafts.get(mark.id) or find(mark.id))):
            continue
        before, after = None, None
        if mark.what in _OUT_OF_USE:
            before, kept = memory.text, find(str(mark.after.get("replaced_by")))
            if kept and kept.person == memory.person and kept.text != before:
                after = kept.text
        else:
            after = memory.text
        place = Place(BANKS, memory.bank)
        yield VersionChange(place, before, after, memory.person, mark.what)


def _field(
    place: Place, old: Pages, new: Pages, owner: str | None
) -> list[VersionChange]:
    if place.field in _BOOKKEEPING or place.field.startswith("_"):
        return []
    before, after = ([_text(i) for i in place.items(pages)] for pages in (old, new))
    went = [text for text in before if text not in after]
    came = [text for text in after if text not in before]
    if went and came and not isinstance(place.value(new), list):
        return [VersionChange(place, "; ".join(went), came[0], owner)]
    return [
        *(VersionChange(place, text, None, owner) for text in went),
        *(VersionChange(place, None, text, owner) for text in came),
    ]


def _habits(old: Pages, new: Pages) -> Iterator[VersionChange]:
    """Tell of habits that came, faded and went. Fresh counts alone are no news."""
    before, after = (
        {str(h.get("id")): h for h in entries_in(pages)} for pages in (old, new)
    )
    for name in before | after:
        was, now = before.get(name), after.get(name)
        if was is None or now is None:
            yield VersionChange(HABITS, _habit(was), _habit(now))
        elif ("fading_since" in was) != ("fading_since" in now):
            what = "fading" if "fading_since" in now else "resumed"
            yield VersionChange(HABITS, _habit(was), _habit(now), what=what)
        elif was.get("text") != now.get("text"):
            yield VersionChange(HABITS, _habit(was), _habit(now), what="drifted")


def _habit(habit: Json | None) -> str | None:
    return f"{habit.get('text')} ({habit.get('evidence')})" if habit else None


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
