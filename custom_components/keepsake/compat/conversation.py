"""What Keepsake needs of the conversation integration beyond its public names."""

from annotationlib import Format
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import signature
from typing import Any, override

from hassil import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.assist_pipeline import Pipeline, pipeline
from homeassistant.components.conversation import agent_manager
from homeassistant.components.conversation import chat_log as chat_logs
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import intent, llm
from homeassistant.helpers.chat_session import async_get_chat_session

_SESSIONS_HAVE_OWNERS = (
    "context"
    in signature(async_get_chat_session, annotation_format=Format.STRING).parameters
)
# As in a pipeline, a model that can see the house answers these better.
_LEFT_TO_MODELS = {intent.INTENT_GET_STATE, "HassMediaSearchAndPlay"}
# Nothing that an agent declares sets these apart: `wyoming` opens the chat log too,
# and then acts on whatever its server says.
_BUILT_ON_CHAT_LOG = {
    *("anthropic", "cloud", "google_generative_ai_conversation", "litellm"),
    *("llama_cpp", "ollama", "open_router", "openai_conversation"),
    "ovhcloud_ai_endpoints",
}


class ToollessChatLog(conversation.ChatLog):
    """A chat log that hands its agent no tools, whatever the agent asks for."""

    was_asked = False

    @override
    async def async_provide_llm_data(
        self,
        llm_context: llm.LLMContext,
        user_llm_hass_api: Any = None,
        user_llm_prompt: str | None = None,
        user_extra_system_prompt: str | None = None,
    ) -> None:
        """Set the system prompt, with no API and no talk of controlling the house."""
        self.was_asked = True
        await super().async_provide_llm_data(
            llm_context, None, " ", user_extra_system_prompt
        )


def async_get_pipeline(hass: HomeAssistant, pipeline_id: str | None = None) -> Pipeline:
    """Return a pipeline, by default the preferred one. Public from 2026.12 on."""
    return pipeline.async_get_pipeline(hass, pipeline_id)


def get_agent(hass: HomeAssistant, agent_id: str) -> object | None:
    """Return the object behind an agent's id."""
    return agent_manager.async_get_agent(hass, agent_id)


async def async_prepare_agent(
    hass: HomeAssistant, agent_id: str, language: str | None
) -> None:
    """Let an agent load what it needs, if it is there."""
    if agent := agent_manager.async_get_agent(hass, agent_id):
        await agent.async_prepare(language)


@contextmanager
def open_turn(
    hass: HomeAssistant, user_input: conversation.ConversationInput
) -> Iterator[conversation.ChatLog]:
    """Open a turn's session and chat log. From 2026.12 a session has an owner."""
    owner: dict[str, Any] = (
        {"context": user_input.context} if _SESSIONS_HAVE_OWNERS else {}
    )
    with (
        async_get_chat_session(hass, user_input.conversation_id, **owner) as session,
        conversation.async_get_chat_log(hass, session, user_input) as chat_log,
    ):
        yield chat_log


def core_integration_of(entity: object) -> str | None:
    """Name an entity's integration, if it is one of Home Assistant's own."""
    match type(entity).__module__.split("."):
        case ["homeassistant", "components", domain, *_]:
            return domain
    return None


def is_built_on_chat_log(agent: object) -> bool:
    """Tell whether an agent is known to take all its tools from the chat log."""
    return core_integration_of(agent) in _BUILT_ON_CHAT_LOG


def prompt_position(chat_log: conversation.ChatLog) -> int:
    """Return a number that moves when an agent asks for its prompt and its tools."""
    return chat_log.llm_input_provided_index


@contextmanager
def toolless_chat_log(
    hass: HomeAssistant, conversation_id: str
) -> Iterator[ToollessChatLog]:
    """Open a chat log first, so that an agent given the same id has to share it."""
    chat_log = ToollessChatLog(hass, conversation_id)
    token = chat_logs.current_chat_log.set(chat_log)
    try:
        yield chat_log
    finally:
        chat_logs.current_chat_log.reset(token)


