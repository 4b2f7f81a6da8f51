"""Installs Keepsake's blueprints, which Home Assistant doesn't do for us."""

import hashlib
import logging
from collections.abc import Mapping
from pathlib import Path

from homeassistant.core import HomeAssistant

from ..const import DOMAIN
from ..memory.disk import write_atomically
from ..memory.documents import Document
from ..memory.errors import StorageError
from ..memory.shape import Fields

_LOGGER = logging.getLogger(__name__)

SHIPPED = Path(__file__).parent.parent / "blueprints"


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
        sums = await hass.async_add_executor_job(_install, folder, installed.value)
        if sums != installed.value:
            await installed.update(lambda data: data.update(checksums=sums))
    except (OSError, StorageError) as err:
        _LOGGER.warning("Could not install the blueprints: %s", err)


def _install(folder: Path, installed: Mapping[str, str]) -> dict[str, str]:
    sums = dict(installed)
    for shipped in sorted(SHIPPED.glob("*/*.yaml")):
        name = f"{shipped.parent.name}/{DOMAIN}/{shipped.name}"
        path, content = folder / name, shipped.read_bytes()
        present = _checksum(path.read_bytes()) if path.exists() else None
        if present not in {None, installed.get(name), _checksum(content)}:
            continue
        sums[name] = _checksum(content)
        if present != sums[name]:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, content)
    return sums


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
