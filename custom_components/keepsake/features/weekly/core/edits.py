"""Checks a model's edits one by one, and makes those that pass."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum

from ....memory.household import read_profiles
from ....memory.secrets import holds_secret
from ....recall.terms import fold
from ....storage.shape import Fields
from .lessons import Lesson
from .pages import INSIGHTS, PENDING, RULES, SOUL, TONE, USERS, Pages, Place
from .week import Source, Vocabulary, WeekPart

LONGEST_TEXT = 200
MOST_ITEMS = 12
EDITS_A_WEEK = {SOUL: 3, USERS: 5, INSIGHTS: 8}
"""In users.json, for each profile."""
SUPPORTED_SHARE = 0.25
PENDING_TIME = timedelta(weeks=4)
_KEYS = {"op", "field", "text", "evidence"}
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")


class Reason(StrEnum):
    """Why an edit was rejected. Each has its words under `weekly.reasons`."""

    NO_ANSWER = "no_answer"
    UNREAD = "unread"
    SHAPE = "shape"
    OUT_OF_REACH = "out_of_reach"
    OWNERSHIP = "ownership"
    SIZE = "size"
    SECRET = "secret"
    EVIDENCE = "evidence"
    UNSUPPORTED = "unsupported"
    ALREADY_THERE = "already_there"
    NOT_THERE = "not_there"
    EDITED_BY_HAND = "edited_by_hand"
    BROKEN_FILE = "broken_file"
    TOO_MANY = "too_many"


class RejectedError(Exception):
    """An edit failed a check."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Editable:
    """A field within the model's reach."""

    file: str
    single: bool = False
    days: int = 1
    """On how many different days the evidence has to fall."""


# `restrictions` is missing on purpose: it silences alerts, which only a person may do.
EDITABLE = {
    "tone": Editable(SOUL, single=True),
    "behavior_rules": Editable(SOUL),
    "detected_patterns": Editable(INSIGHTS, days=2),
    "pending_items": Editable(INSIGHTS),
    "response_style": Editable(USERS, single=True),
    "preferred_temperature": Editable(USERS, single=True),
    "interests": Editable(USERS),
    "observed_patterns": Editable(USERS, days=2),
}


@dataclass(frozen=True, slots=True)
class Edit:
    """A well-formed edit whose evidence holds."""

    field: str
    text: str
    evidence: tuple[str, ...]
    remove: bool = False
    person: str | None = None


def fields_for(person: str | None) -> list[str]:
    """List what may be edited from the household's part, or from a resident's."""
    return [
        name
        for name, editable in EDITABLE.items()
        if (editable.file == USERS) == (person is not None)
    ]


def place_of(field: str, person: str | None, pages: Pages) -> Place:
    """Find a field. A resident with no profile gets a name for one."""
    if person is None:
        return Place(EDITABLE[field].file, field)
    for profile in read_profiles(Fields(pages[USERS])).everyone:
        if profile.person == person:
            return Place(USERS, field, profile.slug)
    slug = person.partition(".")[2]
    while slug in pages[USERS] or slug == "person":
        slug += "_"
    return Place(USERS, field, slug)


def read_edit(raw: object, part: WeekPart, vocabulary: Vocabulary) -> Edit:
    """Check what needs no file: shape, reach, ownership, size and evidence."""
    if not isinstance(raw, dict) or not isinstance(field := raw.get("field"), str):
        raise RejectedError(Reason.SHAPE)
    if field not in EDITABLE:
        raise RejectedError(Reason.OUT_OF_REACH)
    if field not in fields_for(part.person):
        raise RejectedError(Reason.OWNERSHIP)
    text, cited = raw.get("text"), raw.get("evidence", [])
    if (
        not raw.keys() <= _KEYS
        or raw.get("op") not in ("add", "remove")
        or not isinstance(text, str)
        or not (text := " ".join(text.split()))
        or not text.isprintable()
        or not isinstance(cited, list)
    ):
        raise RejectedError(Reason.SHAPE)
    if len(text) > LONGEST_TEXT:
        raise RejectedError(Reason.SIZE)
    if holds_secret(text):
        raise RejectedError(Reason.SECRET)
    labels = dict.fromkeys(str(label).strip("[] ") for label in cited)
    if not labels or not labels.keys() <= part.sources.keys():
        raise RejectedError(Reason.EVIDENCE)
    sources = [part.sources[label] for label in labels]
    remove = raw["op"] == "remove"
    _check_support(text, sources, 1 if remove else EDITABLE[field].days, vocabulary)
    if not remove and not _numbers(text) <= _numbers(" ".join(s.text for s in sources)):
        raise RejectedError(Reason.UNSUPPORTED)
    return Edit(field, text, tuple(s.id for s in sources), remove, part.person)


