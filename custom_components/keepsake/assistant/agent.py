"""Hands a turn to the wrapped agent, and stands by only what really happened."""

import logging
import time
from dataclasses import dataclass
from functools import partial

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent, llm

from ..compat.conversation import drop_content, stream_logged
from ..home.pipelines import own_agents
from ..memory.forgetting import Erased
from ..memory.texts import shortened
from ..settings.assistant import AssistantSettings
from ..signals import Signal
from .agent_calls import AgentCalls, AgentOutcome
from .agent_traits import AgentTraits
from .built_in_intents import controls_home
from .failure_log import FailureLog
from .failures import Failure, classify
from .limited_languages import async_hold_back_secret
from .recalling import Recalling
from .reply_check import judge, writes
from .threads import Threads
from .turn import Reply, Step, Turn, speech_of

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Attempt:
    """What came of asking one agent, and how that failed if it did."""

    outcome: AgentOutcome
    failure: Failure | None

    def ran_tools(self, turn: Turn) -> bool:
        return bool(turn.tool_uses()) or "tool_calls" in self.outcome.streamed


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
        self.raised = Signal[[str, Exception]]()
        """Names an agent that failed, with its error."""
        self.without_model: Step | None = None
        """Tried when no agent answered and no tool ran."""
        self.traits = AgentTraits(hass)
        self._hass = hass
        self._settings = settings
        self._recalling = recalling
        self._threads = threads
        self._failure_log = failure_log
        self._calls = AgentCalls(hass, self.traits, settings.reply_timeout)

    async def async_step(self, turn: Turn) -> Reply:
        """Ask the agent, and then the fallback agent if that fails before any tool."""
        recalled = len(turn.provenance.recalled)
        fallback = self._settings.fallback_agent
        if held_back := await async_hold_back_secret(turn):
            if turn.progress.agent_id != conversation.HOME_ASSISTANT_AGENT:
                return held_back
            fallback = None
        attempt = await self._async_ask(turn)
        if (
            attempt.failure
            and not attempt.ran_tools(turn)
            and fallback
            and fallback not in {turn.progress.agent_id, *own_agents(self._hass)}
        ):
            _rewind(turn, turn.progress.start)
            _withdraw_prompt(turn, slice(recalled, None))
            turn.progress.agent_id = fallback
            attempt = await self._async_ask(turn)
        self._failure_log.note_tools(turn)
        result = attempt.outcome.result
        if result and turn.progress.agent_id == conversation.HOME_ASSISTANT_AGENT:
            return _passed_on(turn, result, "intent")
        if result and not attempt.failure:
            return await self._async_check(turn, result, attempt.outcome.streamed)
        if self.without_model and not attempt.ran_tools(turn):
            _mend_log(turn)
            if reply := await self.without_model(turn):
                return reply
        return _without_answer(turn, attempt.outcome)

    def erase(self, _erased: Erased) -> None:
        """See to it that no earlier turn's memories are sent again."""
        self._calls.start_over()

    def close(self) -> None:
        """Drop the chat logs, whose tools would keep all of Keepsake in memory."""
        self._calls.start_over()

    async def _async_ask(self, turn: Turn) -> _Attempt:
        agent_id = turn.progress.agent_id
        if agent_id == conversation.HOME_ASSISTANT_AGENT:
            outcome = await self._calls.async_ask_built_in(turn)
            return _Attempt(outcome, _failure_of(turn, outcome, is_model=False))
        recalled = len(turn.provenance.recalled)
        composed = await self._recalling.async_compose(turn, self._threads.of(turn))
        turn.draft.prompt = composed.text
        offered = slice(recalled, len(turn.provenance.recalled))
        began = time.perf_counter()
        outcome = await self._calls.async_ask(turn, composed)
        turn.progress.model_seconds += time.perf_counter() - began
        if not outcome.got_memories:
            _withdraw_prompt(turn, offered)
        failure = _failure_of(turn, outcome, is_model=True)
        if failure and not (failure is Failure.RESULT and turn.tool_uses()):
            self._failure_log.note_agent(turn, failure)
            if error := _error_of(outcome):
                _LOGGER.debug("%s raised %s", agent_id, type(error).__name__)
                self.raised.send(agent_id, error)
        else:
            self._failure_log.note_answer(turn)
        # One that controls the house with no tools from the log has tools of its own.
        if outcome.used_chat_log and (
            turn.chat_log.llm_api or not controls_home(self._hass, agent_id)
        ):
            self.used_chat_log.send(agent_id)
        return _Attempt(outcome, failure)

    async def _async_check(
        self,
        turn: Turn,
        result: conversation.ConversationResult,
        streamed: frozenset[str],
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


def _withdraw_prompt(turn: Turn, offered: slice) -> None:
    """Have Why? show no memories that the answering agent wasn't given."""
    turn.draft.prompt = ""
    del turn.provenance.recalled[offered]


def _error_of(outcome: AgentOutcome) -> Exception | None:
    """Return the provider's error, which some agents raise and others put in words."""
    if outcome.result and outcome.result.response.error_code:
        return HomeAssistantError(speech_of(outcome.result.response))
    return outcome.error


def _failure_of(turn: Turn, outcome: AgentOutcome, *, is_model: bool) -> Failure | None:
    if (result := outcome.result) is None:
        return classify(f"{type(outcome.error).__name__} {outcome.error}")
    if outcome.wrote_call:
        return Failure.RESULT
    speech, last = speech_of(result.response), turn.chat_log.content[-1]
    if result.response.response_type is not intent.IntentResponseType.ERROR:
        return Failure.RESULT if is_model and not speech.strip() else None
    # An agent passes on the response of its last tool, an error among them.
    if (
        is_model
        and turn.tool_uses()
        and last.role == "assistant"
        and last.content == speech.strip()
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


def _without_answer(turn: Turn, outcome: AgentOutcome) -> Reply:
    """Tell from the tools alone how a turn went."""
    words = turn.words
    _mend_log(turn)
    if not (uses := turn.tool_uses()) and "tool_calls" in outcome.streamed:
        return Reply(words.say("honesty.unsure"), "model", failed=True)
    if outcome.wrote_call:
        said = "honesty.partly_done" if writes(turn) else "honesty.nothing_done"
        return Reply(words.say(said), "model", failed=True)
    if not uses:
        return Reply(words.say("dialogue.no_answer"), "model", failed=True)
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