def inside_another_turn(conversation_id: str | None) -> bool:
    """Tell whether this call comes from within some other conversation's turn."""
    chat_log = chat_logs.current_chat_log.get()
    return chat_log is not None and chat_log.conversation_id != conversation_id


async def async_try_sentence_triggers(
    hass: HomeAssistant,
    user_input: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
) -> str | None:
    """Run the automation whose sentence this is, and return its response."""
    return await conversation.async_handle_sentence_triggers(hass, user_input, chat_log)


async def async_try_intents(
    hass: HomeAssistant,
    user_input: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
) -> intent.IntentResponse | None:
    """Carry out a sentence that matches a built-in intent exactly."""
    return await conversation.async_handle_intents(
        hass, user_input, chat_log, intent_filter=_is_left_to_models
    )


def _is_left_to_models(result: RecognizeResult) -> bool:
    if result.intent.name == intent.INTENT_RESPOND:
        # "Hello" is the persona's to answer, unless the household wrote the answer.
        return not (result.intent_metadata or {}).get("hass_custom_sentence")
    return result.intent.name in _LEFT_TO_MODELS


def open_chat_log(context: Context | None) -> conversation.ChatLog | None:
    """Return the chat log of the agent whose tool or script runs under a context."""
    if context is None:
        return None
    chat_log = chat_logs.current_chat_log.get()
    if chat_log is None or chat_log.llm_api is None:
        return None
    own = chat_log.llm_api.llm_context.context
    return chat_log if own and own.id in {context.id, context.parent_id} else None


def drop_content(chat_log: conversation.ChatLog, start: int, stop: int) -> None:
    """Take a stretch out of a chat log, which has no method for that."""
    del chat_log.content[start:stop]
    if (turn_start := getattr(chat_log, "turn_start", 0)) >= stop:
        vars(chat_log)["turn_start"] = turn_start - (stop - start)


@contextmanager
def lent_prompt(
    chat_log: conversation.ChatLog, theirs: str | None, ours: str
) -> Iterator[str]:
    """Give the extra prompt for one turn. Left there, it would stick for any agent."""
    theirs = theirs or chat_log.extra_system_prompt
    both, tail = "\n".join(filter(None, (theirs, ours))), f"\n{ours}" if ours else ""
    if theirs == chat_log.extra_system_prompt:
        # From 2026.12, a prompt that seems unchanged spares rebuilding all the tools.
        chat_log.extra_system_prompt = both
        chat_log.content[0] = conversation.SystemContent(_system(chat_log) + tail)
    try:
        yield both
    finally:
        chat_log.extra_system_prompt = theirs
        rest = _system(chat_log).replace(tail, "")
        chat_log.content[0] = conversation.SystemContent(rest)


def _system(chat_log: conversation.ChatLog) -> str:
    return first.content if (first := chat_log.content[0]).role == "system" else ""


@contextmanager
def overhearing(chat_log: conversation.ChatLog) -> Iterator[set[str]]:
    """Note which kinds of delta an agent streams: `content`, `tool_calls`.

    A tool starts on its delta, so after a cut stream the log itself may not show it.
    """
    kinds: set[str] = set()
    listener = chat_log.delta_listener

    def note(log: conversation.ChatLog, delta: dict[str, Any]) -> None:
        kinds.update(key for key, value in delta.items() if value)
        if listener:
            listener(log, delta)

    chat_log.delta_listener = note
    try:
        yield kinds
    finally:
        chat_log.delta_listener = listener


def stream_logged(chat_log: conversation.ChatLog, text: str) -> None:
    """Stream words that are in the log already."""
    if chat_log.delta_listener:
        chat_log.delta_listener(chat_log, {"role": "assistant"})
        chat_log.delta_listener(chat_log, {"content": text})
