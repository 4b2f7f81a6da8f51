"""Takes one version's changes out of the files, and leaves what was changed since."""

from typing import Any

from ....storage.pieces import clone
from .pages import Pages

_ABSENT: Any = object()


def without_changes(before: Pages, after: Pages, now: Pages) -> Pages:
    """Return the files as they are now, less the step from `before` to `after`."""
    pages: Pages = clone(_reverted(before, after, now))
    return pages


def _reverted(before: Any, after: Any, now: Any) -> Any:
    if now == after:
        return before
    if before == after:
        return now
    if isinstance(now, dict | list):
        was, became = (type(now)() if v is _ABSENT else v for v in (before, after))
        if type(was) is type(became) is type(now):
            revert = _reverted_keys if isinstance(now, dict) else _reverted_items
            return revert(was, became, now)
    return now


def _reverted_keys(before: Any, after: Any, now: Any) -> dict[str, Any]:
    values = {
        key: _reverted(*(each.get(key, _ABSENT) for each in (before, after, now)))
        for key in now | before
    }
    # What stays of a profile must stay its owner's.
    if "person" in now:
        values["person"] = now["person"]
    return {key: value for key, value in values.items() if value is not _ABSENT}


def _reverted_items(before: Any, after: Any, now: Any) -> list[Any]:
    was, became = ({_identity(item): item for item in each} for each in (before, after))
    items = []
    for item in now:
        if (key := _identity(item)) in was:
            items.append(was[key] if item == became.get(key) else item)
        elif key not in became:
            items.append(item)
    known = {*became, *map(_identity, now)}
    for position, (key, item) in enumerate(was.items()):
        if key not in known:
            items.insert(position, item)
    return items


def _identity(item: object) -> str:
    """Know a habit by its id, since its counts change every week."""
    return repr(item.get("id", item) if isinstance(item, dict) else item)
