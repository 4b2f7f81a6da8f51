"""Keeps `mutes.json`."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace

from homeassistant.util import dt as dt_util

from ...errors import RefusedError
from ...language.words import Words
from ...storage.documents import Document
from ...storage.shape import Fields, Json
from .core.file_formats import MUTES, dump_mute, parse_mute
from .core.findings import Finding
from .core.mutes import EVERYTHING, Mute, Mutes

MOST_MUTES = 500
_RESTORABLE = 20


class Muting:
    """What the household has asked not to hear, for a day or for good."""

    def __init__(self, file: Document[Mutes]) -> None:
        self.changed = file.changed
        self._file = file
        self._removed: deque[Mute] = deque(maxlen=_RESTORABLE)

    @property
    def mutes(self) -> Mutes:
        """The mutes in the file, those that have run out included."""
        return self._file.value

    def current(self) -> list[Mute]:
        """List the mutes that have not run out."""
        return self.mutes.in_force(dt_util.utcnow().timestamp())

    def covers(self, finding: Finding) -> bool:
        """Tell whether a finding is muted."""
        return self.mutes.cover(finding, dt_util.utcnow().timestamp())

    def covers_entity(self, entity_id: str) -> bool:
        """Tell whether nothing at all is to be said about an entity."""
        return self.mutes.cover_entity(entity_id, dt_util.utcnow().timestamp())

    def describe(self, mute: Mute, words: Words) -> str:
        """Say what a mute silences, and until when."""
        what = mute.name
        if mute.kind:
            kind = words.say(f"caretaker.kinds.{mute.kind}")
            everything = EVERYTHING in mute.subjects
            what = (
                kind
                if everything
                else words.say("caretaker.mute.kind", name=what, kind=kind)
            )
        if mute.until is None:
            return what
        until = f"{dt_util.as_local(mute.until):%H:%M}"
        return words.say("caretaker.mute.until", what=what, time=until)

    async def async_add(self, mute: Mute) -> None:
        """Store a mute, in place of an earlier one of the same thing."""
        if len(self.current()) >= MOST_MUTES:
            raise RefusedError("too_many_mutes", limit=MOST_MUTES)
        await self._async_rewrite(
            lambda old: None if old.id == mute.id else old, [mute]
        )

    async def async_remove(self, mute_id: str) -> None:
        """Undo a mute."""
        if not (found := [mute for mute in self.current() if mute.id == mute_id]):
            raise RefusedError("unknown_mute")
        await self._async_rewrite(lambda old: None if old.id == mute_id else old)
        self._removed.extendleft(found)

    async def async_restore(self, mute_id: str) -> None:
        """Bring back a mute that was just removed, with the end that it had."""
        if not (mute := next((m for m in self._removed if m.id == mute_id), None)):
            raise RefusedError("too_late_to_undo")
        await self.async_add(mute)

    async def async_rename(self, old_id: str, new_id: str) -> None:
        """Follow an entity to its new id."""

        def renamed(mute: Mute) -> Mute:
            subjects = (new_id if s == old_id else s for s in mute.subjects)
            return replace(mute, subjects=tuple(subjects))

        if any(old_id in mute.subjects for mute in self.current()):
            await self._async_rewrite(renamed)

    async def _async_rewrite(
        self, change: Callable[[Mute], Mute | None], added: Iterable[Mute] = ()
    ) -> None:
        now = dt_util.now()

        def edit(data: Json) -> None:
            kept = []
            for item in Fields(data, now.tzinfo).children(MUTES):
                old = parse_mute(item)
                if (new := change(old)) and new.in_force(now.timestamp()):
                    kept.append(item.data if new == old else item.data | dump_mute(new))
            data[MUTES] = [*kept, *map(dump_mute, added)]

        await self._file.update(edit)
