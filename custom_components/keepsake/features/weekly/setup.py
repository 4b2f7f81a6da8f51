"""Sets up the weekly compile."""

from dataclasses import dataclass
from datetime import datetime

import orjson

from ...home.scheduler import Job, Scheduler
from ...home.timetable import Timetable, before_night
from ...memory.days import WEEKDAYS
from ...runtime import Runtime
from ...runtime.foundation import Host
from ...runtime.hooks import Hooks
from ...settings.general import ScheduleSettings
from ...storage.documents import TEMPLATES
from ..habits.setup import Habits
from . import contradictions, persona
from .compile import WeeklyCompile
from .core.pages import SOUL
from .core.versions import Versions, open_versions
from .core.week import Vocabulary
from .overview import Overview
from .reading import WeekReader
from .report import Report
from .review import WeekReview
from .revising import Reviser
from .settings import WeeklySettings


@dataclass(frozen=True, slots=True)
class Weekly:
    """The parts that its actions and panel commands use."""

    compile: WeeklyCompile
    report: Report
    versions: Versions
    overview: Overview


async def async_setup(runtime: Runtime) -> tuple[Weekly, Hooks]:
    """Build it."""
    memory, words, habits = (
        runtime.memory,
        runtime.locale.words,
        runtime.features[Habits],
    )
    versions = await open_versions(memory.store, memory.memories, words)
    run = await _async_build_compile(runtime, versions)
    report = Report(
        words=words,
        versions=versions,
        memories=memory.memories,
        weekly=run,
        approvals=runtime.approvals,
        delivery=runtime.home.delivery,
        wanted=runtime.host.settings(WeeklySettings).report,
    )
    overview = Overview(words, versions, habits.suggestions, habits.record)
    weekly = Weekly(run, report, versions, overview)
    return weekly, Hooks(
        jobs=_schedule(runtime.host, runtime.home.scheduler, weekly),
        buttons={contradictions.TOPIC: run.contradictions.async_pressed},
        erasers=[run.async_erase],
        learned_from=[versions.learned_from],
        after_owner_move=[run.follow_owner],
        proposal_kinds={persona.KIND: (run.persona, None)},
        panel_topics={"learning": [versions.version_list.changed]},
    )


async def _async_build_compile(runtime: Runtime, versions: Versions) -> WeeklyCompile:
    host, home, memory = runtime.host, runtime.home, runtime.memory
    words, habits = runtime.locale.words, runtime.features[Habits].suggestions
    vocabulary = await host.workers.run(lambda: Vocabulary(words))
    stock = orjson.loads(await host.workers.run((TEMPLATES / SOUL).read_bytes))
    reader = WeekReader(runtime.models.writer, vocabulary, host.hass.config.language)
    review = WeekReview(memory, home.people, vocabulary, reader, habits)
    return WeeklyCompile(
        review,
        Reviser(words, memory.memories, habits, review.withdrawn, stock["tone"]),
        versions,
        persona.PersonaChanges(words, versions, runtime.approvals),
        contradictions.Contradictions(
            words,
            memory.store,
            memory.memories,
            memory.remembering.restating,
            versions,
            home.delivery,
        ),
    )


def _schedule(host: Host, scheduler: Scheduler, weekly: Weekly) -> list[Job]:
    schedule, jobs = host.settings(ScheduleSettings), []

    async def async_report(due: datetime) -> None:
        if not scheduler.paused:
            await weekly.report.async_run(due)

    if schedule.weekly_compile:
        timetable = Timetable(
            (schedule.weekly_time,), WEEKDAYS.index(schedule.weekly_day)
        )
        jobs.append(
            Job(
                name="weekly_compile", timetable=timetable, run=weekly.compile.async_run
            )
        )
    # It looks at the pause switch itself, to stay off the list of next runs.
    report = Job(
        name="weekly_report",
        timetable=Timetable((host.settings(WeeklySettings).report_time,)),
        run=async_report,
        too_late=before_night,
        pausable=False,
    )
    return [*jobs, report]
