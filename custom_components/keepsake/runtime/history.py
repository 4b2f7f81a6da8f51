"""Connects the settings and the files to the bank `versions`."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import partial

from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_translations

from ..const import CONF_AGENT, CONF_AI_TASK, CONF_NOTIFY, DOMAIN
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

    async def async_note_settings() -> None:
        labels = await _async_labels(runtime.host.hass, settings)
        await history.async_note_settings(settings, labels)

    runtime.host.workers.background(async_note_settings(), "history")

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


async def _async_labels(hass: HomeAssistant, keys: Iterable[str]) -> dict[str, str]:
    """Find what the forms call each setting, wherever they show it."""
    texts: dict[str, str] = {}
    for form in ("options", "config"):
        texts |= await async_get_translations(
            hass, hass.config.language, form, [DOMAIN]
        )
    labels = {}
    for key in keys:
        section, _, name = key.rpartition(".")
        paths = [path for path in texts if path.endswith(f".data.{name}")]
        if own := [path for path in paths if f".{section}.data." in path] or paths:
            labels[key] = texts[own[0]]
    return labels
