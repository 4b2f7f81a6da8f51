"""Two caretakers on a simulated clock: Keepsake's, and one with fixed thresholds."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

from custom_components.keepsake.features.caretaker.core.alert_decision import (
    AlertDecision,
    AlertPreferences,
    is_urgent,
    judge,
)
from custom_components.keepsake.features.caretaker.core.baselines import DAY, HOUR
from custom_components.keepsake.features.caretaker.core.entries import GRACE
from custom_components.keepsake.features.caretaker.core.finding_history import (
    FindingHistory,
)
from custom_components.keepsake.features.caretaker.core.findings import (
    FindingKind,
    Phrasing,
)
from custom_components.keepsake.features.caretaker.core.roles import (
    OPENINGS,
    Role,
    Watched,
    is_certain,
    role_of,
)
from custom_components.keepsake.features.caretaker.core.situation import Situation
from custom_components.keepsake.features.caretaker.core.watcher import Watcher
from custom_components.keepsake.language.words import Words, load_words

FREEZER = "sensor.simulated_freezer_temperature"
PERSON = "person.simulated_resident"
_HAS_A_DOOR = re.compile(
    "door|cabinet|cupboard|drawer|closet|wardrobe|fridge|refrigerator|freezer"
)


class Change(NamedTuple):
    """A row of a home's file, with the wall clock taken as UTC."""

    time: float
    entity_id: str
    state: str


@dataclass
class Pass:
    """What came of one check."""

    time: float
    found: list[tuple[FindingKind, str]] = field(default_factory=list)
    """What was new or worse, by kind and entity."""
    alerts: list[tuple[FindingKind, str]] = field(default_factory=list)


@cache
def english() -> Words:
    """Return the messages."""
    return load_words("en")


def watch_for(entity_id: str) -> Watched:
    """Describe an entity. The files have no device classes, so its name gives one."""
    name = entity_id.partition(".")[2].replace("_", " ")
    if entity_id == FREEZER:
        role, unit = role_of(entity_id, "temperature", name), "°C"
    else:
        role, unit = (
            role_of(entity_id, "door" if _HAS_A_DOOR.search(name) else None, name),
            "",
        )
    return Watched(
        entity_id=entity_id,
        name=name,
        role=role,
        unit=unit,
        certain=is_certain(role, name),
    )


def schedule(start: float, end: float) -> Iterator[float]:
    """Give the default times after `start`: every half hour from 08:00 to 20:00."""
    for time in range(int(start // 1800 + 1) * 1800, int(end) + 1, 1800):
        if 8 * HOUR <= time % DAY <= 20 * HOUR:
            yield time


class Keepsake:
    """The real logic at its default settings. Every borderline case counts as sent."""

    def __init__(self, watches: Iterable[Watched]) -> None:
        self.watcher = Watcher(UTC)
        for watch in watches:
            self.watcher.watch(watch)
        self.history = FindingHistory()

    def observe(self, change: Change) -> None:
        """Take in a change."""
        if change.entity_id == PERSON:
            self.watcher.entries.locate(PERSON, change.state, change.time)
        self.watcher.observe(change.entity_id, change.state, change.time)

    def times(self, start: float, end: float) -> Iterable[float]:
        """Give the times at which it looks: every minute."""
        return range(int(start // 60 + 1) * 60, int(end) + 1, 60)

    def due(self) -> float:
        """Return when the timer of an entry goes off."""
        entry = self.watcher.entries.entry
        return entry.time + GRACE + 1 if entry else math.inf

    def check(self, now: float) -> Pass:
        """Run a pre-briefing if one is scheduled, and otherwise the constant watch."""
        at = Situation(
            phrasing=Phrasing(english(), UTC, now),
            empty_since=self.watcher.entries.empty_since,
        )
        is_scheduled = now in schedule(now - 1, now)
        if is_scheduled:
            news = self.history.record(self.watcher.survey(at), now)
        else:
            pressing = [c.finding for c in self.history.current() if c.finding.urgent]
            if pressing:
                again = self.watcher.survey(at, [f.subject for f in pressing])
                self.history.confirm(again, now, [f.key for f in pressing])
            if not (survey := self.watcher.urgent(at)).findings:
                return Pass(now)
            news = self.history.record(survey, now, ())
        result, local = Pass(now), datetime.fromtimestamp(now, UTC)
        for case in news:
            result.found += [(case.finding.kind, e) for e in case.finding.entity_ids]
        for case in self.history.current():
            verdict = judge(case, AlertPreferences(), local)
            if verdict is not AlertDecision.WAIT and (is_scheduled or is_urgent(case)):
                case.mark_told(now)
                result.alerts.append((case.finding.kind, case.finding.subject))
        return result


class FixedThresholds:
    """Open for 30 minutes, opened from 23:00 to 06:00, silent a day, above -12 °C.

    It says each thing once, and of the same entities as Keepsake does.
    """

    def __init__(self, watches: Iterable[Watched]) -> None:
        self.roles = {watch.entity_id: watch.role for watch in watches}
        self.last: dict[str, Change] = {}
        self.at_night: set[str] = set()
        self.said: set[tuple[FindingKind, str]] = set()

    def observe(self, change: Change) -> None:
        """Take in a change."""
        if change.entity_id == PERSON:
            return
        self.last[change.entity_id] = change
        outside = self.roles[change.entity_id] is Role.OUTSIDE_DOOR
        if outside and change.state == "on" and (change.time + HOUR) % DAY < 7 * HOUR:
            self.at_night.add(change.entity_id)

    def times(self, start: float, end: float) -> Iterable[float]:
        """Give the times at which it looks."""
        return schedule(start, end)

    def due(self) -> float:
        """Return never, since it sets no timer."""
        return math.inf

    def check(self, now: float) -> Pass:
        """Run a check."""
        true = {(FindingKind.UNUSUAL_HOUR, entity_id) for entity_id in self.at_night}
        self.at_night.clear()
        for time, entity_id, state in self.last.values():
            if (
                self.roles[entity_id] in OPENINGS
                and state == "on"
                and now - time >= 1800
            ):
                true.add((FindingKind.LEFT_OPEN, entity_id))
            if now - time >= DAY:
                true.add((FindingKind.SILENT, entity_id))
            if entity_id == FREEZER and float(state) > -12:
                true.add((FindingKind.TOO_WARM, entity_id))
        new, self.said = sorted(true - self.said), true
        return Pass(now, new, new)


type Caretaker = Keepsake | FixedThresholds


def replay(
    caretaker: Caretaker, changes: list[Change], start: float, end: float
) -> list[Pass]:
    """Play the changes of a period, and return the checks that came to something."""
    passes, done, last = [], 0, start
    for tick in caretaker.times(start, end):
        timer = caretaker.due()
        for now in (timer, tick) if last < timer < tick else (tick,):
            while done < len(changes) and changes[done].time <= now:
                caretaker.observe(changes[done])
                done += 1
            if (result := caretaker.check(now)).found or result.alerts:
                passes.append(result)
        last = tick
    for change in changes[done:]:
        caretaker.observe(change)
    return passes
