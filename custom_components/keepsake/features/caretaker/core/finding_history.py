"""The caretaker's memory of what it found and what it has already said."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from ....language.words import Words
from ....storage.shape import Json, stamp
from .baselines import DAY, HOUR
from .findings import Finding, FindingKind, Severity
from .mutes import short_id
from .watcher import Survey

_REMEMBERED = 14 * DAY
_MOST_CLOSED = 300
_MEASURED = frozenset(
    (
        FindingKind.THRESHOLD,
        FindingKind.TOO_WARM,
        FindingKind.FREEZING,
        FindingKind.LOW_BATTERY,
    )
)


@dataclass(slots=True)
class Case:
    """A finding over time. It is reopened when the same thing happens again."""

    finding: Finding
    opened: float
    closed: float | None = None
    current: bool = True
    """The last pass confirmed it. An open case may be in doubt instead."""
    restored: bool = False
    """It was open before a restart, and is shown until it can be looked at."""
    earlier: list[float] = field(default_factory=list)
    """When it was opened before, lately."""
    alerts: list[float] = field(default_factory=list)
    told: bool = False
    briefed: bool = False
    said_severity: Severity = Severity.INFO
    said_measure: float = 0
    undelivered: bool = False
    """Its alert is waiting out an outage, which a restart would lose."""
    quoting: tuple[str, ...] = ()
    """The memories in its alert, for as long as that is waiting."""
    acknowledged: bool = False
    declined: bool = False
    """A model found this borderline case not worth an interruption."""

    @property
    def id(self) -> str:
        """A short form of the finding's key."""
        return short_id(self.finding.key)[:8]

    @property
    def is_flapping(self) -> bool:
        """Tell whether it has come and gone three times within the hour before."""
        return len(self.earlier) >= 3 and self.opened - self.earlier[-3] < HOUR

    def as_dict(self, words: Words) -> Json:
        """Return it as actions and the panel show it."""
        finding = self.finding
        return {
            "id": self.id,
            "key": finding.key,
            "kind": finding.kind.value,
            "severity": finding.severity.value,
            "text": finding.full_text(words),
            "since": stamp(datetime.fromtimestamp(self.opened, UTC)),
            "told": self.told,
            "acknowledged": self.acknowledged,
            "can_mute": finding.kind is not FindingKind.SAFETY,
        } | ({"entity_id": finding.entity_id} if finding.entity_id else {})

    def mark_told(self, now: float) -> None:
        """Record that it went out as an alert."""
        self.told = True
        self.alerts = [*self.alerts[-4:], now]
        self._mark_said()

    def take_back(self) -> None:
        """Record that its alert never got through."""
        self.told = self.undelivered = False
        self.alerts, self.quoting = self.alerts[:-1], ()

    def acknowledge(self) -> None:
        """Record that somebody knows of it."""
        self.acknowledged = True
        self._mark_said()

    def mark_briefed(self) -> None:
        """Record that a briefing covered it."""
        self.briefed = True
        if not self.told:
            self._mark_said()

    def _mark_said(self) -> None:
        self.said_severity = self.finding.severity
        self.said_measure = self.finding.measure

    def _has_worsened(self) -> bool:
        finding = self.finding
        if finding.severity.rank > self.said_severity.rank:
            return True
        # Each repeat takes a bigger step, so a steady climb isn't a stream of alerts.
        steps = max(1, sum(time >= self.opened for time in self.alerts))
        return (
            finding.step is not None
            and finding.measure >= self.said_measure + finding.step * steps
        )

    def update(self, finding: Finding, now: float) -> bool:
        """Take in the latest finding, and tell whether it is news."""
        again = self.closed is not None or finding.occasion != self.finding.occasion
        self.finding, self.closed, self.current = finding, None, True
        self.restored = False
        if again:
            recent = [t for t in (*self.earlier, self.opened) if now - t < _REMEMBERED]
            self.earlier, self.opened = recent[-5:], now
        elif not (
            (self.told or self.briefed or self.acknowledged) and self._has_worsened()
        ):
            return False
        self.told = self.briefed = self.acknowledged = self.declined = False
        return True

    def lapse(self, survey: Survey, now: float) -> None:
        """Record that a pass didn't find it. It is over, unless that is in doubt."""
        self.current = False
        if not _may_still_hold(self.finding, survey):
            self.closed = now
        self.restored &= self.closed is None and survey.starting


