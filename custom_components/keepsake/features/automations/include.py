"""The line in `configuration.yaml` that makes Home Assistant load our automations."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import yaml
from homeassistant.config import YAML_CONFIG_FILE, async_check_ha_config_file
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...approvals.refusal import refuse
from ...memory.texts import one_line
from ...storage import disk

KEY = "automation keepsake"
OWN_FILE = "keepsake_automations/agent_automations.yaml"
PERMEAR_FILE = "automations/agent_automations.yaml"
# A folder, because a missing folder is harmless while a missing file stops HA booting.
LINE = f"{KEY}: !include_dir_merge_list keepsake_automations/"

_MAX_DEPTH = 6


def loaded_files(config_dir: Path) -> list[Path]:
    """Return which of our file and PERMEAR's the configuration loads. Blocks."""
    root = _compose(config_dir / YAML_CONFIG_FILE)
    sources = list(_automation_sources(root, config_dir, 0))
    own, permear = config_dir / OWN_FILE, config_dir / PERMEAR_FILE
    return [
        path
        for path in (own, permear)
        if (path is own or path.exists())
        and any(path.resolve().is_relative_to(source) for source in sources)
    ]


async def async_add_line(hass: HomeAssistant) -> Path | None:
    """Add the line, and take it out again if the configuration check then fails.

    Returns the backup, or None if the line was already there.
    """
    config_dir = Path(hass.config.config_dir)
    path = config_dir / YAML_CONFIG_FILE
    loaded = await hass.async_add_executor_job(loaded_files, config_dir)
    if config_dir / OWN_FILE in loaded:
        return None
    if errors := await async_check_ha_config_file(hass):
        raise refuse("config_broken", detail=one_line(errors, 500))
    backup = path.with_name(f"{path.name}.keepsake-{dt_util.now():%Y%m%d-%H%M%S}.bak")
    try:
        original = await hass.async_add_executor_job(_append_line, path, backup)
        sound = False
        try:
            if errors := await async_check_ha_config_file(hass):
                raise refuse("config_rejected", detail=one_line(errors, 500))
            sound = True
        finally:
            if not sound:
                await hass.async_add_executor_job(disk.write_atomically, path, original)
    except OSError as err:
        raise refuse("file_unwritable", file=path.name, detail=err.strerror) from err
    return backup


def _append_line(path: Path, backup: Path) -> bytes:
    signature, original = disk.signature(path), path.read_bytes()
    newline = b"\r\n" if b"\r\n" in original else b"\n"
    gap = newline if original.endswith(b"\n") else 2 * newline
    changed = original + gap + LINE.encode() + newline
    # Tried in memory first: a power cut must never find a file that HA can't boot from.
    keys = []
    with suppress(yaml.YAMLError):
        keys = [key for key, _ in _pairs(yaml.compose(changed, yaml.SafeLoader))]
    if keys.count(KEY) != 1:
        raise refuse("config_unusual", line=LINE)
    disk.write_atomically(backup, original, mode=path.stat().st_mode & 0o777)
    if not disk.write_atomically(
        path, changed, still_wanted=lambda: disk.signature(path) == signature
    ):
        raise refuse("changed_since")
    return original


def _compose(path: Path) -> yaml.Node | None:
    try:
        node: yaml.Node | None = yaml.compose(path.read_bytes(), yaml.SafeLoader)
    except OSError, yaml.YAMLError, RecursionError:
        return None
    return node


def _pairs(node: yaml.Node | None) -> list[tuple[str, yaml.Node]]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return [(str(key.value), value) for key, value in pairs]


def _automation_sources(
    node: yaml.Node | None, folder: Path, depth: int
) -> Iterator[Path]:
    """Yield the files and folders that `automation` keys include, in packages too."""
    if node is None or depth > _MAX_DEPTH:
        return
    if node.tag.startswith("!include"):
        place = folder / str(node.value)
        for path in sorted(place.rglob("*.yaml")) if place.is_dir() else [place]:
            yield from _automation_sources(_compose(path), path.parent, depth + 1)
    for key, value in _pairs(node):
        if re.fullmatch(r"automation( .+)?", key):
            if value.tag in ("!include", "!include_dir_merge_list"):
                yield (folder / str(value.value)).resolve()
        elif depth or key == "homeassistant":
            yield from _automation_sources(value, folder, depth + 1)
