"""Decides whether the chosen model may be sent background prompts, and sends them."""

from contextlib import suppress

import probatio
from homeassistant.components import ai_task, conversation
from homeassistant.core import HomeAssistant, callback

from ..compat.background import (
    ChatLogBypassedError,
    async_prompt_agent,
    async_prompt_task_entity,
    get_task_entity,
)
from ..compat.conversation import get_agent, is_built_on_chat_log
from ..compat.web_search import keeps_web_search
from ..const import DOMAIN
from ..errors import StorageError
from ..home.issues import clear_issue, show_issue
from ..home.names import entity_name
from ..storage.documents import Document
from .call_budget import Calls

UNSAFE_AGENT = "agent_keeps_tools"
SEARCHING_MODEL = "model_searches_web"


class BackgroundModel:
    """The AI Task entity, or else the agent with its tools withheld."""

    def __init__(
        self,
        hass: HomeAssistant,
        agent: str,
        task_entity: str | None,
        stored: Document[Calls],
    ) -> None:
        self.entity_id = task_entity or agent
        self._hass = hass
        self._is_task_entity = bool(task_entity)
        self._stored = stored
        self._trusted = stored.value.trusted_agent == self.entity_id
        self._may_search = stored.value.may_search == self.entity_id
        self._bypassed_log = False

    @callback
    def obstacle(self) -> str | None:
        """Say why nothing may be sent now, and keep the Repairs in step with that."""
        if self.entity_id == conversation.HOME_ASSISTANT_AGENT:
            return "no_model"
        if (entity := self._entity()) is None:
            return "missing"
        unsafe = not self._can_withhold_tools(entity)
        # Every prompt counts as private: even a briefing tells who was home, and when.
        searches = not unsafe and not self._may_search and keeps_web_search(entity)
        for key, raised in ((UNSAFE_AGENT, unsafe), (SEARCHING_MODEL, searches)):
            if raised:
                name = {"agent": entity_name(self._hass, self.entity_id)}
                show_issue(self._hass, key, name, fixable=key == SEARCHING_MODEL)
            else:
                clear_issue(self._hass, key)
        return "no_model" if unsafe else "not_allowed" if searches else None

    async def async_trust(self, agent_id: str) -> None:
        """Take note that an agent took its tools from the chat log in a turn."""
        entity = self._entity() if agent_id == self.entity_id else None
        if entity and not self._bypassed_log and not self._can_withhold_tools(entity):
            self._trusted = True
            self.obstacle()
            await self._async_store(trusted_agent=agent_id)

    async def async_allow_search(self) -> None:
        """Take note that an admin accepts this model's web search."""
        self._may_search = True
        await self._async_store(may_search=self.entity_id)

    async def async_prompt(
        self, task: str, instructions: str, structure: probatio.Schema | None
    ) -> str:
        """Return the answer. Look for an obstacle first."""
        entity = self._entity()
        if isinstance(entity, ai_task.AITaskEntity):
            name = f"{DOMAIN}_{task}"
            return await async_prompt_task_entity(entity, name, instructions, structure)
        if not isinstance(entity, conversation.ConversationEntity):
            raise LookupError(self.entity_id)  # noqa: TRY004 - it was unloaded just now
        try:
            return await async_prompt_agent(entity, instructions)
        except ChatLogBypassedError:
            self._bypassed_log = True
            await self._async_store(trusted_agent=None)
            raise

    def _entity(self) -> object | None:
        find = get_task_entity if self._is_task_entity else get_agent
        return find(self._hass, self.entity_id)

    def _can_withhold_tools(self, entity: object) -> bool:
        return self._is_task_entity or (
            isinstance(entity, conversation.ConversationEntity)
            and not self._bypassed_log
            and (self._trusted or is_built_on_chat_log(entity))
        )

    async def _async_store(self, **values: str | None) -> None:
        with suppress(StorageError):
            await self._stored.update(lambda data: data.update(values), lazy=True)
