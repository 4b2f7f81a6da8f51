"""The pre-briefing: looks at everything, and says only what has earned it."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime

from homeassistant.util import dt as dt_util

from ...home.pacing import paced
from ...home.scheduler import Scheduler
from ...language.words import Words, load_languages
from .alerts import MOST_LISTED, Alerts
from .core.alert_decision import AlertDecision, AlertPreferences, is_urgent, judge
from .core.finding_history import Case
from .core.findings import Finding, FindingKind, Phrasing
from .home_feed import HomeFeed
from .model_advice import ModelAdvice
from .open_findings import OpenFindings

SETTLING = 120
"""Seconds after a start in which readings may still be placeholders."""

type Source = Callable[[Phrasing], Awaitable[list[Finding]]]


@dataclass(frozen=True, slots=True)
class PrebriefingResult:
    """What a pre-briefing came to."""

    cases: list[Case]
    message: str | None = None
    sent: bool = False


class Prebriefing:
    """One pass at a time."""

    def __init__(
        self,
        home_feed: HomeFeed,
        open_findings: OpenFindings,
        alerts: Alerts,
        advice: ModelAdvice,
        scheduler: Scheduler,
        preferences: Callable[[], AlertPreferences],
    ) -> None:
        self.sources: list[Source] = []
        """What is looked at besides the watched entities."""
        self._home_feed = home_feed
        self._open_findings = open_findings
        self._alerts = alerts
        self._advice = advice
        self._scheduler = scheduler
        self._preferences = preferences
        self._sending = asyncio.Lock()

    async def async_look(self) -> None:
        """Bring the findings up to date, and tell nobody."""
        await self._home_feed.async_prepare()
        await self._home_feed.async_catch_up()
        phrasing = self._home_feed.situation().phrasing
        others = [
            finding for source in self.sources for finding in await source(phrasing)
        ]
        survey = self._home_feed.watcher.survey(self._home_feed.situation())
        survey.findings += others
        self._open_findings.record(survey)
        self._open_findings.checked = True
        # With thousands of findings, looking and storing each take a while.
        await asyncio.sleep(0)
        await self._open_findings.async_save()

    async def async_on_schedule(self, _due: datetime) -> None:
        """Run the scheduled pass, unless Home Assistant has only just started."""
        if self._home_feed.uptime >= SETTLING:
            await self.async_run(send=True, scheduled=True)

    async def async_first_look(self, _now: datetime) -> None:
        """Look once after a start, so that "not checked yet" doesn't last the night."""
        if not (self._open_findings.checked or self._scheduler.paused) and (
            self._home_feed.uptime >= SETTLING
        ):
            await self.async_look()

    async def async_send_urgent(self) -> None:
        """Alert about what can't wait, without waiting for a model or another pass."""
        cases = self._open_findings.history.current()
        untold = [case for case in cases if is_urgent(case) and not case.told]
        if not untold or self._scheduler.paused:
            return
        preferences, now = self._preferences(), dt_util.now()
        if due := [
            c for c in untold if judge(c, preferences, now) is AlertDecision.ALERT
        ]:
            await self._alerts.async_send(
                due, self._alerts.text_for(due), lambda: not self._scheduler.paused
            )
            await self._open_findings.async_save()

    async def async_run(
        self, *, send: bool, by_person: bool = False, scheduled: bool = False
    ) -> PrebriefingResult:
        """Look, and alert. A person who asks is awake, so quiet hours don't apply."""
        await self.async_look()
        preferences = (
            replace(self._preferences(), quiet=None)
            if by_person
            else self._preferences()
        )
        if not send:
            due = (await self._async_judge(preferences))[AlertDecision.ALERT]
            return PrebriefingResult(
                self._open_findings.open_cases(), self._alerts.text_for(due) or None
            )

        def welcome() -> bool:
            if scheduled and self._scheduler.paused:
                return False
            return all(map(is_urgent, due)) or not preferences.is_quiet(dt_util.now())

        async with self._sending:
            due, text = await self._async_compose(preferences)
            sent = bool(due) and await self._alerts.async_send(due, text, welcome)
        await self._open_findings.async_save()
        return PrebriefingResult(self._open_findings.open_cases(), text or None, sent)

    async def _async_compose(
        self, preferences: AlertPreferences
    ) -> tuple[list[Case], str]:
        judged = await self._async_judge(preferences)
        due = judged[AlertDecision.ALERT]
        if doubtful := judged[AlertDecision.BORDERLINE][:MOST_LISTED]:
            chosen = await self._advice.async_weigh([case.finding for case in doubtful])
            for case in doubtful:
                case.declined = case.finding.key not in chosen
            due += [case for case in doubtful if not case.declined]
        if not due:
            return [], ""
        worded = await self._async_word([case.finding for case in due[:MOST_LISTED]])
        # A model may take minutes, in which a window can be closed.
        self._open_findings.recheck(due)
        holding = [case for case in due if case.current and not case.told]
        return holding, self._alerts.text_for(
            holding, worded if len(holding) == len(due) else None
        )

    async def _async_word(self, findings: list[Finding]) -> dict[Words, str]:
        """Ask once for each language that is read, until the model lets us down."""
        worded = {}
        for language in await self._alerts.async_languages():
            if (text := await self._advice.async_word(findings, language)) is None:
                break
            worded[load_languages().get(language)] = text
        return worded

    async def _async_judge(
        self, preferences: AlertPreferences
    ) -> dict[AlertDecision, list[Case]]:
        judged: dict[AlertDecision, list[Case]] = {
            verdict: [] for verdict in AlertDecision
        }
        now = dt_util.now()
        async for case in paced(self._open_findings.history.current()):
            if case.finding.kind is not FindingKind.SAFETY:
                judged[judge(case, preferences, now)].append(case)
        return judged
