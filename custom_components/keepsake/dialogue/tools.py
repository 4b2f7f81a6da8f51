"""The form of a tool that Keepsake offers to any agent."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, override

import probatio
from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm
from homeassistant.util.json import JsonObjectType

from ..const import DOMAIN
from ..home.people import People, Speaker
from ..home.requests import translated, validate
from ..memory.errors import KeepsakeError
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
        self._run = spec.run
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
        # Models fill the fields that they have no use for with blanks.
        given = {
            k: v for k, v in tool_input.tool_args.items() if v is not None and v != ""
        }
        speaker = await self._people.async_speaker(
            llm_context.context, llm_context.device_id
        )
        try:
            request = ToolRequest(
                validate(self.parameters, given),
                replace(speaker, in_turn=True),
                self._dialogue.turn_of(llm_context.context),
                llm_context,
            )
            return llm.ToolResult(data=await self._run(request))
        except KeepsakeError as err:
            data: JsonObjectType = {
                "error": err.key,
                "error_text": str(translated(err)),
            }
            return llm.ToolResult(data=data, error=True)
