"""Finds the week's habits, and turns the best into proposals."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...approvals.approvals import Approvals
from ...approvals.proposal import Asker, Proposal
from ...approvals.refusal import Refused
from ...language.rewording import Rewordable
from ...language.words import Words
from ...storage.shape import Json
from ..automations.existing import async_read_existing
from ..automations.requests import AutomationRequests
from .activity_record import ActivityRecord
from .core.automation import automation_for
from .core.habit import ADJUSTED
from .core.known import KnownHabit, review, write_habit
from .core.wording import describe, describe_evidence
from .manual_actions import thing_of
from .settings import HabitSettings

_LOGGER = logging.getLogger(__name__)

ASKER = Asker(via="weekly_compile")
PROPOSALS_A_WEEK = 3
_IDEA = "habit:"
_WAYS_IN = frozenset({"door", "garage", "gate", "window"})


@dataclass(frozen=True, slots=True)
class Mined:
    """The week's habits, and which of them are worth suggesting."""

    habits: Sequence[KnownHabit]
    suggested: frozenset[str]


class HabitSuggestions:
    """The statistical half of the weekly compile. It needs no model."""

    def __init__(
        self,
        hass: HomeAssistant,
        words: Words,
        record: ActivityRecord,
        approvals: Approvals,
        automations: AutomationRequests,
        settings: HabitSettings,
    ) -> None:
        self._hass, self._words, self._record = hass, words, record
        self._approvals, self._automations = approvals, automations
        self._settings = settings

    async def async_mine(
        self,
        listed: Sequence[KnownHabit],
        dismissed: Sequence[KnownHabit],
        *,
        dry_run: bool,
    ) -> Mined:
        """Mine the record, and write nothing but the record itself."""
        if not self._settings.habits:
            return Mined((), frozenset())
        activity = await self._record.async_activity(dry_run=dry_run)
        found = await self._hass.async_add_executor_job(
            partial(
                review,
                listed,
                activity,
                dt_util.now().date(),
                [known.habit for known in dismissed],
            )
        )
        # A known habit of an entity that has been hidden goes at once, without fading.
        found = [k for k in found if all(map(self._record.allows, k.habit.entity_ids))]
        best = (await self._async_worth_proposing(found))[: self._room()]
        waiting = (known for known in found if self._is_waiting(known))
        return Mined(found, frozenset(known.id for known in (*best, *waiting)))

    async def async_propose(self, listed: Sequence[KnownHabit]) -> None:
        """Propose the best habits, which has them checked and back-tested."""
        for known in await self._async_worth_proposing(listed):
            if not self._room():
                return
            try:
                await self._automations.create(
                    self._automation(known),
                    ASKER,
                    idea=_IDEA + known.id,
                    reason=Rewordable(self._words, partial(self._why, known)),
                )
            except Refused as err:
                _LOGGER.debug("A habit was not proposed: %s", err)

    def proposal_for(self, known: KnownHabit) -> Proposal | None:
        """Return the latest proposal that a habit gave rise to."""
        proposals = self._approvals.proposals()
        return next((p for p in proposals if _IDEA + known.id in p.ideas), None)

    def told(self, known: KnownHabit, words: Words | None = None) -> dict[str, str]:
        """Put a habit and its evidence into words, with today's names."""
        habit, words = known.habit, words or self._words
        things = {name: thing_of(self._hass, name) for name in habit.entity_ids}
        return {
            "habit": describe(habit, things, words),
            "evidence": describe_evidence(habit, known.evidence, words),
        }

    def entry(self, known: KnownHabit, *, suggest: bool) -> Json:
        """Write a habit as insights.json lists it."""
        told = self.told(known)
        entry = {"id": known.id, "text": told["habit"], "evidence": told["evidence"]}
        if suggest:
            entry["suggestion"] = self._words.say(
                "weekly.suggestion", habit=told["habit"]
            )
        return entry | write_habit(known)

    def _why(self, known: KnownHabit, words: Words) -> str:
        return words.say("weekly.why", **self.told(known, words))

    async def _async_worth_proposing(
        self, habits: Sequence[KnownHabit]
    ) -> list[KnownHabit]:
        if not (habits and self._settings.suggestions):
            return []
        household = await async_read_existing(self._hass)
        return [
            known
            for known in habits
            if not known.fading_since
            and all(map(self._hass.states.get, known.habit.entity_ids))
            and self._automation(known)
            and not household.automates(
                known.habit.act.entity_id,
                None if known.habit.act.state == ADJUSTED else known.habit.act.state,
            )
            # One that nobody answered is not brought up again either.
            and not (
                self._approvals.has_seen(_IDEA + known.id) or self.proposal_for(known)
            )
        ]

    def _automation(self, known: KnownHabit) -> dict[str, Any] | None:
        act = known.habit.act
        device_class = thing_of(self._hass, act.entity_id).device_class
        if device_class in _WAYS_IN and not act.is_ending:
            return None
        return automation_for(known.habit, self.told(known)["habit"])

    def _is_waiting(self, known: KnownHabit) -> bool:
        return any(_IDEA + known.id in p.ideas for p in self._approvals.waiting())

    def _room(self) -> int:
        today = dt_util.now().date()
        made = sum(
            any(idea.startswith(_IDEA) for idea in proposal.ideas)
            and (today - dt_util.as_local(proposal.created).date()).days < 7
            for proposal in self._approvals.proposals()
        )
        return max(PROPOSALS_A_WEEK - made, 0)
