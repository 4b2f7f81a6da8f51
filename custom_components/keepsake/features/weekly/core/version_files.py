"""What `snapshots/` holds: a list of versions, and a copy of the files for each."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from ....language.words import Words
from ....memory.household import read_insights, read_profiles, read_soul
from ....storage.folder import FileKind
from ....storage.journal import FORMAT_KEY, FORMAT_VERSION
from ....storage.shape import Fields, Json, stamp, without_blanks
from ...habits.core.known import KnownHabit, read_habit, write_habit
from .lessons import Lesson, read_lesson, write_lesson
from .marks import Mark
from .pages import FILES, INSIGHTS, SOUL, USERS, Pages

VERSION_LIST = "snapshots/versions.json"


class VersionCause(StrEnum):
    """What made a version."""

    FIRST = "first"
    BY_HAND = "by_hand"
    WEEKLY_COMPILE = "weekly_compile"
    APPROVAL = "approval"
    ROLLBACK = "rollback"


@dataclass(frozen=True, slots=True)
class Version:
    """One state of the files."""

    number: int
    when: datetime
    cause: VersionCause
    changes: int = 0
    restored: int | None = None
    undid: int | None = None
    """The one version whose changes it took back."""

    def title(self, words: Words) -> str:
        """Say what made it."""
        if self.undid:
            return words.say("weekly.causes.undo", undid=self.undid)
        return words.say(f"weekly.causes.{self.cause}", restored=self.restored)


@dataclass(frozen=True, slots=True)
class VersionList:
    """The versions, oldest first, and what the weekly compile must remember."""

    versions: tuple[Version, ...] = ()
    lessons: tuple[Lesson, ...] = ()
    dismissed: tuple[KnownHabit, ...] = ()
    """Habits that a person deleted from insights.json."""
    asked: tuple[str, ...] = ()
    """The contradictions that the household has been asked about, by their ids."""
    reported: int = 0
    """The last version that a weekly report covered."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The files as a version left them, and what it did to memories."""

    pages: Pages | None
    """None when the copy has been deleted."""
    marks: tuple[Mark, ...] = ()


def snapshot_name(number: int) -> str:
    """Name the file of a version."""
    return f"snapshots/version-{number}.json"


def read_version_list(fields: Fields) -> VersionList:
    """Read the list of versions. Raises ShapeError."""
    return VersionList(
        tuple(map(_read_version, fields.children("versions"))),
        tuple(map(read_lesson, fields.children("lessons"))),
        tuple(map(read_habit, fields.children("dismissed_habits"))),
        fields.texts("asked"),
        int(fields.number("reported") or 0),
    )


def write_version_list(version_list: VersionList) -> Json:
    """Return the stored form."""
    return {
        "versions": [
            without_blanks(
                {
                    "version": version.number,
                    "when": stamp(version.when),
                    "cause": version.cause.value,
                    "changes": version.changes,
                    "restored": version.restored,
                    "undid": version.undid,
                }
            )
            for version in version_list.versions
        ],
        "lessons": list(map(write_lesson, version_list.lessons)),
        "dismissed_habits": list(map(write_habit, version_list.dismissed)),
        "asked": list(version_list.asked),
        "reported": version_list.reported,
    }


def write_snapshot(snapshot: Snapshot) -> Json:
    """Return the stored form."""
    return {"files": snapshot.pages, "memories": [m.write() for m in snapshot.marks]}


def read_snapshot(fields: Fields) -> Snapshot:
    """Read a version's copy. Raises ShapeError."""
    files = fields.child("files")
    # A copy has to be as sound as the file that it may be restored to.
    read_soul(files.child(SOUL))
    read_profiles(files.child(USERS))
    read_insights(files.child(INSIGHTS))
    return Snapshot(
        {name: files.child(name).data for name in FILES} if files.data else None,
        tuple(map(Mark.read, fields.children("memories"))),
    )


def _read_version(fields: Fields) -> Version:
    number, when = fields.number("version"), fields.moment("when")
    if number is None or not 0 < number < 10**9:
        raise fields.wrong("version", "number")
    if when is None:
        raise fields.wrong("when", "missing")
    return Version(
        int(number),
        when,
        VersionCause(fields.choice("cause", VersionCause, VersionCause.BY_HAND)),
        int(fields.number("changes") or 0),
        int(fields.number("restored") or 0) or None,
        int(fields.number("undid") or 0) or None,
    )


SNAPSHOTS = FileKind(
    directory="snapshots",
    pattern=r"version-\d+\.json",
    parse=lambda _, fields: read_snapshot(fields),
    blank=lambda _: {FORMAT_KEY: FORMAT_VERSION},
)
