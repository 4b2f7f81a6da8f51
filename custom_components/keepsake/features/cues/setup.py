"""Sets up the writing of cues."""

from datetime import timedelta

from homeassistant.helpers.event import async_track_time_interval

from ...runtime import Runtime
from ...runtime.hooks import Hooks
from ...settings.assistant import AssistantSettings
from ...settings.general import ModelSettings
from .asking import CueSource
from .core.backlog import BANKS
from .writing import CuePace, CueWriting

# One call at each look also keeps catching up within a provider's limit for a minute.
_LOOK_EVERY = timedelta(seconds=20)


async def async_setup(runtime: Runtime) -> tuple[CueWriting, Hooks]:
    """Build it. With learning off, no fact is sent to a model for this."""
    host, memories, models = runtime.host, runtime.memory.memories, runtime.models
    settings = host.settings(AssistantSettings)
    quiet = timedelta(seconds=settings.learn_after)
    writing = CueWriting(
        runtime.memory,
        CueSource(host.workers, runtime.locale.languages, models.search, models.writer),
        CuePace(
            quiet,
            host.settings(ModelSettings).daily_calls,
            lambda: (
                host.hass.is_running
                and memories.loaded.is_set()
                and not runtime.home.scheduler.paused
                and models.writer.paused_until is None
                and models.writer.has_model()
            ),
        ),
    )
    if not settings.learn_from_talk:
        return writing, Hooks()
    writing.note(memories.everything(BANKS), ())
    host.closing.callback(writing.close)
    host.closing.callback(memories.changed.listen(writing.note))
    host.closing.callback(
        async_track_time_interval(host.hass, writing.look, min(quiet, _LOOK_EVERY))
    )
    return writing, Hooks(after_turn=[writing.give_way])
