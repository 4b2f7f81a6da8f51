"""Builds the parts that every feature stands on."""

from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import time, timedelta
from functools import partial

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_call_later, async_track_time_interval
from homeassistant.util.uuid import random_uuid_hex

from ..assistant.built_in_intents import async_built_in
from ..assistant.dialogue import Dialogue
from ..assistant.memory_sentences import MemorySentences
from ..assistant.tools import ToolSpec
from ..assistant.transcript import Transcript
from ..assistant.turn import Order
from ..channels.delivery import Delivery
from ..channels.outbox import read_outbox
from ..channels.telegram import Buttons
from ..const import CONF_AGENT, CONF_AI_TASK, CONF_NOTIFY
from ..features.briefing.briefings import Briefings, read_last_briefing
from ..features.briefing.day_review import DayReview
from ..home.change_log import ChangeLog
from ..home.heap import RELEASE_EVERY, limit_spare_memory, release_freed_memory
from ..home.people import People
from ..home.pipelines import check_pipelines
from ..home.scheduler import Job, Scheduler, read_progress
from ..home.timetable import Timetable, before_night
from ..home.watching import Watching
from ..home.workers import HassWorkers
from ..language.command_wording import CommandWording
from ..language.words import Languages, Lazily, Words, load_languages
from ..memory.secrets import warm_up
from ..memory.sensitivity import compile_hints
from ..models.call_budget import read_calls
from ..models.search import Search
from ..models.writer import Writer
from ..settings import read_settings
from ..settings.general import MemorySettings, ModelSettings, ScheduleSettings
from ..storage.documents import open_document
from .doctor import Doctor
from .handover import hand_over
from .health_checks import async_check_up
from .memory import OpenMemory, async_load_memory, async_open_memory
from .people import async_open_people
from .search import async_build_search

ROUND = timedelta(seconds=10)
_WARM_UP_AFTER = timedelta(seconds=3)
_TIDY_AT = Timetable((time(3, 30),))


@dataclass(frozen=True, slots=True, kw_only=True)
class Core:
    """The shared parts. Only wiring and entry points get to see all of them."""

    hass: HomeAssistant
    entry: ConfigEntry
    workers: HassWorkers
    closing: AsyncExitStack
    """Unwound at unload and at shutdown, while the store still takes writes."""
    languages: Languages
    words: Words
    """In Home Assistant's language. A turn has its own."""
    wordings: Lazily[CommandWording]
    memory: OpenMemory
    search: Search
    people: People
    writer: Writer
    delivery: Delivery
    buttons: Buttons
    scheduler: Scheduler
    schedule: ScheduleSettings
    watching: Watching
    briefings: Briefings
    dialogue: Dialogue
    sentences: MemorySentences
    tools: list[ToolSpec]
    doctor: Doctor


async def async_build_core(
    hass: HomeAssistant, entry: ConfigEntry, closing: AsyncExitStack
) -> Core:
    """Build the core. Nothing runs by the clock until `start_core`."""
    workers = HassWorkers(hass, entry)
    await workers.run(limit_spare_memory)
    languages = await workers.run(load_languages)
    words = languages.get(hass.config.language)
    memory = await async_open_memory(workers, closing, words, _new_id)
    store, doctor = memory.store, Doctor()
    search = await async_build_search(workers, closing, words, memory, doctor)
    people = await async_open_people(workers, closing, memory)
    agent_id = entry.data.get(CONF_AGENT) or conversation.HOME_ASSISTANT_AGENT
    writer = Writer(
        hass,
        agent_id,
        entry.data.get(CONF_AI_TASK),
        read_settings(ModelSettings, entry.options),
        await open_document(store, "journal/model_calls.json", read_calls),
    )
    outbox = await open_document(store, "journal/outbox.json", read_outbox)
    delivery = Delivery(hass, entry.data.get(CONF_NOTIFY, ()), people.links, outbox)
    closing.push_async_callback(delivery.async_close)
    people.moved.listen(delivery.follow_owner)
    progress = await open_document(store, "journal/schedule.json", read_progress)
    last = await open_document(store, "journal/briefing.json", read_last_briefing)
    wordings = Lazily(lambda tag: CommandWording(languages.get(tag)))
    core = Core(
        hass=hass,
        entry=entry,
        workers=workers,
        closing=closing,
        languages=languages,
        words=words,
        wordings=wordings,
        memory=memory,
        search=search,
        people=people,
        writer=writer,
        delivery=delivery,
        buttons=Buttons(hass),
        scheduler=Scheduler(hass, workers, progress),
        schedule=read_settings(ScheduleSettings, entry.options),
        watching=Watching(hass, memory.files.monitored),
        briefings=Briefings(
            words,
            hass.config.language,
            memory.files.soul,
            writer,
            delivery,
            last,
            memory.forgetting,
        ),
        dialogue=Dialogue(
            store,
            Transcript(
                memory.daylog, memory.forgetting, partial(hand_over, hass, entry)
            ),
            people,
            languages,
            wordings,
            agent_id,
            _new_id,
        ),
        sentences=MemorySentences(
            memory.memories, memory.remembering, memory.forgetting, search
        ),
        tools=[],
        doctor=doctor,
    )
    _connect(core)
    return core


