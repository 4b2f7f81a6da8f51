"""`conversation.keepsake`, the agent that wraps the household's own."""

from typing import Literal, override

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .compat.conversation import (
    async_prepare_agent,
    inside_another_turn,
    open_turn,
    spaced_messages,
)
from .entity import KeepsakeEntity
from .runtime import KeepsakeConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: KeepsakeConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the agent."""
    async_add_entities([KeepsakeAgent(entry)])


class KeepsakeAgent(KeepsakeEntity, conversation.ConversationEntity):
    """Hands each turn to the dialogue.

    It stays available while the wrapped agent is not, since sentences, learned commands
    and the fallback agent still work.
    """

    _attr_name = None
    _attr_supports_streaming = True
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    def __init__(self, entry: KeepsakeConfigEntry) -> None:
        super().__init__(entry, "agent")
        self._dialogue = entry.runtime_data.assistant.dialogue

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        """Take any language, and leave it to the wrapped agent."""
        return MATCH_ALL

    @override
    async def async_prepare(self, language: str | None = None) -> None:
        """Let the wrapped agent get ready."""
        await async_prepare_agent(self.hass, self._dialogue.agent_id, language)

    @override
    async def async_process(
        self, user_input: conversation.ConversationInput
    ) -> conversation.ConversationResult:
        """Answer a turn."""
        # Opening our own chat log would hide the one that we were called from.
        nested = inside_another_turn(user_input.conversation_id)
        with open_turn(self.hass, user_input) as chat_log, spaced_messages(chat_log):
            return await self._dialogue.async_converse(
                user_input, chat_log, nested=nested
            )
