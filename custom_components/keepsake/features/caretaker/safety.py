"""Smoke, gas, carbon monoxide, leaks and alarms: at once, and whatever else is set."""

from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ...home.workers import HassWorkers
from .alerts import Alerts
from .core.alert_decision import AlertDecision, AlertPreferences, judge
from .core.baselines import HOUR
from .core.finding_history import Case
from .core.findings import FindingKind
from .core.roles import SAFETY, is_active
from .home_feed import HomeFeed
from .open_findings import OpenFindings


class Safety:
    """Asks no model, and heeds no mute, no quiet hours and no pause."""

    def __init__(
        self,
        workers: HassWorkers,
        home_feed: HomeFeed,
        open_findings: OpenFindings,
        alerts: Alerts,
    ) -> None:
        self._workers = workers
        self._home_feed = home_feed
        self._open_findings = open_findings
        self._alerts = alerts
        self._due: list[Case] = []
        self._sending = False

    def check(self) -> None:
        """Look at the safety devices. It doesn't wait, so a brief alarm counts too."""
        survey = self._home_feed.watcher.dangers(self._home_feed.situation())
        self._open_findings.record(survey, (FindingKind.SAFETY,))
        now = dt_util.now()
        for finding in survey.findings:
            case = self._open_findings.history.cases[finding.key]
            if judge(case, AlertPreferences(), now) is AlertDecision.ALERT:
                case.mark_told(now.timestamp())
                self._due.append(case)
        if self._due and not self._sending:
            self._sending = True
            self._workers.start(self._async_send())
        self._open_findings.changed.send()

    def resume(self, watched_until: float) -> None:
        """After a long time unwatched, take a detector that is on for a new alarm."""
        now = dt_util.utcnow().timestamp()
        for case in self._open_findings.history.cases.values():
            last = max(watched_until, case.opened, *case.alerts)
            if (
                case.finding.kind is FindingKind.SAFETY
                and case.closed is None
                and now - last > HOUR
            ):
                case.closed, case.current, case.restored = last, False, False

    def announces(self, state: State) -> bool:
        """Tell whether a state goes out as a safety alert."""
        watch = self._home_feed.watcher.watches.get(state.entity_id)
        return watch is not None and watch.role in SAFETY and is_active(state.state)

    async def _async_send(self) -> None:
        # Linked detectors that go off in the same moment share a message.
        due, self._due, self._sending = self._due, [], False
        await self._alerts.async_raise_alarm(due)
