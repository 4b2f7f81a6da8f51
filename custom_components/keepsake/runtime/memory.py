"""Opens the memory folder."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from homeassistant.exceptions import ConfigEntryError, ConfigEntryNotReady
from homeassistant.util import dt as dt_util
from homeassistant.util.uuid import random_uuid_hex

from ..const import DOMAIN
from ..errors import FileProblem, StorageError, Trouble
from ..home.backup_hold import BackupHold
from ..home.clock_issues import async_watch_clock
from ..home.issues import clear_issue, show_file_problems, show_issue
from ..home.location import folder_path, permear_uses
from ..home.own_threads import kept_threads
from ..home.workers import HassWorkers
from ..language.words import Words
from ..memory.daylog import DayLog
from ..memory.exporting import FOLDER, erase_from_exports
from ..memory.files import Files, open_files
from ..memory.forgetting import Forgetting
from ..memory.goals import Goals
from ..memory.memories import Memories
from ..memory.remembering import Remembering
from ..memory.restating import Restating
from ..memory.turn_changes import CHANGES_FILE, TurnChanges, read_turn_changes
from ..permear.adoption import adopt, erase_from_snapshot
from ..settings import read_settings
from ..settings.general import MemorySettings
from ..storage.disk import cause_of
from ..storage.documents import open_document
from ..storage.folder import Folder
from ..storage.journal import JOURNAL
from ..storage.store import Store

_SHARED = "permear_folder"


@dataclass(frozen=True, slots=True)
class OpenMemory:
    """The memory folder, opened."""

    store: Store
    files: Files
    memories: Memories
    daylog: DayLog
    remembering: Remembering
    forgetting: Forgetting
    goals: Goals
    backup: BackupHold
    first_reads: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    """Run after setup and before `memories.loaded`, so before anything is forgotten."""


async def async_open_memory(
    workers: HassWorkers,
    closing: AsyncExitStack,
    words: Words,
) -> OpenMemory:
    """Load the small files now, and the banks and days in the background."""
    hass = workers.hass
    settings = read_settings(MemorySettings, workers.entry.options)
    store = await _async_open_store(workers, words, settings.folder)
    closing.push_async_callback(store.close)
    closing.callback(
        store.problems_changed.listen(
            lambda: show_file_problems(hass, words, str(store.root), store.problems)
        )
    )
    closing.callback(await async_watch_clock(workers, store))
    memories = Memories(store, new_id)
    daylog = DayLog(store, memories)
    restating = await workers.run(lambda: Restating(words))
    remembering = Remembering(store, memories, restating, emotions=settings.emotions)
    workers.entry.async_on_unload(memories.clear)
    changes = await open_document(store, CHANGES_FILE, read_turn_changes)
    forgetting = Forgetting(store, memories, TurnChanges(workers, memories, changes))
    exports = Path(hass.config.path(FOLDER))
    forgetting.erasers += (
        lambda erased: workers.run(partial(erase_from_exports, exports, erased)),
        lambda erased: store.use(partial(erase_from_snapshot, erased)),
    )
    memory = OpenMemory(
        store,
        await open_files(store),
        memories,
        daylog,
        remembering,
        forgetting,
        Goals(memories, remembering, dt_util.now),
        BackupHold(hass, store),
    )
    closing.callback(memory.backup.end)
    await memories.open()
    await daylog.open()
    return memory


async def async_load_memory(memory: OpenMemory) -> None:
    """Read the banks and the days, however many there are."""
    try:
        for read in memory.first_reads:
            await read()
        await memory.memories.load()
        await memory.daylog.load()
    finally:
        memory.memories.loaded.set()


async def _async_open_store(workers: HassWorkers, words: Words, option: str) -> Store:
    hass = workers.hass
    root = folder_path(hass, option)
    if permear_uses(hass, option):
        show_issue(hass, _SHARED, {"folder": root})
        raise ConfigEntryError(translation_domain=DOMAIN, translation_key=_SHARED)
    clear_issue(hass, _SHARED)
    folder = Folder(root, dt_util.get_default_time_zone())
    try:
        await workers.run(lambda: adopt(root, dt_util.now()))
        await workers.run(folder.open)
    except StorageError as err:
        show_file_problems(
            hass, words, str(root), [FileProblem(JOURNAL, Trouble.NEWER, "newer")]
        )
        raise ConfigEntryError(
            translation_domain=DOMAIN,
            translation_key=err.key,
            translation_placeholders=err.placeholders,
        ) from err
    except OSError as err:
        problem = FileProblem(
            JOURNAL, Trouble.UNWRITABLE, cause_of(err), err.strerror or ""
        )
        show_file_problems(hass, words, str(root), [problem])
        raise ConfigEntryNotReady(
            translation_domain=DOMAIN,
            translation_key=problem.cause,
            translation_placeholders={"file": str(root), "detail": problem.detail},
        ) from err
    show_file_problems(hass, words, str(root), ())
    return Store(folder, workers, dt_util.now, kept_threads(hass).folder)


def new_id() -> str:
    """Make an id for a memory or a turn."""
    # Ids are no secrets. Asking the system would give up the interpreter's lock,
    # which the event loop then has to wait for.
    return random_uuid_hex()[:12]
