"""The tool with which a model chooses what is watched."""

from dataclasses import dataclass

import probatio
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import intent
from homeassistant.util.json import JsonObjectType

from ...assistant.tools import ToolRequest, ToolSpec, optional, required
from ...errors import RefusedError
from ...home.names import entity_name
from ...home.requests import validate
from ...memory.monitored import Watches
from ...memory.texts import shortened
from ...storage.documents import Document
from ...storage.shape import Json
from .monitoring import CHOICES, async_monitor

_MAX_LISTED = 60


@dataclass(frozen=True, slots=True)
class MonitorTool:
    """An entity that isn't exposed to the assistant doesn't exist for it."""

    hass: HomeAssistant
    monitored: Document[Watches]

    def spec(self) -> ToolSpec:
        """Return the tool."""
        monitor = {
            required("operation"): probatio.In(["list", "start", "stop"]),
            optional("name", "The device's name."): cv.string,
            optional("area"): cv.string,
            optional("state", "Only this state, such as on."): cv.string,
            optional("above"): probatio.Coerce(float),
            optional("below"): probatio.Coerce(float),
            optional("minutes", "Only once it has lasted."): probatio.Coerce(float),
            optional("notify", "Send a message each time."): cv.boolean,
        }
        return ToolSpec(
            name="monitor",
            description="List the watched devices, or start or stop watching one.",
            parameters=probatio.Schema(monitor),
            run=self._async_monitor,
        )

    async def _async_monitor(self, request: ToolRequest) -> JsonObjectType:
        args = request.args
        if args["operation"] == "list":
            names = [
                entity_name(self.hass, watch.entity_id)
                for watch in self.monitored.value.values()
                if watch.monitor
                and async_should_expose(
                    self.hass, request.context.assistant, watch.entity_id
                )
            ]
            return {
                "watched": [*names[:_MAX_LISTED]],
                "total": len(names),
                "changed": False,
            }
        state, start = self._find(request), args["operation"] == "start"
        choices: Json = {k: args[k] for k in ("above", "below", "notify") if k in args}
        if "state" in args:
            choices["events"] = [args["state"]]
        if args.get("minutes"):
            choices["for"] = {"minutes": args["minutes"]}
        valid = validate(CHOICES, choices if start else {"monitor": False})
        await async_monitor(
            self.hass, self.monitored, [state.entity_id], valid, exposed_only=True
        )
        return {"name": state.name, "watched": start}

    def _find(self, request: ToolRequest) -> State:
        if not (name := request.args.get("name")):
            raise RefusedError("missing_field", field="name")
        wanted = intent.MatchTargetsConstraints(
            name=name,
            area_name=request.args.get("area"),
            assistant=request.context.assistant,
        )
        match = intent.async_match_targets(self.hass, wanted)
        if match.no_match_reason is intent.MatchFailedReason.DUPLICATE_NAME:
            raise RefusedError("ambiguous_entity", name=shortened(name, 80))
        if not match.is_match:
            raise RefusedError("unknown_device", name=shortened(name, 80))
        return match.states[0]
