"""Connects Home Assistant's people to what is stored for them."""

from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

from ..home.owners.following import Owners
from ..home.people import People
from ..home.workers import HassWorkers
from ..memory import exporting
from ..memory.owner_exports import reassign_exports
from ..memory.owner_register import REGISTER, read_register
from ..memory.reassigning import reassign
from ..storage.documents import open_document
from .memory import OpenMemory


async def async_open_people(
    workers: HassWorkers, closing: AsyncExitStack, memory: OpenMemory
) -> People:
    """Begin following the owners. Nothing moves until the memories are loaded."""
    store, loaded = memory.store, memory.memories.loaded
    exports = Path(workers.hass.config.path(exporting.FOLDER))
    stored = await open_document(store, REGISTER, read_register)
    owners = Owners(workers, stored, loaded)

    async def async_ids_of(owner: str) -> list[str]:
        known = memory.memories.everything()
        return await workers.run(lambda: [m.id for m in known if m.person == owner])

    async def async_move_files(old: str, new: str | None) -> bool:
        # Turns that have ended are logged under this lock, and so get there first.
        async with memory.forgetting.lock:
            ids = await async_ids_of(old)
            had_any = await reassign(store, old, new)
            # Something may have been added to a file that was already done.
            if await async_ids_of(old):
                had_any = await reassign(store, old, new) or had_any
            had_any = await store.reassign_overwritten(old, new) or had_any
            await workers.run(partial(reassign_exports, exports, old, new))
            if new is None:
                await store.purge(ids)
                for purge in memory.forgetting.afterwards:
                    await purge()
        return had_any

    owners.keepers.append(async_move_files)
    memory.memories.changed.listen(lambda put, _gone: owners.note_records(put))
    memory.daylog.added.listen(lambda entry: owners.note_records([entry]))
    # If setup fails, a move that waits for the memories has to wake up and give up.
    closing.callback(loaded.set)
    closing.callback(owners.start())
    return People(workers.hass, owners)
