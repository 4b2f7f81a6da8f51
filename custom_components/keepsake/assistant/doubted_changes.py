"""Lets the background model settle "does that replace …?" when nobody answered.

Its word alone replaces nothing: the two must also give one subject's place, time,
amount or name. A vital fact is only ever replaced by a person.
"""

import asyncio
import logging
from dataclasses import dataclass
from datetime import datetime, timedelta

import probatio
from homeassistant.util import dt as dt_util
from lru import LRU

from ..errors import RefusedError, StorageError
from ..language.words import Words
from ..memory.audience import Audience
from ..memory.memories import Memories
from ..memory.records import Memory
from ..memory.remembering import Remembering
from ..memory.restating import restating_for
from ..memory.superseding import Relation
from ..memory.vital import is_vital
from ..models.answers import json_value
from ..models.prompts import as_data, prompt
from ..models.writer import NoAnswerError, Writer

_LOGGER = logging.getLogger(__name__)

UNANSWERED_AFTER = timedelta(minutes=10)
_MAX_OPEN = 20
_VERDICTS = ("replaced", "both_hold")
_STRUCTURE = probatio.Schema({probatio.Required("verdict"): probatio.In(_VERDICTS)})


@dataclass(frozen=True, slots=True)
class DoubtedChange:
    """A question about two stored memories. It holds none of their text."""

    old_id: str
    new_id: str
    words: Words
    asked: datetime


class OpenDoubts:
    """The questions that have had no yes or no. After a restart, both facts stay."""

    def __init__(self) -> None:
        self._open: LRU[str, DoubtedChange] = LRU(_MAX_OPEN)

    def note(self, old: Memory, new: Memory, words: Words) -> None:
        """Take in a question that was just asked."""
        self._open[new.id] = DoubtedChange(old.id, new.id, words, dt_util.utcnow())

    def settle(self, new: Memory) -> None:
        """Drop a question that a person has answered."""
        self._open.pop(new.id, None)

    def take_due(self) -> list[DoubtedChange]:
        """Hand over those that have waited long enough."""
        before = dt_util.utcnow() - UNANSWERED_AFTER
        due = [doubt for doubt in self._open.values() if doubt.asked <= before]
        for doubt in due:
            del self._open[doubt.new_id]
        return due


@dataclass(frozen=True, slots=True)
class DoubtJudge:
    """Asks once about each doubt. Whatever goes wrong, both facts stay."""

    memories: Memories
    remembering: Remembering
    writer: Writer

    async def async_judge(self, doubts: list[DoubtedChange]) -> None:
        """Replace where the model and the words agree."""
        for doubt in doubts:
            try:
                await self._async_judge(doubt)
            except (NoAnswerError, RefusedError, StorageError) as err:
                _LOGGER.debug("A doubtful change stays open: %s", type(err).__name__)

    async def _async_judge(self, doubt: DoubtedChange) -> None:
        if not (pair := self._pair(doubt)) or not self.writer.has_model():
            return
        old, new = pair
        if not await asyncio.to_thread(_may_be_judged, doubt.words, old, new):
            return
        asked = prompt("changed", old=as_data(old.text), new=as_data(new.text))
        is_replaced = await self.writer.async_ask("changes", asked, _read, _STRUCTURE)
        now = self._pair(doubt)
        if is_replaced and now and [m.text for m in now] == [old.text, new.text]:
            await self.remembering.supersede(old.id, new.id, Audience(old.person))

    def _pair(self, doubt: DoubtedChange) -> tuple[Memory, Memory] | None:
        old, new = map(self.memories.find, (doubt.old_id, doubt.new_id))
        now = dt_util.now()
        if old and new and old.person == new.person and not new.replaces:
            return (old, new) if old.is_current(now) and new.is_current(now) else None
        return None


def _may_be_judged(words: Words, old: Memory, new: Memory) -> bool:
    """Tell whether it would have been clear, had it been given as a correction."""
    relation = restating_for(words).judge(old, new, corrects=True)
    return relation is Relation.REPLACES and not is_vital(old)


def _read(answer: str) -> bool:
    given = json_value(answer)
    verdict = given.get("verdict") if isinstance(given, dict) else None
    if verdict not in _VERDICTS:
        raise ValueError("No verdict")
    return bool(verdict == "replaced")
