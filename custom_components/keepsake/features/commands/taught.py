"""The step that takes "when I say bedtime, turn off the lights"."""

from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...approvals.refusal import Refused
from ...assistant.proposal_questions import asker_of
from ...assistant.turn import Reply, Turn
from ...language.sentences import hear
from .core.description import describe_all
from .core.rule import Rule, RuleCall, RuleOrigin, rule_id
from .core.rule_store import RuleStore
from .core.teaching import Teaching, read_teaching
from .exports import RuleExports
from .meaning import async_calls_for
from .replay import Replay
from .running import may_use_rules
from .targets import Fault, FaultError, targets_of
from .turn_reader import SpokenPhrase, TurnReader


class Taught:
    """Makes a rule of what a person says that a phrase means. Nothing runs yet."""

    def __init__(
        self,
        hass: HomeAssistant,
        rule_store: RuleStore,
        turn_reader: TurnReader,
        replay: Replay,
        exports: RuleExports,
    ) -> None:
        self._hass = hass
        self._rule_store = rule_store
        self._turn_reader = turn_reader
        self._replay = replay
        self._exports = exports

    async def async_step(self, turn: Turn) -> Reply | None:
        """Store what is taught, and read it back."""
        if not may_use_rules(self._hass, turn):
            return None
        heard = self._turn_reader.hear(turn)
        if (teaching := read_teaching(turn.text, heard.wording)) is None:
            return None
        turn.check_storable(turn.text)

        def say(key: str, **values: object) -> Reply:
            said = turn.words.say(
                f"commands.taught.{key}", phrase=teaching.phrase, **values
            )
            return Reply(said, "sentence")

        wording, person = heard.wording, heard.place.person
        phrase, means = wording.phrase(teaching.phrase), wording.phrase(teaching.means)
        personal = wording.has("personal", phrase) or wording.has("personal", means)
        if wording.has("sensitive", means):
            return say("sensitive")
        if personal and person is None:
            return say("unknown_speaker")
        if (
            phrase.question
            or wording.has("wrong", phrase)
            or hear(turn.words, "answers.sentences", teaching.phrase)
            or "{" in teaching.phrase
        ):
            return say("reserved")
        outcome = "personal" if personal else "household"
        try:
            calls = await self._async_calls(turn, teaching, heard)
            if not calls and not await self._async_works_here(turn, teaching, heard):
                if turn.progress.agent_id == conversation.HOME_ASSISTANT_AGENT:
                    return say("not_understood", steps=teaching.means)
                outcome = "untried"
        except FaultError as err:
            if err.fault is Fault.SENSITIVE:
                return say("sensitive")
            if err.fault is not Fault.UNAVAILABLE:
                problem = turn.words.say(f"commands.problems.{err.fault}")
                return say("impossible", problem=problem)
            calls, outcome = (), "unavailable"
        owner = person if personal else None
        rule = Rule(
            id=rule_id(phrase.key, None, owner),
            phrases=(teaching.phrase,),
            calls=calls,
            means=teaching.means,
            origin=RuleOrigin.TAUGHT,
            person=owner,
            language=wording.words.language,
            created=dt_util.now(),
            turns=(turn.id,),
        )
        if personal and self._exports.is_answered(rule):
            return say("everyones")
        try:
            if await self._async_store(rule, phrase.key, turn):
                outcome = "awaits_approval"
        except Refused as err:
            return say("automation_stays", reason=err.say(turn.words))
        return say(outcome, steps=describe_all(calls, turn.words) or teaching.means)

    async def _async_store(self, rule: Rule, key: str, turn: Turn) -> bool:
        """Keep a rule, and tell whether an automation has to change before it holds."""
        change = None
        if rule.person is None and self._exports.is_answered(rule):
            asker = asker_of(turn.speaker, None, by_model=False)
            change = await self._exports.async_propose_change(rule, asker)
        for old in self._rule_store.book.having(key):
            if old.person == rule.person:
                await self._exports.async_withdraw(old)
        await self._rule_store.teach(rule, key)
        if self._exports.automation_of(rule):
            await self._exports.async_follow()
        return change is not None

    async def _async_works_here(
        self, turn: Turn, teaching: Teaching, heard: SpokenPhrase
    ) -> bool:
        """Try an order that needs a room in the speaker's own."""
        return bool(
            await async_calls_for(self._hass, teaching.means, turn.input, heard.wording)
        )

    async def _async_calls(
        self, turn: Turn, teaching: Teaching, heard: SpokenPhrase
    ) -> tuple[RuleCall, ...]:
        # Without the room: "the lights" are those of wherever the phrase is said later.
        nowhere = replace(turn.input, device_id=None, satellite_id=None)
        calls = await async_calls_for(
            self._hass, teaching.means, nowhere, heard.wording
        )
        self._replay.check(calls)
        return tuple(
            replace(
                call,
                entities={s.entity_id: s.name for s in targets_of(self._hass, call)},
            )
            for call in calls
        )
