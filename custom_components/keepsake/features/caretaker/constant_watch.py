"""Looks at what can't wait, every minute of the day and night."""

from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util

from ...home.workers import HassWorkers
from .core.entries import GRACE, Arrival
from .home_feed import HomeFeed
from .open_findings import OpenFindings
from .prebriefing import SETTLING, Prebriefing
from .relevant_memories import RelevantMemories


class ConstantWatch:
    """Asks no model and passes quiet hours. Mutes and the pause switch apply."""

    def __init__(
        self,
        workers: HassWorkers,
        home_feed: HomeFeed,
        open_findings: OpenFindings,
        prebriefing: Prebriefing,
        memories: RelevantMemories,
    ) -> None:
        self._workers = workers
        self._home_feed = home_feed
        self._open_findings = open_findings
        self._prebriefing = prebriefing
        self._memories = memories
        self._cancel: CALLBACK_TYPE | None = None

    @callback
    def tick(self, _now: object) -> None:
        """Look, unless readings may still be placeholders after a start."""
        if self._home_feed.is_ready and self._home_feed.uptime >= SETTLING:
            survey = self._home_feed.watcher.urgent(self._home_feed.situation())
            if survey.findings:
                self._open_findings.record(survey, ())
                self._workers.start(self._prebriefing.async_send_urgent())

    def on_entry(self, entry: Arrival) -> None:
        """Look again as soon as a resident's phone has had its time."""
        self.stop()
        left = entry.time + GRACE - dt_util.utcnow().timestamp()
        self._cancel = async_call_later(self._workers.hass, max(left, 0) + 1, self.tick)
        self._workers.start(self._async_excuse(entry))

    def stop(self) -> None:
        """Cancel the timer."""
        if self._cancel:
            self._cancel()
            self._cancel = None

    async def _async_excuse(self, entry: Arrival) -> None:
        local = dt_util.as_local(dt_util.utc_from_timestamp(entry.time))
        if await self._memories.async_expects_visitor(local):
            self._home_feed.watcher.entries.entry = None
