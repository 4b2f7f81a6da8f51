"""Sets up follow-ups."""

from random import Random

from ...assistant.steps import TurnStep
from ...runtime import Runtime
from ...runtime.hooks import Hooks
from ...storage.documents import open_document
from .heartbeat import Heartbeat, read_heartbeat_history
from .settings import HeartbeatSettings


async def async_setup(runtime: Runtime) -> tuple[Heartbeat, Hooks]:
    """Build them."""
    memory = runtime.memory
    heartbeat = Heartbeat(
        runtime.host.workers,
        runtime.host.settings(HeartbeatSettings),
        memory.memories,
        await open_document(
            memory.store, "journal/heartbeat.json", read_heartbeat_history
        ),
        lambda: runtime.home.scheduler.paused or runtime.features.has_problem(),
        Random(),
    )
    memory.goals.reached.listen(heartbeat.note_goal)
    return heartbeat, Hooks(
        steps={TurnStep.FOLLOW_UPS: heartbeat.async_step},
        afterthoughts=[heartbeat.async_afterthought],
    )
