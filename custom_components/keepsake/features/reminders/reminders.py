"""Sets, lists and changes reminders, whichever way the request came."""

import logging
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from time import monotonic

from homeassistant.util import dt as dt_util
from lru import LRU

from ...errors import RefusedError
from ...home.people import Channel, Speaker
from ...language.times import Recurrence, next_occurrence
from ...memory.erased import Erased
from ...memory.secrets import holds_secret
from ...memory.texts import checked
from ...storage.store import Store
from .core import changes
from .core.choosing import in_order
from .core.reminder import Outcome, Reminder
from .core.store import ReminderStore

_LOGGER = logging.getLogger(__name__)

MAX_REMINDERS = 3_000
MAX_FROM_ONE_PERSON = 2_000
MAX_IN_AN_HOUR = 2_500
"""From one person, or from all automations. It stops a loop, but no import."""
MAX_LENGTH = 500
MAX_DELIVERED = 200
KEPT_FOR = timedelta(days=7)
"""How long a delivered reminder can still be snoozed or marked as done."""
USUAL_HOUR = 9
USUAL_SNOOZE = timedelta(minutes=10)
LONGEST_SNOOZE = timedelta(days=366)
# A template's "now" is a moment old by the time that it gets here.
_JUST_PASSED = timedelta(minutes=1)
_TURNS_TAKEN_BACK = 50
_HOUR = 3600

type Change = Callable[[Reminder], Reminder | None]


