"""The caretaker's part of the evening briefing, and of the day log."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from homeassistant.util import dt as dt_util

from ...channels.briefing_section import BriefingSection
from ...errors import KeepsakeError
from ...language.rewording import reworded
from ...language.words import Words
from ...memory import days
from ...memory.audience import Audience
from ...memory.daylog import DayLog
from .core.alert_decision import AlertPreferences
from .core.finding_history import Case
from .core.findings import ERRORS, Finding, FindingKind, Phrasing, Severity
from .home_feed import HomeFeed
from .open_findings import OpenFindings
from .prebriefing import Prebriefing

SOURCE = "caretaker"
_SURELY_SHOWN = 4
"""A briefing is short. What it has no room for comes up in the next one."""
_MOST_ERRORS_A_DAY = 10
_MOST_ERRORS_NAMED = 3
_MOST_STILL_OPEN = 12


class BriefingSections:
    """Says each finding on the day that it came up, and afterwards only names it."""

    def __init__(
        self,
        home_feed: HomeFeed,
        open_findings: OpenFindings,
        prebriefing: Prebriefing,
        daylog: DayLog,
        preferences: Callable[[], AlertPreferences],
    ) -> None:
        self._home_feed = home_feed
        self._open_findings = open_findings
        self._prebriefing = prebriefing
        self._daylog = daylog
        self._preferences = preferences

    async def async_sections(
        self, day: date, audience: Audience, words: Words
    ) -> list[BriefingSection]:
        """Return the findings, the home's health and the updates."""
        if audience.guests:
            return []
        await self._prebriefing.async_look()
        phrasing = replace(self._home_feed.situation().phrasing, words=words)
        preferences = self._preferences()
        morning = dt_util.start_of_local_day(day).timestamp()
        await self._async_log_errors(day)

        def is_news(case: Case) -> bool:
            is_fresh = not case.briefed or case.opened >= morning
            return is_fresh and not preferences.mutes.cover(case.finding, phrasing.now)

        still = [case for case in self._open_findings.open_cases() if case.current]
        news = list(filter(is_news, still))
        updates = [case for case in news if case.finding.kind is FindingKind.UPDATE]
        odd = [
            case
            for case in news
            if case.finding.severity is Severity.INFO
            and case.finding.kind
            in (FindingKind.UNUSUAL_HOUR, FindingKind.UNUSUAL_VALUE)
        ]
        pressing = [
            c
            for c in news
            # `notify` tells of a limit being crossed, not of one that already was.
            if (c.finding.severity is not Severity.INFO or c.finding.requested)
            and not c.acknowledged
            and c.finding.kind is not FindingKind.ERROR
        ]
        errors = [case for case in news if case.finding.kind is FindingKind.ERROR]
        # The home comes first: a low battery matters more than a line in the log.
        pressing.sort(key=lambda case: case.finding.kind in ERRORS)
        pressing += _worth_naming(errors)
        counted = [case for case in errors if case not in pressing]
        outages = [c for c in news if c.finding.kind is FindingKind.PROVIDER_OUTAGE]
        over = [
            case
            for case in self._open_findings.history.cases.values()
            if (case.closed or 0) >= morning
            and case.alerts
            and is_news(case)
            and case.finding.kind not in ERRORS | {FindingKind.ENTRY}
        ]
        health = [
            *_still_open([case for case in still if not is_news(case)], phrasing),
            *(reworded(case.finding.text, words) for case in outages),
            *_error_count(counted, phrasing),
        ]
        say = partial(_say, phrasing)
        attention = self._section(
            say("attention"),
            [line for c in pressing for line in _lines(c.finding, words)],
            10,
            pressing[:_SURELY_SHOWN],
        )
        return [
            # Verbatim, since what is said only once must not be left out by a model.
            replace(
                attention, sources=[i for c in pressing if (i := c.finding.advice_from)]
            ),
            BriefingSection(
                say("earlier"),
                [_in_the_past(case, phrasing) for case in over],
                20,
            ),
            self._section(
                say("unusual"), _summed(odd, "unusual_many", phrasing), 25, odd
            ),
            self._section(say("health"), health, 80, [*counted, *outages]),
            self._section(
                say("updates"), _summed(updates, "updates_many", phrasing), 85, updates
            ),
        ]

    async def async_log(self, finding: Finding) -> None:
        """Give a finding about the home a line in the day log."""
        if finding.severity is not Severity.INFO and finding.kind not in ERRORS:
            await self._async_add(
                days.EntryKind.EVENT, finding, {"finding": finding.kind.value}
            )

    async def _async_log_errors(self, day: date) -> None:
        """Log each error once a day, from which the weekly compile sees what recurs."""
        errors = [
            case.finding
            for case in self._open_findings.open_cases()
            if case.finding.kind in ERRORS - {FindingKind.PROVIDER_OUTAGE}
        ]
        if errors:
            logged = {
                entry.details.get("signature")
                for entry in await self._daylog.read_all(day)
            }
            for finding in errors[:_MOST_ERRORS_A_DAY]:
                if finding.subject not in logged:
                    await self._async_add(
                        days.EntryKind.ERROR, finding, {"signature": finding.subject}
                    )

    async def _async_add(
        self, kind: days.EntryKind, finding: Finding, details: dict[str, str]
    ) -> None:
        entry = self._daylog.entry(
            kind,
            str(finding.text),
            SOURCE,
            entity_id=finding.entity_id,
            details=details,
        )
        with suppress(KeepsakeError):
            await self._daylog.add(entry, lazy=True)

    def _section(
        self, heading: str, lines: list[str], rank: int, said: list[Case]
    ) -> BriefingSection:
        async def sent() -> None:
            for case in said:
                case.mark_briefed()
            await self._open_findings.async_save()

        return BriefingSection(heading, lines, rank, verbatim=True, sent=sent)


