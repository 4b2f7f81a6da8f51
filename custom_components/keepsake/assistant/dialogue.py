"""Takes a turn through its steps, says the reply, and logs it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import replace
from functools import partial

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..errors import KeepsakeError
from ..home.people import People
from ..language.command_wording import CommandWording
from ..language.mode import Modes
from ..memory.texts import MAX_TEXT, shortened
from ..signals import Signal
from ..storage.store import Store
from .failures import excuse
from .limited_languages import answer_prompt, note_missed_answer
from .questions import Questions, async_answer
from .readiness import Readiness
from .steps import TurnStep, async_take_steps
from .transcript import Transcript
from .turn import Reply, Step, Turn, TurnProgress, TurnRecord, speech_of

_LOGGER = logging.getLogger(__name__)

_MAX_LOGGED_REPLY = 2_000


class Dialogue:
    """The steps of a turn, in order, and what follows them."""

    def __init__(
        self,
        store: Store,
        transcript: Transcript,
        people: People,
        readiness: Readiness,
        wordings: Mapping[str, CommandWording],
        agent_id: str,
        new_id: Callable[[], str],
    ) -> None:
        self.agent_id = agent_id
        self.afterthoughts: list[Callable[[Turn, Reply], Awaitable[None]]] = []
        """Called before a reply is returned. They may add to `turn.draft.remarks`."""
        self.finished = Signal[[Turn, Reply]]()
        self._store = store
        self._transcript = transcript
        self._people = people
        self.readiness = readiness
        self._wordings = wordings
        self._modes = Modes()
        self._new_id = new_id
        self._steps: dict[TurnStep, Step] = {}
        self.questions = Questions()
        self._under_way: list[Turn] = []
        people.moved.listen(self._follow_owner)

    def set_step(self, name: TurnStep, step: Step) -> None:
        """Say what does one of the steps."""
        if name in self._steps:
            raise ValueError(f"The step {name.name} is taken")
        self._steps[name] = step

    def turn_of(self, context: Context | None) -> Turn | None:
        """Return the turn during which something was called, if there is one."""
        ids = {context.id, context.parent_id} if context else set()
        return next((t for t in self._under_way if t.input.context.id in ids), None)

    async def async_converse(
        self,
        user_input: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
        *,
        nested: bool,
    ) -> conversation.ConversationResult:
        """Answer one turn."""
        turn = await self._async_begin(user_input, chat_log, nested=nested)
        self._under_way.append(turn)
        try:
            speaker = replace(turn.speaker, in_turn=True)
            with (
                self._transcript.open(turn),
                self._people.speaking(user_input.context, speaker),
            ):
                reply = await self._async_reply(turn)
            turn.progress.acted = _acted(turn, reply)
            turn.progress.reading = self._modes.settle(
                turn.conversation_id, turn.progress.reading, acted=turn.progress.acted
            )
            _show_remembering(turn, reply)
            if not reply.in_log and (reply.text or not turn.draft.remarks):
                await _async_say(turn, reply.text)
            for afterthought in self.afterthoughts:
                try:
                    await afterthought(turn, reply)
                except Exception:
                    _LOGGER.exception("A remark is left out of a reply")
        except asyncio.CancelledError:
            # A reload cuts a chat's turn short, but it was said all the same.
            if turn.record.logged and turn.draft.prompt:
                unanswered = Reply("", "model", failed=True)
                self._store.workers.start(
                    self._transcript.async_write(turn, unanswered)
                )
            raise
        finally:
            self._under_way.remove(turn)
        # A question comes last, so that a yes can only be meant for it.
        for remark in sorted(
            turn.draft.remarks, key=lambda each: each.question is not None
        ):
            await _async_say(turn, remark.text)
            reply.text = f"{reply.text}\n\n{remark.text}".strip()
            reply.question = remark.question or reply.question
            reply.buttons = remark.buttons or reply.buttons
        if asking := answer_prompt(turn, reply):
            await _async_say(turn, asking)
            reply.text = f"{reply.text} {asking}"
        if reply.question and not turn.nested:
            self.questions.ask(turn, reply.question)
        if turn.record.logged:
            masked = await turn.async_work(turn.masked, reply.text)
            turn.record.answered = shortened(masked, _MAX_LOGGED_REPLY)
        self.finish(turn, reply)
        reply.sources = (turn.id, *turn.sources)
        return _result(turn, reply)

    def finish(self, turn: Turn, reply: Reply) -> None:
        """Log a turn that has been answered, and tell the listeners."""
        self.finished.send(turn, reply)
        if turn.record.logged:
            self._store.workers.start(self._transcript.async_write(turn, reply))

    def _follow_owner(self, old: str, new: str | None) -> None:
        for turn in self._under_way:
            turn.progress.speaker = turn.speaker.moved(old, new)

    async def _async_begin(
        self,
        user_input: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
        *,
        nested: bool,
    ) -> Turn:
        context = user_input.context
        words = await self.readiness.async_words(user_input.text, user_input.language)
        speaker = await self._people.async_speaker(
            context, user_input.device_id, user_input.satellite_id
        )
        nested, outer = nested or speaker.in_turn, self.turn_of(context)
        return Turn(
            id=self._new_id(),
            input=user_input,
            chat_log=chat_log,
            words=words,
            progress=TurnProgress(
                speaker=speaker,
                agent_id=self.agent_id,
                start=len(chat_log.content),
                reading=self._modes.read(
                    self._wordings[words.language],
                    chat_log.conversation_id,
                    user_input.text,
                    dt_util.now(),
                ),
            ),
            nested=nested,
            by_person=not nested and not self._people.is_relayed(context),
            record=TurnRecord(
                off_record=bool(outer and outer.record.off_record),
                secrets=outer.record.secrets if outer else (),
            ),
        )

    async def _async_reply(self, turn: Turn) -> Reply:
        question = self.questions.take(turn)
        if len(turn.text) > MAX_TEXT:
            turn.record.logged = False
            return Reply(turn.words.say("dialogue.too_long"), "sentence", failed=True)
        await self._store.refresh()
        steps = dict(self._steps)
        if question:
            steps[TurnStep.ANSWER] = partial(async_answer, question=question)
        try:
            if answered := await async_take_steps(turn, steps):
                step, reply = answered
                _LOGGER.debug(
                    "Turn %s on %s: answered by %s (route %s, failed %s, %d recalled)",
                    turn.id,
                    turn.speaker.channel.value,
                    step.name,
                    reply.route,
                    reply.failed,
                    len(turn.provenance.recalled),
                )
                if question and not question.takes_words:
                    note_missed_answer(turn, reply)
                return reply
        except KeepsakeError as err:
            _LOGGER.debug("Turn %s: refused (%s)", turn.id, err.key)
            turn.record.searchable = False
            return Reply(excuse(turn.words, err.key), "sentence", failed=True)
        return Reply(turn.words.say("dialogue.no_answer"), "sentence", failed=True)


def _show_remembering(turn: Turn, reply: Reply) -> None:
    """Let a model see "remember that …" as the tool call that it would have made."""
    if reply.route == "sentence":
        for memory in turn.provenance.recalled:
            if turn.id in memory.derived_from:
                name, args = f"{DOMAIN}__remember", {"text": memory.text}
                turn.note_tool_use(name, {**args}, {"id": memory.id})


async def _async_say(turn: Turn, text: str) -> None:
    """Put words into the chat log as a stream, since some listeners hear only that."""

    async def stream() -> AsyncIterator[conversation.AssistantContentDeltaDict]:
        yield {"role": "assistant"}
        yield {"content": text}

    async for _ in turn.chat_log.async_add_delta_content_stream(
        turn.input.agent_id, stream()
    ):
        pass


def _acted(turn: Turn, reply: Reply) -> bool:
    """Tell whether the turn changed something in the house."""
    if reply.route in {"rule", "trigger"}:
        return not reply.failed
    if reply.route == "intent" and reply.response:
        return bool(reply.response.success_results)
    api = turn.chat_log.llm_api
    acting = {
        tool.name
        for tool in (api.tools if api else ())
        if not tool.annotations.read_only and tool.integration != DOMAIN
    }
    return bool(reply.response and reply.response.success_results) or any(
        use.call.tool_name in acting and use.result and not use.result.error
        for use in turn.tool_uses()
    )


def _result(turn: Turn, reply: Reply) -> conversation.ConversationResult:
    response = reply.response or intent.IntentResponse(language=turn.input.language)
    if reply.failed and response.error_code is None:
        response.async_set_error(
            intent.IntentResponseErrorCode.FAILED_TO_HANDLE, reply.text
        )
    elif speech_of(response) != reply.text:
        response.async_set_speech(reply.text)
    continues = reply.continues or reply.question is not None
    return conversation.ConversationResult(response, turn.conversation_id, continues)
