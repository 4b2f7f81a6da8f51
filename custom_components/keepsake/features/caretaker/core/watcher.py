"""Follows the watched entities' changes, and looks them all over on request."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime, tzinfo

from .baselines import Absences, Baseline, Levels, longest, longest_habitual, note
from .checks import (
    LEARNING,
    PATIENCE,
    SHORTEST,
    Check,
    checks_for,
    danger,
    excess,
    has_limits,
    is_hovering,
    number,
)
from .entries import Entries
from .findings import Finding, FindingKind
from .outages import Lapse, gather
from .roles import (
    ENTRANCES,
    GAUGES,
    SAFETY,
    SIGNS_OF_LIFE,
    THERMOMETERS,
    USED,
    Role,
    Watched,
    is_active,
)
from .situation import Situation
from .temperature_checks import follow_temperature

_ODD_SLOTS = 12
"""Three hours, in quarter hours."""
_BRIEF_OUTAGE = 15 * 60
_NO_STATE = frozenset(("unavailable", "unknown", ""))


@dataclass(slots=True)
class Survey:
    """What one pass found."""

    findings: list[Finding] = field(default_factory=list)
    unsure: set[str] = field(default_factory=set)
    """Entities whose state is not known, so that nothing about them is over."""
    hovering: Callable[[Finding], bool] = lambda _finding: False
    """Tells whether a finding's number is only just back within its bounds."""
    starting: bool = False


