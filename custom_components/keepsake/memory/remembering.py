"""The way a statement becomes a memory: checked, then new, reinforcing or replacing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from ..errors import RefusedError
from ..storage.store import Store
from .audience import Audience
from .banks import DEFAULT_PRIORITY
from .facts.dating import dated
from .memories import Memories
from .records import Bank, Memory
from .restating import Restating
from .secrets import holds_secret
from .texts import checked
from .vital import is_vital

MAX_MEMORIES = 500_000
_MAX_SOURCES = 20
# So many memories, with so many characters, are compared without a thread.
_FEW, _LITTLE = 500, 20_000
_RESTATABLE = (Bank.FACTS, Bank.PREFERENCES, Bank.GOALS, Bank.EXPERIENCE)


class RememberStatus(StrEnum):
    """What remembering came to."""

    CREATED = "created"
    REINFORCED = "reinforced"
    REPLACED = "replaced"


@dataclass(frozen=True, slots=True)
class Remembered:
    """The memory as it is now stored."""

    memory: Memory
    status: RememberStatus


class Remembering:
    """Stores statements. Whoever calls it has settled who may own the draft."""

    def __init__(
        self, store: Store, memories: Memories, restating: Restating, *, emotions: bool
    ) -> None:
        self.restating = restating
        self._store = store
        self._memories = memories
        self.keeps_emotions = emotions

    def check(self, draft: Memory) -> Memory:
        """Return a draft fit to store, or refuse it."""
        draft = replace(draft, text=checked(draft.text))
        if draft.bank is Bank.GOALS and "status" not in draft.details:
            defaults = {"priority": DEFAULT_PRIORITY, "status": "open"}
            draft = replace(draft, details=defaults | dict(draft.details))
        written = [draft.text, draft.tags, draft.cues, dict(draft.details)]
        if any(map(holds_secret, _texts(written))):
            raise RefusedError("secret")
        if draft.bank is Bank.EMOTIONS and not self.keeps_emotions:
            raise RefusedError("emotions_off")
        if draft.bank is Bank.EMOTIONS and draft.person is None:
            raise RefusedError("emotion_needs_person")
        if len(self._memories) >= MAX_MEMORIES:
            raise RefusedError("memory_full", limit=MAX_MEMORIES)
        return draft

    async def prepare(self, draft: Memory) -> Memory:
        """Check a draft, and write its relative days as dates."""
        draft, now = self.check(draft), self._store.now()
        return await self._store.workers.run(
            partial(dated, draft, now, self.restating.words)
        )

    async def remember(self, draft: Memory, audience: Audience) -> Remembered:
        """Store a draft. `audience` limits what `draft.replaces` may name."""
        draft = await self.prepare(draft)
        await self._memories.loaded.wait()
        if draft.replaces:
            draft = await self._as_vital_as(draft, draft.replaces)
            put, result = self._replacing(draft, audience)
        elif known := self._same_as(draft, await self._restated(draft)):
            put = [self._reinforced(known, draft)]
            result = Remembered(put[0], RememberStatus.REINFORCED)
        else:
            put, result = [draft], Remembered(draft, RememberStatus.CREATED)
        await self._memories.save(put)
        return result

    async def supersede(self, old_id: str, new_id: str, audience: Audience) -> None:
        """Let one stored memory replace another."""
        known = self._memories.get(new_id, audience)
        marked = known and await self._as_vital_as(known, old_id)
        # It may have been forgotten or edited meanwhile.
        if not (marked and (new := self._memories.get(new_id, audience))):
            raise RefusedError("unknown_memory", field="id", id=new_id)
        new = replace(new, vital=marked.vital)
        put, _ = self._replacing(replace(new, replaces=old_id), audience)
        await self._memories.save(put)

    async def _as_vital_as(self, draft: Memory, old_id: str) -> Memory:
        """Keep "it's gone up to 75" vital, if only the old words named a medicine."""
        old = self._memories.find(old_id)
        is_lost = (
            old
            and draft.vital is None
            and await self._store.workers.run(
                lambda: is_vital(old) and not is_vital(draft)
            )
        )
        return replace(draft, vital=True) if is_lost else draft

    def _replacing(
        self, draft: Memory, audience: Audience
    ) -> tuple[list[Memory], Remembered]:
        if not (old := self._memories.get(draft.replaces or "", audience)):
            raise RefusedError("unknown_memory", field="replaces", id=draft.replaces)
        if old.replaced_by:
            raise RefusedError("already_replaced", id=old.id, newer=old.replaced_by)
        if draft.inferred and not old.inferred:
            raise RefusedError("inferred_replaces_stated")
        if draft.text == old.text and not draft.cues:
            draft = replace(draft, cues=old.cues)
        if old.vital and draft.vital is None:
            draft = replace(draft, vital=True)
        put = [replace(old, replaced_by=draft.id), draft]
        return put, Remembered(draft, RememberStatus.REPLACED)

    def _reinforced(self, known: Memory, draft: Memory) -> Memory:
        if draft.derived_from and set(draft.derived_from) <= set(known.derived_from):
            return known
        news = {} if draft.inferred and not known.inferred else dict(draft.details)
        if news.get("priority") == DEFAULT_PRIORITY:
            del news["priority"]
        if progress := news.get("progress"):
            news["progress"] = [*known.details.get("progress", ()), *progress]
        return replace(
            known,
            reinforced=known.reinforced + 1,
            last_reinforced=draft.when,
            faded=False,
            inferred=known.inferred and draft.inferred,
            expires=known.expires if draft.inferred else draft.expires,
            tags=tuple(dict.fromkeys(known.tags + draft.tags)),
            derived_from=(known.derived_from + draft.derived_from)[-_MAX_SOURCES:],
            cues=draft.cues or known.cues,
            vital=known.vital if draft.vital is None else draft.vital,
            details={**known.details, **news},
        )

    async def _restated(self, draft: Memory) -> list[str]:
        """Name the memories that say the same, up to the moment that this returns."""
        if draft.bank not in _RESTATABLE:
            return []
        found: list[str] = []
        unread = self._memories.everything([draft.bank])

        def note(put: Sequence[Memory], _gone: Sequence[str]) -> None:
            unread.extend(put)

        stop_listening = self._memories.changed.listen(note)
        try:
            while unread:
                work = partial(self._saying_the_same, draft, unread.copy())
                is_little = len(unread) <= _FEW and (
                    sum(len(memory.text) for memory in (draft, *unread)) < _LITTLE
                )
                unread.clear()
                found += work() if is_little else await self._store.workers.run(work)
        finally:
            stop_listening()
        return found

    def _saying_the_same(self, draft: Memory, memories: list[Memory]) -> list[str]:
        key = self._key(draft)
        likely = self.restating.may_restate(draft.text, memories)
        return [memory.id for memory in likely if self._key(memory) == key]

    def _same_as(self, draft: Memory, restated: Sequence[str]) -> Memory | None:
        now = self._store.now()
        for memory_id in restated:
            known = self._memories.find(memory_id)
            if (
                known
                and known.is_current(now)
                and known.details.get("status", "open") == "open"
                and self._key(known) == self._key(draft)
                and not _differ(known, draft)
            ):
                return known
        return None

    def _key(self, memory: Memory) -> tuple[str, str | None, str]:
        return (
            memory.bank,
            memory.person,
            self.restating.key(memory.text, memory.speaker),
        )


def _differ(known: Memory, draft: Memory) -> bool:
    """Tell two experiences apart that have one title, but not the same story."""
    return draft.bank is Bank.EXPERIENCE and any(
        str(known.details.get(field, value)).casefold() != str(value).casefold()
        for field, value in draft.details.items()
    )


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
