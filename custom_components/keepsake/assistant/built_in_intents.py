"""Gives Home Assistant's own sentences their turn before any model."""

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ..compat.conversation import async_try_intents, async_try_sentence_triggers
from ..language.mode import Mode
from .turn import Reply, Turn, speech_of

# Home Assistant's own questions are short, and matching long talk against them is slow.
_LONGEST_QUESTION = 60


async def async_built_in(hass: HomeAssistant, turn: Turn) -> Reply | None:
    """Run a sentence trigger or an exactly matching intent."""
    if turn.progress.agent_id == conversation.HOME_ASSISTANT_AGENT:
        return None
    said = await async_try_sentence_triggers(hass, turn.input, turn.chat_log)
    if said is not None:
        return Reply(said, "trigger")
    # An agent that was given no control of the house must not gain it through us.
    if not controls_home(hass, turn.progress.agent_id):
        return None
    if (
        turn.progress.reading.mode is not Mode.COMMAND
        and len(turn.text) > _LONGEST_QUESTION
    ):
        return None
    try:
        response = await async_try_intents(hass, turn.input, turn.chat_log)
    except intent.UnknownIntent:
        # Its sentences are built in, but its integration isn't loaded.
        return None
    if response is None:
        return None
    failed = response.response_type is intent.IntentResponseType.ERROR
    return Reply(speech_of(response), "intent", response=response, failed=failed)


def controls_home(hass: HomeAssistant, agent_id: str) -> bool:
    """Tell whether an agent may control the house. One that is away is taken to."""
    state = hass.states.get(agent_id)
    control = conversation.ConversationEntityFeature.CONTROL
    return state is None or bool(
        state.attributes.get("supported_features", 0) & control
    )