def _say(phrasing: Phrasing, key: str, **values: object) -> str:
    return phrasing.words.say(f"caretaker.briefing.{key}", **values)


def _worth_naming(errors: list[Case]) -> list[Case]:
    """Choose those that can be put right and, if they are few, the unfamiliar too."""
    notable = [
        case
        for case in errors
        if case.finding.severity is not Severity.INFO and not case.acknowledged
    ]
    if len(notable) > _MOST_ERRORS_NAMED:
        by_source: dict[str, Case] = {}
        for case in notable:
            if case.finding.actionable or case.finding.severity is Severity.WARNING:
                by_source.setdefault(case.finding.name, case)
        notable = list(by_source.values())
    return notable[:_MOST_ERRORS_NAMED]


def _error_count(errors: list[Case], phrasing: Phrasing) -> list[str]:
    if not errors:
        return []
    names = phrasing.some(list(dict.fromkeys(case.finding.name for case in errors)))
    return [_say(phrasing, "other_errors", count=len(errors), names=names)]


def _still_open(older: list[Case], phrasing: Phrasing) -> list[str]:
    say = phrasing.words.say
    names = [
        say("caretaker.mute.kind", name=f.name, kind=say(f"caretaker.kinds.{f.kind}"))
        for f in (case.finding for case in older)
        if f.severity is not Severity.INFO and f.kind is not FindingKind.ERROR
    ]
    if not names:
        return []
    return [_say(phrasing, "open", names=phrasing.some(names, _MOST_STILL_OPEN))]


def _in_the_past(case: Case, phrasing: Phrasing) -> str:
    kind = phrasing.words.say(f"caretaker.kinds.{case.finding.kind}")
    return _say(
        phrasing,
        "over",
        name=case.finding.name,
        kind=kind,
        time=phrasing.moment(case.closed or 0),
    )


def _lines(finding: Finding, words: Words) -> list[str]:
    return [reworded(text, words) for text in (finding.text, finding.advice) if text]


def _summed(cases: list[Case], key: str, phrasing: Phrasing) -> list[str]:
    if len(cases) <= 2:
        return [reworded(case.finding.text, phrasing.words) for case in cases]
    return [
        _say(
            phrasing, key, names=phrasing.some([case.finding.name for case in cases], 4)
        )
    ]
