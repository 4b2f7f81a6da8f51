"""Connects the settings and the files to the bank `versions`."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import partial

from ..const import CONF_AGENT, CONF_AI_TASK, CONF_NOTIFY
from ..memory.change_history import ChangeHistory
from ..settings import Settings, read_settings
from ..storage.documents import open_document
from . import Runtime


async def async_keep_history(
    runtime: Runtime, sections: Iterable[type[Settings]]
) -> None:
    """Note what changed in the settings, and from now on what changes in the files."""
    memory, entry = runtime.memory, runtime.host.entry
    last = await open_document(
        memory.store,
        "journal/settings.json",
        lambda saved: saved.child("settings").data,
    )
    history = ChangeHistory(runtime.locale.words, memory.memories, last)
    settings = {
        key: entry.data.get(key) for key in (CONF_AGENT, CONF_AI_TASK, CONF_NOTIFY)
    }
    for kind in sections:
        for name, value in asdict(read_settings(kind, entry.options)).items():
            settings[f"{kind.SECTION}.{name}"] = value
    runtime.host.workers.background(history.async_note_settings(settings), "history")

    def note(name: str) -> None:
        runtime.host.workers.background(history.async_note_file(name), "history")

    files = memory.files
    for file in (
        files.guidelines,
        files.soul,
        files.users,
        files.insights,
        files.monitored,
    ):
        runtime.host.closing.callback(file.changed.listen(partial(note, file.name)))
    runtime.host.closing.callback(memory.store.edited_by_hand.listen(note))
