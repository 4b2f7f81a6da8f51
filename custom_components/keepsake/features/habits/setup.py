"""Sets up habits."""

from dataclasses import dataclass
from datetime import datetime, time

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval

from ...home.scheduler import Job
from ...home.timetable import Timetable
from ...runtime import Runtime
from ...runtime.foundation import Host
from ...runtime.hooks import Hooks
from ..automations.setup import Automations
from .activity_record import ActivityRecord
from .brightness_log import SAVE_EVERY, BrightnessLog
from .settings import HabitSettings
from .suggestions import HabitSuggestions

_RECORD_AT = Timetable((time(1, 15),))


@dataclass(frozen=True, slots=True)
class Habits:
    """The parts that the weekly compile uses."""

    record: ActivityRecord
    suggestions: HabitSuggestions


async def async_setup(runtime: Runtime) -> tuple[Habits, Hooks]:
    """Build them. The weekly compile decides when habits are looked for."""
    hass, memory = runtime.host.hass, runtime.memory
    settings = runtime.host.settings(HabitSettings)
    record = ActivityRecord(hass, memory.store, memory.files.monitored)
    await record.async_open()
    if settings.habits:
        _follow_brightness(runtime.host, record.brightness)
    suggestions = HabitSuggestions(
        hass,
        runtime.locale.words,
        record,
        runtime.approvals,
        runtime.features[Automations].requests,
        settings,
    )

    async def async_record(_due: datetime) -> None:
        if settings.habits and not runtime.home.scheduler.paused:
            await record.async_catch_up()

    # It looks at the pause switch itself, to stay off the list of next runs.
    job = Job(name="activity", timetable=_RECORD_AT, run=async_record, pausable=False)
    return Habits(record, suggestions), Hooks(jobs=[job])


def _follow_brightness(host: Host, log: BrightnessLog) -> None:
    @callback
    def save(_now: datetime) -> None:
        host.workers.start(log.async_save())

    host.closing.push_async_callback(log.async_save)
    host.closing.callback(log.start(host.hass))
    host.closing.callback(async_track_time_interval(host.hass, save, SAVE_EVERY))
