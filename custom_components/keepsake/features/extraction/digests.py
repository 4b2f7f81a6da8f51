"""Each night, digests the day's talk to about a tenth, for each owner apart."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import partial

from ...home.workers import HassWorkers
from ...language.words import Words
from ...memory.daylog import DayLog
from ...memory.facts.scraps import is_scrap
from ...memory.memories import Memories
from ...memory.records import Bank, Memory
from ...memory.secrets import redact
from ...models.answers import plain_text
from ...models.prompts import as_data, prompt
from ...models.writer import NoAnswerError, Writer
from ...storage.documents import Document
from ...storage.shape import Fields
from .core.gist import gist

SOURCE = "digest"
MIN_LENGTH = 80
MAX_LENGTH = 3_000
_CATCH_UP_DAYS = 7
# A small model's context holds no more, and a shorter day isn't worth a call.
_FOR_A_MODEL = range(10 * MIN_LENGTH, 16_000)


def read_digested(digested: Fields) -> date | None:
    """Read the last day that was digested."""
    return digested.day("until")


@dataclass(frozen=True, slots=True)
class Digests:
    """Writes into the bank `sessions`."""

    workers: HassWorkers
    words: Words
    daylog: DayLog
    memories: Memories
    writer: Writer | None
    """None when no model is to read what people said."""
    digested: Document[date | None]

    async def async_run(self, due: datetime) -> None:
        """Digest each day since the last. One whose digest was forgotten stays so."""
        await self.memories.loaded.wait()
        for back in range(_CATCH_UP_DAYS, 0, -1):
            day = due.date() - timedelta(days=back)
            last = self.digested.value
            if last is None or not day <= last < due.date():
                await self._async_digest(day)
                await self.digested.update(partial(dict.update, until=day.isoformat()))

    async def _async_digest(self, day: date) -> None:
        owners: dict[str | None, list[Memory]] = {}
        for entry in await self.daylog.read_all(day):
            if (turn := entry.as_memory()) and not is_scrap(self.words, turn.text):
                owners.setdefault(turn.person, []).append(turn)
        for person, turns in owners.items():
            name = hashlib.blake2s(
                f"{day} {person}".encode(), digest_size=6
            ).hexdigest()
            if self.memories.find(name):
                continue
            text, by_model = await self._async_shorten(day, turns)
            # A turn may have been forgotten while the model was reading it.
            if not all(self.memories.find(turn.id) for turn in turns):
                turns[:] = [turn for turn in turns if self.memories.find(turn.id)]
                text, by_model = await self._async_gist(turns), False
            # And its owner may have been renamed or deleted.
            if text and (latest := self.memories.find(turns[-1].id)):
                digest = self.memories.draft(
                    redact(text),
                    Bank.SESSIONS,
                    SOURCE,
                    id=name,
                    when=turns[-1].when,
                    person=latest.person,
                    speaker=turns[-1].speaker if person else None,
                    inferred=by_model,
                    derived_from=tuple(turn.id for turn in turns),
                )
                await self.memories.save([digest])

    async def _async_shorten(self, day: date, turns: list[Memory]) -> tuple[str, bool]:
        if self.writer and sum(len(turn.text) for turn in turns) in _FOR_A_MODEL:
            name = turns[-1].speaker if turns[-1].person else None
            instructions = prompt(
                "digest",
                name=as_data(name or "the household"),
                date=day.isoformat(),
                length=_length(turns),
                said="\n".join(as_data(turn.text) for turn in turns),
            )
            check = partial(plain_text, limit=_length(turns) * 3 // 2)
            with suppress(NoAnswerError):
                text = await self.writer.async_ask(
                    "digest", instructions, check, attempts=2
                )
                return text, True
        return await self._async_gist(turns), False

    async def _async_gist(self, turns: list[Memory]) -> str:
        texts = [turn.text for turn in turns]
        return await self.workers.run(partial(gist, self.words, texts, _length(turns)))


def _length(turns: list[Memory]) -> int:
    return min(max(sum(len(turn.text) for turn in turns) // 10, MIN_LENGTH), MAX_LENGTH)
