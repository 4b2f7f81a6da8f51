"""Counts background calls, and holds them back while a provider refuses them."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from homeassistant.util import dt as dt_util

from ..errors import StorageError
from ..storage.documents import Document
from ..storage.shape import Fields, Json, stamp

FIRST_PAUSE = timedelta(minutes=2)
LONGEST_PAUSE = timedelta(hours=2)
# A pause that ends further ahead than this began under a clock that was wrong.
_IMPLAUSIBLY_AHEAD = timedelta(days=2)


@dataclass(frozen=True, slots=True)
class ModelPause:
    """A model is left alone until some time."""

    model: str
    reason: str
    until: datetime
    in_a_row: int


@dataclass(frozen=True, slots=True)
class Calls:
    """What outlasts a restart about the calls to a model."""

    day: date | None
    count: int
    pause: ModelPause | None
    trusted_agent: str | None
    """It was seen to take its tools from the chat log."""
    may_search: str | None
    """The model that an admin allowed in spite of its web search."""


def read_calls(calls: Fields) -> Calls:
    """Read what was stored."""
    stored, pause = calls.child("pause"), None
    if until := stored.moment("until"):
        in_a_row = int(stored.number("in_a_row") or 1)
        pause = ModelPause(
            stored.required("model"), stored.required("reason"), until, in_a_row
        )
    return Calls(
        calls.day("date"),
        int(calls.number("count") or 0),
        pause,
        calls.text("trusted_agent"),
        calls.text("may_search"),
    )


class CallBudget:
    """Works from memory, so that a full disk lifts neither the cap nor a pause."""

    def __init__(self, model: str, daily_calls: int, stored: Document[Calls]) -> None:
        self._model = model
        self._daily_calls = daily_calls
        self._stored = stored
        self._calls = stored.value
        if self._calls.pause and self._calls.pause.model != model:
            self._calls = replace(self._calls, pause=None)

    @property
    def calls_today(self) -> int:
        """Count today's calls, retries included."""
        return self._calls.count if self._calls.day == dt_util.now().date() else 0

    @property
    def pause(self) -> ModelPause | None:
        """Return what holds calls back now, if anything does."""
        now, pause = dt_util.now(), self._calls.pause
        if pause and now < pause.until < now + _IMPLAUSIBLY_AHEAD:
            return pause
        if self.calls_today >= self._daily_calls:
            return ModelPause(self._model, "daily_cap", _tomorrow(), 1)
        return None

    async def async_count(self, *, store: bool) -> None:
        """Count a call. Without `store`, it reaches the disk with the next one."""
        today, count = dt_util.now().date(), self.calls_today + 1
        self._calls = replace(self._calls, day=today, count=count)
        if store:
            await self._async_store({"date": today.isoformat(), "count": count})

    async def async_back_off(self, reason: str, at_least: timedelta) -> None:
        """Pause, for twice as long as the last time if nothing worked in between."""
        in_a_row = self._calls.pause.in_a_row + 1 if self._calls.pause else 1
        wait = min(FIRST_PAUSE * 2 ** min(in_a_row - 1, 10), LONGEST_PAUSE)
        until = dt_util.utcnow() + max(wait, at_least)
        await self._async_pause(ModelPause(self._model, reason, until, in_a_row))

    async def async_stop_for_today(self, reason: str) -> None:
        """Leave what remains of a quota to the household's own turns."""
        await self._async_pause(ModelPause(self._model, reason, _tomorrow(), 1))

    async def async_note_answer(self) -> None:
        """Have the next pause be a short one again."""
        # A call that was already under way mustn't lift a pause.
        if self._calls.pause and self._calls.pause.until <= dt_util.now():
            self._calls = replace(self._calls, pause=None)
            await self._async_store({"pause": {}})

    async def _async_pause(self, pause: ModelPause) -> None:
        if (current := self._calls.pause) is self.pause and current:
            pause = max(pause, current, key=lambda each: each.until)
        self._calls = replace(self._calls, pause=pause)
        stored = {
            "model": pause.model,
            "reason": pause.reason,
            "until": stamp(pause.until),
            "in_a_row": pause.in_a_row,
        }
        await self._async_store({"pause": stored})

    async def _async_store(self, values: Json) -> None:
        with suppress(StorageError):
            await self._stored.update(lambda data: data.update(values), lazy=True)


def _tomorrow() -> datetime:
    return dt_util.start_of_local_day(dt_util.now().date() + timedelta(days=1))
