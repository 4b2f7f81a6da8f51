"""Lives through the days in a Home Assistant that boots in this process."""

import asyncio
import inspect
import json
import os
import sys
import time
from collections import Counter, defaultdict
from contextlib import suppress
from datetime import date, datetime, timedelta
from datetime import time as time_of_day
from pathlib import Path

from homeassistant import bootstrap, runner
from homeassistant.components import conversation
from homeassistant.components.recorder import Recorder
from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from scripts.live.launch import bind_to_loopback
from scripts.live.process import free_port
from tests.scripted.ollama import ScriptedOllama
from tests.scripted.telegram import ALEX, ScriptedTelegram

from . import meters, model
from .clock import SimulatedTime
from .home import Change, Home, Noted, Said
from .mishaps import CYCLE, HOUR, Breakable, mishaps
from .order import Order
from .reminders import SoakedReminders
from .stalls import NOT_OURS

# On other days, idle timers are bunched, which is much quicker but merges some writes.
EXACT_DAYS = {1, 13, 181, 361}
GRAIN = 60.0
QUIET_GRAIN = 600.0
QUIET_SHARE = 0.02
IDLE_GRAIN = 6.0 * HOUR
# An idle day is paused, but still wakes for the archive and the daily reminder.
IDLE_HOURS = (3.7, 12.5, 21.01)
GROWTH_AT = 10 * HOUR
PAUSE = {"entity_id": "switch.keepsake_pause"}
PROGRESS = (
    "Day {number}: {resident_mb:.0f} MB resident, {pages_mb:.1f} MB written,"
    " {messages} messages sent"
)
STALLED = "Day {0}: a stall of {1.seconds:.3f} s in {1.culprit}"
PIPELINE_TIMEOUT = 300
FIRST_FACT = 2 * 10**6
"""Times the days lived, it numbers a run's facts clear of all earlier ones."""


