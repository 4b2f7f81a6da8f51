"""Learns from each conversation once it has gone quiet."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util

from ...assistant.share_offers import ShareOffers
from ...assistant.turn import STATED, Reply, Turn
from ...errors import RefusedError, StorageError
from ...home.workers import HassWorkers
from ...language.words import Languages, Words
from ...memory.audience import Audience
from ...memory.forgetting import Forgetting
from ...memory.memories import Memories
from ...memory.records import Bank, Memory
from ...memory.remembering import Remembering, RememberStatus
from ...memory.texts import shortened
from ...models.answers import json_value
from ...models.prompts import as_data, prompt
from ...models.search import Search
from ...models.writer import NoAnswerError, Writer, async_in_halves
from ...storage.documents import Document
from ...storage.shape import Fields, stamp
from .core.admission import Admitted, Extracted, gate_for, read_findings

SOURCE = "talk"
BATCH = 12
RETRY_AFTER = timedelta(minutes=30)
_GIVE_UP_AFTER = timedelta(days=2)
STORE_AFTER = timedelta(seconds=2)
"""The queue is written whole, which would hold up a reply that is on its way out."""
_MAX_WAITING = 300
_MAX_KNOWN = 20
_MAX_TURN = 1_500


@dataclass(frozen=True, slots=True)
class Waiting:
    """A turn to learn from. Its words stay in the day log, where forgetting reaches."""

    id: str
    conversation_id: str
    language: str
    when: datetime


def read_waiting(stored: Fields) -> list[Waiting]:
    """Read the turns that were waiting at the last shutdown."""
    return [
        Waiting(
            item.required("id"), item.required("in"), item.required("language"), when
        )
        for item in stored.children("turns")
        if (when := item.moment("when"))
    ]


@dataclass(frozen=True, slots=True)
class Extraction:
    """Has a model read some turns, and stores what the gate lets through."""

    workers: HassWorkers
    languages: Languages
    memories: Memories
    remembering: Remembering
    search: Search
    writer: Writer
    forgetting: Forgetting
    offers: ShareOffers

    async def async_learn(self, turn_ids: Sequence[str], language: str) -> None:
        """Learn from turns of one conversation. Raises NoAnswerError."""
        await self.memories.loaded.wait()
        words = self.languages.get(language)
        admission = await self.workers.run(partial(gate_for, words))
        learned = self.memories.everything([*STATED, Bank.EMOTIONS])
        used = {source for memory in learned for source in memory.derived_from}
        new_turns = [
            t for i in turn_ids if i not in used and (t := self.memories.find(i))
        ]
        by_owner: dict[str | None, list[Memory]] = {}
        for turn in new_turns:
            if await self.workers.run(partial(admission.is_worth_reading, turn.text)):
                by_owner.setdefault(turn.person, []).append(turn)
        for person, turns in by_owner.items():
            audience = Audience(person)
            known = await self._async_known(turns, audience)
            ask = partial(self._async_ask, known=known)
            for finding in await async_in_halves(turns, ask):
                admit = partial(admission.admit, finding, turns, known)
                if not (new := await self.workers.run(admit)):
                    continue
                # Under the lock, so that a turn being taken back teaches nothing more.
                async with self.forgetting.lock:
                    if not self._was_forgotten(new, known):
                        await self._async_store(new, audience, known, words)

    async def _async_store(
        self, new: Admitted, audience: Audience, known: list[Memory], words: Words
    ) -> None:
        draft = self.memories.draft(new.text, new.bank, SOURCE, **new.fields)
        turn = self.memories.find(draft.derived_from[0])
        if turn is None or turn.person != audience.person:
            # Its owner was renamed or deleted while the model read.
            return
        with self.forgetting.changes.made_by(turn.id), suppress(RefusedError):
            stored = await self.remembering.remember(draft, audience)
            known.append(stored.memory)
            if stored.status is RememberStatus.CREATED:
                await self.offers.async_add(words, stored.memory, turn.text)

    def _was_forgotten(self, new: Admitted, known: Sequence[Memory]) -> bool:
        """Tell whether its turn, or what it restates, went while the model read."""
        restated = (memory.id for memory in known if memory.text == new.text)
        return not all(
            map(self.memories.find, (*new.fields["derived_from"], *restated))
        )

    async def _async_known(
        self, turns: Sequence[Memory], audience: Audience
    ) -> list[Memory]:
        matches = [
            match
            for turn in turns
            for match in await self.search.async_search(
                turn.text[:_MAX_TURN], audience, limit=6, banks=STATED
            )
        ]
        matches.sort(key=lambda match: -match.score)
        return list({m.memory.id: m.memory for m in matches}.values())[:_MAX_KNOWN]

    async def _async_ask(
        self, turns: Sequence[Memory], known: Sequence[Memory]
    ) -> list[Extracted]:
        # The assistant's replies are left out, so that they can't be learned.
        instructions = prompt(
            "extraction",
            date=f"{dt_util.as_local(turns[0].when):%A %F}",
            name=as_data(turns[0].speaker or "not known by name"),
            known="\n".join(
                f"{number}. {as_data(shortened(memory.text, 200))}"
                for number, memory in enumerate(known, 1)
            ),
            said="\n".join(as_data(turn.text[:_MAX_TURN]) for turn in turns),
        )
        return await self.writer.async_ask(
            "extraction",
            instructions,
            lambda answer: read_findings(json_value(answer)),
            attempts=2,
            divisible=len(turns) > 1,
        )


class Listening:
    """Collects turns, and hands each conversation's over together."""

    def __init__(
        self,
        workers: HassWorkers,
        extraction: Extraction,
        stored: Document[list[Waiting]],
        quiet: timedelta,
        may_run: Callable[[], bool],
    ) -> None:
        self._workers = workers
        self._extraction = extraction
        self._stored = stored
        self._waiting = list(stored.value)
        self._quiet = quiet
        self._may_run = may_run
        self._running = False
        self._not_before = dt_util.utcnow()
        self._cancel_storing: CALLBACK_TYPE | None = None

    def note(self, turn: Turn, reply: Reply) -> None:
        """Queue a turn, if it was a resident's talk."""
        if reply.route == "model" and turn.is_residents_talk:
            now, language = dt_util.utcnow(), turn.words.tag
            self._waiting.append(Waiting(turn.id, turn.conversation_id, language, now))
            del self._waiting[:-_MAX_WAITING]
            self._cancel_storing = self._cancel_storing or async_call_later(
                self._workers.hass, STORE_AFTER, self.async_flush
            )

    async def async_flush(self, _now: object = None) -> None:
        """Store the queue, if a turn has joined it."""
        if cancel := self._cancel_storing:
            self._cancel_storing = None
            cancel()
            await self._async_store()

    @callback
    def look(self, _now: object = None) -> None:
        """Start on the conversations that are over, if there are any."""
        if not self._running and self._next():
            self._running = True
            self._workers.background(self._async_work_off(), "learning")

    def _next(self) -> list[Waiting]:
        now = dt_util.utcnow()
        if not self._waiting or now < self._not_before or not self._may_run():
            return []
        conversations: dict[tuple[str, str], list[Waiting]] = {}
        for turn in self._waiting:
            conversations.setdefault((turn.conversation_id, turn.language), []).append(
                turn
            )
        for turns in conversations.values():
            if len(turns) > BATCH or abs(now - turns[-1].when) >= self._quiet:
                return turns[:BATCH]
        return []

    async def _async_work_off(self) -> None:
        try:
            while batch := self._next():
                self._waiting = [turn for turn in self._waiting if turn not in batch]
                if not await self._async_learn(batch):
                    now = dt_util.utcnow()
                    self._not_before = now + RETRY_AFTER
                    self._waiting += (t for t in batch if now - t.when < _GIVE_UP_AFTER)
                await self._async_store()
        finally:
            self._running = False

    async def _async_learn(self, batch: list[Waiting]) -> bool:
        """Tell whether the batch is done with. An outage is worth waiting out."""
        try:
            await self._extraction.async_learn([t.id for t in batch], batch[0].language)
        except NoAnswerError as err:
            return not err.is_temporary
        except StorageError:
            return False
        return True

    async def _async_store(self) -> None:
        turns = [
            {
                "id": t.id,
                "in": t.conversation_id,
                "language": t.language,
                "when": stamp(t.when),
            }
            for t in self._waiting
        ]
        with suppress(StorageError):
            await self._stored.update(lambda data: data.update(turns=turns), lazy=True)
