"""Sets up the briefing."""

from homeassistant.components.sensor import SensorDeviceClass, SensorEntityDescription

from ...assistant.telegram_chats import SlashCommand
from ...assistant.turn import Reply
from ...home.people import Speaker
from ...home.scheduler import Job
from ...home.timetable import Timetable, before_night
from ...runtime import Runtime
from ...runtime.hooks import Hooks, SensorSpec
from ...settings.general import ScheduleSettings
from ...storage.documents import Document, open_document
from .briefings import Briefing, Briefings, read_last_briefing
from .day_review import DayReview


async def async_setup(runtime: Runtime) -> tuple[Briefings, Hooks]:
    """Build it. Its sections come from everyone's hooks."""
    hass, memory, words = runtime.host.hass, runtime.memory, runtime.locale.words
    last = await open_document(
        memory.store, "journal/briefing.json", read_last_briefing
    )
    briefings = Briefings(
        words,
        lambda: runtime.features.collect(lambda hooks: hooks.briefing),
        hass.config.language,
        memory.files.soul,
        runtime.models.writer,
        runtime.home.delivery,
        last,
        memory.forgetting,
    )
    review = DayReview(
        hass,
        words,
        memory.daylog,
        runtime.home.change_log,
        memory.memories,
        memory.goals,
        memory.files.insights,
    )

    async def async_command(speaker: Speaker, _rest: str) -> Reply:
        briefing = await briefings.async_write(speaker.audience)
        return Reply(briefing.message, "sentence", sources=briefing.sources)

    schedule = runtime.host.settings(ScheduleSettings)
    job = Job(
        name="briefing",
        timetable=Timetable((schedule.briefing_time,)),
        run=briefings.async_run,
        too_late=before_night,
    )
    return briefings, Hooks(
        slash_commands={
            "briefing": SlashCommand(words.say("chat.commands.briefing"), async_command)
        },
        jobs=[job] if schedule.briefing else [],
        briefing=[review.async_sections],
        erasers=[briefings.async_erase],
        sensors=[_last_sent(last)],
        panel_topics={"status": [last.changed]},
    )


def _last_sent(last: Document[Briefing | None]) -> SensorSpec:
    return SensorSpec(
        SensorEntityDescription(
            key="last_briefing", device_class=SensorDeviceClass.TIMESTAMP
        ),
        lambda: last.value.when if last.value else None,
        [last.changed],
        lambda: {"written_by": last.value.written_by} if last.value else {},
    )
