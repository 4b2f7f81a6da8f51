"""Hands a turn to the wrapped agent, and stands by only what really happened."""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent, llm

from ..compat.conversation import (
    drop_content,
    lent_prompt,
    overhearing,
    prompt_position,
    stream_logged,
)
from ..home.pipelines import own_agents
from ..memory.texts import shortened
from ..settings.assistant import AssistantSettings
from ..signals import Signal
from .built_in_intents import controls_home
from .failure_log import FailureLog
from .failures import Failure, classify
from .recalling import Recalling
from .reply_check import judge, writes
from .threads import Threads
from .turn import Reply, Step, Turn, speech_of

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Attempt:
    """What came of asking one agent."""

    result: conversation.ConversationResult | None
    failure: Failure | None
    streamed: set[str]


class Agent:
    """The last step of a turn."""

    def __init__(
        self,
        hass: HomeAssistant,
        settings: AssistantSettings,
        recalling: Recalling,
        threads: Threads,
        failure_log: FailureLog,
    ) -> None:
        self.used_chat_log = Signal[[str]]()
        """Names an agent that took its tools from the chat log."""
        self.without_model: Step | None = None
        """Tried when no agent answered and no tool ran."""
        self._hass = hass
        self._settings = settings
        self._recalling = recalling
        self._threads = threads
        self._failure_log = failure_log

    async def async_step(self, turn: Turn) -> Reply:
        """Ask the agent. It shares the chat log, so its reply streams through."""
        attempt = await self._async_ask(turn)
        fallback = self._settings.fallback_agent
        ran_tools = turn.tool_uses() or "tool_calls" in attempt.streamed
        if (
            attempt.failure
            and not ran_tools
            and fallback
            and fallback not in {turn.progress.agent_id, *own_agents(self._hass)}
        ):
            _rewind(turn, turn.progress.start)
            turn.progress.agent_id = fallback
            attempt = await self._async_ask(turn)
        self._failure_log.note_tools(turn)
        if (
            attempt.result
            and turn.progress.agent_id == conversation.HOME_ASSISTANT_AGENT
        ):
            return _passed_on(turn, attempt.result, "intent")
        if attempt.result is None or attempt.failure:
            ran_tools = turn.tool_uses() or "tool_calls" in attempt.streamed
            if self.without_model and not ran_tools:
                _mend_log(turn)
                if reply := await self.without_model(turn):
                    return reply
            return _without_answer(turn, attempt)
        return await self._async_check(turn, attempt.result, attempt.streamed)

    async def _async_ask(self, turn: Turn) -> _Attempt:
        given, chat_log = turn.input, turn.chat_log
        is_model = turn.progress.agent_id != conversation.HOME_ASSISTANT_AGENT
        if is_model and not turn.draft.prompt:
            composed = await self._recalling.async_compose(turn, self._threads.of(turn))
            turn.draft.prompt = composed.text
        result, position = None, prompt_position(chat_log)
        try:
            with (
                overhearing(chat_log) as streamed,
                lent_prompt(
                    chat_log, given.extra_system_prompt, turn.draft.prompt
                ) as extra,
            ):
                async with asyncio.timeout(self._settings.reply_timeout):
                    result = await conversation.async_converse(
                        self._hass,
                        given.text,
                        turn.conversation_id,
                        given.context,
                        given.language,
                        turn.progress.agent_id,
                        given.device_id,
                        given.satellite_id,
                        extra or None,
                    )
            failure = _failure_of(turn, result, is_model=is_model)
        except Exception as err:  # noqa: BLE001 - providers raise their own kinds
            _LOGGER.debug("%s raised %r", turn.progress.agent_id, err)
            failure = classify(f"{type(err).__name__} {err}")
        if (
            failure
            and is_model
            and not (failure is Failure.RESULT and turn.tool_uses())
        ):
            self._failure_log.note_agent(turn, failure)
        elif is_model:
            self._failure_log.note_answer(turn)
        # One that controls the house with no tools from the log has tools of its own.
        if prompt_position(chat_log) != position and (
            chat_log.llm_api or not controls_home(self._hass, turn.progress.agent_id)
        ):
            self.used_chat_log.send(turn.progress.agent_id)
        return _Attempt(result, failure, streamed)

    async def _async_check(
        self, turn: Turn, result: conversation.ConversationResult, streamed: set[str]
    ) -> Reply:
        reply = _passed_on(turn, result, "model")
        unseen = not turn.chat_log.llm_api and controls_home(
            self._hass, turn.progress.agent_id
        )
        learns = self._settings.learn_from_talk
        verdict = await turn.async_work(
            partial(judge, turn, acts_unseen=unseen, learns=learns), reply.text
        )
        if verdict.text != reply.text.strip():
            reply.text = verdict.text
        if verdict.corrections:
            # What has been streamed can't be taken back, so the truth follows it.
            turn.draft.remarks[:0] = (
                Reply(text, "model") for text in verdict.corrections
            )
            reply.continues = False
        if reply.in_log and "content" not in streamed:
            # A pipeline that starts speaking at a remark would skip the reply.
            stream_logged(turn.chat_log, reply.text)
        return reply


