"""Sets up the briefing."""

from functools import partial

from homeassistant.components.sensor import SensorDeviceClass, SensorEntityDescription
from homeassistant.util import dt as dt_util

from ...assistant.steps import TurnStep
from ...assistant.telegram_chats import SlashCommand
from ...assistant.turn import Reply
from ...home.people import Speaker
from ...home.scheduler import Job
from ...home.spoken_languages import async_language_of
from ...home.timetable import Timetable, before_night
from ...runtime import Runtime
from ...runtime.hooks import Hooks, SensorSpec
from ...settings.general import ScheduleSettings
from ...storage.documents import Document, open_document
from .asking import async_briefing_step
from .briefings import JOB_NAMES, Briefing, Briefings, read_last_briefing
from .contents import BriefingContents
from .core.coming_dates import DateIndex
from .core.edition import BriefingKind
from .day_review import DayReview
from .remembered_dates import RememberedDates, read_notices


async def async_setup(runtime: Runtime) -> tuple[Briefings, Hooks]:
    """Build it. Its sections come from everyone's hooks."""
    hass, memory, words = runtime.host.hass, runtime.memory, runtime.locale.words
    last = await open_document(
        memory.store, "journal/briefing.json", read_last_briefing
    )
    dates = RememberedDates(
        runtime.host.workers,
        memory.memories,
        DateIndex(words, hass.config.country),
        await open_document(memory.store, "journal/date_notices.json", read_notices),
    )
    sources = partial(runtime.features.collect, lambda hooks: hooks.briefing)
    briefings = Briefings(
        BriefingContents(hass, words, dates, sources),
        hass.config.language,
        partial(async_language_of, hass, runtime.home.people),
        memory.files.soul,
        runtime.models.writer,
        runtime.home.delivery,
        last,
        memory.forgetting,
    )
    review = DayReview(
        hass,
        memory.daylog,
        runtime.home.change_log,
        memory.memories,
        memory.goals,
        memory.files.insights,
    )

    async def async_command(speaker: Speaker, _rest: str) -> Reply:
        kind = BriefingKind.at(dt_util.now())
        language = await briefings.async_language_of(speaker)
        briefing = await briefings.async_write(speaker.audience, kind, language)
        return Reply(briefing.message, "sentence", sources=briefing.sources)

    return briefings, Hooks(
        steps={TurnStep.BRIEFING: partial(async_briefing_step, briefings)},
        slash_commands={
            "briefing": SlashCommand(words.say("chat.commands.briefing"), async_command)
        },
        jobs=_jobs(briefings, runtime.host.settings(ScheduleSettings)),
        briefing=[review.async_sections],
        erasers=[briefings.async_erase],
        sensors=[_last_sent(last)],
        panel_topics={"status": [last.changed]},
    )


def _jobs(briefings: Briefings, schedule: ScheduleSettings) -> list[Job]:
    return [
        Job(
            name=JOB_NAMES[kind],
            timetable=Timetable((at,)),
            run=partial(briefings.async_run, kind),
            too_late=before_night,
        )
        for kind, is_on, at in (
            (BriefingKind.EVENING, schedule.briefing, schedule.briefing_time),
            (
                BriefingKind.MORNING,
                schedule.morning_briefing,
                schedule.morning_briefing_time,
            ),
        )
        if is_on
    ]


def _last_sent(last: Document[Briefing | None]) -> SensorSpec:
    return SensorSpec(
        SensorEntityDescription(
            key="last_briefing", device_class=SensorDeviceClass.TIMESTAMP
        ),
        lambda: last.value.when if last.value else None,
        [last.changed],
        lambda: {"written_by": last.value.written_by} if last.value else {},
    )
