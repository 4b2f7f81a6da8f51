"""Makes a private memory the household's."""

from dataclasses import replace

from ..errors import RefusedError
from .audience import Audience
from .memories import Memories
from .records import Bank, Memory
from .remembering import Remembering

_COPIED = (Bank.HISTORY, Bank.EMOTIONS, Bank.SESSIONS, Bank.VERSIONS)


class Sharing:
    """Shares one memory at a time, and nothing that lies around it."""

    def __init__(self, memories: Memories, remembering: Remembering) -> None:
        self._memories = memories
        self._remembering = remembering

    async def share(self, memory_id: str, audience: Audience) -> Memory:
        """Return the memory as everyone now sees it."""
        await self._memories.loaded.wait()
        if (memory := self._memories.get(memory_id, audience)) is None:
            raise RefusedError("unknown_memory", field="id", id=memory_id)
        if memory.person is None:
            return memory
        if memory.bank in _COPIED:
            # A turn is stored with its reply, and a feeling is always someone's own.
            copy = self._memories.draft(
                memory.text,
                Bank.FACTS,
                memory.source,
                when=memory.when,
                speaker=memory.speaker,
                inferred=memory.inferred,
                derived_from=(memory.id,),
            )
            return (await self._remembering.remember(copy, audience)).memory
        details = {key: item for key, item in memory.details.items() if key != "quote"}
        shared = replace(memory, person=None, conversation_id=None, details=details)
        await self._memories.save([shared])
        return shared