def _failure_of(
    turn: Turn, result: conversation.ConversationResult, *, is_model: bool
) -> Failure | None:
    speech, last = speech_of(result.response), turn.chat_log.content[-1]
    if result.response.response_type is not intent.IntentResponseType.ERROR:
        return Failure.RESULT if is_model and not speech.strip() else None
    # An agent passes on the response of its last tool, an error among them.
    if (
        is_model
        and turn.tool_uses()
        and last.role == "assistant"
        and last.content == speech
    ):
        return None
    return classify(speech)


def _passed_on(
    turn: Turn, result: conversation.ConversationResult, route: str
) -> Reply:
    return Reply(
        speech_of(result.response),
        route,
        response=result.response,
        in_log=turn.chat_log.content[-1].role == "assistant",
        failed=result.response.response_type is intent.IntentResponseType.ERROR,
        continues=result.continue_conversation,
    )


def _without_answer(turn: Turn, attempt: _Attempt) -> Reply:
    """Tell from the tools alone how a turn went."""
    words = turn.words
    _mend_log(turn)
    if not (uses := turn.tool_uses()):
        lost = "tool_calls" in attempt.streamed
        said = words.say("honesty.unsure" if lost else "dialogue.no_answer")
        return Reply(said, "model", failed=True)
    corrections = judge(turn, "").corrections
    if writes(turn) or turn.draft.remarks:
        turn.draft.remarks[:0] = (Reply(text, "model") for text in corrections)
        done = not turn.draft.remarks
        return Reply(words.say("honesty.done") if done else "", "model")
    if corrections:
        return Reply(" ".join(corrections), "model", failed=True)
    if turn.provenance.recalled and any("recall" in use.call.tool_name for use in uses):
        texts = dict.fromkeys(
            shortened(memory.text, 300) for memory in turn.provenance.recalled
        )
        quoted = [words.say("common.quoted", text=text) for text in list(texts)[:3]]
        return Reply(words.say("memory.recalled", memories=words.join(quoted)), "model")
    return Reply(words.say("honesty.looked"), "model")


def _mend_log(turn: Turn) -> None:
    """Drop the provider's error, and answer open calls, or it refuses the next turn."""
    keep = turn.progress.start
    for position, item in enumerate(
        turn.chat_log.content[turn.progress.start :], turn.progress.start
    ):
        if item.role == "tool_result" or (item.role == "assistant" and item.tool_calls):
            keep = position + 1
    _rewind(turn, keep)
    for use in turn.tool_uses():
        if use.result is None and not use.call.external:
            result = llm.ToolResult({"error": "Interrupted"}, error=True)
            turn.chat_log.async_add_assistant_content_without_tools(
                conversation.ToolResultContent(
                    turn.progress.agent_id, use.call.id, use.call.tool_name, result
                )
            )


def _rewind(turn: Turn, length: int) -> None:
    drop_content(turn.chat_log, length, len(turn.chat_log.content))
