"""After each turn: counts it, and learns from what the model did."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...assistant.turn import Reply, Turn
from ...language.mode import classify
from ...memory.household import Profiles
from ...memory.records import PROCEDURE
from ...storage.documents import Document
from .backlog import Backlog
from .core.lessons import ObservedCommand, names_its_targets, objection_to_run
from .core.rule import RuleOrigin, rule_id
from .core.rule_store import RuleStore
from .core.usage import Answerer
from .corrections import Corrections, LastTurn
from .procedures import Procedures
from .running import ROUTE, RuleRunner, Tried
from .runs import read_run
from .targets import IsGuarded
from .turn_reader import SpokenPhrase, TurnReader

_ANSWERERS = {"model": Answerer.MODEL, ROUTE: Answerer.RULE}


class Learning:
    """Feeds the rules and the procedures."""

    def __init__(
        self,
        hass: HomeAssistant,
        *,
        rule_store: RuleStore,
        turn_reader: TurnReader,
        running: RuleRunner,
        corrections: Corrections,
        procedures: Procedures,
        backlog: Backlog,
        users: Document[Profiles],
        guarded: IsGuarded,
        is_on: Callable[[], bool],
    ) -> None:
        self._hass = hass
        self._rule_store = rule_store
        self._turn_reader = turn_reader
        self._running = running
        self._corrections = corrections
        self._procedures = procedures
        self._backlog = backlog
        self._users = users
        self._guarded = guarded
        self._is_on = is_on

    def finished(self, turn: Turn, reply: Reply) -> None:
        """Take in a turn that has been answered."""
        tried = self._running.take_tried(turn)
        if turn.nested:
            return
        by = _ANSWERERS.get(reply.route, Answerer.OTHER)
        heard = tried.heard if tried else self._turn_reader.hear(turn)
        lesson = self._lesson(turn, reply, heard)
        run = lesson.run
        # An outage says nothing about a phrase, so it doesn't break a count.
        answered = by is Answerer.MODEL and not (reply.failed and not run.calls)
        if (
            answered
            and turn.record.logged
            and not turn.record.secrets
            and self._is_on()
        ):
            if tried:
                self._backlog.add(partial(self._async_fill_in, tried, lesson, turn.id))
            elif self._turn_reader.is_understood(turn, heard):
                learn = self._rule_store.learn
                self._backlog.add(
                    partial(learn, lesson, turn.id, heard.rooms, heard.wording)
                )
                if procedure := self._procedures.draft(turn, lesson, heard):
                    self._backlog.add(partial(self._procedures.async_keep, procedure))
        asked_back = reply.text.rstrip().endswith(("?", "？"))
        self._corrections.note(
            turn,
            LastTurn(
                id=turn.id,
                conversation_id=turn.conversation_id,
                when=dt_util.utcnow(),
                heard=heard,
                calls=run.calls,
                asked_back=asked_back,
                awaits_answer=asked_back and by is Answerer.MODEL and not run.calls,
                teaches=by is not Answerer.OTHER and bool(run.calls),
            ),
        )
        if tried and tried.rule.private and turn.record.logged:
            share = partial(self._rule_store.share, tried.rule.id, heard.phrase)
            self._backlog.add(partial(share, turn.audience, heard.rooms, heard.wording))
        ran = tried.rule.id if tried and by is Answerer.RULE else None
        # What nothing understood was not answered without a model.
        if not (reply.failed and by is Answerer.OTHER):
            self._backlog.add(partial(self._rule_store.count, by, ran))

    def _lesson(self, turn: Turn, reply: Reply, heard: SpokenPhrase) -> ObservedCommand:
        uses = [(use.call, use.result) for use in turn.tool_uses()]
        run = read_run(self._hass, uses, self._guarded)
        shown = [
            memory.text
            for memory in turn.provenance.recalled
            if memory.source != PROCEDURE
        ]
        if profile := self._users.value.of(turn.audience):
            shown += map(str, profile.traits.values())
        lesson = ObservedCommand(
            text=turn.text,
            phrase=heard.phrase,
            # As it read before the model acted, which settled the turn's own.
            reading=replace(
                classify(heard.wording, turn.text),
                in_chat=turn.progress.reading.in_chat,
            ),
            place=heard.place,
            run=replace(run, failed=run.failed or reply.failed),
            recalled="\n".join(shown),
            overheard=turn.speaker.overheard,
        )
        last = self._corrections.before(turn)
        if last is None or last.heard.phrase.tokens == heard.phrase.tokens:
            return lesson
        # "Done. Anything else?" is a courtesy, and "Which lamp?" is not.
        waits = last.asked_back and not last.calls
        return replace(lesson, earlier=last.calls, answers_question=waits)

    async def _async_fill_in(
        self, tried: Tried, lesson: ObservedCommand, turn_id: str
    ) -> None:
        """Keep how the model carried out a taught rule. Here, once is enough."""
        rule, wording, run = tried.rule, tried.heard.wording, lesson.run
        means = wording.phrase(rule.means or "")
        if (
            rule.calls
            or rule.origin is not RuleOrigin.TAUGHT
            or self._rule_store.book.rules.get(rule.id) != rule
            or objection_to_run(run, means, lesson.recalled, wording)
        ):
            return
        rule = replace(rule, calls=run.calls, turns=(*rule.turns, turn_id))
        if wording.has("here", means) or not names_its_targets(means, run.calls):
            room = lesson.place.room
            rule = replace(rule, id=rule_id(rule.id, room), room=room)
        known = self._rule_store.book.rules.get(rule.id)
        if known is None or known.enabled or known.problem:
            await self._rule_store.add(rule)
