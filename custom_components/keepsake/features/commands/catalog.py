"""The rules as people see them: listed, switched, deleted, exported and announced."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.util import dt as dt_util

from ...approvals.proposal import Asker, Proposal
from ...approvals.refusal import Refused
from ...errors import RefusedError
from ...language.words import Words
from ...memory.audience import Audience
from ...memory.forgetting import Erased
from ...storage.shape import stamp
from .core.description import describe
from .core.rule import NO_ROOM, Rule
from .core.rule_store import RuleStore
from .core.usage import Uses
from .exports import RuleExports
from .targets import FaultError, change_to
from .turn_reader import TurnReader


class RuleCatalog:
    """An audience sees and changes the household's rules and its own."""

    def __init__(
        self,
        hass: HomeAssistant,
        words: Words,
        rule_store: RuleStore,
        turn_reader: TurnReader,
        exports: RuleExports,
    ) -> None:
        self._hass = hass
        self._words = words
        self._rule_store = rule_store
        self._turn_reader = turn_reader
        self._exports = exports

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
        automation = self._exports.automation_of(rule)
        instead = self._exports.done_instead(rule)
        does = [describe(call, self._words) for call in rule.calls]
        return {
            "id": rule.id,
            "phrases": list(rule.phrases),
            "does": [instead] if instead else does or [rule.means],
            "origin": rule.origin.value,
            "enabled": rule.enabled,
            "problem": None if rule.enabled else problems.get(rule.problem),
            "room": area.name if area else None if rule.room == NO_ROOM else rule.room,
            "person": rule.person,
            "private": bool(rule.person) or rule.private.keys() >= set(rule.phrases),
            "created": stamp(rule.created),
            "uses": uses.count,
            "last_used": stamp(uses.last),
            "can_export": self._exports.can_export(rule),
            "automation_id": automation.id if automation and not rule.person else None,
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
        if on and rule.person is None and self._exports.is_answered(rule):
            raise RefusedError("rule_is_automation")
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

    async def async_delete(self, rule: Rule, asker: Asker) -> Proposal | None:
        """Delete a rule, and propose to remove its automation. It can be relearned."""
        removal = None
        if rule.person is None:
            try:
                removal = await self._exports.async_propose_removal(rule, asker)
            except Refused as err:
                reason = err.say(self._words)
                raise RefusedError("rule_not_deleted", reason=reason) from err
        await self._exports.async_withdraw(rule)
        await self._rule_store.delete([rule], self._turn_reader.rooms)
        return removal

    async def async_export(self, rule: Rule, asker: Asker) -> Proposal:
        """Propose a native automation that does the same."""
        say = self._words.say
        try:
            if self._exports.can_export(rule):
                return await self._exports.async_propose(rule, asker)
            reason = say("commands.export.unfit")
        except FaultError as err:
            problem = say(f"commands.problems.{err.fault}")
            reason = say("commands.export.stale", problem=problem)
        except Refused as err:
            reason = err.say(self._words)
        raise RefusedError("rule_not_exported", reason=reason)

    async def async_erase(self, erased: Erased) -> None:
        """Erase the rules that came from forgotten turns, with their proposals."""
        for rule in self._rule_store.book.rules.values():
            if not erased.ids.isdisjoint((*rule.turns, *rule.asked)):
                await self._exports.async_erase(rule)
        await self._rule_store.erase(erased.ids, self._turn_reader.rooms)
