"""The step that takes "when I say bedtime, turn off the lights"."""

from dataclasses import replace

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...assistant.turn import Reply, Turn
from ...language.sentences import hear
from .core.description import describe_all
from .core.rule import Rule, RuleCall, RuleOrigin, rule_id
from .core.rule_store import RuleStore
from .core.teaching import Teaching, read_teaching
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
    ) -> None:
        self._hass = hass
        self._rule_store = rule_store
        self._turn_reader = turn_reader
        self._replay = replay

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
        try:
            calls = await self._async_calls(turn, teaching, heard)
        except FaultError as err:
            if err.fault is Fault.SENSITIVE:
                return say("sensitive")
            calls = ()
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
        await self._rule_store.teach(rule, phrase.key)
        steps = describe_all(calls, turn.words) or teaching.means
        return say("personal" if personal else "household", steps=steps)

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
