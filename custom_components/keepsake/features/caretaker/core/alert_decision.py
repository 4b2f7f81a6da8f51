"""Decides whether a case is worth an interruption."""

from collections.abc import Container
from dataclasses import dataclass, field
from datetime import datetime, time
from enum import Enum, StrEnum, auto

from .baselines import DAY, HOUR
from .finding_history import Case
from .findings import Finding, FindingKind, Severity
from .mutes import Mutes


class Sensitivity(StrEnum):
    """How readily the household wants to be interrupted."""

    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"


class AlertDecision(Enum):
    """What to do about a case now."""

    ALERT = auto()
    BORDERLINE = auto()
    WAIT = auto()


_BAR = {Sensitivity.LOW: 85, Sensitivity.NORMAL: 60, Sensitivity.HIGH: 45}
_WEIGHT = {
    Severity.INFO: 10,
    Severity.NOTICE: 40,
    Severity.WARNING: 70,
    Severity.CRITICAL: 100,
}
_BORDER = 5
_COSTLY = frozenset((FindingKind.TOO_WARM, FindingKind.ENTRY))
_HABITUAL = 3
"""Times in a fortnight after which a cold garage or an open door is no emergency."""


@dataclass(frozen=True, slots=True, kw_only=True)
class AlertPreferences:
    """What the household wants to hear, and when."""

    sensitivity: Sensitivity = Sensitivity.NORMAL
    quiet: tuple[time, time] | None = (time(22), time(7))
    mutes: Mutes = field(default_factory=Mutes)
    priorities: Container[str] = ()
    """Holds the names that come up in the household's important goals."""
    restrictions: Container[str] = ()
    """Holds the names that residents' profiles ask not to be alerted about."""

    def is_quiet(self, local: datetime) -> bool:
        """Tell whether a time is within the quiet hours."""
        if self.quiet is None:
            return False
        start, end = self.quiet
        if start <= end:
            return start <= local.time() < end
        return not end <= local.time() < start

    def is_restricted(self, finding: Finding) -> bool:
        """Tell whether a resident's profile asks not to hear of its subject."""
        return not finding.requested and finding.name in self.restrictions


def is_urgent(case: Case) -> bool:
    """Tell whether a case passes the quiet hours."""
    finding = case.finding
    return finding.urgent and (
        finding.kind in _COSTLY or finding.requested or len(case.earlier) < _HABITUAL
    )


def score(case: Case, preferences: AlertPreferences) -> int:
    """Weigh a case by severity, novelty, priorities and what is unwelcome."""
    finding = case.finding
    points = _WEIGHT[finding.severity]
    points += -5 * min(len(case.earlier), 3) if case.earlier else 10
    if (
        finding.requested
        or finding.kind in _COSTLY
        or (finding.kind is FindingKind.FREEZING and is_urgent(case))
        or finding.name in preferences.priorities
    ):
        points += 20
    if preferences.is_restricted(finding):
        points -= 50
    return points


def judge(case: Case, preferences: AlertPreferences, local: datetime) -> AlertDecision:
    """Decide about a case that holds right now."""
    now = local.timestamp()
    if case.told or case.acknowledged or not case.current:
        return AlertDecision.WAIT
    if case.finding.kind is FindingKind.SAFETY:
        # A flapping detector is spaced out, but never silenced.
        lately = [when for when in case.alerts if now - when < HOUR]
        flapping = len(lately) >= 3 and now - lately[-1] < HOUR / 4
        return AlertDecision.WAIT if flapping else AlertDecision.ALERT
    if (case.briefed or preferences.is_quiet(local)) and not is_urgent(case):
        return AlertDecision.WAIT
    if preferences.mutes.cover(case.finding, now):
        return AlertDecision.WAIT
    if sum(now - DAY < when < case.opened for when in case.alerts) >= 2:
        return AlertDecision.WAIT
    short = _BAR[preferences.sensitivity] - score(case, preferences)
    if short <= 0:
        return AlertDecision.ALERT
    return (
        AlertDecision.BORDERLINE
        if short <= _BORDER and not case.declined
        else AlertDecision.WAIT
    )
