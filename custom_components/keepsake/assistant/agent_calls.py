"""Puts a turn and its memories to one agent, and cleans what comes back."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import chat_session, intent
from lru import LRU

from ..compat.agent_call import WatchedInput, async_call_agent
from ..compat.agent_chat_log import AgentChatLog, AgentTurn
from ..compat.conversation import unescapes_tool_arguments
from ..home.people import Channel
from ..models.prompts import prompt
from ..models.thinking import ends_thinking, is_still_thinking
from .agent_traits import AgentTraits
from .prompting import Prompt
from .reply_stream import ReplyStream, ReplyText
from .turn import Turn, speech_of

_MAX_CONVERSATIONS = 30


@dataclass(frozen=True, slots=True)
class AgentOutcome:
    """What came of asking one agent."""

    result: conversation.ConversationResult | None = None
    error: Exception | None = None
    streamed: frozenset[str] = frozenset()
    """The kinds of delta: `content`, `tool_calls`."""
    used_chat_log: bool = False
    got_memories: bool = False
    wrote_call: bool = False
    """Its answer is a tool call written as text, which nothing carried out."""


class AgentCalls:
    """Keeps each conversation's log for its agent, while the session lasts."""

    def __init__(
        self, hass: HomeAssistant, traits: AgentTraits, timeout: float
    ) -> None:
        self._hass = hass
        self._traits = traits
        self._timeout = timeout
        self._logs: LRU[str, AgentChatLog] = LRU(_MAX_CONVERSATIONS)

    async def async_ask_built_in(self, turn: Turn) -> AgentOutcome:
        """Ask Home Assistant's own agent, which has no use for memories."""
        given = replace(
            turn.input,
            conversation_id=turn.conversation_id,
            agent_id=conversation.HOME_ASSISTANT_AGENT,
        )
        return await self._async_call(given)

    async def async_ask(self, turn: Turn, composed: Prompt) -> AgentOutcome:
        """Ask the turn's agent. Its reply streams to the turn's listener."""
        agent_id, shared = turn.progress.agent_id, turn.chat_log
        shared.extra_system_prompt = (
            turn.input.extra_system_prompt or shared.extra_system_prompt
        )
        if self._traits.needs_memories_in_text(agent_id):
            # This log isn't kept, or every message in it would have all the memories.
            log = AgentChatLog(self._hass, turn.conversation_id)
            text = prompt("turn_message", context=composed.text, said=turn.text)
            outcome = await self._async_ask(turn, composed, log, text)
            if not _matched_nothing(outcome) or turn.tool_uses():
                return replace(outcome, got_memories=True)
            self._traits.note_no_match(agent_id)
        # Taken out while in use, since one conversation may have two turns at once.
        logs, key = self._logs, turn.conversation_id
        log = (logs.pop(key) if key in logs else None) or self._new_log(turn)
        outcome = await self._async_ask(turn, composed, log, turn.text)
        logs[key] = log
        return outcome

    def start_over(self) -> None:
        """Drop every agent's log, also those that are in use."""
        self._logs = LRU(_MAX_CONVERSATIONS)

    def _new_log(self, turn: Turn) -> AgentChatLog:
        conversation_id = turn.conversation_id

        def discard() -> None:
            self._logs.pop(conversation_id, None)

        if session := chat_session.current_session.get():
            session.async_on_cleanup(discard)
        return AgentChatLog(self._hass, conversation_id)

    async def _async_ask(
        self, turn: Turn, composed: Prompt, log: AgentChatLog, said: str
    ) -> AgentOutcome:
        agent_id, shared = turn.progress.agent_id, turn.chat_log
        # Assist doesn't tell an agent whether its reply will be spoken.
        text = ReplyText(log, spoken=turn.speaker.channel is not Channel.TELEGRAM)
        stream = ReplyStream(
            text,
            partial(shared.delta_listener, shared) if shared.delta_listener else None,
            waits=self._traits.may_write_reasoning(agent_id),
        )
        whole = "\n".join(filter(None, (shared.extra_system_prompt, composed.text)))
        given = _input_for(turn, said, whole)
        unescapes = unescapes_tool_arguments(self._hass, agent_id)
        additions = [composed.turn]
        if unescapes and ("\\" in turn.text or "\\\\" in whole):
            additions.append(prompt("backslashes"))
        lent = AgentTurn(
            agent_id=agent_id,
            stable=composed.stable,
            whole=whole,
            message=partial(_message, turn.text, additions),
            for_model=text.meant,
            for_people=text.plain,
            unescapes_arguments=unescapes,
        )
        try:
            with log.lent(shared, lent):
                log.delta_listener = stream.hear
                log.replace_message(said)
                outcome = await self._async_call(given)
            read = log.was_asked or given.prompt_was_read
            if outcome.result and _is_answer(outcome.result, stream):
                outcome = self._take_answer(turn, outcome.result, text, read=read)
                if not outcome.wrote_call:
                    stream.finish()
        finally:
            stream.drop()
        return replace(
            outcome,
            streamed=frozenset(stream.kinds),
            used_chat_log=log.was_asked,
            got_memories=read,
        )

    async def _async_call(self, given: conversation.ConversationInput) -> AgentOutcome:
        try:
            async with asyncio.timeout(self._timeout):
                return AgentOutcome(await async_call_agent(self._hass, given))
        except Exception as err:  # noqa: BLE001 - providers raise their own kinds
            return AgentOutcome(error=err)

    def _take_answer(
        self,
        turn: Turn,
        result: conversation.ConversationResult,
        text: ReplyText,
        *,
        read: bool,
    ) -> AgentOutcome:
        raw = speech_of(result.response)
        reasoned = ends_thinking(raw) or is_still_thinking(raw)
        self._traits.note_answer(
            turn.progress.agent_id, read_prompt=read, reasoned=reasoned
        )
        if not turn.record.off_record:
            self._traits.store_soon()
        if (plain := text.plain(raw)) != raw.strip():
            result.response.async_set_speech(plain)
            result.continue_conversation |= plain.endswith(("?", "？"))
        return AgentOutcome(result, wrote_call=text.has_call(raw))


def _input_for(turn: Turn, text: str, extra_prompt: str) -> WatchedInput:
    given = turn.input
    return WatchedInput(
        text=text,
        context=given.context,
        conversation_id=turn.conversation_id,
        device_id=given.device_id,
        satellite_id=given.satellite_id,
        language=given.language,
        agent_id=turn.progress.agent_id,
        extra_system_prompt=extra_prompt,
    )


def _message(said: str, additions: Sequence[str], gained: Sequence[str]) -> str:
    added = [prompt("turn_added", lines="\n".join(gained))] if gained else []
    return prompt("turn_message", context="\n".join([*added, *additions]), said=said)


def _is_answer(result: conversation.ConversationResult, stream: ReplyStream) -> bool:
    # An agent passes on the response of its last tool, an error among them.
    return result.response.error_code is None or "tool_calls" in stream.kinds


def _matched_nothing(outcome: AgentOutcome) -> bool:
    code = outcome.result.response.error_code if outcome.result else None
    return code is intent.IntentResponseErrorCode.NO_INTENT_MATCH