class FindingHistory:
    """Every open case, and those closed lately."""

    def __init__(self, cases: Iterable[Case] = ()) -> None:
        self.cases = {case.finding.key: case for case in cases}

    def record(
        self,
        survey: Survey,
        now: float,
        kinds: Collection[FindingKind] = frozenset(FindingKind),
    ) -> list[Case]:
        """Take in a pass for some kinds, and return what is new or worse."""
        news = []
        found = {finding.key: finding for finding in survey.findings}
        for key, finding in found.items():
            if finding.kind is FindingKind.THRESHOLD:
                self._carry_over(finding, survey, found)
            if (case := self.cases.get(key)) is None:
                case = self.cases[key] = Case(finding, now)
                news.append(case)
            elif case.update(finding, now):
                news.append(case)
        for key, case in self.cases.items():
            if key not in found and case.closed is None and case.finding.kind in kinds:
                case.lapse(survey, now)
        self._prune(now)
        return news

    def confirm(self, survey: Survey, now: float, keys: Iterable[str]) -> None:
        """Take in a second look at some open cases. It opens none."""
        found = {finding.key: finding for finding in survey.findings}
        for key in keys:
            if (case := self.cases.get(key)) and case.closed is None:
                if key in found:
                    case.current = True
                else:
                    case.lapse(survey, now)

    def current(self) -> list[Case]:
        """Return what the last pass confirmed or a restart left open, gravest first."""
        return sorted(
            (case for case in self.cases.values() if case.current or case.restored),
            key=lambda case: (
                -case.finding.severity.rank,
                -case.opened,
                case.finding.key,
            ),
        )

    def by_id(self, case_id: str) -> Case | None:
        """Find a case by its short id."""
        return next((case for case in self.cases.values() if case.id == case_id), None)

    def rename(self, old: str, new: str) -> None:
        """Follow an entity to its new id, so that nothing is said twice."""
        for case in self.cases.values():
            finding = case.finding
            if old in finding.entity_ids:
                case.finding = replace(
                    finding,
                    subject=new if finding.subject == old else finding.subject,
                    entity_ids=tuple(
                        new if e == old else e for e in finding.entity_ids
                    ),
                )
        self.cases = {case.finding.key: case for case in self.cases.values()}

    def _carry_over(
        self, finding: Finding, survey: Survey, found: Collection[str]
    ) -> None:
        """Keep the case of a default limit when the household's own replaces it."""
        for kind in _MEASURED - {FindingKind.THRESHOLD}:
            case = self.cases.get(key := f"{kind}:{finding.subject}")
            if not case or case.closed is not None or key in found:
                continue
            if survey.hovering(case.finding):
                self.cases[finding.key] = self.cases.pop(key)
                # The two are measured from different limits.
                case.finding, case.said_measure = finding, finding.measure

    def _prune(self, now: float) -> None:
        closed = sorted(
            (
                (case.closed, key)
                for key, case in self.cases.items()
                if case.closed is not None
            ),
            reverse=True,
        )
        for place, (when, key) in enumerate(closed):
            if place >= _MOST_CLOSED or now - when > _REMEMBERED:
                del self.cases[key]


def _may_still_hold(finding: Finding, survey: Survey) -> bool:
    if finding.kind in _MEASURED and survey.hovering(finding):
        return True
    unsure = sum(entity_id in survey.unsure for entity_id in finding.entity_ids)
    return 2 * unsure > len(finding.entity_ids)
