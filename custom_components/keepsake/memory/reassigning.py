"""Gives everything of one owner in the memory folder to another, or erases it.

It goes file by file, so that a year's archive is never in memory at once, and going
through a file again changes nothing more.
"""

from functools import partial
from typing import Any

from ..errors import Trouble
from ..storage.folder import Folder
from ..storage.shape import Fields, Json
from ..storage.store import Store
from ..storage.transactions import Transaction
from .days import ARCHIVE
from .household import read_profiles
from .owner_register import REGISTER

_USERS, _RULES, _LESSONS = "users.json", "rules.json", "snapshots/versions.json"
_COPIES = "snapshots/version-"
# A proposal has to stay as it was approved, and is the household's anyway.
_LEFT_ALONE = (REGISTER, "proposals.json", "audit/", "journal/last_good/")
_UNUSABLE = (Trouble.BROKEN, Trouble.NEWER)


async def reassign(store: Store, old: str, new: str | None) -> bool:
    """Move an owner's things, or with None erase them. Tell whether there were any."""
    found: list[bool] = []

    def edit_profiles(users: Json, ledger: Json) -> None:
        slugs = _move_profiles(users, old, new)
        _move_lessons(ledger, slugs)
        found.append(bool(slugs))

    def edit(name: str, data: Json) -> None:
        found.append(_move_in_file(name, data, old, new))

    if await store.use(partial(_may_hold, name=_USERS, owner=old)):
        await store.submit(Transaction(names=[_USERS, _LESSONS], edit=edit_profiles))
    # The archive is listed last, as a day may move there meanwhile.
    for archived in (False, True):
        for name in await store.use(partial(_names, archived=archived)):
            if await store.use(partial(_may_hold, name=name, owner=old)):
                await store.submit(Transaction(names=[name], edit=partial(edit, name)))
    return any(found)


def _names(folder: Folder, *, archived: bool) -> list[str]:
    if archived:
        return folder.all_names(ARCHIVE)
    paths = (*folder.root.glob("*.json"), *folder.root.glob("*/*.json"))
    names = {path.relative_to(folder.root).as_posix() for path in paths}
    return sorted(
        name
        for name in names.union(folder.journal.pending) - {_USERS}
        if folder.kind_of(name) not in (None, ARCHIVE)
        and not name.startswith(_LEFT_ALONE)
    )


def _may_hold(folder: Folder, name: str, owner: str) -> bool:
    """Refuse if the owner is in a file that can't be rewritten: they'd stay in it."""
    needle = owner
    if name == _USERS or name.startswith(_COPIES):
        # A profile may go by its person's name alone, written with spaces.
        needle = owner.partition(".")[2].partition("_")[0]
    if not folder.mentions(name, [needle]):
        # The last good copy of a broken file is in use, and may hold more than it.
        return (name, Trouble.BROKEN) in folder.problems
    folder.read(name)
    folder.check_usable(name, *_UNUSABLE)
    return True


def _move_in_file(name: str, data: Json, old: str, new: str | None) -> bool:
    if name.startswith(_COPIES):
        users = (data.get("files") or {}).get(_USERS) or {}
        return bool(_move_profiles(users, old, new))
    had_phrases = name == _RULES and _move_phrases(data, old, new)
    is_state = name.startswith("journal/")
    return move_records(data, old, new, is_state=is_state) or had_phrases


def move_records(
    node: Any, old: str, new: str | None, *, is_state: bool = False
) -> bool:
    """Change in place the records, at any depth, that name an owner.

    In working state an owner may also be a key, or whom something was said `to`.
    """

    def fields(record: Any) -> list[str]:
        return [
            key
            for key, value in (record.items() if isinstance(record, dict) else ())
            if value == old
            and (key.rpartition("_")[2] == "person" or (is_state and key == "to"))
        ]

    found = False
    slots = list(node) if isinstance(node, dict) else range(len(node) - 1, -1, -1)
    for slot in slots:
        value = node[slot]
        named, is_key = fields(value), is_state and slot == old
        found = found or is_key or bool(named)
        if new is None and (named or is_key):
            del node[slot]
            continue
        for key in named:
            value[key] = new
        if is_key:
            node.setdefault(new, node.pop(slot))
        if isinstance(value, dict | list):
            found = move_records(value, old, new, is_state=is_state) or found
    return found


def _move_phrases(book: Json, old: str, new: str | None) -> bool:
    """Move the phrases of the household's rules that only this owner has used."""
    found = False
    for rule in list(book.get("rules") or ()):
        private = rule.get("private") or {}
        theirs = [phrase for phrase, owner in private.items() if owner == old]
        found = found or bool(theirs)
        if new:
            private.update(dict.fromkeys(theirs, new))
        elif theirs:
            rule["private"] = {p: o for p, o in private.items() if o != old}
            rule["phrases"] = [
                phrase
                for phrase in Fields(rule).texts("phrases")
                if phrase not in theirs
            ]
            if not rule["phrases"]:
                book["rules"].remove(rule)
    return found


def _move_profiles(users: Json, old: str, new: str | None) -> dict[str, str | None]:
    """Move an owner's profiles, and tell under which name each now stands."""
    profiles = read_profiles(Fields(users)).everyone
    kept = next((p.slug for p in profiles if p.person == new), None)
    slugs: dict[str, str | None] = {}
    for slug in (p.slug for p in profiles if p.person == old):
        slugs[slug] = new and (kept or slug)
        if new is None:
            del users[slug]
        elif kept:
            _merge(users[kept], users.pop(slug))
        else:
            users[slug]["person"] = new
    return slugs


def _merge(kept: Json, other: Json) -> None:
    """Add one profile to another. Where the two differ, both values are listed."""
    for key, value in other.items():
        if key == "person" or value in (None, "", [], kept.get(key)):
            continue
        if kept.get(key) in (None, "", []):
            kept[key] = value
        else:
            known = _as_list(kept[key])
            kept[key] = known + [item for item in _as_list(value) if item not in known]


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _move_lessons(ledger: Json, slugs: dict[str, str | None]) -> None:
    """Keep what the weekly compile learned for a profile with that profile."""
    for lesson in list(ledger.get("lessons") or ()):
        if (slug := lesson.get("profile")) in slugs:
            lesson["profile"] = slugs[slug]
            if slugs[slug] is None:
                ledger["lessons"].remove(lesson)
