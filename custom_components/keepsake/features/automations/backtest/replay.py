"""Runs the back-test, and says what it found and what it could not replay."""

import math
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache, partial
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ....home.history import RecorderUnreadableError, async_oldest
from ....language.rewording import Rewordable, joined, rewordable
from ....language.words import Words
from ..effects import Reach
from ..existence import watched_by
from ..steps import Config, all_steps, enabled, flat, listed, nested_conditions
from ..targets import name_of
from ..wording import AutomationWording
from .by_hand import async_done_by_hand, comparable, pair_up
from .conditions import Occasion, can_replay
from .past import Past, TooMuchError, async_fill
from .triggers import fires_on_attributes, firings, replayable

PERIOD = timedelta(days=14)
MAX_SHOWN = 200


@dataclass(frozen=True, slots=True)
class Backtest:
    """What would have happened. With `replayed` false, only `text` means anything."""

    text: str
    start: datetime
    end: datetime
    replayed: bool = False
    runs: list[datetime] = field(default_factory=list)
    paired: list[bool] = field(default_factory=list)
    """For each run, whether somebody did the same by hand at about that time."""
    manual: list[datetime] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        """Return the form that is stored and shown."""
        shown = list(zip(self.runs, self.paired, strict=True))[-MAX_SHOWN:]
        return {
            "text": self.text,
            "replayed": self.replayed,
            "start": self.start.isoformat(),
            "end": self.end.isoformat(),
            "count": len(self.runs),
            "by_hand": sum(self.paired),
            "runs": [{"at": _stamp(run), "by_hand": near} for run, near in shown],
            "manual": [_stamp(moment) for moment in self.manual[-MAX_SHOWN:]],
        }


async def async_backtest(hass: HomeAssistant, words: Words, config: Config) -> Backtest:
    """Replay a validated automation on as much of the last two weeks as is recorded."""
    end = dt_util.utcnow()
    try:
        oldest = await async_oldest(hass)
        if oldest is not None and oldest < end:
            past = Past(max(oldest, end - PERIOD), end)
            return await _Replay(hass, words, config, past).async_run()
        why = "no_history"
    except RecorderUnreadableError:
        why = "no_history"
    except TooMuchError, OverflowError:
        why = "too_much"
    return Backtest(rewordable(words, f"automations.backtest.{why}"), end - PERIOD, end)