class Watcher:
    """The watched entities and what has been learned about them."""

    def __init__(self, zone: tzinfo) -> None:
        self.zone = zone
        self.watches: dict[str, Watched] = {}
        self.baselines: dict[str, Baseline] = {}
        self.absences = Absences()
        self.entries = Entries()
        self._checks: dict[str, tuple[Check, ...]] = {}
        self._sizes: Counter[str] = Counter()
        self._safety: set[str] = set()
        self._pressing: set[str] = set()
        """The entities about which a finding can be urgent."""
        self.signs_of_life = 0

    def watch(self, watch: Watched) -> None:
        """Look after an entity, or take in its new description."""
        entity_id = watch.entity_id
        old, usual = self.watches.get(entity_id), self.baselines.get(entity_id)
        if old == watch:
            return
        self.drop(entity_id)
        self.watches[entity_id] = watch
        self._checks[entity_id] = checks_for(watch)
        self._sizes[watch.integration] += 1
        self.signs_of_life += watch.role in SIGNS_OF_LIFE
        if watch.role in SAFETY:
            self._safety.add(entity_id)
        if watch.role in THERMOMETERS or watch.role is Role.OUTSIDE_DOOR:
            self._pressing.add(entity_id)
        # What was learned in one unit says nothing in another.
        if usual and not (old and old.unit and watch.unit and old.unit != watch.unit):
            self.baselines[entity_id] = usual
            _follow_limits(watch, usual, usual.changed)
            if old and old.role is not watch.role:
                self._follow_reading(watch, usual, usual.changed, new_day=False)

    def drop(self, entity_id: str) -> None:
        """Stop looking after an entity, and forget its habits."""
        self.baselines.pop(entity_id, None)
        if watch := self.watches.pop(entity_id, None):
            del self._checks[entity_id]
            self._sizes[watch.integration] -= 1
            self.signs_of_life -= watch.role in SIGNS_OF_LIFE
            self._safety.discard(entity_id)
            self._pressing.discard(entity_id)

    def observe(self, entity_id: str, state: str, time: float) -> None:
        """Take in an entity's state. Hearing the same one again changes nothing."""
        watch = self.watches.get(entity_id)
        if watch is None:
            return
        usual = self.baselines.get(entity_id)
        if usual is None:
            usual = self.baselines[entity_id] = Baseline(time, slots_since=time)
        if state in _NO_STATE:
            usual.unsure = True
            if state == "unavailable" and usual.lost_since is None:
                usual.lost_since = time
            return
        if usual.lost_since is not None:
            note(usual.outages, time - usual.lost_since, time)
        # After an outage, nobody knows when the change really happened.
        witnessed = bool(usual.state) and not usual.unsure and time >= usual.changed
        usual.unsure, usual.lost_since = False, None
        if state != usual.state:
            self._learn(watch, usual, state, time, witnessed)

    def adopt(self, student: Watcher) -> None:
        """Take over what another lookout has learned from recorded history."""
        for entity_id, usual in student.baselines.items():
            if watch := self.watches.get(entity_id):
                self.baselines[entity_id] = usual
                _follow_limits(watch, usual, usual.changed)
        self.entries.visits.merge(student.entries.visits)
        if 2 * student.signs_of_life >= self.signs_of_life:
            stirred, self.absences = self.absences.last_stir, student.absences
            self.absences.stir(stirred)

    def dangers(self, at: Situation) -> Survey:
        """Look at the safety devices alone."""
        survey = Survey(starting=at.starting)
        for entity_id in self._safety:
            usual = self.baselines.get(entity_id)
            if usual is None or usual.unsure:
                survey.unsure.add(entity_id)
            elif finding := danger(self.watches[entity_id], usual, at):
                survey.findings.append(finding)
        survey.findings = [f for f in survey.findings if f.kind is FindingKind.SAFETY]
        return survey

    def urgent(self, at: Situation) -> Survey:
        """Look only for what can't wait."""
        found = [self._entry(at)]
        for entity_id in self._pressing:
            usual = self.baselines.get(entity_id)
            if usual and not usual.unsure:
                watch = self.watches[entity_id]
                found += (check(watch, usual, at) for check in self._checks[entity_id])
        return Survey([finding for finding in found if finding and finding.urgent])

    def survey(self, at: Situation, only: Iterable[str] | None = None) -> Survey:
        """Look at everything, or at some entities."""
        watches = self.watches
        if only is not None:
            watches = {e: watches[e] for e in only if e in watches}
        survey = Survey(hovering=self._is_hovering, starting=at.starting)
        if entry := self._entry(at):
            survey.findings.append(entry)
        lost: list[Lapse] = []
        silent: list[Lapse] = []
        for entity_id, watch in watches.items():
            usual = self.baselines.get(entity_id)
            if usual is None or usual.unsure:
                survey.unsure.add(entity_id)
                if usual and usual.lost_since is not None:
                    allowed = max(
                        _BRIEF_OUTAGE, PATIENCE * longest_habitual(usual.outages)
                    )
                    lost.append(
                        Lapse(
                            watch,
                            usual.lost_since,
                            at.now - usual.lost_since >= allowed,
                        )
                    )
                continue
            found = [
                f for check in self._checks[entity_id] if (f := check(watch, usual, at))
            ]
            survey.findings += found
            # A door that stands open doesn't change either, and that is one fault.
            explained = any(
                finding.kind is not FindingKind.UNUSUAL_HOUR for finding in found
            )
            if not explained and self._is_silent(watch, usual, at):
                silent.append(Lapse(watch, usual.changed))
        if at.starting:
            survey.unsure.update(watches)
        else:
            survey.findings += gather(
                FindingKind.UNAVAILABLE, lost, self._sizes, at.phrasing
            )
            survey.findings += gather(
                FindingKind.SILENT, silent, self._sizes, at.phrasing
            )
        return survey

    def _entry(self, at: Situation) -> Finding | None:
        finding = self.entries.finding(at.phrasing)
        if finding and (usual := self.baselines.get(finding.subject)):
            # That the hour was unusual would be the same news again.
            usual.odd_use = None
        return finding

    def _is_hovering(self, finding: Finding) -> bool:
        watch = self.watches.get(finding.subject)
        usual = self.baselines.get(finding.subject)
        return bool(watch and usual and is_hovering(watch, usual, finding.kind))

    def _learn(
        self, watch: Watched, usual: Baseline, state: str, time: float, witnessed: bool
    ) -> None:
        local = datetime.fromtimestamp(time, self.zone)
        if witnessed:
            if watch.role in SIGNS_OF_LIFE:
                self.absences.stir(time)
            note(usual.gaps, self._quiet_for(watch, usual.changed, time), time)
        new_day = usual.mark_day(local.toordinal())
        usual.state, usual.changed = state, time
        _follow_limits(watch, usual, time)
        self._follow_reading(watch, usual, time, new_day=new_day)
        if not is_active(state):
            if usual.active_since is not None and witnessed:
                note(usual.spells, time - usual.active_since, time)
            usual.active_since = None
        elif usual.active_since is None:
            usual.active_since = time
            if witnessed and watch.role in USED:
                self.entries.notice(watch, time)
                known = usual.uses >= 5 and time - usual.first_seen >= LEARNING
                odd = usual.mark_use(local) >= _ODD_SLOTS
                if odd and known and (watch.role in ENTRANCES or usual.in_daily_use()):
                    usual.odd_use = time

    def _follow_reading(
        self, watch: Watched, usual: Baseline, time: float, *, new_day: bool
    ) -> None:
        if watch.role in GAUGES and (value := number(usual.state)) is not None:
            local = datetime.fromtimestamp(time, self.zone)
            usual.levels = usual.levels or Levels(value, time, value, value)
            usual.levels.learn(value, local, time - usual.first_seen, new_day)
            if watch.role in THERMOMETERS:
                follow_temperature(watch, usual, time)

    def _quiet_for(
        self, watch: Watched, start: float, end: float, back: float | None = None
    ) -> float:
        # With a sensor or two, their own silence would pass for an empty home.
        if watch.role in USED and self.signs_of_life >= 5:
            return self.absences.lived(start, end, back)
        return end - start

    def _is_silent(self, watch: Watched, usual: Baseline, at: Situation) -> bool:
        allowed = max(SHORTEST, PATIENCE * longest(usual.gaps))
        if at.now - usual.changed < allowed or not usual.in_daily_use():
            return False
        if watch.role in GAUGES:
            # A steady number that is still being reported is a healthy sensor.
            return at.now - at.last_report(watch.entity_id) >= allowed
        if watch.role not in USED:
            return False
        return self._quiet_for(watch, usual.changed, at.now, at.home_since) >= allowed


def _follow_limits(watch: Watched, usual: Baseline, time: float) -> None:
    value = number(usual.state) if has_limits(watch) else None
    if value is None or excess(watch, value)[0] <= 0:
        usual.beyond_since = None
    elif usual.beyond_since is None:
        usual.beyond_since = time
