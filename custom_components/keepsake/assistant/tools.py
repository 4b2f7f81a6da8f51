"""The form of a tool that Keepsake offers to any agent."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, override

import probatio
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
from homeassistant.helpers.translation import async_get_cached_translations
from homeassistant.util.json import JsonObjectType

from ..const import DOMAIN
from ..errors import KeepsakeError, StorageError
from ..home.people import People, Speaker
from ..home.requests import translated, validate
from .dialogue import Dialogue
from .turn import Turn


@dataclass(frozen=True, slots=True)
class ToolRequest:
    """A call whose arguments have been validated."""

    args: dict[str, Any]
    speaker: Speaker
    turn: Turn | None
    """None when the agent was spoken to directly, and not through Keepsake."""
    context: llm.LLMContext


@dataclass(frozen=True, slots=True, kw_only=True)
class ToolSpec:
    """A tool. Keep its schema flat: some providers reject anything else."""

    name: str
    description: str
    parameters: probatio.Schema
    run: Callable[[ToolRequest], Awaitable[JsonObjectType]]
    """Fails by raising KeepsakeError or HomeAssistantError."""
    read_only: bool = False
    destructive: bool = False


class Tool(llm.Tool):
    """Validates the arguments, which Home Assistant doesn't, and finds the speaker."""

    integration = DOMAIN

    def __init__(self, spec: ToolSpec, people: People, dialogue: Dialogue) -> None:
        self.name = f"{DOMAIN}__{spec.name}"
        self.description = spec.description
        self.parameters = spec.parameters
        self.annotations = llm.ToolAnnotations(
            read_only=spec.read_only, destructive=spec.destructive, open_world=False
        )
        self._spec = spec
        self._people = people
        self._dialogue = dialogue

    @override
    async def async_call(
        self,
        hass: HomeAssistant,
        tool_input: llm.ToolInput,
        llm_context: llm.LLMContext,
    ) -> llm.ToolResult:
        """Run the tool."""
        speaker = await self._people.async_speaker(
            llm_context.context, llm_context.device_id
        )
        try:
            data = await async_run_tool(
                self._spec,
                tool_input.tool_args,
                replace(speaker, in_turn=True),
                self._dialogue.turn_of(llm_context.context),
                llm_context,
            )
        except KeepsakeError as err:
            data = {"error": err.key, "error_text": _explained(hass, err)}
            return llm.ToolResult(data=data, error=True)
        return llm.ToolResult(data=data)


def required(name: str, description: str | None = None) -> probatio.Marker:
    """Name an argument that a model has to give."""
    return probatio.Required(name, description=description)


def optional(name: str, description: str | None = None) -> probatio.Marker:
    """Name an argument that a model may give."""
    return probatio.Optional(name, description=description)


async def async_run_tool(
    spec: ToolSpec,
    given: Mapping[str, Any],
    speaker: Speaker,
    turn: Turn | None,
    context: llm.LLMContext,
) -> JsonObjectType:
    """Validate the arguments and run a tool. Only a read gets a second try."""
    # Models fill the fields that they have no use for with blanks.
    args = {key: value for key, value in given.items() if value not in (None, "")}
    request = ToolRequest(validate(spec.parameters, args), speaker, turn, context)
    if spec.read_only:
        with suppress(StorageError, OSError):
            return await spec.run(request)
    try:
        return await spec.run(request)
    except OSError as err:
        raise HomeAssistantError(type(err).__name__) from err


def _explained(hass: HomeAssistant, error: KeepsakeError) -> str:
    """Word an error in the household's language, since they may be told of it."""
    texts = async_get_cached_translations(
        hass, hass.config.language, "exceptions", DOMAIN
    )
    if text := texts.get(f"component.{DOMAIN}.exceptions.{error.key}.message"):
        with suppress(KeyError):
            return text.format_map(error.placeholders)
    return str(translated(error))