class Soak:
    """One run, and what was seen in it."""

    hass: HomeAssistant

    def __init__(self, order: Order, clock: SimulatedTime) -> None:
        self.order = order
        self.clock = clock
        self.home = Home(order.size, order.seed + order.lived, FIRST_FACT * order.lived)
        self.ollama, self.telegram = ScriptedOllama(), ScriptedTelegram()
        self.ollama.port, self.telegram.port = order.ports
        self.ollama.default = model.answer
        self.bot = self.telegram.add_bot(chats=[ALEX])
        self.reminders = SoakedReminders()
        if order.lived and order.with_keepsake:
            self.reminders.resume()
        self.acknowledged: dict[str, dict[str, str]] = defaultdict(dict)
        """The present day's writes, by action. Kept longer, they would be weighed."""
        self.counts: Counter[str] = Counter()
        self.setup_seconds: list[float] = []
        self.parts = Breakable(
            self.ollama,
            self.telegram,
            clock.set_wall_clock,
            self.reload,
            self.let_recorder_work,
        )
        self.interrupted = False

    async def run(self) -> dict:
        """Boot, live through every day, and shut down."""
        async with self.ollama, self.telegram:
            with self.clock.in_real_time():
                await self._boot()
            self.clock.stalls.found.clear()
            first = dt_util.now().date() + timedelta(days=1)
            if self.order.first_day:
                first = date.fromisoformat(self.order.first_day)
            for number in range(self.order.lived, self.order.days):
                await self._live(number, first + timedelta(days=number))
                if self.interrupted:
                    break
            stalls = [(s.seconds, s.culprit) for s in self.clock.stalls.found]
            with self.clock.in_real_time():
                await self.hass.async_stop()
        return {
            "counts": self.counts,
            "reminders": self.reminders.tally(),
            "setup_seconds": self.setup_seconds,
            "stalls": stalls,
        }

    async def reload(self) -> None:
        """Reload Keepsake as a changed option does, and time its setup."""
        entries = self.hass.config_entries
        for entry in entries.async_entries("keepsake"):
            reached: dict[ConfigEntryState, float] = {}

            def note(entry: ConfigEntry = entry, reached: dict = reached) -> None:
                reached[entry.state] = time.perf_counter()

            stop_noting = entry.async_on_state_change(note)
            if not await entries.async_reload(entry.entry_id):
                raise RuntimeError("Keepsake did not come back from a reload")
            began = reached[ConfigEntryState.SETUP_IN_PROGRESS]
            self.setup_seconds.append(time.perf_counter() - began)
            stop_noting()

    async def let_recorder_work(self, *, enabled: bool) -> None:
        """Wait for the recorder to catch up, and keep it on or off."""
        recorder = get_instance(self.hass)
        recorder.set_enable(enabled)
        with self.clock.in_real_time():
            await recorder.async_block_till_done()

    async def _boot(self) -> None:
        # The log goes to the parent through a pipe, which a full disk leaves alone.
        os.environ["HA_DISABLE_LOG_FILE"] = "1"
        bind_to_loopback(Path(self.order.config), free_port())
        config = runner.RuntimeConfig(
            self.order.config, skip_pip=True, log_no_color=True
        )
        # In a home that goes on, it would first make up the statistics of ten days.
        Recorder._schedule_compile_missing_statistics = lambda _: None  # noqa: SLF001
        self.hass = await bootstrap.async_setup_hass(config)
        for change in self.home.first_states():
            await self._happen(change)
        await self.hass.async_start()
        await self.let_recorder_work(enabled=True)
        # Its statistics, every five minutes, would take most of the run's time.
        get_instance(self.hass)._periodic_listener()  # noqa: SLF001
        if self.order.with_keepsake:
            await self._call("monitor_entity", entity_id=list(self.home.monitored))
            while (await self._call("doctor"))["encoder"] == "loading":  # noqa: ASYNC110
                await asyncio.sleep(1)

    async def _live(self, number: int, day: date) -> None:
        midnight = datetime.combine(day, time_of_day(), dt_util.get_default_time_zone())
        idle = number // CYCLE % self.order.eventful_every > 0
        busy = not idle and (number - 1) % self.order.busy_every == 0
        exact = busy and number in EXACT_DAYS
        self.clock.grain = 0 if exact else GRAIN if busy else QUIET_GRAIN
        if idle:
            self.clock.grain = IDLE_GRAIN
        await self.clock.sleep_until(midnight)
        if self.order.with_keepsake and not (idle and number % CYCLE):
            await self.hass.services.async_call(
                "switch", "turn_on" if idle else "turn_off", PAUSE, blocking=True
            )
        self.bot.reset()
        recorder = get_instance(self.hass).native_id
        before = meters.written_mb(recorder)
        stalls_before = len(self.clock.stalls.found)
        resident: list[float] = []

        def weigh() -> None:
            resident.append(meters.resident_mb())

        with_keepsake = self.order.with_keepsake
        share = 0 if idle else 1 if busy else QUIET_SHARE
        hours = IDLE_HOURS if idle else [hour + 0.5 for hour in range(24)]
        happenings = [(hour * HOUR, weigh) for hour in hours]
        happenings += [(GROWTH_AT, noted) for noted in self.home.growth(1 - share)]
        self.reminders.begin_day()
        if not idle:
            happenings += self.home.day(share) + mishaps(self.parts, number)
            if with_keepsake:
                happenings += self.reminders.day(self.hass, midnight)
        for second, happening in sorted(happenings, key=lambda pair: pair[0]):
            await self.clock.sleep_until(midnight + timedelta(seconds=second))
            await self._happen(happening)
        await self.clock.sleep_until(midnight + timedelta(days=1, seconds=-1))
        after = meters.written_mb(recorder)
        await self.let_recorder_work(enabled=True)

        doctor = await self._call("doctor") if self.order.with_keepsake else {}
        seen = {
            "date": day.isoformat(),
            "idle": idle,
            "exact": exact,
            "written_mb": after[0] - before[0],
            "pages_mb": after[1] - before[1],
            "resident_mb": max(*resident, meters.resident_mb()),
            "memories": doctor.get("memories"),
            "encoder": doctor.get("encoder"),
            "briefings": [m.date for m in self.bot.sent if model.is_briefing(m.text)],
            "messages": len(self.bot.sent),
        }
        print(json.dumps(seen | {"acknowledged": self.acknowledged}), flush=True)
        self.acknowledged.clear()
        self.reminders.note(message.text for message in self.bot.sent)
        self.counts["model requests"] += len(self.ollama.requests)
        self.ollama.requests.clear()
        if self.order.with_keepsake:
            print(PROGRESS.format(number=number + 1, **seen), file=sys.stderr)
            for stall in self.clock.stalls.found[stalls_before:]:
                if stall.culprit not in NOT_OURS:
                    print(STALLED.format(number + 1, stall), file=sys.stderr)

    async def _happen(self, happening: object) -> None:
        match happening:
            case Change(entity_id, state, attributes):
                self.hass.states.async_set(entity_id, state, attributes)
                self.counts["state changes"] += 1
            case Said(text):
                # A slow answer holds up its speaker, not the rest of the home.
                self.hass.async_create_task(self._say(text), eager_start=False)
            case Noted():
                await self._note(happening)
            case _:
                if inspect.isawaitable(result := happening()):
                    await result

    async def _say(self, text: str) -> None:
        agent = (
            "conversation.keepsake" if self.order.with_keepsake else self.ollama.agent
        )
        user = self.order.users[self.counts["turns"] % len(self.order.users)]
        self.counts["turns"] += 1
        with suppress(TimeoutError):
            async with asyncio.timeout(PIPELINE_TIMEOUT):
                result = await conversation.async_converse(
                    self.hass, text, None, Context(user_id=user), agent_id=agent
                )
            self.counts["turns answered"] += result.response.error_code is None

    async def _note(self, noted: Noted) -> None:
        if not self.order.with_keepsake:
            return
        kind = {"kind": noted.kind} if noted.kind else {}
        try:
            answer = await self._call(noted.action, text=noted.text, **kind)
        except HomeAssistantError:
            self.counts["refused writes"] += 1
        else:
            self.acknowledged[noted.action][answer["id"]] = noted.text

    async def _call(self, action: str, **data: object) -> dict:
        return await self.hass.services.async_call(
            "keepsake", action, data, blocking=True, return_response=True
        )