def _check_support(
    text: str, sources: Sequence[Source], days: int, vocabulary: Vocabulary
) -> None:
    wanted = vocabulary.of(text)
    shared = [wanted & vocabulary.of(source.text) for source in sources]
    found = len(frozenset[str]().union(*shared))
    if not found or found < SUPPORTED_SHARE * len(wanted):
        raise RejectedError(Reason.UNSUPPORTED)
    if len({s.day for s, words in zip(sources, shared, strict=True) if words}) < days:
        raise RejectedError(Reason.EVIDENCE)


def _numbers(text: str) -> set[float]:
    return {float(number.replace(",", ".")) for number in _NUMBER.findall(text)}


class Revision:
    """The files as they are now, taking edits that were made from an older reading."""

    def __init__(
        self,
        pages: Pages,
        lessons: list[Lesson],
        as_read: Pages,
        today: date,
        stock_tone: str,
    ) -> None:
        self._pages, self._lessons, self._today = pages, lessons, today
        self._stock_tone = stock_tone
        self._meanwhile = {
            (field, person): place_of(field, person, pages).value(pages)
            != place_of(field, person, as_read).value(as_read)
            for person in _people(pages) | _people(as_read) | {None}
            for field in fields_for(person)
        }

    def make(self, edit: Edit, locked: Collection[str] = ()) -> None:
        """Change the files, or note that approval is needed. Raises RejectedError."""
        if EDITABLE[edit.field].file in locked:
            raise RejectedError(Reason.BROKEN_FILE)
        if self._meanwhile.get((edit.field, edit.person)):
            raise RejectedError(Reason.EDITED_BY_HAND)
        place = place_of(edit.field, edit.person, self._pages)
        same = next(
            (i for i in place.items(self._pages) if _plain(i) == _plain(edit.text)),
            None,
        )
        if not edit.remove:
            if same is not None:
                raise RejectedError(Reason.ALREADY_THERE)
            self._add(edit, place)
        elif same is None:
            raise RejectedError(Reason.NOT_THERE)
        # A rule that is in the file was approved, so it is a person's as well.
        elif place == RULES or not (lesson := self._lesson(place, same)):
            raise RejectedError(Reason.EDITED_BY_HAND)
        else:
            self._retire(lesson, lesson.replaced)

    def drop_stale_items(self) -> None:
        """Retire learned to-dos that nobody has spoken of for weeks."""
        for lesson in self._standing(PENDING):
            if self._today - lesson.learned >= PENDING_TIME:
                self._retire(lesson)

    def _add(self, edit: Edit, place: Place) -> None:
        here = [lesson for lesson in self._lessons if lesson.place == place]
        if any(
            _plain(old.text) == _plain(edit.text) and not old.retired for old in here
        ):
            # It was learned before and is gone: a person took it out, or said no.
            raise RejectedError(Reason.EDITED_BY_HAND)
        if self._used(place) >= EDITS_A_WEEK[place.file]:
            raise RejectedError(Reason.TOO_MANY)
        new = Lesson(
            place=place, text=edit.text, evidence=edit.evidence, learned=self._today
        )
        items, ours = place.items(self._pages), self._standing(place)
        single = EDITABLE[edit.field].single
        theirs = single and len(items) > len(ours) and items != [self._stock_tone]
        if place == RULES or (place == TONE and theirs):
            replaced = str(items[0]) if single else ""
            self._lessons.append(replace(new, to_propose=True, replaced=replaced))
            return
        if theirs:
            raise RejectedError(Reason.EDITED_BY_HAND)
        if single:
            new = replace(new, replaced=str(items[0]) if items else "")
        elif len(ours) >= MOST_ITEMS:
            ours = ours[:1]
        else:
            ours = []
        for lesson in ours:
            self._retire(lesson)
        if edit.person and place.profile not in self._pages[USERS]:
            replace(place, field="person").put(self._pages, edit.person)
        place.put(
            self._pages, new.text if single else [*place.items(self._pages), new.text]
        )
        self._lessons.append(new)

    def _used(self, place: Place) -> int:
        return sum(
            (lesson.place.file, lesson.place.profile) == (place.file, place.profile)
            and (self._today - lesson.learned).days < 7
            for lesson in self._lessons
        )

    def _lesson(self, place: Place, text: object) -> Lesson | None:
        found = (s for s in self._lessons[::-1] if (s.place, s.text) == (place, text))
        return next(found, None)

    def _standing(self, place: Place) -> list[Lesson]:
        """List the lessons that are in a place now, in the file's order."""
        found = (self._lesson(place, item) for item in place.items(self._pages))
        return list(dict.fromkeys(filter(None, found)))

    def _retire(self, lesson: Lesson, instead: str = "") -> None:
        lesson.place.take_out(self._pages, lesson.text, instead)
        self._lessons[self._lessons.index(lesson)] = replace(lesson, retired=True)


def _people(pages: Pages) -> set[str | None]:
    return {profile.person for profile in read_profiles(Fields(pages[USERS])).everyone}


def _plain(text: object) -> str:
    return " ".join(fold(str(text)).split()).rstrip(".!。")
