"""The steps that answer with a rule, or ask whether one is meant."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm
from lru import LRU

from ...assistant.built_in_intents import controls_home
from ...assistant.turn import Question, Reply, Turn
from ...const import DOMAIN
from ...language.command_wording import running_text
from ...language.mode import Mode
from ...language.words import Words
from ...models.prompts import as_data, prompt
from .core.description import describe, describe_all
from .core.likeness import Likeness, closest, shortlist, worth_asking
from .core.rule import AREA, MAX_PHRASE, Rule, RuleCall
from .core.rule_index import RuleMatch, holds_in
from .core.rule_store import RuleStore
from .meaning import async_calls_for
from .replay import Replay, Replayed
from .targets import ASSISTANT, Fault, FaultError, change_to, names_a_device
from .turn_reader import SpokenPhrase, TurnReader

ROUTE = "rule"
_MAX_TRIED = 100

type Similarities = Callable[[str, Sequence[str]], Awaitable[Sequence[float] | None]]


@dataclass(frozen=True, slots=True)
class Tried:
    """The rule that a turn came to, whether or not it could run."""

    rule: Rule
    heard: SpokenPhrase
    """What asked for it. After a question, that is the turn before the yes."""


class RuleRunner:
    """Runs rules."""

    def __init__(
        self,
        hass: HomeAssistant,
        rule_store: RuleStore,
        turn_reader: TurnReader,
        replay: Replay,
        similarities: Similarities,
        answers_model: Callable[[Turn], bool],
        *,
        ask_if_alike: bool,
    ) -> None:
        self._hass = hass
        self._rule_store = rule_store
        self._turn_reader = turn_reader
        self._replay = replay
        self._similarities = similarities
        self._answers_model = answers_model
        self._ask_if_alike = ask_if_alike
        # A turn that is cancelled never comes back for its entry.
        self._tried: LRU[str, Tried] = LRU(_MAX_TRIED)

    def take_tried(self, turn: Turn) -> Tried | None:
        """Return, once, the rule that a finished turn came to."""
        return self._tried.pop(turn.id, None)

    async def async_exact(self, turn: Turn) -> Reply | None:
        """Run the rule that has this very phrase. In a chat, ask first."""
        if not may_use_rules(self._hass, turn):
            return None
        heard = self._turn_reader.hear(turn)
        match = self._rule_store.book.match(heard.phrase, heard.place, heard.rooms)
        if match is None or names_a_device(self._hass, match.numbered):
            return None
        if not turn.progress.reading.in_chat:
            # After "Which lights shall I turn off?", "kitchen lights" is no order.
            if self._answers_model(turn):
                return None
            return await self._async_run(turn, match, heard)
        name = (
            running_text(heard.phrase.tokens)
            if match.rule.slots
            else heard.name_of(match.rule, turn.audience)
        )
        agreed = partial(self._async_agreed, match, heard)
        return _ask(turn, name, Question(agreed, _async_leave, needs_person=False))

    async def async_alike(self, turn: Turn) -> Reply | None:
        """Ask about a rule that a new wording is close to, or tell the model of it."""
        book = self._rule_store.book
        if (
            not book.rules
            or turn.id in self._tried
            or not may_use_rules(self._hass, turn)
        ):
            return None
        if (
            turn.progress.reading.clear
            and turn.progress.reading.mode is not Mode.COMMAND
        ):
            return None
        heard = self._turn_reader.hear(turn)
        if book.look_up(heard.phrase, heard.place, heard.rooms) or not (
            alike := await self._async_closest(turn, heard)
        ):
            return None
        rule = alike.rule
        if (
            self._ask_if_alike
            and turn.record.logged
            and not turn.record.secrets
            and not turn.progress.reading.in_chat
            and not self._answers_model(turn)
            and worth_asking(alike, heard.phrase, heard.wording)
            and self._turn_reader.is_understood(turn, heard)
        ):
            agreed = partial(self._async_join, rule, heard, turn.id)
            declined = partial(self._async_decline, rule, heard, turn.id)
            return _ask(turn, rule.name, Question(agreed, declined, needs_person=False))
        steps = [{"tool": call.tool, "args": dict(call.args)} for call in rule.calls]
        shown = as_data({"phrase": rule.name, "steps": steps})
        turn.draft.hints.append(prompt("command_alike", rule=shown))
        return None

    async def _async_closest(self, turn: Turn, heard: SpokenPhrase) -> Likeness | None:
        # A group must not hear of one person's phrases.
        place = replace(heard.place, person=turn.audience.person)
        phrase, book = heard.phrase, self._rule_store.book
        found = shortlist(phrase, book, place, heard.rooms, heard.wording)
        if not found:
            return None
        others = [running_text(tuple(one.phrase.split())) for one in found]
        meanings = await self._similarities(running_text(phrase.tokens), others)
        return closest(found, meanings, phrase, heard.rooms, heard.wording)

    async def _async_join(
        self, rule: Rule, heard: SpokenPhrase, asked_in: str, turn: Turn
    ) -> Reply | None:
        reply = await self._async_agreed(RuleMatch(rule, rule.calls), heard, turn)
        # "In here" and "my" would make the rule mean more than was agreed to.
        narrower = (heard.wording.has("here", heard.phrase) and not rule.room) or (
            heard.wording.has("personal", heard.phrase) and not rule.person
        )
        if reply and not reply.failed and not narrower:
            text = running_text(heard.phrase.tokens)
            await self._rule_store.settle_wording(
                rule.id, text, asked_in, confirmed=True, private_to=turn.audience.person
            )
        return reply

    async def _async_decline(
        self, rule: Rule, heard: SpokenPhrase, asked_in: str, turn: Turn
    ) -> None:
        text = running_text(heard.phrase.tokens)
        await self._rule_store.settle_wording(rule.id, text, asked_in, confirmed=False)
        turn.draft.hints.append(prompt("command_declined", request=as_data(text)))

    async def _async_agreed(
        self, match: RuleMatch, heard: SpokenPhrase, turn: Turn
    ) -> Reply | None:
        rule = self._rule_store.book.rules.get(match.rule.id)
        place = self._turn_reader.hear(turn).place
        if rule is None or not rule.enabled or not holds_in(rule, place, heard.rooms):
            name = heard.name_of(match.rule, turn.audience)
            said = turn.words.say("commands.could_not", phrase=name)
            return Reply(said, "answer", failed=True)
        return await self._async_run(turn, match, heard)

    async def _async_run(
        self, turn: Turn, match: RuleMatch, heard: SpokenPhrase
    ) -> Reply | None:
        """Replay a rule. None leaves the turn to the model: nothing was done."""
        rule = match.rule
        self._tried[turn.id] = Tried(rule, heard)
        calls = match.calls or await self._async_meant(turn, rule, heard)
        if not calls:
            return None
        given = turn.input
        speaker = llm.LLMContext(
            DOMAIN, given.context, given.language, ASSISTANT, given.device_id
        )
        try:
            replayed = await self._replay.run(calls, speaker)
        except FaultError as err:
            if self._is_broken(rule, err.fault):
                await self._rule_store.demote({rule.id: err.fault}, heard.rooms)
            return None
        if not replayed.acted:
            return None
        for asked, result in replayed.uses:
            turn.note_tool_use(asked.tool_name, asked.tool_args, result.data)
        if replayed.stopped_at is None:
            return Reply(turn.words.say("commands.done"), ROUTE)
        return Reply(
            _half_way(replayed, replayed.stopped_at, turn.words), ROUTE, failed=True
        )

    async def _async_meant(
        self, turn: Turn, rule: Rule, heard: SpokenPhrase
    ) -> Sequence[RuleCall]:
        """Work out a rule that is still in a person's words, or let the model."""
        means, wording = rule.means or "", heard.wording
        if wording.has("sensitive", wording.phrase(means)):
            await self._rule_store.demote({rule.id: Fault.SENSITIVE}, heard.rooms)
            return ()
        if calls := await async_calls_for(self._hass, means, turn.input, wording):
            return calls
        shown = as_data({"phrase": heard.name_of(rule, turn.audience), "means": means})
        turn.draft.hints.append(prompt("command_taught", rule=shown))
        return ()

    def _is_broken(self, rule: Rule, fault: Fault) -> bool:
        """Tell a fault of the rule from one of this moment, or of this room."""
        if fault is Fault.UNAVAILABLE or not rule.calls:
            return False
        return (
            AREA not in rule.slots
            or fault is Fault.TOOL
            or any(change_to(self._hass, call) for call in rule.calls)
        )


def may_use_rules(hass: HomeAssistant, turn: Turn) -> bool:
    """Tell whether rules apply: not to a model, nor for an agent with no control."""
    return (
        not turn.nested
        and len(turn.text) <= 3 * MAX_PHRASE
        and controls_home(hass, turn.progress.agent_id)
    )


def _ask(turn: Turn, name: str, question: Question) -> Reply:
    return Reply(turn.words.say("commands.ask", phrase=name), "sentence", question)


async def _async_leave(turn: Turn) -> Reply:
    return Reply(turn.words.say("commands.left_alone"), "answer")


def _half_way(replayed: Replayed, stopped_at: RuleCall, words: Words) -> str:
    def say(key: str, **values: object) -> str:
        return words.say(f"commands.half_way.{key}", **values)

    step = describe(stopped_at, words)
    done, left = (describe_all(part, words) for part in (replayed.done, replayed.left))
    return " ".join(
        [
            say("done", steps=done) if done else say("none_done"),
            say("partly" if replayed.partly else "failed", step=step),
            *([say("left", steps=left)] if left else []),
        ]
    )
