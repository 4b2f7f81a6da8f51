"""The open findings, kept across restarts, and what residents do about them."""

from collections import deque
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from enum import StrEnum

from homeassistant.util import dt as dt_util

from ...errors import RefusedError, StorageError
from ...memory.forgetting import Erased
from ...signals import Signal
from ...storage.documents import Document
from ...storage.shape import Json
from .core.file_formats import FINDINGS, dump_case
from .core.finding_history import Case, FindingHistory
from .core.findings import ERRORS, Finding, FindingKind, Severity
from .core.mutes import Mute
from .core.watcher import Survey
from .home_feed import HomeFeed
from .muting import Muting

SNOOZE = timedelta(days=1)
_MOST_NEWS = 20
_MOST_STORED = 1000
_ELSEWHERE = ERRORS | {FindingKind.UPDATE}
"""The kinds that don't come from the lookout."""


class Health(StrEnum):
    """The home in one word."""

    NOT_CHECKED = "not_checked"
    OK = "ok"
    ATTENTION = "attention"
    CRITICAL = "critical"


class OpenFindings:
    """The ledger of a running home."""

    def __init__(
        self,
        file: Document[tuple[Case, ...]],
        home_feed: HomeFeed,
        muting: Muting,
    ) -> None:
        self.history = FindingHistory(file.value)
        self.checked = False
        """The whole home has been looked at since the start."""
        self.changed = Signal[[]]()
        self.found = Signal[[Finding]]()
        """Something is new or has got worse, and isn't muted."""
        self.unreported: deque[Finding] = deque(maxlen=_MOST_NEWS)
        """The same, for the event entity, which is added after the first look."""
        self._file = file
        self._home_feed = home_feed
        self._muting = muting
        self._stored = self._dump()

    @property
    def health(self) -> Health:
        """Sum up the open findings."""
        gravest = next(
            (case.finding.severity for case in self.open_cases()), Severity.INFO
        )
        if gravest is Severity.CRITICAL:
            return Health.CRITICAL
        if gravest is not Severity.INFO:
            return Health.ATTENTION
        return Health.OK if self.checked else Health.NOT_CHECKED

    def has_trouble(self) -> bool:
        """Tell whether something serious is open that nobody has taken on."""
        return any(
            case.finding.severity is Severity.CRITICAL
            or (case.finding.severity is Severity.WARNING and not case.acknowledged)
            for case in self.open_cases()
        )

    def open_cases(self) -> list[Case]:
        """List what is true and not muted, gravest first."""
        return [c for c in self.history.current() if not self._muting.covers(c.finding)]

    def record(
        self, survey: Survey, kinds: Collection[FindingKind] = frozenset(FindingKind)
    ) -> None:
        """Take in a pass that looked for some kinds of finding."""
        self._doubt_missing(survey)
        news = self.history.record(survey, dt_util.utcnow().timestamp(), kinds)
        findings = [
            case.finding
            for case in news
            if not case.is_flapping and not self._muting.covers(case.finding)
        ]
        for finding in sorted(findings, key=lambda f: -f.severity.rank)[:_MOST_NEWS]:
            self.unreported.append(finding)
            self.found.send(finding)

    def recheck(self, cases: Collection[Case] | None = None) -> None:
        """Look again at open cases, so that none outlives what it is about."""
        if cases is None:
            cases = [
                case for case in self.history.cases.values() if case.closed is None
            ]
        keys = {
            case.finding.key for case in cases if case.finding.kind not in _ELSEWHERE
        }
        if keys and self._home_feed.is_ready:
            survey = self._home_feed.watcher.survey(
                self._home_feed.situation(), _entities(cases)
            )
            self._doubt_missing(survey)
            self.history.confirm(survey, dt_util.utcnow().timestamp(), keys)

    async def async_save(self) -> None:
        """Store what has changed. A full disk must not stop an alert."""
        dumped = self._dump()
        self.changed.send()
        # A reading that drifts rewords its finding, which alone isn't worth a write.
        if [item | {"text": ""} for item in dumped] != [
            item | {"text": ""} for item in self._stored
        ]:
            with suppress(StorageError):
                await self._file.update(
                    lambda data: data.update({FINDINGS: dumped}), lazy=True
                )
                self._stored = dumped

    async def async_acknowledge(self, case_id: str) -> None:
        """Say no more about a finding, unless it gets worse."""
        self._case(case_id).acknowledge()
        await self.async_save()

    async def async_mute(self, case_id: str, *, source: str, snooze: bool) -> Mute:
        """Silence a finding for a day, or for good."""
        case = self._case(case_id)
        finding = case.finding
        if finding.kind is FindingKind.SAFETY:
            raise RefusedError("safety_not_mutable")
        mute = Mute(
            name=str(finding.name),
            subjects=(finding.subject,),
            kind=finding.kind,
            until=dt_util.now().replace(microsecond=0) + SNOOZE if snooze else None,
            source=source,
        )
        await self._muting.async_add(mute)
        if snooze:
            # If it still holds when the day is up, it is said again.
            case.told = case.briefed = case.acknowledged = False
        await self.async_save()
        return mute

    async def async_erase(self, erased: Erased) -> None:
        """Drop the advice that quotes it. The next pass finds what is left."""
        for case in self.history.cases.values():
            if any(memory_id in erased.ids for memory_id in case.quoting):
                # Its waiting alert goes with the memory, so it is sent again without.
                case.take_back()
            if case.finding.advice_from in erased.ids:
                case.finding = replace(case.finding, advice="", advice_from=None)

    def _doubt_missing(self, survey: Survey) -> None:
        """Doubt the entities that haven't been loaded yet: they have not recovered."""
        feed = self._home_feed
        if not feed.is_ready or feed.situation().starting:
            survey.starting = True
            survey.unsure |= (
                _entities(self.history.cases.values()) - feed.watcher.watches.keys()
            )

    def _case(self, case_id: str) -> Case:
        if (case := self.history.by_id(case_id)) is None:
            raise RefusedError("unknown_finding")
        return case

    def _dump(self) -> list[Json]:
        cases = list(self.history.cases.values())
        if len(cases) > _MOST_STORED:
            cases.sort(key=lambda case: (not case.told, case.closed is not None))
        return list(map(dump_case, cases[:_MOST_STORED]))


def _entities(cases: Iterable[Case]) -> set[str]:
    return {entity_id for case in cases for entity_id in case.finding.entity_ids}