class Reminders:
    """Every refusal is a `RefusedError`, and changes nothing."""

    def __init__(
        self, folder: Store, store: ReminderStore, new_id: Callable[[], str]
    ) -> None:
        self.store = store
        self._folder = folder
        self._new_id = new_id
        self._before: LRU[str, list[Reminder]] = LRU(_TURNS_TAKEN_BACK)
        self._set_at: defaultdict[str | None, deque[float]] = defaultdict(deque)

    def draft(self, text: str, speaker: Speaker, person: str | None) -> Reminder:
        """Begin a reminder from a speaker, with no time yet."""
        is_shared = speaker.channel is Channel.SATELLITE and speaker.person is None
        return Reminder(
            id=self._new_id(),
            text=text,
            created=dt_util.now().replace(microsecond=0),
            person=person,
            from_person=speaker.person,
            from_name=speaker.name,
            place=speaker.place,
            overheard=speaker.overheard or is_shared,
        )

    async def async_add(self, draft: Reminder) -> Reminder:
        """Check a reminder and store it."""
        reminder = await self._folder.workers.run(partial(_checked, draft))
        if reminder.due and not reminder.cause:
            self._check_time(reminder.due)
        kept = [each for each in self.store if not _is_over(each)]
        if len(kept) >= MAX_REMINDERS:
            raise RefusedError("too_many_reminders", limit=MAX_REMINDERS)
        if sum(r.from_person == draft.from_person for r in kept) >= MAX_FROM_ONE_PERSON:
            raise RefusedError("too_many_reminders", limit=MAX_FROM_ONE_PERSON)
        self._count(draft.from_person)
        await self.store.save([reminder])
        _LOGGER.debug("Reminder %s is set for %s", reminder.id, reminder.due)
        return reminder

    def visible(self, speaker: Speaker) -> list[Reminder]:
        """List what a speaker may see, delivered ones too, the next first."""
        audience, place = speaker.audience, speaker.place
        return in_order(r for r in self.store if r.is_seen_by(audience, place))

    def waiting(self, speaker: Speaker) -> list[Reminder]:
        """List those of them that are still to come, or to be heard."""
        return [r for r in self.visible(speaker) if not _is_over(r)]

    def find(self, reminder_id: str, speaker: Speaker) -> Reminder:
        """Return a reminder. Someone else's is as unknown as one that isn't there."""
        found = self.store.get(reminder_id)
        is_automation = speaker == Speaker(channel=Channel.ACTION)
        if found and (
            found.is_seen_by(speaker.audience, speaker.place)
            or (is_automation and not found.from_person and not found.derived_from)
        ):
            return found
        raise RefusedError("unknown_reminder", id=reminder_id)

    async def async_finish(
        self, reminder: Reminder, turn_id: str | None = None
    ) -> Reminder | None:
        """Mark it as done. A repeat goes on, and is returned."""
        finish = partial(changes.finished, now=dt_util.now())
        return await self.async_change(reminder.id, finish, turn_id)

    async def async_snooze(
        self,
        reminder: Reminder,
        until: timedelta | datetime | None = None,
        turn_id: str | None = None,
    ) -> Reminder:
        """Have it come again after a while, or at a time."""
        now = dt_util.now().replace(microsecond=0)
        change: Change
        if isinstance(until, datetime):
            self._check_time(until)
            change = partial(changes.snoozed_until, until=until)
        else:
            self._check_time(now)
            change = partial(changes.snoozed_for, length=until or USUAL_SNOOZE, now=now)
        return await self.async_change(reminder.id, change, turn_id) or reminder

    async def async_move(
        self, reminder: Reminder, due: datetime, repeat: str | None, turn_id: str | None
    ) -> Reminder:
        """Give it another time."""
        self._check_time(due)
        change = partial(changes.moved, due=due, repeat=repeat)
        return await self.async_change(reminder.id, change, turn_id) or reminder

    async def async_cancel(
        self, reminders: Iterable[Reminder], turn_id: str | None = None
    ) -> None:
        """Remove reminders, with their repeats."""
        found = [r for each in reminders if (r := self.store.get(each.id))]
        await self.store.save(drop=[reminder.id for reminder in found])
        self._note(turn_id, found)

    async def async_change(
        self, reminder_id: str, change: Change, turn_id: str | None = None
    ) -> Reminder | None:
        """Apply a change on a thread, again if the reminder changed meanwhile."""
        while old := self.store.get(reminder_id):
            new = await self._folder.workers.run(partial(change, old))
            if self.store.get(reminder_id) == old:
                await self.store.save([new] if new else [], [] if new else [old.id])
                self._note(turn_id, [old])
                return new
        raise RefusedError("unknown_reminder", id=reminder_id)

    async def async_take_back(self, change_id: str, speaker: Speaker) -> None:
        """Put reminders back as they were before a turn, or a tap in the panel."""
        before = self._before.get(change_id, [])
        if not before or not all(r.is_seen_by(speaker.audience) for r in before):
            raise RefusedError("too_late_to_undo")
        del self._before[change_id]
        await self.store.save(before)

    async def async_erase(self, erased: Erased) -> None:
        """Drop what was made from something forgotten, and undo a turn's changes."""
        restored = self._before.pop(erased.id, [])
        for turn_id, before in self._before.items():
            if turn_id in erased.ids or any(_is_from(r, erased) for r in before):
                del self._before[turn_id]
        gone = [reminder for reminder in self.store if _is_from(reminder, erased)]
        restored = [r for r in restored if not _is_from(r, erased)]
        await self.store.save(restored, [reminder.id for reminder in gone])
        if gone:
            await self._async_purge(gone)

    async def async_forget(self, reminder: Reminder) -> None:
        """Remove a reminder from the file and from every copy of it."""
        self._before.clear()
        await self.store.save(drop=[reminder.id])
        await self._async_purge([reminder])

    def follow_owner(self, _old: str, _new: str | None) -> None:
        """Let no undoing bring back a reminder under its former owner."""
        self._before.clear()

    async def async_tidy(self) -> None:
        """Drop delivered reminders that are old, or too many."""
        over = [reminder for reminder in self.store if _is_over(reminder)]
        over.sort(key=lambda r: r.delivered or r.created, reverse=True)
        old = over[MAX_DELIVERED:]
        if self._folder.clock.is_trusted:
            limit = dt_util.now() - KEPT_FOR
            old += [
                r for r in over[:MAX_DELIVERED] if (r.delivered or r.created) < limit
            ]
        await self.store.save(drop=[reminder.id for reminder in old])

    async def _async_purge(self, gone: list[Reminder]) -> None:
        await self._folder.purge(
            [r.id for r in gone], [r.text.casefold() for r in gone]
        )

    def _count(self, sender: str | None) -> None:
        times, now = self._set_at[sender], monotonic()
        while times and times[0] <= now - _HOUR:
            times.popleft()
        if len(times) >= MAX_IN_AN_HOUR:
            raise RefusedError("reminders_too_fast", limit=MAX_IN_AN_HOUR)
        times.append(now)

    def _note(self, turn_id: str | None, before: list[Reminder]) -> None:
        if turn_id:
            self._before[turn_id] = before + self._before.get(turn_id, [])

    def _check_time(self, due: datetime) -> None:
        if not self._folder.clock.is_trusted:
            raise RefusedError("reminder_clock")
        if due < dt_util.utcnow() - _JUST_PASSED:
            raise RefusedError("reminder_passed", time=f"{due:%Y-%m-%d %H:%M}")


def _checked(draft: Reminder) -> Reminder:
    if len(draft.text) > MAX_LENGTH:
        raise RefusedError("too_long", field="text", limit=MAX_LENGTH)
    draft = replace(draft, text=checked(draft.text))
    if holds_secret(draft.text):
        raise RefusedError("reminder_secret")
    if draft.repeat is None or draft.due is None:
        return draft
    first = draft.last_done or draft.due
    after = draft.last_done or first - timedelta(seconds=1)
    after = max(after, draft.created - _JUST_PASSED)
    try:
        repeat = str(Recurrence.parse(draft.repeat))
        due = next_occurrence(repeat, first, after)
    except (ValueError, OverflowError) as err:
        raise RefusedError("invalid_field", field="repeat", reason=err) from err
    if due is None:
        raise RefusedError("reminder_never")
    return replace(draft, repeat=repeat, first=first, due=due)


def _is_over(reminder: Reminder) -> bool:
    return not reminder.is_coming and reminder.outcome is Outcome.DELIVERED


def _is_from(reminder: Reminder, erased: Erased) -> bool:
    return not erased.ids.isdisjoint(reminder.sources)
