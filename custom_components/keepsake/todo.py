"""The household's goals as a to-do list."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, override

from homeassistant.components.todo import TodoItem, TodoListEntity
from homeassistant.components.todo.const import TodoItemStatus, TodoListEntityFeature
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .entity import KeepsakeEntity
from .errors import KeepsakeError
from .home.requests import translated
from .memory.audience import HOUSEHOLD
from .memory.goals import Goal
from .memory.records import Bank, Memory
from .runtime import KeepsakeConfigEntry

PARALLEL_UPDATES = 0
_DATED = re.compile(r"(\d{4}-\d\d-\d\d): (.+)")


async def async_setup_entry(
    hass: HomeAssistant,
    entry: KeepsakeConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the list."""
    async_add_entities([GoalList(entry)])


class GoalList(KeepsakeEntity, TodoListEntity):
    """An item's description is its progress notes, one to a line."""

    _attr_translation_key = "goals"
    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.DELETE_TODO_ITEM
        | TodoListEntityFeature.SET_DUE_DATE_ON_ITEM
        | TodoListEntityFeature.SET_DESCRIPTION_ON_ITEM
    )

    def __init__(self, entry: KeepsakeConfigEntry) -> None:
        super().__init__(entry, "goals")
        self._memory = entry.runtime_data.memory
        self._shown: dict[str, TodoItem] = {}

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the bank."""
        self.async_on_remove(self._memory.memories.changed.listen(self._changed))
        self._read()

    @override
    async def async_create_todo_item(self, item: TodoItem) -> None:
        """Add a goal."""
        with _translating():
            details = {"due": _due(item), "progress": _notes(item)}
            await self._memory.goals.add(item.summary or "", "todo", details)

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        """Change a goal."""
        changes: dict[str, Any] = {
            "text": item.summary or "",
            "status": "done" if item.status == TodoItemStatus.COMPLETED else "open",
            "due": _due(item),
        }
        shown = self._shown.get(item.uid or "")
        if shown and shown.description != item.description:
            changes["progress"] = _notes(item)
        with _translating():
            await self._memory.goals.update(item.uid or "", HOUSEHOLD, changes)

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        """Forget goals."""
        with _translating():
            for uid in uids:
                if uid in self._shown:
                    await self._memory.forgetting.forget(uid, HOUSEHOLD)

    @callback
    def _changed(self, put: Sequence[Memory], gone: Sequence[str]) -> None:
        is_touched = any(m.bank is Bank.GOALS or m.id in self._shown for m in put)
        if is_touched or not self._shown.keys().isdisjoint(gone):
            self._read()
            self.async_write_ha_state()

    def _read(self) -> None:
        goals = self._memory.goals.listing(HOUSEHOLD, None)
        self._shown = {g.memory.id: _item(g) for g in goals if g.status != "dropped"}
        self._attr_todo_items = list(self._shown.values())


def _item(goal: Goal) -> TodoItem:
    is_done = goal.status == "done"
    lines = (f"{day}: {' '.join(note.split())}" for day, note in goal.progress)
    return TodoItem(
        uid=goal.memory.id,
        summary=goal.memory.text,
        status=TodoItemStatus.COMPLETED if is_done else TodoItemStatus.NEEDS_ACTION,
        due=goal.due,
        description="\n".join(lines) or None,
    )


def _due(item: TodoItem) -> str | None:
    return item.due.isoformat() if item.due else None


def _notes(item: TodoItem) -> list[Any]:
    notes: list[Any] = []
    for line in filter(None, map(str.strip, (item.description or "").splitlines())):
        dated = _DATED.fullmatch(line)
        if dated and dt_util.parse_date(dated[1]):
            notes.append({"date": dated[1], "note": dated[2]})
        else:
            notes.append(line)
    return notes


@contextmanager
def _translating() -> Iterator[None]:
    try:
        yield
    except KeepsakeError as err:
        raise translated(err) from err
