"""Makes a rule's calls through the Assist API, as the person who spoke."""

import logging
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import llm

from .core.rule import RuleCall
from .runs import entities_in, has_failed
from .targets import Fault, FaultError, IsGuarded, is_sensitive, targets_of

_LOGGER = logging.getLogger(__name__)

type Exchange = tuple[llm.ToolInput, llm.ToolResult]


@dataclass(frozen=True, slots=True)
class Replayed:
    """How far a replay came."""

    uses: tuple[Exchange, ...]
    done: tuple[RuleCall, ...]
    stopped_at: RuleCall | None = None
    partly: bool = False
    """That call worked for some of its devices. HA 2026.10 mixes up which."""
    left: tuple[RuleCall, ...] = ()

    @property
    def acted(self) -> bool:
        """Whether anything may have changed. A script can fail after its first step."""
        stopped = self.stopped_at
        return bool(self.done or self.partly or (stopped and stopped.script))


class Replay:
    """Runs calls, all of them or up to the first that fails."""

    def __init__(self, hass: HomeAssistant, guarded: IsGuarded) -> None:
        self._hass = hass
        self._guarded = guarded
        self._api: llm.APIInstance | None = None

    def check(self, calls: Sequence[RuleCall]) -> list[list[State]]:
        """Return each call's targets. `FaultError` means one can't do what it did."""
        targets = [targets_of(self._hass, call) for call in calls]
        reached = {state.entity_id for states in targets for state in states}
        if is_sensitive(self._hass, reached, self._guarded):
            raise FaultError(Fault.SENSITIVE)
        return targets

    async def run(self, calls: Sequence[RuleCall], speaker: llm.LLMContext) -> Replayed:
        """Make the calls. `FaultError` means that none was made."""
        targets = self.check(calls)
        api, names = await self._tools_for(calls, speaker)
        uses: list[Exchange] = []
        for done, (call, name) in enumerate(zip(calls, names, strict=True)):
            asked = llm.ToolInput(name, _args(call, targets[done]), external=True)
            try:
                result = await api.async_call_tool(asked)
            except Exception as err:  # noqa: BLE001 - a script raises what its steps do
                _LOGGER.debug("A rule's call to %s failed: %r", name, err)
                result = llm.ToolResult({"error": type(err).__name__}, error=True)
            uses.append((asked, result))
            if has_failed(result):
                self._api = None
                return Replayed(
                    tuple(uses),
                    tuple(calls[:done]),
                    call,
                    bool(entities_in(result.data, "failed")),
                    tuple(calls[done + 1 :]),
                )
        return Replayed(tuple(uses), tuple(calls))

    async def _tools_for(
        self, calls: Sequence[RuleCall], speaker: llm.LLMContext
    ) -> tuple[llm.APIInstance, list[str]]:
        # Getting the API writes a prompt about the whole home, so its tools are kept.
        # They hold no rights: exposure and the user are checked at each call.
        if self._api is None or (names := _names(self._api, calls)) is None:
            self._api = await llm.async_get_api(self._hass, llm.LLM_API_ASSIST, speaker)
            if (names := _names(self._api, calls)) is None:
                raise FaultError(Fault.TOOL)
        return replace(self._api, llm_context=speaker), names


def _args(call: RuleCall, targets: Sequence[State]) -> dict[str, Any]:
    """Keep a bare name to the domains that were checked.

    HA would look through every entity for it, and might find a lock of that name.
    """
    args = deepcopy(dict(call.args))
    if call.action in ("HassTurnOn", "HassTurnOff") and args.get("name"):
        args["domain"] = args.get("domain") or sorted({s.domain for s in targets})
    return args


def _names(api: llm.APIInstance, calls: Sequence[RuleCall]) -> list[str] | None:
    """Find each call's tool. People may leave out the integration's name."""
    known = {RuleCall(tool.name).action: tool.name for tool in api.tools}
    names = [known.get(call.action, "") for call in calls]
    found = all(
        name and call.tool in (name, call.action)
        for call, name in zip(calls, names, strict=True)
    )
    return names if found else None
