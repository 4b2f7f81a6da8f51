"""The Repairs about a clock that may be wrong."""

from collections.abc import Callable
from contextlib import suppress

from homeassistant.core import callback

from ..errors import StorageError
from ..storage.clock import ClockRecord, ClockState
from ..storage.documents import open_document
from ..storage.store import Store
from .issues import clear_issue, show_issue
from .workers import HassWorkers

CLOCK_DOUBTED = "clock_doubted"
CLOCK_UNSET = "clock_unset"


async def async_watch_clock(workers: HassWorkers, store: Store) -> Callable[[], None]:
    """Keep the last trusted time, and a Repair while the clock is far from it."""
    hass, clock = workers.hass, store.clock
    stored = await open_document(store, "journal/clock.json", ClockRecord.read)
    clock.record = stored.value

    async def async_store() -> None:
        record = clock.record.as_json()
        with suppress(StorageError):
            await stored.update(lambda data: data.update(record), lazy=True)

    @callback
    def show() -> None:
        state, last = clock.check(), clock.record.last_trusted
        dates = {"today": clock.wall().date(), "last": last and last.date()}
        if state is ClockState.UNSET:
            show_issue(hass, CLOCK_UNSET, {"today": dates["today"]})
        else:
            clear_issue(hass, CLOCK_UNSET)
        if state in {ClockState.AHEAD, ClockState.BEHIND}:
            show_issue(hass, CLOCK_DOUBTED, dates, fixable=True)
        else:
            clear_issue(hass, CLOCK_DOUBTED)
        workers.start(async_store())

    clear_issue(hass, CLOCK_UNSET)
    clear_issue(hass, CLOCK_DOUBTED)
    return clock.changed.listen(show)
