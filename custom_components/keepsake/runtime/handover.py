"""Passes a turn that outlasted a reload to the parts that were built since."""

from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.core import HomeAssistant, callback

from ..assistant.turn import Reply, Turn
from ..memory.erased import Erased


@callback
def hand_over(
    hass: HomeAssistant, entry: ConfigEntry, turn: Turn, reply: Reply
) -> None:
    """Have it logged once the entry is set up again."""
    if hass.is_stopping:
        # The entry stays loaded with its store closed, so this would go on for ever.
        return
    # Not the entry's task, for which the unload that holds the lock would wait.
    hass.async_create_task(_async_hand_over(entry, turn, reply))


async def _async_hand_over(entry: ConfigEntry, turn: Turn, reply: Reply) -> None:
    async with entry.setup_lock:
        if entry.state is not ConfigEntryState.LOADED:
            return
        runtime = entry.runtime_data
    memories = runtime.memory.memories
    await memories.loaded.wait()
    # The turn has not been told of what was forgotten since the reload.
    if gone := frozenset(
        m.id for m in turn.provenance.recalled if not memories.find(m.id)
    ):
        turn.provenance.forgotten.append(Erased(id=min(gone), ids=gone, person=None))
    runtime.assistant.dialogue.finish(turn, reply)
