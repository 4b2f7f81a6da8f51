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


def unescapes_tool_arguments(hass: HomeAssistant, agent_id: str) -> bool:
    """Tell whether an agent reads a backslash in a tool's arguments as an escape."""
    integration = core_integration_of(get_agent(hass, agent_id))
    return integration == "google_generative_ai_conversation"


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
def spaced_messages(chat_log: conversation.ChatLog) -> Iterator[None]:
    """Stream a space between messages, since a listener may run them together."""
    listener, last, is_new = chat_log.delta_listener, " ", False

    def pass_on(log: conversation.ChatLog, delta: dict[str, Any]) -> None:
        nonlocal last, is_new
        is_new |= "role" in delta
        if text := delta.get("content"):
            if is_new and not last.isspace() and not text[0].isspace():
                delta = delta | {"content": f" {text}"}
            last, is_new = text[-1], False
        if listener:
            listener(log, delta)

    chat_log.delta_listener = pass_on if listener else None
    try:
        yield
    finally:
        chat_log.delta_listener = listener


def stream_logged(chat_log: conversation.ChatLog, text: str) -> None:
    """Stream words that are in the log already."""
    if chat_log.delta_listener:
        chat_log.delta_listener(chat_log, {"role": "assistant"})
        chat_log.delta_listener(chat_log, {"content": text})
