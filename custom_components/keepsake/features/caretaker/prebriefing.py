"""The pre-briefing: looks at everything, and says only what has earned it."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime

from homeassistant.util import dt as dt_util

from ...home.pacing import paced
from ...home.scheduler import Scheduler
from .alerts import MOST_LISTED, Alerts
from .core.alert_decision import Verdict, Wishes, judge
from .core.finding_history import Case
from .core.findings import Finding, Kind, Phrasing
from .home_feed import Surroundings
from .model_advice import Counsel
from .open_findings import Casebook

SETTLING = 120
"""Seconds after a start in which readings may still be placeholders."""

type Source = Callable[[Phrasing], Awaitable[list[Finding]]]


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a pre-briefing came to."""

    cases: list[Case]
    message: str | None = None
    sent: bool = False


class Prebriefing:
    """One pass at a time."""

    def __init__(
        self,
        surroundings: Surroundings,
        casebook: Casebook,
        alerts: Alerts,
        counsel: Counsel,
        scheduler: Scheduler,
        wishes: Callable[[], Wishes],
    ) -> None:
        self.sources: list[Source] = []
        """What is looked at besides the watched entities."""
        self._surroundings = surroundings
        self._casebook = casebook
        self._alerts = alerts
        self._counsel = counsel
        self._scheduler = scheduler
        self._wishes = wishes
        self._sending = asyncio.Lock()

    async def async_look(self) -> None:
        """Bring the findings up to date, and tell nobody."""
        await self._surroundings.async_prepare()
        await self._surroundings.async_catch_up()
        phrasing = self._surroundings.situation().phrasing
        others = [
            finding for source in self.sources for finding in await source(phrasing)
        ]
        survey = self._surroundings.lookout.survey(self._surroundings.situation())
        survey.findings += others
        self._casebook.record(survey)
        # With thousands of findings, looking and storing each take a while.
        await asyncio.sleep(0)
        await self._casebook.async_save()

    async def async_on_schedule(self, _due: datetime) -> None:
        """Run the scheduled pass, unless Home Assistant has only just started."""
        if self._surroundings.uptime >= SETTLING:
            await self.async_run(send=True, scheduled=True)

    async def async_run(
        self, *, send: bool, by_person: bool = False, scheduled: bool = False
    ) -> Outcome:
        """Look, and alert. A person who asks is awake, so quiet hours don't apply."""
        await self.async_look()
        wishes = replace(self._wishes(), quiet=None) if by_person else self._wishes()
        if not send:
            due = (await self._async_judge(wishes))[Verdict.ALERT]
            return Outcome(
                self._casebook.open_cases(), self._alerts.text_for(due) or None
            )

        def welcome() -> bool:
            return not wishes.is_quiet(dt_util.now()) and not (
                scheduled and self._scheduler.paused
            )

        async with self._sending:
            due, text = await self._async_compose(wishes)
            sent = bool(due) and await self._alerts.async_send(due, text, welcome)
        await self._casebook.async_save()
        return Outcome(self._casebook.open_cases(), text or None, sent)

    async def _async_compose(self, wishes: Wishes) -> tuple[list[Case], str]:
        judged = await self._async_judge(wishes)
        due = judged[Verdict.ALERT]
        if doubtful := judged[Verdict.BORDERLINE][:MOST_LISTED]:
            chosen = await self._counsel.async_weigh(
                [case.finding for case in doubtful]
            )
            for case in doubtful:
                case.declined = case.finding.key not in chosen
            due += [case for case in doubtful if not case.declined]
        if not due:
            return [], ""
        worded = await self._counsel.async_word(
            [case.finding for case in due[:MOST_LISTED]]
        )
        # A model may take minutes, in which a window can be closed.
        self._casebook.recheck(due)
        holding = [case for case in due if case.current]
        return holding, self._alerts.text_for(
            holding, worded if len(holding) == len(due) else None
        )

    async def _async_judge(self, wishes: Wishes) -> dict[Verdict, list[Case]]:
        judged: dict[Verdict, list[Case]] = {verdict: [] for verdict in Verdict}
        now = dt_util.now()
        async for case in paced(self._casebook.ledger.current()):
            if case.finding.kind is not Kind.SAFETY:
                judged[judge(case, wishes, now)].append(case)
        return judged
