"""Keeps each command in step with the automation that answers its phrase.

The two are linked by the phrase alone, so the link follows any edit of either.
Assist tries sentence triggers before any agent, so the automation is what runs.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from homeassistant.core import HomeAssistant

from ...approvals.approvals import Approvals
from ...approvals.proposal import Asker, Proposal
from ...approvals.refusal import Refused
from ...language.rewording import rewordable
from ...language.words import Words
from ..automations.changes import Operation
from ..automations.installed import LoadedAutomation, async_read_installed
from ..automations.requests import AutomationRequests
from ..automations.steps import Config, listed
from .core.rule import Rule
from .core.rule_store import RuleStore
from .native import as_automation, has_native_form
from .targets import FaultError
from .turn_reader import TurnReader

EXPORTED = "exported"
_IDEA = "rule:"
# Anyone may list the commands, so they are told what a model would be.
_ANYONE = Asker(via="action", by_model=True)


@dataclass(frozen=True, slots=True)
class PhraseAutomation:
    """One of Keepsake's automations that only a sentence sets off."""

    id: str
    config: Config


class RuleExports:
    """Every change to an automation is a proposal, which an admin decides."""

    def __init__(
        self,
        hass: HomeAssistant,
        words: Words,
        rule_store: RuleStore,
        turn_reader: TurnReader,
        requests: AutomationRequests,
        approvals: Approvals,
    ) -> None:
        self._hass, self._words = hass, words
        self._rule_store, self._turn_reader = rule_store, turn_reader
        self._requests, self._approvals = requests, approvals
        self._by_key: dict[str, PhraseAutomation] = {}
        self._summaries: dict[str, str] = {}

    def automation_of(self, rule: Rule) -> PhraseAutomation | None:
        """Return the automation that has one of a rule's phrases."""
        keys = map(self._turn_reader.wording_for(rule.language).key, rule.phrases)
        return next((self._by_key[key] for key in keys if key in self._by_key), None)

    def is_answered(self, rule: Rule) -> bool:
        """Tell whether an automation that is switched on answers in a rule's place."""
        found = self.automation_of(rule)
        return bool(found and LoadedAutomation(self._hass, found.id).is_on)

    def done_instead(self, rule: Rule) -> str | None:
        """Say what a resting rule's automation does, if that is something else."""
        return self._summaries.get(rule.id) if rule.problem == EXPORTED else None

    def can_export(self, rule: Rule) -> bool:
        """Tell whether an automation can do what a rule does."""
        # A sentence trigger fires for anyone, anywhere, and takes any word as a slot.
        wording = self._turn_reader.wording_for(rule.language)
        return (
            rule.enabled
            and rule.person is None
            and not rule.slots
            and has_native_form(rule)
            and not any(wording.has("here", wording.phrase(p)) for p in rule.phrases)
        )

    async def async_propose(self, rule: Rule, asker: Asker) -> Proposal:
        """Propose a rule's automation. Raises `FaultError` or `Refused`."""
        return await self._requests.create(
            self._config(rule),
            asker,
            idea=_IDEA + rule.id,
            reason=rewordable(self._words, "commands.export.reason", phrase=rule.name),
        )

    async def async_propose_change(self, rule: Rule, asker: Asker) -> Proposal | None:
        """Have the automation do what was taught again, or else make way for it."""
        found = self.automation_of(rule)
        if found and self.can_export(rule):
            if self._does_the_same(rule, found):
                return None
            with suppress(FaultError, Refused):
                return await self._requests.change(
                    Operation.UPDATE, found.id, self._config(rule), asker
                )
        return await self.async_propose_removal(rule, asker)

    async def async_propose_removal(self, rule: Rule, asker: Asker) -> Proposal | None:
        """Propose to remove a rule's automation, if it has one. Raises `Refused`."""
        if (found := self.automation_of(rule)) is None:
            return None
        return await self._requests.change(Operation.REMOVE, found.id, None, asker)

    async def async_withdraw(self, rule: Rule) -> None:
        """Drop a waiting export of a rule that no longer says the same."""
        if any(_IDEA + rule.id in p.ideas for p in self._approvals.waiting()):
            await self.async_erase(rule)

    async def async_erase(self, rule: Rule) -> None:
        """Drop every proposal to export a rule."""
        await self._approvals.erase(_IDEA + rule.id)

    async def async_follow(self) -> None:
        """Rest the rules that have an automation, and wake those that lost theirs."""
        try:
            entries = (await async_read_installed(self._hass)).entries
        except Refused:
            # A file that can't be read says nothing about what is in it.
            return
        self._by_key = {}
        for name, entry in entries.items():
            automation = PhraseAutomation(name, entry.config)
            self._by_key |= dict.fromkeys(self._keys(entry.config), automation)
        book, differing = self._rule_store.book, {}
        rules = {r.id: r for r in book.rules.values() if r.problem == EXPORTED}
        rules |= {r.id: r for key in self._by_key for r in book.having(key)}
        for rule in rules.values():
            found = self.automation_of(rule)
            if found is None and rule.problem == EXPORTED:
                await self._rule_store.switch(rule.id, on=True)
            elif rule.enabled and rule.person is None and self.is_answered(rule):
                await self._rule_store.switch(rule.id, on=False, problem=EXPORTED)
            if found and not self._does_the_same(rule, found):
                differing[rule.id] = found.id
        told = await self._requests.list(_ANYONE) if differing else ()
        summaries = {automation.id: automation.summary for automation in told}
        self._summaries = {
            rule_id: summaries[name]
            for rule_id, name in differing.items()
            if name in summaries
        }

    def _keys(self, config: Config) -> Iterator[str]:
        triggers = listed(config.get("triggers"))
        if len(triggers) != 1 or not isinstance(trigger := triggers[0], dict):
            return
        if trigger.get("trigger") == "conversation":
            for sentence in listed(trigger.get("command")):
                text = str(sentence)
                yield from (w.key(text) for w in self._turn_reader.wordings(text))

    def _does_the_same(self, rule: Rule, automation: PhraseAutomation) -> bool:
        with suppress(FaultError):
            return has_native_form(rule) and bool(
                self._config(rule)["actions"] == automation.config.get("actions")
            )
        return False

    def _config(self, rule: Rule) -> Config:
        return as_automation(self._hass, rule, self._words.say("commands.done"))
