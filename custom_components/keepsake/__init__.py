"""Keepsake: a memory and a daily rhythm for any conversation agent."""

from contextlib import AsyncExitStack

from homeassistant.const import (
    EVENT_CORE_CONFIG_UPDATE,
    EVENT_HOMEASSISTANT_STOP,
    Platform,
)
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType

from . import panel
from .channels.telegram_inbox import telegram_inbox
from .const import DOMAIN
from .features import FEATURES
from .home.call_masking import mask_calls
from .home.code_store import CodeStore
from .home.issues import clear_all_issues
from .home.owners.census import watch_deletions
from .home.pipelines import async_hand_back_pipelines
from .options import SECTIONS
from .options.upgrading import upgrade_options
from .runtime import KeepsakeConfigEntry
from .runtime.build import async_build, async_warm_up, start_clock
from .runtime.history import async_keep_history
from .services import async_setup_services

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [
    Platform.CALENDAR,
    Platform.CONVERSATION,
    Platform.EVENT,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TODO,
]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the actions, which exist whether or not an entry is loaded."""
    async_setup_services(hass)
    mask_calls(hass)
    telegram_inbox(hass)
    watch_deletions(hass)
    await panel.async_setup(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: KeepsakeConfigEntry) -> bool:
    """Open the memory folder and start everything."""
    closing = AsyncExitStack()
    try:
        runtime = entry.runtime_data = await async_build(hass, entry, closing, FEATURES)
        await async_keep_history(runtime, (section.settings for section in SECTIONS))
        # Last, since setup would queue behind a large file that keeps the folder busy.
        runtime.host.workers.background(async_warm_up(runtime), "loading")
        await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    except BaseException:
        await closing.aclose()
        raise
    locale = hass.config.language, hass.config.time_zone

    @callback
    def start(_hass: HomeAssistant) -> None:
        start_clock(runtime)

    @callback
    def follow_locale(_event: Event) -> None:
        if (hass.config.language, hass.config.time_zone) != locale:
            hass.config_entries.async_schedule_reload(entry.entry_id)

    async def async_stop(_event: Event) -> None:
        await closing.aclose()

    entry.async_on_unload(
        hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, follow_locale)
    )
    entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, async_stop))
    entry.async_on_unload(async_at_started(hass, start))
    if hass.is_stopping:
        # The event came during this setup, so nothing else would close the folder.
        await closing.aclose()
    return True


async def async_migrate_entry(hass: HomeAssistant, entry: KeepsakeConfigEntry) -> bool:
    """Take over an entry that another release made."""
    upgrade_options(hass, entry)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: KeepsakeConfigEntry) -> bool:
    """Stop everything, and write out what is still in the journal."""
    if unloaded := await hass.config_entries.async_unload_platforms(entry, PLATFORMS):
        await entry.runtime_data.host.closing.aclose()
    return unloaded


async def async_remove_entry(hass: HomeAssistant, entry: KeepsakeConfigEntry) -> None:
    """Hand Assist back, and erase the codes and Repairs. The memory folder stays."""
    await CodeStore(hass).async_remove()
    clear_all_issues(hass)
    await async_hand_back_pipelines(hass, entry)
