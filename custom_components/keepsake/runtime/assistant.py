"""Builds the household's assistant."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import time, timedelta
from functools import partial
from random import Random

from homeassistant.helpers.event import async_track_time_interval

from ..assistant.agent import Agent
from ..assistant.code_sentences import CodeSentences
from ..assistant.consent import Consent
from ..assistant.day_tool import DayTool
from ..assistant.failure_log import FailureLog
from ..assistant.memory_tools import MemoryTools
from ..assistant.off_record_marks import MARKS_FILE, OffRecordMarks, read_off_record
from ..assistant.off_the_record import OffTheRecord
from ..assistant.private_talk import PrivateTalk
from ..assistant.prompting import Prompting
from ..assistant.secret_masking import SecretMasking
from ..assistant.telegram_chats import Chats, read_seen
from ..assistant.telegram_commands import ChatCommands
from ..assistant.threads import Threads
from ..assistant.traces import Traces
from ..assistant.turn import Order
from ..features.extraction.digests import Digests, read_digested
from ..features.extraction.listening import Extraction, Listening, read_waiting
from ..features.follow_ups.heartbeat import Heartbeat, read_heartbeat_history
from ..home.blueprints import async_install_blueprints, read_installed
from ..home.call_masking import mask_telegram_calls
from ..home.code_store import CodeStore
from ..home.scheduler import Job
from ..home.timetable import Timetable
from ..memory.audience import Audience
from ..memory.sharing import Sharing
from ..settings import read_settings
from ..settings.assistant import AssistantSettings, HeartbeatSettings
from ..settings.general import ModelSettings
from ..storage.documents import open_document
from .core import Core
from .doctor import Check

_DIGEST_AT = Timetable((time(3),))
_LOOK_FOR_TALK = timedelta(seconds=20)
# The rest of the day's model calls are kept for the briefing and the weekly compile.
_SHARE_OF_CALLS = 0.8


@dataclass(frozen=True, slots=True)
class Assistant:
    """The parts that entry points and later features use."""

    chats: Chats
    traces: Traces
    sharing: Sharing
    consent: Consent
    extraction: Extraction
    digests: Digests
    heartbeat: Heartbeat
    problems: list[Callable[[], bool]]
    """Each tells whether something is wrong in the house right now."""
    codes: CodeStore


async def async_build_household(core: Core) -> Assistant:
    """Build them and plug them into the core."""
    memory = core.memory
    settings = read_settings(AssistantSettings, core.entry.options)
    problems: list[Callable[[], bool]] = []

    def has_problem() -> bool:
        return any(is_wrong() for is_wrong in problems)

    traces, sharing = Traces(), Sharing(memory.memories, memory.remembering)
    core.dialogue.finished.listen(traces.note)
    memory.forgetting.gone.listen(traces.erase)
    core.people.moved.listen(traces.follow_owner)
    marks = await open_document(memory.store, MARKS_FILE, read_off_record)
    codes = await _async_open_codes(core)
    _build_turn(core, settings, OffRecordMarks(marks), codes)
    await async_install_blueprints(
        core.hass,
        await open_document(memory.store, "journal/blueprints.json", read_installed),
    )
    return Assistant(
        await _async_build_chats(core, settings, has_problem),
        traces,
        sharing,
        _build_tools(core, sharing),
        await _async_build_learning(core, settings),
        await _async_build_digests(core, settings),
        await _async_build_heartbeat(core, has_problem),
        problems,
        codes,
    )


async def _async_open_codes(core: Core) -> CodeStore:
    codes = CodeStore(core.hass)
    await codes.async_load()
    core.people.keepers.append(codes.async_move)
    core.closing.callback(mask_telegram_calls(core.hass, codes.is_in))
    return codes


def _build_turn(
    core: Core,
    settings: AssistantSettings,
    off_record: OffRecordMarks,
    codes: CodeStore,
) -> None:
    memory, dialogue, say = core.memory, core.dialogue, core.words.say
    threads, prompting = Threads(), Prompting(memory.files, settings.prompt_tokens)
    memory.first_reads.append(partial(threads.async_resume, memory.daylog))
    failure_log = FailureLog(core.workers, core.words, memory.daylog)
    agent = Agent(core.hass, settings, core.search, threads, prompting, failure_log)
    off_the_record = OffTheRecord(
        core.languages, threads, memory.forgetting, off_record
    )
    dialogue.afterthoughts.append(off_the_record.async_afterthought)
    core.people.moved.listen(threads.follow_owner)
    dialogue.add_step(Order.FIRST, threads.async_enter)
    masking = SecretMasking(threads)
    dialogue.add_step(Order.FIRST, masking.async_step)
    dialogue.add_step(Order.FIRST, off_the_record.async_step)
    code_sentences = CodeSentences(core.languages, core.people, codes, masking)
    dialogue.add_step(Order.FIRST, code_sentences.async_step)
    dialogue.finished.listen(code_sentences.clear_chat_log)
    hushing = PrivateTalk(memory.memories, memory.forgetting, core.sentences.storing)
    dialogue.add_step(Order.FIRST, hushing.async_step)
    dialogue.finished.listen(hushing.note)
    dialogue.add_step(Order.MODEL, agent.async_step)
    agent.used_chat_log.listen(
        lambda agent_id: core.workers.start(core.writer.model.async_trust(agent_id))
    )
    dialogue.finished.listen(threads.note)
    memory.forgetting.gone.listen(threads.erase)

    async def async_examine() -> list[Check]:
        lost = prompting.left_out()
        detail = say(
            "learning.prompt.cut" if lost else "learning.prompt.fits", count=lost
        )
        return [Check("prompt", not lost, detail, say("learning.prompt.remedy"))]

    core.doctor.examinations.append(async_examine)


def _build_tools(core: Core, sharing: Sharing) -> Consent:
    memory = core.memory
    consent = Consent(
        core.languages,
        core.people,
        memory.memories,
        core.search,
        core.sentences,
        memory.forgetting,
        sharing,
    )
    core.dialogue.add_step(Order.SENTENCE, consent.async_step)
    for tools in (
        MemoryTools(
            memory.memories, memory.remembering, memory.goals, core.search, consent
        ),
        DayTool(core.hass, memory.daylog, memory.files.monitored),
    ):
        core.tools.extend(tools.specs())
    return consent


async def _async_build_learning(core: Core, settings: AssistantSettings) -> Extraction:
    memory, writer = core.memory, core.writer
    extraction = Extraction(
        core.workers,
        core.languages,
        memory.memories,
        memory.remembering,
        core.search,
        writer,
        memory.forgetting,
    )
    if not settings.learn_from_talk:
        return extraction
    calls = (
        read_settings(ModelSettings, core.entry.options).daily_calls * _SHARE_OF_CALLS
    )
    quiet = timedelta(seconds=settings.learn_after)
    listening = Listening(
        core.workers,
        extraction,
        await open_document(memory.store, "journal/talk.json", read_waiting),
        quiet,
        lambda: (
            core.hass.is_running
            and not core.scheduler.paused
            and writer.calls_today < calls
        ),
    )
    core.dialogue.finished.listen(listening.note)
    core.closing.callback(
        async_track_time_interval(core.hass, listening.look, min(quiet, _LOOK_FOR_TALK))
    )
    return extraction


async def _async_build_digests(core: Core, settings: AssistantSettings) -> Digests:
    memory = core.memory
    digests = Digests(
        core.workers,
        core.words,
        memory.daylog,
        memory.memories,
        core.writer if settings.learn_from_talk else None,
        await open_document(memory.store, "journal/digest.json", read_digested),
    )
    core.scheduler.add(Job(name="digest", timetable=_DIGEST_AT, run=digests.async_run))
    return digests


async def _async_build_heartbeat(
    core: Core, has_problem: Callable[[], bool]
) -> Heartbeat:
    heartbeat = Heartbeat(
        core.workers,
        read_settings(HeartbeatSettings, core.entry.options),
        core.memory.memories,
        await open_document(
            core.memory.store, "journal/heartbeat.json", read_heartbeat_history
        ),
        lambda: core.scheduler.paused or has_problem(),
        Random(),
    )
    core.dialogue.add_step(Order.SENTENCE, heartbeat.async_step)
    core.dialogue.afterthoughts.append(heartbeat.async_afterthought)
    core.memory.goals.reached.listen(heartbeat.note_goal)
    return heartbeat


async def _async_build_chats(
    core: Core, settings: AssistantSettings, has_problem: Callable[[], bool]
) -> Chats:
    chats = Chats(
        core.workers,
        core.words,
        core.people,
        core.dialogue,
        core.delivery,
        core.delivery.targets + settings.telegram_chats,
        await open_document(core.memory.store, "journal/telegram.json", read_seen),
    )

    async def async_briefing(audience: Audience) -> str:
        return (await core.briefings.async_write(audience)).message

    ChatCommands(
        hass=core.hass,
        words=core.words,
        memories=core.memory.memories,
        search=core.search,
        goals=core.memory.goals,
        agent_id=core.dialogue.agent_id,
        briefing=async_briefing,
        is_paused=lambda: core.scheduler.paused,
        has_problem=has_problem,
    ).register(chats.commands)
    if settings.telegram_chat:
        core.closing.callback(chats.start())
    return chats
