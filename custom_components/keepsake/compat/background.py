"""Sends one prompt to an agent or an AI Task entity, with no tools and no search."""

import orjson
import probatio
from homeassistant.components import ai_task, conversation
from homeassistant.components.ai_task.const import DATA_COMPONENT
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent
from homeassistant.helpers.chat_session import async_get_chat_session
from homeassistant.util.ulid import ulid_now

from ..const import DOMAIN
from .conversation import toolless_chat_log
from .web_search import without_web_search


class ChatLogBypassedError(Exception):
    """The agent answered without asking the chat log for its tools."""


def get_task_entity(hass: HomeAssistant, entity_id: str) -> ai_task.AITaskEntity | None:
    """Return the object behind an AI Task entity's id."""
    component = hass.data.get(DATA_COMPONENT)
    return component.get_entity(entity_id) if component else None


async def async_prompt_task_entity(
    entity: ai_task.AITaskEntity,
    name: str,
    instructions: str,
    structure: probatio.Schema | None,
) -> str:
    """Return the answer as text, also where it has a structure."""
    if (duplicate := without_web_search(entity)) is entity:
        result = await ai_task.async_generate_data(
            entity.hass,
            task_name=name,
            entity_id=entity.entity_id,
            instructions=instructions,
            structure=structure,
        )
    else:
        task = ai_task.GenDataTask(name, instructions, structure)
        with async_get_chat_session(entity.hass) as session:
            result = await duplicate.internal_async_generate_data(session, task)
    data = result.data
    return data if isinstance(data, str) else orjson.dumps(data).decode()


async def async_prompt_agent(
    agent: conversation.ConversationEntity, instructions: str
) -> str:
    """Return the answer.

    `async_converse` can't reach a copy of an agent, and it reduces a provider's error
    to a sentence that no longer tells a busy minute from a spent quota.
    """
    hass = agent.hass
    with toolless_chat_log(hass, f"{DOMAIN}-{ulid_now()}") as chat_log:
        result = await without_web_search(agent).async_process(
            conversation.ConversationInput(
                text=instructions,
                context=Context(),
                conversation_id=chat_log.conversation_id,
                device_id=None,
                satellite_id=None,
                language=hass.config.language,
                agent_id=agent.entity_id,
            )
        )
    speech = str(result.response.speech.get("plain", {}).get("speech", ""))
    if result.response.response_type is intent.IntentResponseType.ERROR:
        raise HomeAssistantError(speech)
    if not chat_log.was_asked:
        raise ChatLogBypassedError
    return speech
