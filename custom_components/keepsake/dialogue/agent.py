"""Hands a turn to the wrapped agent, with memory in its prompt."""

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ..memory.files import Files
from ..models.prompts import as_data, prompt
from ..models.search import Search
from .turn import Reply, Turn, speech_of


class Agent:
    """The last step of a turn."""

    def __init__(self, hass: HomeAssistant, files: Files, search: Search) -> None:
        self._hass = hass
        self._files = files
        self._search = search

    async def async_step(self, turn: Turn) -> Reply:
        """Ask the agent. It shares the chat log, so its reply streams through."""
        matches = await self._search.async_search(
            turn.text, turn.audience, include_faded=False
        )
        turn.recalled += (match.memory for match in matches)
        turn.prompt = self._prompt(turn)
        given = turn.input
        try:
            result = await conversation.async_converse(
                self._hass,
                given.text,
                turn.conversation_id,
                given.context,
                given.language,
                turn.agent_id,
                given.device_id,
                given.satellite_id,
                "\n".join(filter(None, (given.extra_system_prompt, turn.prompt))),
            )
        except Exception:  # noqa: BLE001 - providers raise their own kinds
            return Reply(turn.words.say("dialogue.no_answer"), "model", failed=True)
        is_built_in = turn.agent_id == conversation.HOME_ASSISTANT_AGENT
        return Reply(
            speech_of(result.response),
            "intent" if is_built_in else "model",
            response=result.response,
            in_log=isinstance(turn.chat_log.content[-1], conversation.AssistantContent),
            failed=result.response.response_type is intent.IntentResponseType.ERROR,
            continues=result.continue_conversation,
        )

    def _prompt(self, turn: Turn) -> str:
        soul = self._files.soul.value
        profile = self._files.users.value.of(turn.audience)
        persona = {
            "guidelines": self._files.guidelines.value.rules,
            "name": soul.name,
            "mission": soul.mission,
            "tone": soul.tone,
            "values": soul.values,
            "behavior_rules": soul.behavior_rules,
            "speaker": turn.speaker.name,
            "profile": dict(profile.traits) if profile else None,
        }
        memories = [
            as_data({"date": m.when.date(), "source": m.source, "text": m.text[:500]})
            for m in turn.recalled
        ]
        return prompt(
            "turn", persona=as_data(persona), memories="\n".join(memories + turn.hints)
        )
