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
from ..language.mode import Mode
from ..memory.records import Bank, Memory
from ..memory.texts import shortened
from ..models.search import Search
from ..settings.assistant import AssistantSettings
from ..signals import Signal
from .built_in_intents import controls_home
from .failure_log import FailureLog
from .failures import Failure, classify
from .prompting import Prompting
from .reply_check import judge, writes
from .threads import Thread, Threads
from .turn import STATED, Reply, Turn, speech_of

_LOGGER = logging.getLogger(__name__)

_TALK = (Bank.HISTORY, Bank.SESSIONS, Bank.EMOTIONS)
_FOLLOW_UP = 60
"""A turn this short may lean on the one before for its subject."""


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
        search: Search,
        threads: Threads,
        prompting: Prompting,
        failure_log: FailureLog,
    ) -> None:
        self.used_chat_log = Signal[[str]]()
        """Names an agent that took its tools from the chat log."""
        self._hass = hass
        self._settings = settings
        self._search = search
        self._threads = threads
        self._prompting = prompting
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
            return _without_answer(turn, attempt)
        return await self._async_check(turn, attempt.result, attempt.streamed)

    async def _async_ask(self, turn: Turn) -> _Attempt:
        given, chat_log = turn.input, turn.chat_log
        is_model = turn.progress.agent_id != conversation.HOME_ASSISTANT_AGENT
        if is_model and not turn.draft.prompt:
            await self._async_compose(turn)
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

    async def _async_compose(self, turn: Turn) -> None:
        thread, query = self._threads.of(turn), turn.record.said
        found = await self._async_recall(turn, thread, query)
        if thread.last and _leans_on_last(turn) and not _any_stated(found):
            found += await self._async_find(turn, f"{thread.last.said} {query}", STATED)
        composed = self._prompting.compose(turn, found, list(thread.earlier))
        turn.draft.prompt = composed.text
        turn.provenance.recalled += composed.memories

    async def _async_recall(
        self, turn: Turn, thread: Thread, query: str
    ) -> list[Memory]:
        if turn.progress.reading.mode is Mode.COMMAND:
            return await self._async_find(turn, query, (Bank.FACTS, Bank.PREFERENCES))
        # Apart, or a question that was asked ten times would crowd out its answer.
        stated = await self._async_find(turn, query, STATED)
        shown = {*thread.logged, *(e.sources[0] for e in thread.earlier if e.sources)}
        talk = {
            memory.text.casefold(): memory
            for memory in await self._async_find(turn, query, _TALK)
            if memory.id not in shown
        }
        talk.pop(query.casefold(), None)
        said = list(talk.values())
        return [*stated[:3], *said[:2], *stated[3:], *said[2:]]

    async def _async_find(
        self, turn: Turn, query: str, banks: tuple[Bank, ...]
    ) -> list[Memory]:
        limit = max(8, self._settings.prompt_tokens // 120)
        matches = await self._search.async_search(
            query, turn.audience, limit=limit, banks=banks, include_faded=False
        )
        return [match.memory for match in matches]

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


def _leans_on_last(turn: Turn) -> bool:
    is_short = len(turn.text) < _FOLLOW_UP
    return is_short and turn.words.find("learning.follow_up", turn.text) is not None


def _any_stated(memories: list[Memory]) -> bool:
    return any(memory.bank in STATED for memory in memories)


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
