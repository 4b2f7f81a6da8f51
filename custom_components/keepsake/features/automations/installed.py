"""Keepsake's automations: in their file, and as Home Assistant has them loaded."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr

from ...approvals.refusal import refuse
from ...compat.automations import loaded_config
from ...memory.texts import one_line
from .file import FileEntry, read_entries
from .include import OWN_FILE, loaded_files

LABEL = "Keepsake"
RELOAD_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Installed:
    """What Keepsake's files hold at one moment."""

    entries: dict[str, FileEntry]
    loaded: list[Path]
    """The files that the configuration includes."""
    own: Path

    @property
    def is_included(self) -> bool:
        """Whether Home Assistant would load all of them, and a new one."""
        paths = (entry.path for entry in self.entries.values())
        return bool(self.loaded) and all(path in self.loaded for path in paths)

    def file_for(self, automation_id: str) -> Path:
        """Return the file that an automation is in, or that a new one goes to."""
        entry = self.entries.get(automation_id)
        return entry.path if entry else next(iter(self.loaded), self.own)


async def async_read_installed(hass: HomeAssistant) -> Installed:
    """Read Keepsake's own file and, in a home that loads one, PERMEAR's."""

    def read() -> Installed:
        config_dir = Path(hass.config.config_dir)
        loaded, own = loaded_files(config_dir), config_dir / OWN_FILE
        entries: dict[str, FileEntry] = {}
        for path in dict.fromkeys((*loaded, own)):
            for entry in read_entries(path):
                if entry.id is not None:
                    entries.setdefault(entry.id, entry)
        return Installed(entries, loaded, own)

    return await hass.async_add_executor_job(read)


class LoadedAutomation:
    """One automation in Home Assistant, by its id."""

    def __init__(self, hass: HomeAssistant, automation_id: str) -> None:
        self._hass = hass
        self._id = automation_id

    @property
    def entity_id(self) -> str | None:
        """Its entity, also if that is only left over in the registry."""
        registry = er.async_get(self._hass)
        return registry.async_get_entity_id("automation", "automation", self._id)

    @property
    def config(self) -> dict[str, object] | None:
        """What it was loaded from, if it is loaded."""
        return loaded_config(self._hass, self.entity_id) if self.entity_id else None

    @property
    def is_on(self) -> bool | None:
        """Whether it is switched on; None if it isn't loaded, or failed to."""
        state = self._hass.states.get(self.entity_id) if self.entity_id else None
        return {"on": True, "off": False}.get(state.state) if state else None

    async def async_reload(self) -> None:
        """Load it afresh from the files, and no other automation with it."""
        await self._async_call("reload", {"id": self._id})

    async def async_switch(self, on: bool) -> None:
        """Enable or disable it, and confirm that."""
        if self.is_on is not None:
            service = "turn_on" if on else "turn_off"
            await self._async_call(service, {"entity_id": self.entity_id})
        if self.is_on is not on:
            raise refuse("not_loaded")

    def label(self) -> None:
        """Mark it as Keepsake's in Home Assistant's list of automations."""
        labels, registry = lr.async_get(self._hass), er.async_get(self._hass)
        label = labels.async_get_label_by_name(LABEL) or labels.async_create(
            LABEL, icon="mdi:notebook-heart"
        )
        if self.entity_id and (entry := registry.async_get(self.entity_id)):
            registry.async_update_entity(
                entry.entity_id, labels=entry.labels | {label.label_id}
            )

    def clear_away(self) -> None:
        """Remove the entity of one that was unloaded, which would stay unavailable."""
        if self.config is not None or self.is_on is not None:
            raise refuse("still_loaded")
        if entity_id := self.entity_id:
            er.async_get(self._hass).async_remove(entity_id)
            self._hass.states.async_remove(entity_id)

    async def _async_call(self, service: str, data: dict[str, str | None]) -> None:
        try:
            async with asyncio.timeout(RELOAD_SECONDS):
                await self._hass.services.async_call(
                    "automation", service, data, blocking=True
                )
        except (HomeAssistantError, TimeoutError) as err:
            raise refuse(
                "reload_failed", detail=one_line(str(err) or repr(err), 300)
            ) from err
