"""A home on a simulated clock, looked after by the real logic."""

from datetime import UTC, datetime

from custom_components.keepsake.features.caretaker.core.alert_decision import (
    AlertDecision,
    AlertPreferences,
    judge,
)
from custom_components.keepsake.features.caretaker.core.finding_history import (
    FindingHistory,
)
from custom_components.keepsake.features.caretaker.core.findings import Phrasing
from custom_components.keepsake.features.caretaker.core.roles import (
    Watched,
    is_certain,
    role_of,
)
from custom_components.keepsake.features.caretaker.core.situation import Situation
from custom_components.keepsake.features.caretaker.core.watcher import Watcher
from custom_components.keepsake.language.words import load_words

MINUTE, HOUR, DAY = 60, 3600, 86400
MIDNIGHT = datetime(2026, 3, 2, tzinfo=UTC).timestamp()
WORDS = load_words("en")


class SampleHome:
    def __init__(self):
        self.now = MIDNIGHT + 10 * HOUR
        self.watcher, self.history, self.preferences = (
            Watcher(UTC),
            FindingHistory(),
            AlertPreferences(),
        )

    def add(self, entity_id, device_class=None, state="off", **choices):
        name = entity_id.partition(".")[2].replace("_", " ").capitalize()
        role = role_of(entity_id, device_class, name)
        self.watcher.watch(
            Watched(
                entity_id=entity_id,
                name=name,
                role=role,
                certain=is_certain(role, name),
                **choices,
            )
        )
        self.set(entity_id, state)
        return entity_id

    def set(self, entity_id, state, then_wait=0):
        self.watcher.observe(entity_id, str(state), self.now)
        self.now += then_wait

    def go_to(self, day, hour):
        self.now = MIDNIGHT + day * DAY + hour * HOUR

    def live(self, entity_ids, days=8, hours=(11, 15, 19), lasting=MINUTE):
        for day in range(days):
            for hour in hours:
                self.go_to(day, hour)
                for entity_id in entity_ids:
                    self.set(entity_id, "on", lasting)
                    self.set(entity_id, "off")

    def findings(self, wait=0, **situation):
        self.now += wait
        at = Situation(phrasing=Phrasing(WORDS, UTC, self.now), **situation)
        self.history.record(self.watcher.survey(at), self.now)
        return [case.finding for case in self.history.current()]

    def kinds(self, wait=0, **situation):
        return [finding.kind for finding in self.findings(wait, **situation)]

    def alerts(self, wait=0, **situation):
        self.findings(wait, **situation)
        local = datetime.fromtimestamp(self.now, UTC)
        due = [
            c
            for c in self.history.current()
            if judge(c, self.preferences, local) is AlertDecision.ALERT
        ]
        for case in due:
            case.mark_told(self.now)
        return [case.finding.text for case in due]
