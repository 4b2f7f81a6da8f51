"""Asks whether everyone may know a fact that is private only by default."""

import asyncio
from collections import Counter, deque
from contextlib import suppress
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ..errors import StorageError
from ..home.people import Channel, People
from ..language.words import Words
from ..memory.records import Bank, Memory
from ..memory.sensitivity import asks_for_secrecy, sounds_private
from ..memory.vital import is_vital
from ..storage.documents import Document
from ..storage.shape import Fields
from .storing import Storing, quoted
from .turn import Reply, Turn

OFFERS_FILE = "journal/share_offers.json"
MOST_A_DAY = 3
"""For each person, besides those that are asked in the turn that told the fact."""
_MAX_WAITING = 100
_MAX_PLEA = 200
_HEEDED_FOR = timedelta(minutes=10)
_ASKED_WITHIN = timedelta(days=7)


def read_offers(stored: Fields) -> tuple[str, ...]:
    """Read the ids of the memories that nobody has been asked about yet."""
    return stored.texts("waiting")


class ShareOffers:
    """Each fact is asked about once, of its owner, where nobody else hears it."""

    def __init__(
        self, people: People, storing: Storing, stored: Document[tuple[str, ...]]
    ) -> None:
        self._people = people
        self.storing = storing
        self._stored = stored
        self._waiting = list(stored.value)
        self._day = dt_util.now().date()
        self._asked = Counter[str]()
        self._pleas = deque[tuple[str, datetime]](maxlen=_MAX_WAITING)

    async def async_add(self, words: Words, memory: Memory, said: str) -> None:
        """Queue a new memory, unless the words that it came from hint at a secret."""

        def is_for_all() -> bool:
            is_taste = memory.bank is not Bank.FACTS and not is_vital(memory)
            return not is_taste and not any(
                sounds_private(words, text, memory.speaker)
                for text in (said, memory.text)
            )

        if (
            memory.person
            and not memory.inferred
            and any(s.entity_id != memory.person for s in self._people.residents())
            and await asyncio.to_thread(is_for_all)
        ):
            await self._async_keep([*self._waiting, memory.id][-_MAX_WAITING:])

    async def async_afterthought(self, turn: Turn, reply: Reply) -> None:
        """Put the question after a reply that has none of its own."""
        person = turn.audience.person
        if not person or turn.nested:
            return
        if len(turn.text) <= _MAX_PLEA and asks_for_secrecy(turn.words, turn.text):
            self._pleas.append((person, dt_util.now()))
        own = [memory for memory in self._current() if memory.person == person]
        if hushed := [memory for memory in own if self._is_hushed(memory)]:
            await self._async_drop(hushed)
            return
        if (
            reply.question
            or reply.continues
            or reply.failed
            or not turn.record.logged
            or not (turn.by_person or turn.speaker.user_id)
            or any(remark.question for remark in turn.draft.remarks)
        ):
            return
        if memory := next((m for m in own if turn.id in m.derived_from), None):
            asking = self.storing.offer_to_share(
                turn, memory, quotes=True, replaces=True
            )
        elif memory := self._next(turn, person, own):
            # Learning keeps both versions of a fact that may have changed.
            outdated = await self.storing.async_outdated_by(turn, memory)
            doubted = outdated.memory if outdated and outdated.is_likely else None
            offer = self.storing.offer_to_share(turn, memory, doubted, replaces=True)
            turn.provenance.recalled.append(memory)
            told = turn.words.say("fact_replies.told", text=quoted(turn.words, memory))
            asking = Reply(f"{told} {offer.text}", offer.route, offer.question)
        else:
            return
        turn.draft.remarks.append(asking)
        await self._async_drop([memory])

    def _is_hushed(self, memory: Memory) -> bool:
        """Tell whether "keep that to yourself" followed the turn that told it."""
        return any(
            person == memory.person and timedelta() <= when - memory.when < _HEEDED_FOR
            for person, when in self._pleas
        )

    def _current(self) -> list[Memory]:
        now = dt_util.now()
        found = map(self.storing.memories.find, self._waiting)
        return [
            m for m in found if m and m.is_current(now) and now - m.when < _ASKED_WITHIN
        ]

    def _next(self, turn: Turn, person: str, own: list[Memory]) -> Memory | None:
        if (today := dt_util.now().date()) != self._day:
            self._day, self._asked = today, Counter()
        if turn.speaker.channel is Channel.SATELLITE:
            # Whoever is in the room hears it, so only what was said aloud is repeated.
            own = [memory for memory in own if self._was_spoken(memory)]
        if not own or self._asked[person] >= MOST_A_DAY:
            return None
        self._asked[person] += 1
        return max(own, key=is_vital)

    def _was_spoken(self, memory: Memory) -> bool:
        sources = (memory, *map(self.storing.memories.find, memory.derived_from))
        return any(each and each.source == Channel.SATELLITE for each in sources)

    async def _async_drop(self, done: list[Memory]) -> None:
        ids = {memory.id for memory in done}
        await self._async_keep([each for each in self._waiting if each not in ids])

    async def _async_keep(self, waiting: list[str]) -> None:
        self._waiting = waiting
        with suppress(StorageError):
            await self._stored.update(
                lambda data: data.update(waiting=waiting), lazy=True
            )
