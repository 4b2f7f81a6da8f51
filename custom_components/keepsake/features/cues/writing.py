"""Decides when a batch of memories is given cues, and stores them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...assistant.turn import Reply, Turn
from ...errors import StorageError
from ...memory.records import Bank, Memory
from ...models.writer import NoAnswerError
from ...runtime.memory import OpenMemory
from .asking import ATTEMPTS, CueSource
from .core.answer import CueSuggestion
from .core.backlog import CueBacklog, needs_cues

BATCH = 12
# Cues are asked for only while the day's calls, of every kind, are within these shares
# of the cap. The rest is for learning from talk, the briefing and the weekly compile.
_SHARE_FOR_NEW = 0.6
_SHARE_FOR_OLD = 0.25
_FIRST_PAUSE = timedelta(minutes=10)
_LONGEST_PAUSE = timedelta(days=1)
_MAY_BE_VITAL = (Bank.FACTS, Bank.PREFERENCES)


@dataclass(frozen=True, slots=True)
class CuePace:
    """What holds the calls back."""

    quiet: timedelta
    """How long to wait for more facts that could share a call."""
    daily_calls: int
    may_run: Callable[[], bool]


class CueWriting:
    """Works through the memories that have no cues, one call at a time."""

    def __init__(self, memory: OpenMemory, source: CueSource, pace: CuePace) -> None:
        self._memories, self._forgetting = memory.memories, memory.forgetting
        self._source, self._pace = source, pace
        self._backlog = CueBacklog()
        self._size = BATCH
        self._pause = _FIRST_PAUSE
        self._not_before = dt_util.utcnow()
        self._running = False

    def note(self, put: Sequence[Memory], gone: Collection[str]) -> None:
        """Take in a change to the memories."""
        was_idle = not self._backlog
        self._backlog.note(put, gone, dt_util.utcnow())
        if was_idle and self._backlog:
            self._wait(self._pace.quiet)

    def close(self) -> None:
        """Let go of the facts after an unload, long before a full collection would."""
        self._backlog = CueBacklog()

    def give_way(self, _turn: Turn, reply: Reply) -> None:
        """Leave the model to a conversation, and then to what is learned from it."""
        if reply.route == "model":
            self._wait(2 * self._pace.quiet)

    @callback
    def look(self, _now: object = None) -> None:
        """Start on a batch, if one is due."""
        wait = self._not_before - dt_util.utcnow()
        # A longer wait than the longest began under a clock that was wrong.
        if self._running or not self._backlog or timedelta() < wait <= _LONGEST_PAUSE:
            return
        calls, cap = self._source.writer.calls_today, self._pace.daily_calls
        if (
            calls >= min(_SHARE_FOR_NEW * cap, cap - ATTEMPTS)
            or not self._pace.may_run()
        ):
            return
        catch_up = calls < _SHARE_FOR_OLD * cap
        if batch := self._backlog.batch(self._size, catch_up=catch_up):
            self._running = True
            self._source.workers.background(self._async_run(batch), "cues")

    async def _async_run(self, batch: list[Memory]) -> None:
        try:
            # The encoder is the best judge of cues, and is worth waiting for.
            if (await self._source.search.async_progress()).encoder != "loading":
                await self._async_write(batch)
        except NoAnswerError as err:
            if err.reason in {"cut_off", "timeout"} and len(batch) > 1:
                self._size = len(batch) // 2
                return
            if not err.is_temporary:
                self._backlog.drop([memory.id for memory in batch])
            self._back_off()
        except StorageError:
            self._back_off()
        finally:
            self._running = False

    async def _async_write(self, chosen: list[Memory]) -> None:
        now = dt_util.utcnow()
        self._backlog.drop([m.id for m in chosen if not needs_cues(m, now)])
        if not (batch := [m for m in chosen if self._current(m)]):
            return
        kept = await self._source.async_suggest(batch)
        # Those that got none are asked about again after a restart, which a change of
        # model brings with it.
        self._backlog.drop([memory.id for memory in batch if self._current(memory)])
        if not kept:
            self._back_off()
            return
        self._pause, self._size = _FIRST_PAUSE, min(self._size + 1, BATCH)
        async with self._forgetting.lock:
            put = [
                _with_cues(memory, each)
                for each in kept
                if (memory := self._current(batch[each.place]))
            ]
            await self._memories.save(put, lazy=True)

    def _current(self, asked: Memory) -> Memory | None:
        """Return a memory as it is now, if it is still the one that was asked about."""
        now = self._memories.find(asked.id)
        is_same = now and (now.text, now.person) == (asked.text, asked.person)
        return now if now and is_same and needs_cues(now, dt_util.utcnow()) else None

    def _back_off(self) -> None:
        self._wait(self._pause)
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)

    def _wait(self, time: timedelta) -> None:
        now = dt_util.utcnow()
        if not now + time < self._not_before <= now + _LONGEST_PAUSE:
            self._not_before = now + time


def _with_cues(memory: Memory, suggestion: CueSuggestion) -> Memory:
    """Add the cues. A model may call a fact vital, but never overrules a person."""
    is_open = memory.vital is None and not memory.inferred
    confirmed = suggestion.vital and is_open and memory.bank in _MAY_BE_VITAL
    return replace(memory, cues=suggestion.cues, vital=confirmed or memory.vital)