class _Replay:
    def __init__(
        self, hass: HomeAssistant, words: Words, config: Config, past: Past
    ) -> None:
        self._hass = hass
        self._words = words
        self._config = config
        self._past = past
        self._wording = cache(partial(AutomationWording, hass))
        self._caveats: list[str] = []
        self._conditions = list(
            nested_conditions(enabled(config.get("conditions", ())))
        )

    async def async_run(self) -> Backtest:
        hass, past = self._hass, self._past
        triggers = self._replayable_triggers()
        read = await self._async_read([trigger for _, trigger in triggers])
        triggers = [
            (name, trigger)
            for name, trigger in triggers
            if "entity_id" not in trigger or past.records.keys() & trigger["entity_id"]
        ]
        if not triggers:
            text = joined(self._words, " ", [self._say("impossible"), *self._caveats])
            return Backtest(text, past.start, past.end)
        reach = Reach(hass, self._config["actions"])
        self._note_limits(read & reach.entities)
        runs, unsure = await hass.async_add_executor_job(self._runs, triggers)
        outcomes = comparable(reach.effects)
        manual = (
            await async_done_by_hand(hass, outcomes, past.start, past.end)
            if outcomes
            else []
        )
        paired = pair_up(runs, manual)
        headline = self._headline(len(runs), unsure, sum(paired) if outcomes else None)
        text = joined(self._words, " ", [headline, *dict.fromkeys(self._caveats)])
        return Backtest(text, past.start, past.end, True, runs, paired, manual)

    def _say(self, key: str, /, **values: object) -> str:
        return rewordable(self._words, f"automations.backtest.{key}", **values)

    def _tell_trigger(self, trigger: Config, words: Words) -> str:
        return self._wording(words).trigger(trigger)

    def _tell_condition(self, condition: Config, words: Words) -> str:
        return self._wording(words).conditions([condition])

    def _replayable_triggers(self) -> list[tuple[str, Config]]:
        found = []
        for index, trigger in enumerate(self._config["triggers"]):
            if trigger.get("enabled") is False:
                continue
            if ready := replayable(self._hass, flat(trigger)):
                found.append((trigger.get("id", str(index)), ready))
            else:
                told = Rewordable(self._words, partial(self._tell_trigger, trigger))
                self._caveats.append(self._say("no_trigger", trigger=told))
        return found

    async def _async_read(self, triggers: list[Config]) -> set[str]:
        """Load the history of what the triggers and conditions read."""
        entities: set[str] = set()
        detailed: dict[str, set[str]] = {}
        for part in (*triggers, *filter(can_replay, self._conditions)):
            entities.update(watched_by(self._hass, part))
            if "attribute" in part or (
                "platform" in part and fires_on_attributes(part)
            ):
                for entity_id in part["entity_id"]:
                    names = detailed.setdefault(entity_id, set())
                    names.update(map(str, listed(part.get("attribute"))))
        await async_fill(self._hass, self._past, entities, detailed)
        # The recorder leaves some attributes out, and a count of none would mislead.
        for entity_id in sorted(entities):
            records = self._past.records.get(entity_id, [])
            if not records or any(
                all(record.value(name) is None for record in records)
                for name in detailed.get(entity_id, ())
            ):
                self._past.records.pop(entity_id, None)
                name = name_of(self._hass, entity_id)
                self._caveats.append(self._say("not_recorded", name=name))
        return entities

    def _note_limits(self, read_and_changed: set[str]) -> None:
        self._caveats += [
            self._say(
                "no_condition",
                condition=Rewordable(
                    self._words, partial(self._tell_condition, condition)
                ),
            )
            for condition in self._conditions
            if not can_replay(condition)
        ]
        if read_and_changed:
            name = name_of(self._hass, min(read_and_changed))
            self._caveats.append(self._say("own_effect", name=name))
        if (
            self._config["mode"] == "single"
            and _duration(self._config["actions"]) is None
        ):
            self._caveats.append(self._say("overlap"))

    def _runs(self, triggers: list[tuple[str, Config]]) -> tuple[list[datetime], int]:
        """Return the runs, and how many more firings the history can't settle."""
        config, past = self._config, self._past
        fired = sorted(
            (moment, name)
            for name, trigger in triggers
            for moment in firings(self._hass, trigger, past)
        )
        duration = _duration(config["actions"]) or timedelta()
        most: float = config["max"]
        room = {"single": 1, "restart": math.inf}.get(config["mode"], most)
        runs: list[datetime] = []
        ends: list[datetime] = []
        unsure = 0
        for moment, name in fired:
            occasion = Occasion(self._hass, past, moment, name)
            holds = occasion.all_hold(config.get("conditions", ()))
            unsure += holds is None
            ends = [end for end in ends if end > moment]
            if holds and len(ends) < room:
                runs.append(moment)
                begins = ends[-1] if ends and config["mode"] == "queued" else moment
                ends += [begins + duration] if room < math.inf else []
        return runs, unsure

    def _headline(self, runs: int, unsure: int, by_hand: int | None) -> str:
        length = self._past.end - self._past.start
        days = round(length / timedelta(days=1))
        period = self._say("days", count=days) if days else self._say("hours")
        if not runs:
            key = "at_most" if unsure else "never"
            return self._say(key, period=period, times=self._say("times", count=unsure))
        key = "ran" if by_hand is None else "ran_by_hand" if by_hand else "ran_alone"
        text = self._say(
            key, period=period, times=self._say("times", count=runs), by_hand=by_hand
        )
        if unsure:
            doubt = self._say("unsure", times=self._say("times", count=unsure))
            return joined(self._words, " ", (text, doubt))
        return text


def _duration(steps: list[Config]) -> timedelta | None:
    """Return how long a run takes, unless that depends on what happens during it."""
    pauses = ("delay", "wait_template", "wait_for_trigger")
    waits = [step for step in all_steps(enabled(steps)) if step.keys() & pauses]
    delays = [
        s["delay"] for s in enabled(steps) if isinstance(s.get("delay"), timedelta)
    ]
    may_stop = any(step.keys() & ("condition", "stop") for step in all_steps(steps))
    if waits and (may_stop or len(waits) != len(delays)):
        return None
    return sum(delays, timedelta())


def _stamp(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds")
