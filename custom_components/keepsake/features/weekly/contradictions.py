"""Asks the household which of two memories is right."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...approvals.proposal import fingerprint
from ...channels.buttons import Button, Press, Pressed
from ...channels.delivery import Delivery, Message
from ...language.rewording import rewordable
from ...language.words import Words
from ...memory.memories import Memories
from ...memory.records import Bank, Memory
from ...memory.restating import Restating
from ...memory.texts import shortened
from ...storage.store import Store
from .core.tidying import contradictions
from .core.versions import Versions

TOPIC = "clash"
QUESTIONS_A_WEEK = 3
_MOST_ASKED = 500
_LONGEST_QUOTE = 300
_CHOICES = ("older", "newer", "both")


@dataclass(frozen=True, slots=True)
class Clash:
    """Two memories of one owner that can hardly both be true."""

    older: Memory
    newer: Memory
    key: str
    """The same whichever is newer, and short enough for a button."""

    @classmethod
    def of(cls, older: Memory, newer: Memory) -> Clash:
        """Name a pair."""
        return cls(older, newer, fingerprint(sorted((older.id, newer.id)))[:16])

    def question(self, words: Words) -> str:
        """Put it to the household."""
        older, newer = (
            shortened(m.text, _LONGEST_QUOTE) for m in (self.older, self.newer)
        )
        return rewordable(
            words, "weekly.contradiction.question", older=older, newer=newer
        )


class Contradictions:
    """Each pair is asked about once, and nothing changes until someone answers."""

    def __init__(
        self,
        words: Words,
        store: Store,
        memories: Memories,
        restating: Restating,
        versions: Versions,
        delivery: Delivery,
    ) -> None:
        self._words, self._store, self._memories = words, store, memories
        self._restating, self._versions = restating, versions
        self._delivery = delivery

    async def async_open(self) -> list[Clash]:
        """List those that nobody has been asked about, newest first."""
        asked = set(self._versions.version_list.value.asked)
        return await self._async_find(lambda clash: clash.key not in asked)

    async def async_ask(self) -> None:
        """Send this week's questions, a private one only to its owner."""
        audiences = map(self._delivery.audience_of, self._delivery.targets)
        reached = {owner for audience in audiences for owner in audience.owners}
        clashes = [c for c in await self.async_open() if c.newer.person in reached]
        clashes = clashes[:QUESTIONS_A_WEEK]
        for clash in clashes:
            buttons = [
                Button(
                    rewordable(self._words, f"weekly.contradiction.buttons.{choice}"),
                    TOPIC,
                    f"{clash.key}:{self._named(clash, choice)}",
                )
                for choice in _CHOICES
            ]
            await self._delivery.async_send(
                Message(
                    clash.question(self._words),
                    person=clash.newer.person,
                    buttons=buttons,
                    link="/keepsake/memory",
                    key=f"{TOPIC}:{clash.key}",
                    sources=(clash.older.id, clash.newer.id),
                )
            )
        if keys := [clash.key for clash in clashes]:
            await self._versions.note(
                lambda old: replace(old, asked=(*old.asked, *keys)[-_MOST_ASKED:])
            )

    async def async_pressed(self, press: Press) -> Pressed:
        """Keep the one that was chosen. The other stays as its history."""
        key, _, chosen = press.value.partition(":")
        clash = next(iter(await self._async_find(lambda c: c.key == key)), None)
        pair = (clash.older, clash.newer) if clash else ()
        if not pair or any(self._memories.find(m.id) != m for m in pair):
            return Pressed(rewordable(self._words, "weekly.contradiction.gone"))
        if not press.speaker.audience.sees(pair[0].person):
            return Pressed(
                rewordable(self._words, "weekly.contradiction.not_yours"), False
            )
        for right, wrong in (pair, pair[::-1]):
            if chosen == fingerprint(right.id)[:8]:
                await self._memories.save(
                    [
                        replace(wrong, replaced_by=right.id),
                        replace(
                            right, inferred=False, replaces=right.replaces or wrong.id
                        ),
                    ]
                )
                text = shortened(right.text, _LONGEST_QUOTE)
                return Pressed(
                    rewordable(self._words, "weekly.contradiction.chosen", text=text)
                )
        return Pressed(rewordable(self._words, "weekly.contradiction.kept"))

    def _named(self, clash: Clash, choice: str) -> str:
        """Name the memory itself: which is newer may change before the press."""
        memory = {"older": clash.older, "newer": clash.newer}.get(choice)
        return fingerprint(memory.id)[:8] if memory else choice

    async def _async_find(self, wanted: Callable[[Clash], bool]) -> list[Clash]:
        await self._memories.loaded.wait()
        now = self._store.now()
        known = self._memories.everything((Bank.FACTS, Bank.PREFERENCES))

        def find() -> list[Clash]:
            current = (memory for memory in known if memory.is_current(now))
            pairs = contradictions(current, self._restating)
            return list(filter(wanted, (Clash.of(*pair) for pair in pairs)))

        return await self._store.workers.run(find)
