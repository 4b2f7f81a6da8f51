"""Calls a conversation agent, and sees whether it looks at the extra prompt."""

from typing import Any, override

from homeassistant.components import conversation
from homeassistant.components.conversation import agent_manager
from homeassistant.core import HomeAssistant


class WatchedInput(conversation.ConversationInput):
    """No agent declares that it uses `extra_system_prompt`, so this notes a read."""

    prompt_was_read = False

    @override
    def __getattribute__(self, name: str) -> Any:
        if name == "extra_system_prompt":
            self.prompt_was_read = True
        return super().__getattribute__(name)

    @override
    def __repr__(self) -> str:
        return f"WatchedInput(agent_id={self.agent_id!r})"

    @override
    def as_dict(self) -> dict[str, Any]:
        """Return the fields. That is for events and logs, and counts as no read."""
        was_read, fields = self.prompt_was_read, super().as_dict()
        self.prompt_was_read = was_read
        return fields


async def async_call_agent(
    hass: HomeAssistant, user_input: conversation.ConversationInput
) -> conversation.ConversationResult:
    """Return an agent's result.

    `async_converse` would make an input of its own, and reduce a provider's error to a
    sentence that no longer tells a busy minute from a spent quota.
    """
    agent = agent_manager.async_get_agent(hass, user_input.agent_id)
    if agent is None:
        raise LookupError(user_input.agent_id)
    if isinstance(agent, conversation.ConversationEntity):
        agent.async_set_context(user_input.context)
        return await agent.internal_async_process(user_input)
    return await agent.async_process(user_input)
