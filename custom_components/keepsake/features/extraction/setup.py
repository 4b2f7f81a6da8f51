"""Sets up learning from conversations."""

from dataclasses import dataclass
from datetime import time, timedelta

from homeassistant.helpers.event import async_track_time_interval

from ...home.scheduler import Job
from ...home.timetable import Timetable
from ...runtime import Runtime
from ...runtime.hooks import Hooks
from ...settings.assistant import AssistantSettings
from ...settings.general import ModelSettings
from ...storage.documents import open_document
from .digests import Digests, read_digested
from .listening import Extraction, Listening, read_waiting

_DIGEST_AT = Timetable((time(3),))
_LOOK_FOR_TALK = timedelta(seconds=20)
# The rest of the day's model calls are kept for the briefing and the weekly compile.
_SHARE_OF_CALLS = 0.8


@dataclass(frozen=True, slots=True)
class TalkLearning:
    """The two ways in which talk is learned from."""

    extraction: Extraction
    digests: Digests


async def async_setup(runtime: Runtime) -> tuple[TalkLearning, Hooks]:
    """Build them. With learning off, a digest is still made, with no model."""
    host, memory, writer = runtime.host, runtime.memory, runtime.models.writer
    learns = host.settings(AssistantSettings).learn_from_talk
    extraction = Extraction(
        host.workers,
        runtime.locale.languages,
        memory.memories,
        memory.remembering,
        runtime.models.search,
        writer,
        memory.forgetting,
        runtime.assistant.offers,
    )
    digests = Digests(
        host.workers,
        runtime.locale.words,
        memory.daylog,
        memory.memories,
        writer if learns else None,
        await open_document(memory.store, "journal/digest.json", read_digested),
    )
    listening = await _async_listen(runtime, extraction) if learns else None
    return TalkLearning(extraction, digests), Hooks(
        after_turn=[listening.note] if listening else [],
        jobs=[Job(name="digest", timetable=_DIGEST_AT, run=digests.async_run)],
    )


async def _async_listen(runtime: Runtime, extraction: Extraction) -> Listening:
    host = runtime.host
    calls = host.settings(ModelSettings).daily_calls * _SHARE_OF_CALLS
    quiet = timedelta(seconds=host.settings(AssistantSettings).learn_after)
    listening = Listening(
        host.workers,
        extraction,
        await open_document(runtime.memory.store, "journal/talk.json", read_waiting),
        quiet,
        lambda: (
            host.hass.is_running
            and not runtime.home.scheduler.paused
            and runtime.models.writer.calls_today < calls
        ),
    )
    host.closing.push_async_callback(listening.async_flush)
    host.closing.callback(
        async_track_time_interval(host.hass, listening.look, min(quiet, _LOOK_FOR_TALK))
    )
    return listening
