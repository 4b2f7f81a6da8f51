"""The habits that insights.json lists, and those that a person took off the list."""

from collections.abc import Sequence
from contextlib import suppress

from ....errors import ShapeError
from ....storage.shape import Fields, Json
from ...habits.core.habit import Act
from ...habits.core.known import KnownHabit, read_habit
from .pages import HABITS, Pages

MOST_DISMISSED = 100


def entries_in(pages: Pages) -> list[Json]:
    """Return the list, less what only a sensor does, which it may hold from before."""
    return [
        item
        for item in HABITS.items(pages)
        if isinstance(item, dict)
        and Act(str(item.get("entity_id")), str(item.get("state"))).action
    ]


def habits_in(pages: Pages | None) -> list[KnownHabit]:
    """Read the habits. One that an edit has garbled is left to be found again."""
    habits = []
    for item in entries_in(pages) if pages else ():
        with suppress(ShapeError):
            habits.append(read_habit(Fields(item)))
    return habits


def dismissed(
    earlier: Sequence[KnownHabit], last: Pages | None, now: Pages
) -> tuple[KnownHabit, ...]:
    """Add what was deleted since the last version, and drop what was put back.

    Emptying the whole list dismisses nothing: it asks for a fresh start.
    """
    left = [item.get("id") for item in HABITS.items(now) if isinstance(item, dict)]
    listed = (*earlier, *(habits_in(last) if left else ()))
    gone = {known.id: known for known in listed if known.id not in left}
    return tuple(gone.values())[-MOST_DISMISSED:]
