"""Builds the weekly compile."""

from dataclasses import dataclass
from datetime import datetime, time

import orjson

from ...home.backup_hold import BackupHold
from ...home.scheduler import Job
from ...home.timetable import Timetable, before_night
from ...memory.days import WEEKDAYS
from ...runtime.assistant import Assistant
from ...runtime.core import Core
from ...settings import read_settings
from ...storage.documents import TEMPLATES
from ..automations.setup import Automations
from ..habits.activity_record import ActivityRecord
from ..habits.suggestions import HabitSuggestions
from . import contradictions, persona
from .compile import WeeklyCompile
from .core.pages import SOUL
from .core.versions import Versions, open_versions
from .core.week import Vocabulary
from .overview import Overview
from .reading import WeekReader
from .report import Report
from .settings import WeeklySettings

_RECORD_AT = Timetable((time(1, 15),))


@dataclass(frozen=True, slots=True)
class Weekly:
    """The parts that entry points and later features use."""

    compile: WeeklyCompile
    report: Report
    versions: Versions
    record: ActivityRecord
    overview: Overview
    backup: BackupHold


async def async_build_weekly(
    core: Core, household: Assistant, automations: Automations
) -> Weekly:
    """Build them and plug them into the core."""
    hass, words, memory, approvals = (
        core.hass,
        core.words,
        core.memory,
        automations.approvals,
    )
    store, memories = memory.store, memory.memories
    settings = read_settings(WeeklySettings, core.entry.options)
    restating = memory.remembering.restating
    vocabulary = await core.workers.run(lambda: Vocabulary(words))
    versions = await open_versions(store, memories, words)
    record = ActivityRecord(hass, store, memory.files.monitored)
    await record.async_open()
    habits = HabitSuggestions(
        hass, words, record, approvals, automations.requests, settings
    )
    weekly = WeeklyCompile(
        words=words,
        store=store,
        memories=memories,
        daylog=memory.daylog,
        people=core.people,
        restating=restating,
        vocabulary=vocabulary,
        versions=versions,
        reader=WeekReader(core.writer, vocabulary, hass.config.language),
        habits=habits,
        persona=persona.PersonaChanges(words, versions, approvals),
        contradictions=contradictions.Contradictions(
            words, store, memories, restating, versions, core.delivery, core.people
        ),
        stock_tone=orjson.loads(await core.workers.run((TEMPLATES / SOUL).read_bytes))[
            "tone"
        ],
    )
    approvals.register(persona.KIND, weekly.persona)
    memory.forgetting.erasers.append(weekly.async_erase)
    memory.forgetting.learned_from.append(versions.learned_from)
    core.buttons.handlers[contradictions.TOPIC] = weekly.contradictions.async_pressed
    report = Report(
        words=words,
        versions=versions,
        memories=memories,
        weekly=weekly,
        approvals=approvals,
        delivery=core.delivery,
        wanted=settings.report,
    )
    _schedule(core, settings, weekly, report, record)
    backup = BackupHold(hass, store)
    core.closing.callback(backup.end)
    overview = Overview(words, versions, habits, record)
    return Weekly(weekly, report, versions, record, overview, backup)


def _schedule(
    core: Core,
    settings: WeeklySettings,
    weekly: WeeklyCompile,
    report: Report,
    record: ActivityRecord,
) -> None:
    scheduler, schedule = core.scheduler, core.schedule

    async def async_record(_due: datetime) -> None:
        if settings.habits and not scheduler.paused:
            await record.async_catch_up()

    async def async_report(due: datetime) -> None:
        if not scheduler.paused:
            await report.async_run(due)

    if schedule.weekly_compile:
        day = WEEKDAYS.index(schedule.weekly_day)
        timetable = Timetable((schedule.weekly_time,), day)
        scheduler.add(
            Job(name="weekly_compile", timetable=timetable, run=weekly.async_run)
        )
    # These two look at the pause switch themselves, to stay off the list of next runs.
    scheduler.add(
        Job(name="activity", timetable=_RECORD_AT, run=async_record, pausable=False)
    )
    scheduler.add(
        Job(
            name="weekly_report",
            timetable=Timetable((settings.report_time,)),
            run=async_report,
            too_late=before_night,
            pausable=False,
        )
    )
