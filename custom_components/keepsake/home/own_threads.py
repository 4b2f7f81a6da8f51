"""The threads that Keepsake keeps for as long as Home Assistant runs."""

from dataclasses import dataclass

from homeassistant.const import EVENT_HOMEASSISTANT_CLOSE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..storage.own_threads import OwnThreads

_THREADS: HassKey[KeptThreads] = HassKey(f"{DOMAIN}_threads")


@dataclass(frozen=True, slots=True)
class KeptThreads:
    """They outlast a reload, since new ones would each keep buffers of their own."""

    folder: OwnThreads
    index: OwnThreads
    encoder: OwnThreads
    """Two, which share one job or take one each."""


@callback
@singleton(_THREADS)
def kept_threads(hass: HomeAssistant) -> KeptThreads:
    """Return the threads. None is started before it is needed."""
    every = OwnThreads("folder"), OwnThreads("index"), OwnThreads("encoder", 2)

    async def async_end(_event: Event) -> None:
        for wait in [threads.close() for threads in every]:
            await hass.async_add_executor_job(wait)

    hass.bus.async_listen_once(EVENT_HOMEASSISTANT_CLOSE, async_end)
    return KeptThreads(*every)
