"""The rules as people see them: listed, switched, deleted, exported and announced."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.util import dt as dt_util

from ...approvals.approvals import Approvals
from ...approvals.proposal import Asker, Proposal, ProposalStatus
from ...approvals.refusal import Refused
from ...errors import RefusedError
from ...language.words import Words
from ...memory.audience import Audience
from ...memory.forgetting import Erased
from ...storage.shape import stamp
from ..automations.requests import AutomationRequests
from .core.description import describe
from .core.rule import NO_ROOM, Rule
from .core.rule_store import RuleStore
from .core.usage import Uses
from .native import as_automation, has_native_form
from .targets import FaultError, change_to
from .turn_reader import TurnReader

EXPORTED = "exported"
_IDEA = "rule:"


class RuleCatalog:
    """An audience sees and changes the household's rules and its own."""

    def __init__(
        self,
        hass: HomeAssistant,
        words: Words,
        rule_store: RuleStore,
        turn_reader: TurnReader,
        automations: AutomationRequests,
        approvals: Approvals,
    ) -> None:
        self._approvals = approvals
        self._hass = hass
        self._words = words
        self._rule_store = rule_store
        self._turn_reader = turn_reader
        self._automations = automations

    async def async_rules(self, audience: Audience, query: str = "") -> list[Rule]:
        """Return the rules, newest first, after demoting those that no longer fit."""
        faults: dict[str, str] = {
            rule.id: fault
            for rule in self._rule_store.book.rules.values()
            for call in rule.calls
            if rule.enabled and (fault := change_to(self._hass, call))
        }
        await self._rule_store.demote(faults, self._turn_reader.rooms)
        wanted = query.strip().casefold()
        return [
            shown
            for rule in reversed(self._rule_store.book.rules.values())
            if (shown := rule.shown_to(audience))
            and wanted in "\n".join(shown.phrases).casefold()
        ]

    def find(self, rule_id: str, audience: Audience) -> Rule:
        """Return a rule as an audience may see it, or refuse."""
        rule = self._rule_store.book.rules.get(rule_id)
        if rule is None or (shown := rule.shown_to(audience)) is None:
            raise RefusedError("unknown_rule", field="id", id=rule_id)
        return shown

    def show(self, rule: Rule) -> dict[str, Any]:
        """Return a rule as the action and the panel give it."""
        uses = self._rule_store.usage_counts.uses.get(rule.id, Uses())
        area = ar.async_get(self._hass).async_get_area(rule.room or "")
        problems = self._words.data("commands.problems")
        return {
            "id": rule.id,
            "phrases": list(rule.phrases),
            "does": [describe(call, self._words) for call in rule.calls]
            or [rule.means],
            "origin": rule.origin.value,
            "enabled": rule.enabled,
            "problem": None if rule.enabled else problems.get(rule.problem),
            "room": area.name if area else None if rule.room == NO_ROOM else rule.room,
            "person": rule.person,
            "private": bool(rule.person) or rule.private.keys() >= set(rule.phrases),
            "created": stamp(rule.created),
            "uses": uses.count,
            "last_used": stamp(uses.last),
            "can_export": self._can_export(rule),
        }

    def usage(self, days: int) -> list[dict[str, Any]]:
        """Return each day's turns by who answered them, oldest first."""

        def row(day: date) -> dict[str, Any]:
            tally = self._rule_store.usage_counts.on(day)
            return {
                "date": day.isoformat(),
                "with_model": tally.with_model,
                "without_model": tally.without_model,
                "by_rule": tally.by_rule,
                "calls_saved": tally.calls_saved,
            }

        today = dt_util.now().date()
        return [row(today - timedelta(days=ago)) for ago in reversed(range(days))]

    async def async_switch(self, rule: Rule, *, on: bool) -> Rule:
        """Switch a rule on or off. Switching on accepts its devices' new names."""
        if on and rule.calls:
            calls = [call.as_json() for call in rule.calls]
            for call in calls:
                for entity_id in call.get("entities", ()):
                    if state := self._hass.states.get(entity_id):
                        if call["args"].get("name") == call["entities"][entity_id]:
                            call["args"]["name"] = state.name
                        call["entities"][entity_id] = state.name
            if calls != [call.as_json() for call in rule.calls]:
                await self._rule_store.amend(rule.id, calls=calls)
        await self._rule_store.switch(rule.id, on=on)
        switched = self._rule_store.book.rules.get(rule.id, rule)
        return replace(switched, phrases=rule.phrases)

    async def async_delete(self, rule: Rule) -> None:
        """Delete a rule. It can be learned again."""
        await self._rule_store.delete([rule], self._turn_reader.rooms)

    async def async_export(self, rule: Rule, asker: Asker) -> Proposal:
        """Propose a native automation that does the same."""
        say = self._words.say
        try:
            if self._can_export(rule):
                return await self._automations.create(
                    as_automation(self._hass, rule, say("commands.done")),
                    asker,
                    idea=f"{_IDEA}{rule.id}",
                    reason=say("commands.export.reason", phrase=rule.name),
                )
            reason = say("commands.export.unfit")
        except FaultError as err:
            problem = say(f"commands.problems.{err.fault}")
            reason = say("commands.export.stale", problem=problem)
        except Refused as err:
            reason = err.say(self._words)
        raise RefusedError("rule_not_exported", reason=reason)

    async def async_follow(self, proposal: Proposal) -> None:
        """Rest a rule while its automation is in place."""
        rules = self._rule_store.book.rules
        ids = (idea.removeprefix(_IDEA) for idea in proposal.ideas)
        rule = next((rules[name] for name in ids if name in rules), None)
        if rule and proposal.status is ProposalStatus.APPLIED:
            await self._rule_store.switch(rule.id, on=False, problem=EXPORTED)
        elif (
            rule
            and proposal.status is ProposalStatus.UNDONE
            and rule.problem == EXPORTED
        ):
            await self._rule_store.switch(rule.id, on=True)

    async def async_erase(self, erased: Erased) -> None:
        """Erase the rules that came from forgotten turns, with their proposals."""
        for rule in self._rule_store.book.rules.values():
            if not erased.ids.isdisjoint((*rule.turns, *rule.asked)):
                await self._approvals.erase(f"{_IDEA}{rule.id}")
        await self._rule_store.erase(erased.ids, self._turn_reader.rooms)

    def _can_export(self, rule: Rule) -> bool:
        # A sentence trigger fires for anyone, anywhere, and takes any word as a slot.
        wording = self._turn_reader.wording_for(rule.language)
        return (
            rule.enabled
            and rule.person is None
            and not rule.slots
            and has_native_form(rule)
            and not any(wording.has("here", wording.phrase(p)) for p in rule.phrases)
        )
