"""The reminders at hand, and the changes to their file."""

import asyncio
import logging
from collections.abc import Iterable, Iterator

from ....errors import StorageError
from ....signals import Signal
from ....storage.documents import Document
from ....storage.patches import Patch, addition, amendment
from ....storage.transactions import Transaction
from .reminder import ITEMS, Reminder, write_reminder

_LOGGER = logging.getLogger(__name__)


class ReminderStore:
    """A change shows at once, so that nothing acts on a reminder twice."""

    def __init__(self, document: Document[list[Reminder]]) -> None:
        self.changed = Signal[[]]()
        self._document = document
        self._all = {reminder.id: reminder for reminder in document.value}
        # By id: what the file holds, and what it should.
        self._unsaved: dict[str, tuple[Reminder, Reminder]] = {}
        self._recording: set[asyncio.Event] = set()
        document.changed.listen(self._take)

    def __iter__(self) -> Iterator[Reminder]:
        return iter(tuple(self._all.values()))

    def __len__(self) -> int:
        return len(self._all)

    def get(self, reminder_id: str) -> Reminder | None:
        """Return a reminder, whoever may see it."""
        return self._all.get(reminder_id)

    async def save(
        self, put: Iterable[Reminder] = (), drop: Iterable[str] = ()
    ) -> None:
        """Add, change and remove reminders, all or none."""
        name, patches = self._document.name, []
        for reminder_id in drop:
            self._all.pop(reminder_id, None)
            patches.append(Patch(name, (ITEMS, ("id", reminder_id)), remove=True))
        changed = {i: self._all[i] for i in self._unsaved if i in self._all}
        changed |= {reminder.id: reminder for reminder in put}
        for new in changed.values():
            old = self._unsaved.get(new.id, (self._all.get(new.id),))[0]
            if old:
                patches += amendment(
                    name, ITEMS, write_reminder(old), write_reminder(new)
                )
            else:
                patches.append(addition(name, ITEMS, write_reminder(new)))
            self._all[new.id] = new
        if not patches:
            return
        stored = self._document.store.submit(Transaction(patches=patches))
        self.changed.send()
        await stored
        for reminder_id in changed:
            self._unsaved.pop(reminder_id, None)

    async def record(self, reminder: Reminder) -> None:
        """Store what has happened to a reminder. It holds even if the disk refuses."""
        if (old := self._all.get(reminder.id)) is None:
            return
        stored = self._unsaved.get(reminder.id, (old,))[0]
        self._recording.add(recorded := asyncio.Event())
        try:
            await self.save([reminder])
        except StorageError as err:
            _LOGGER.debug("Reminder %s is not stored yet: %s", reminder.id, err.key)
            self._unsaved[reminder.id] = stored, reminder
            if reminder.id in self._all:
                self._all[reminder.id] = reminder
                self.changed.send()
        finally:
            self._recording.remove(recorded)
            recorded.set()

    async def wait_for_records(self) -> None:
        """Wait until it is known what the file holds, as the next record needs."""
        for recorded in tuple(self._recording):
            await recorded.wait()

    async def catch_up(self) -> None:
        """Store what the disk refused earlier, if it takes it now."""
        for _, reminder in tuple(self._unsaved.values())[:1]:
            await self.record(reminder)

    def _take(self) -> None:
        self._all = {reminder.id: reminder for reminder in self._document.value}
        for reminder_id, (stored, wanted) in tuple(self._unsaved.items()):
            if self._all.get(reminder_id) == stored:
                self._all[reminder_id] = wanted
            else:
                del self._unsaved[reminder_id]
        self.changed.send()
