"""Installs Keepsake's blueprints, which Home Assistant doesn't do for us."""

import hashlib
import logging
from collections.abc import Mapping
from pathlib import Path

from homeassistant.components import script
from homeassistant.const import SERVICE_RELOAD
from homeassistant.core import HomeAssistant
from homeassistant.helpers.start import async_at_started

from ..const import DOMAIN
from ..errors import StorageError
from ..storage.disk import write_atomically
from ..storage.documents import Document
from ..storage.shape import Fields

_LOGGER = logging.getLogger(__name__)

SHIPPED = Path(__file__).parent.parent / "blueprints"
# Known without the journal, which is gone if the memory folder was started afresh.
_FIRST_RELEASE = {
    "69eb06240c58dd0a",
    "e3a94a1342e20be3",
    "0f1546797541495a",
    "5a5fea02b13a0b90",
    "0f22f0613abadbf6",
    "52fba48f8fb6b453",
    "6316157d1ed087f0",
    "6e2f32112ad919dc",
}


def read_installed(installed: Fields) -> dict[str, str]:
    """Read the checksum that each blueprint had when we wrote it."""
    sums = installed.child("checksums")
    return {name: sums.text(name) or "" for name in sums.data}


async def async_install_blueprints(
    hass: HomeAssistant, installed: Document[dict[str, str]]
) -> None:
    """Add what is missing, and update what nobody has edited."""
    folder = Path(hass.config.path("blueprints"))
    try:
        sums, updated = await hass.async_add_executor_job(
            _install, folder, installed.value
        )
        if updated:
            async_at_started(hass, _async_reload_scripts)
        if sums != installed.value:
            await installed.update(lambda data: data.update(checksums=sums))
    except (OSError, StorageError) as err:
        _LOGGER.warning("Could not install the blueprints: %s", err)


async def _async_reload_scripts(hass: HomeAssistant) -> None:
    """Replace the scripts that were made from a blueprint before it was updated."""
    blueprints = (
        script.blueprint_in_script(hass, entity_id) or ""
        for entity_id in hass.states.async_entity_ids(script.DOMAIN)
    )
    if any(path.startswith(f"{DOMAIN}/") for path in blueprints):
        await hass.services.async_call(script.DOMAIN, SERVICE_RELOAD)


def _install(folder: Path, installed: Mapping[str, str]) -> tuple[dict[str, str], bool]:
    sums, updated = dict(installed), False
    for shipped in sorted(SHIPPED.glob("*/*.yaml")):
        name = f"{shipped.parent.name}/{DOMAIN}/{shipped.name}"
        path, content = folder / name, shipped.read_bytes()
        present = _checksum(path.read_bytes()) if path.exists() else None
        if present not in {
            None,
            installed.get(name),
            _checksum(content),
            *_FIRST_RELEASE,
        }:
            continue
        sums[name] = _checksum(content)
        if present != sums[name]:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, content)
            updated |= present is not None
    return sums, updated


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
