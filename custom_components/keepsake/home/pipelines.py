"""Whether Assist talks to Keepsake, and switching it over."""

from homeassistant.components import assist_pipeline, conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util import language

from ..compat.conversation import async_get_pipeline, get_agent
from ..const import CONF_AGENT, DOMAIN
from .issues import clear_issue, show_issue

NOT_IN_USE = "no_pipeline"


@callback
def own_agents(hass: HomeAssistant) -> list[str]:
    """List Keepsake's conversation entity, whatever it has been renamed to."""
    registry = er.async_get(hass)
    return [
        entity.entity_id
        for entry in hass.config_entries.async_entries(DOMAIN)
        for entity in er.async_entries_for_config_entry(registry, entry.entry_id)
        if entity.domain == conversation.DOMAIN
    ]


@callback
def preferred_agent(hass: HomeAssistant) -> str:
    """Return the agent of the preferred pipeline, or the built-in one."""
    agent = async_get_pipeline(hass).conversation_engine
    if agent in own_agents(hass) or hass.states.get(agent) is None:
        return conversation.HOME_ASSISTANT_AGENT
    return agent


@callback
def is_in_use(hass: HomeAssistant) -> bool:
    """Tell whether any pipeline talks to Keepsake."""
    ours = own_agents(hass)
    pipelines = assist_pipeline.async_get_pipelines(hass)
    return any(pipeline.conversation_engine in ours for pipeline in pipelines)


@callback
def check_pipelines(hass: HomeAssistant) -> None:
    """Raise a Repair for as long as no pipeline talks to Keepsake."""
    if is_in_use(hass):
        clear_issue(hass, NOT_IN_USE)
    else:
        show_issue(hass, NOT_IN_USE, fixable=True)


async def async_switch_pipeline(hass: HomeAssistant, pipeline_id: str) -> None:
    """Make a pipeline talk to Keepsake."""
    await assist_pipeline.async_update_pipeline(
        hass,
        async_get_pipeline(hass, pipeline_id),
        conversation_engine=own_agents(hass)[0],
        conversation_language=MATCH_ALL,
    )


async def async_hand_back_pipelines(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Point each pipeline that talks to Keepsake at the agent that Keepsake wrapped."""
    # With Keepsake disabled, nothing may have loaded the pipelines.
    if not await async_setup_component(hass, assist_pipeline.DOMAIN, {}):
        return
    registry, agent_id = er.async_get(hass), wrapped_agent(entry)
    ours = er.async_entries_for_config_entry(registry, entry.entry_id)
    agent = get_agent(hass, agent_id)
    if not (
        agent
        or registry.async_get(agent_id)
        or hass.config_entries.async_get_entry(agent_id)
    ):
        agent_id = conversation.HOME_ASSISTANT_AGENT
        agent = get_agent(hass, agent_id)
    supported = getattr(agent, "supported_languages", MATCH_ALL)
    for pipeline in assist_pipeline.async_get_pipelines(hass):
        if any(pipeline.conversation_engine == each.entity_id for each in ours):
            languages = (
                []
                if supported == MATCH_ALL
                else language.matches(pipeline.language, supported, hass.config.country)
            )
            await assist_pipeline.async_update_pipeline(
                hass,
                pipeline,
                conversation_engine=agent_id,
                conversation_language=languages[0] if languages else MATCH_ALL,
            )


def wrapped_agent(entry: ConfigEntry) -> str:
    """Return the agent that Keepsake hands a turn to."""
    return entry.data.get(CONF_AGENT) or conversation.HOME_ASSISTANT_AGENT