def _connect(core: Core) -> None:
    hass, memory, closing = core.hass, core.memory, core.closing
    closing.callback(core.people.start())
    closing.callback(core.buttons.start())
    memory.forgetting.erasers += (core.delivery.async_erase, core.briefings.async_erase)

    core.dialogue.add_step(Order.SENTENCE, core.sentences.async_step)
    core.dialogue.add_step(Order.BUILT_IN, partial(async_built_in, hass))

    core.doctor.examinations.append(
        partial(
            async_check_up,
            hass,
            core.words,
            memory.store,
            core.dialogue.agent_id,
            core.writer,
            core.delivery,
        )
    )

    changes = ChangeLog(
        hass, core.workers, core.words, memory.daylog, core.delivery, core.scheduler
    )
    closing.push_async_callback(changes.async_settle)
    core.watching.happened.listen(changes.note)
    core.watching.start()
    closing.callback(core.watching.stop)
    closing.callback(memory.files.monitored.changed.listen(core.watching.start))

    review = DayReview(
        hass,
        core.words,
        memory.daylog,
        changes,
        memory.memories,
        memory.goals,
        memory.files.insights,
    )
    core.briefings.sources.append(review.async_sections)
    if core.schedule.briefing:
        core.scheduler.add(
            Job(
                name="briefing",
                timetable=Timetable((core.schedule.briefing_time,)),
                run=core.briefings.async_run,
                too_late=before_night,
            )
        )
    keep_days = read_settings(MemorySettings, core.entry.options).archive_days
    core.scheduler.add(
        Job(
            name="archive",
            timetable=_TIDY_AT,
            run=lambda _: memory.daylog.tidy(keep_days),
            pausable=False,
        )
    )


async def async_warm_up(core: Core) -> None:
    """Load the memories, then do on a thread what would slow down the first turn."""
    await async_load_memory(core.memory)

    def prepare(_now: object) -> None:
        warm_up()
        core.languages.prepare()
        compile_hints()
        core.wordings.prepare(core.languages.all)

    core.closing.callback(async_call_later(core.hass, _WARM_UP_AFTER, prepare))


@callback
def start_core(core: Core) -> None:
    """Start the clock, once Home Assistant is up and its entities are there."""

    @callback
    def do_round(_now: object = None) -> None:
        check_pipelines(core.hass)
        core.writer.has_model()
        core.workers.start(core.memory.store.tend())
        if core.delivery.waiting:
            core.workers.start(core.delivery.async_retry())

    do_round()
    core.closing.callback(async_track_time_interval(core.hass, do_round, ROUND))
    core.closing.callback(
        async_track_time_interval(core.hass, release_freed_memory, RELEASE_EVERY)
    )
    core.scheduler.start()
    core.closing.callback(core.scheduler.stop)


def _new_id() -> str:
    # Ids are no secrets. Asking the system would give up the interpreter's lock,
    # which the event loop then has to wait for.
    return random_uuid_hex()[:12]
