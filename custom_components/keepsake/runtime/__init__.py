"""Builds the parts into typed runtime data. It holds no logic of its own."""

from collections.abc import Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN
from ..errors import RefusedError
from ..features.automations.setup import Automations, async_build_automations
from ..features.caretaker.setup import Caretaker, async_build_caretaker
from ..features.commands.setup import Commands, async_build_commands
from ..features.weekly.setup import Weekly, async_build_weekly
from ..settings import Settings
from .assistant import Assistant, async_build_household
from .core import Core, async_build_core, async_warm_up
from .history import async_keep_history


@dataclass(frozen=True, slots=True)
class Runtime:
    """Everything that a loaded entry holds."""

    core: Core
    household: Assistant
    automations: Automations
    caretaker: Caretaker
    commands: Commands
    weekly: Weekly


type KeepsakeConfigEntry = ConfigEntry[Runtime]


async def async_build(
    hass: HomeAssistant,
    entry: KeepsakeConfigEntry,
    closing: AsyncExitStack,
    sections: Iterable[type[Settings]],
) -> Runtime:
    """Build the core and each feature."""
    core = await async_build_core(hass, entry, closing)
    household = await async_build_household(core)
    automations = await async_build_automations(core, household)
    runtime = Runtime(
        core,
        household,
        automations,
        await async_build_caretaker(core, household, automations),
        await async_build_commands(core, household, automations),
        await async_build_weekly(core, household, automations),
    )
    core.people.moved.listen(runtime.weekly.compile.follow_owner)
    await async_keep_history(core, sections)
    # Last, since a large file keeps the folder busy, and setup would queue behind it.
    core.workers.background(async_warm_up(core), "loading")
    return runtime


@callback
def loaded_runtime(hass: HomeAssistant) -> Runtime:
    """Return the runtime, or refuse while Keepsake is not loaded."""
    entries: list[KeepsakeConfigEntry] = hass.config_entries.async_loaded_entries(
        DOMAIN
    )
    if not entries:
        raise RefusedError("not_loaded")
    return entries[0].runtime_data
