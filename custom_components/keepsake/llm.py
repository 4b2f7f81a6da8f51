"""Offers Keepsake's tools to every agent that uses the Assist API."""

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import llm

from .assistant.tools import Tool
from .errors import RefusedError
from .runtime import loaded_runtime


@callback
def async_get_tools(
    hass: HomeAssistant, llm_context: llm.LLMContext, api_id: str
) -> LLMTools | None:
    """Return the tools, in the same order every time."""
    if api_id != llm.LLM_API_ASSIST:
        return None
    try:
        runtime = loaded_runtime(hass)
    except RefusedError:
        return None
    return LLMTools(
        tools=[
            Tool(spec, runtime.home.people, runtime.assistant.dialogue)
            for spec in runtime.features.collect(lambda hooks: hooks.tools)
        ]
    )
