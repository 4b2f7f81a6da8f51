"""The caretaker's part of the evening briefing, and of the day log."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from homeassistant.util import dt as dt_util

from ...errors import KeepsakeError
from ...memory import days
from ...memory.audience import Audience
from ...memory.daylog import DayLog
from ..briefing.briefings import Section
from .core.alert_decision import Wishes
from .core.finding_history import Case
from .core.findings import ERRORS, Finding, Kind, Phrasing, Severity
from .home_feed import Surroundings
from .open_findings import Casebook
from .prebriefing import Prebriefing

SOURCE = "caretaker"
_SURELY_SHOWN = 4
"""A briefing is short. What it has no room for comes up in the next one."""
_MOST_ERRORS_A_DAY = 10


class Evening:
    """Says each finding on the day that it came up, and afterwards only counts it."""

    def __init__(
        self,
        surroundings: Surroundings,
        casebook: Casebook,
        prebriefing: Prebriefing,
        daylog: DayLog,
        wishes: Callable[[], Wishes],
    ) -> None:
        self._surroundings = surroundings
        self._casebook = casebook
        self._prebriefing = prebriefing
        self._daylog = daylog
        self._wishes = wishes

    async def async_sections(self, day: date, _audience: Audience) -> list[Section]:
        """Return the findings, the home's health and the updates."""
        await self._prebriefing.async_look()
        phrasing, wishes = self._surroundings.situation().phrasing, self._wishes()
        morning = dt_util.start_of_local_day(day).timestamp()
        await self._async_log_errors(day)

        def is_news(case: Case) -> bool:
            is_fresh = not case.briefed or case.opened >= morning
            return is_fresh and not wishes.mutes.cover(case.finding, phrasing.now)

        still = self._casebook.open_cases()
        news = list(filter(is_news, still))
        updates = [case for case in news if case.finding.kind is Kind.UPDATE]
        odd = [
            case
            for case in news
            if case.finding.severity is Severity.INFO
            and case.finding.kind in (Kind.UNUSUAL_HOUR, Kind.UNUSUAL_VALUE)
        ]
        pressing = [
            c
            for c in news
            # `notify` tells of a limit being crossed, not of one that already was.
            if (c.finding.severity is not Severity.INFO or c.finding.requested)
            and not c.acknowledged
        ]
        over = [
            case
            for case in self._casebook.ledger.cases.values()
            if (case.closed or 0) >= morning
            and case.alerts
            and is_news(case)
            and case.finding.kind not in ERRORS
        ]
        health = self._health(
            still, [case for case in still if not is_news(case)], phrasing
        )
        say = partial(_say, phrasing)
        attention = self._section(
            say("attention"),
            [line for c in pressing for line in _lines(c.finding)],
            10,
            pressing[:_SURELY_SHOWN],
        )
        return [
            # Verbatim, since what is said only once must not be left out by a model.
            replace(
                attention, sources=[i for c in pressing if (i := c.finding.advice_from)]
            ),
            Section(
                say("earlier"),
                [_in_the_past(case, phrasing) for case in over],
                20,
            ),
            self._section(
                say("unusual"), _summed(odd, "unusual_many", phrasing), 25, odd
            ),
            Section(say("health"), health, 80),
            self._section(
                say("updates"), _summed(updates, "updates_many", phrasing), 85, updates
            ),
        ]

    async def async_log(self, finding: Finding) -> None:
        """Give a finding about the home a line in the day log."""
        if finding.severity is not Severity.INFO and finding.kind not in ERRORS:
            await self._async_add(
                days.Kind.EVENT, finding, {"finding": finding.kind.value}
            )

    async def _async_log_errors(self, day: date) -> None:
        """Log each error once a day, from which the weekly compile sees what recurs."""
        errors = [
            case.finding
            for case in self._casebook.open_cases()
            if case.finding.kind in ERRORS - {Kind.PROVIDER_OUTAGE}
        ]
        if errors:
            logged = {
                entry.details.get("signature")
                for entry in await self._daylog.read_all(day)
            }
            for finding in errors[:_MOST_ERRORS_A_DAY]:
                if finding.subject not in logged:
                    await self._async_add(
                        days.Kind.ERROR, finding, {"signature": finding.subject}
                    )

    async def _async_add(
        self, kind: days.Kind, finding: Finding, details: dict[str, str]
    ) -> None:
        entry = self._daylog.entry(
            kind, finding.text, SOURCE, entity_id=finding.entity_id, details=details
        )
        with suppress(KeepsakeError):
            await self._daylog.add(entry, lazy=True)

    def _health(
        self, still: list[Case], older: list[Case], phrasing: Phrasing
    ) -> list[str]:
        lookout, say = self._surroundings.lookout, partial(_say, phrasing)
        lost = sum(usual.lost_since is not None for usual in lookout.baselines.values())
        lines = []
        if watched := len(lookout.watches):
            lines.append(
                say("some_lost" if lost else "all_well", count=watched, lost=lost)
            )
        if count := sum(case.finding.severity is not Severity.INFO for case in still):
            lines.append(say("open", count=count))
        kinds = Counter(
            case.finding.kind
            for case in still
            if case.finding.severity is Severity.INFO
        )
        if count := sum(kinds[kind] for kind in ERRORS - {Kind.PROVIDER_OUTAGE}):
            lines.append(say("known_errors", count=count))
        lines += [
            c.finding.text for c in still if c.finding.kind is Kind.PROVIDER_OUTAGE
        ]
        if count := sum(case.finding.kind is Kind.UPDATE for case in older):
            lines.append(say("older_updates", count=count))
        return lines

    def _section(
        self, heading: str, lines: list[str], rank: int, said: list[Case]
    ) -> Section:
        async def sent() -> None:
            for case in said:
                case.mark_briefed()
            await self._casebook.async_save()

        return Section(heading, lines, rank, verbatim=True, sent=sent)


def _say(phrasing: Phrasing, key: str, **values: object) -> str:
    return phrasing.words.say(f"caretaker.briefing.{key}", **values)


def _in_the_past(case: Case, phrasing: Phrasing) -> str:
    kind = phrasing.words.say(f"caretaker.kinds.{case.finding.kind}")
    return _say(
        phrasing,
        "over",
        name=case.finding.name,
        kind=kind,
        time=phrasing.moment(case.closed or 0),
    )


def _lines(finding: Finding) -> list[str]:
    return [finding.text, finding.advice] if finding.advice else [finding.text]


def _summed(cases: list[Case], key: str, phrasing: Phrasing) -> list[str]:
    if len(cases) <= 2:
        return [case.finding.text for case in cases]
    return [
        _say(
            phrasing, key, names=phrasing.some([case.finding.name for case in cases], 4)
        )
    ]
