"""Works out how much Keepsake may add to a prompt before a local model loses some."""

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import aiohttp
import probatio
from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_API_KEY, CONF_LLM_HASS_API, CONF_PROMPT
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.loader import async_get_integration
from homeassistant.util import dt as dt_util

from ..settings.assistant import LEAST_PROMPT_TOKENS, AssistantSettings
from .tokens import count_tokens

_LOGGER = logging.getLogger(__name__)

_OLLAMA_WINDOW = 8192
"""What Home Assistant's integration asks for, unless it is told otherwise."""
_KEPT_FOR = timedelta(minutes=10)
# A budget that followed every renamed lamp would change what providers have cached.
_STEP = 200
_PATIENCE = aiohttp.ClientTimeout(total=2)


@dataclass(frozen=True, slots=True)
class _Window:
    tokens: int
    talk_share: float = 1 / 4
    """What is left for the conversation and the reply."""
    least_budget: int = LEAST_PROMPT_TOKENS


_GUESSED_WINDOW = _Window(4096, least_budget=1000)


class PromptBudget:
    """The option's budget, or less where an agent's context window is small."""

    def __init__(self, hass: HomeAssistant, most: int) -> None:
        self._hass = hass
        self._most = most
        self._known: dict[str, tuple[datetime, Mapping[str, Any], int]] = {}

    async def async_for(self, agent_id: str) -> int:
        """Return the tokens that may be added to an agent's prompt."""
        entry, options = _configuration(self._hass, agent_id)
        if entry is None:
            return self._most
        now = dt_util.utcnow()
        if known := self._known.get(agent_id):
            when, then, budget = known
            if then == options and abs(now - when) < _KEPT_FOR:
                return budget
        budget = self._most
        if window := await self._async_window(entry, options):
            taken = await _async_own_tokens(self._hass, entry.domain, options)
            free = int(window.tokens * (1 - window.talk_share) - taken)
            budget = min(budget, max(free // _STEP * _STEP, window.least_budget))
            _LOGGER.debug(
                "%s has a window of %d tokens and takes %d itself, so the budget is %d",
                *(agent_id, window.tokens, taken, budget),
            )
        self._known[agent_id] = (now, options, budget)
        return budget

    async def _async_window(
        self, entry: ConfigEntry, options: Mapping[str, Any]
    ) -> _Window | None:
        if entry.domain == "ollama":
            # It drops a conversation's oldest messages, where others refuse it whole.
            return _Window(int(options.get("num_ctx", _OLLAMA_WINDOW)), 1 / 8)
        if entry.domain == "llama_cpp" and (
            told := await _async_ask_llama_cpp(self._hass, options)
        ):
            return _Window(told)
        # Whoever chose a budget knows their model better than a guess does.
        if self._most != AssistantSettings().prompt_tokens:
            return None
        integration = await async_get_integration(self._hass, entry.domain)
        is_local = (integration.iot_class or "").startswith("local")
        return _GUESSED_WINDOW if is_local else None


def _configuration(
    hass: HomeAssistant, agent_id: str
) -> tuple[ConfigEntry | None, Mapping[str, Any]]:
    registered = er.async_get(hass).async_get(agent_id)
    # An agent that is no entity goes by its entry's id.
    entry_id = registered.config_entry_id if registered else agent_id
    if not (entry := hass.config_entries.async_get_entry(entry_id or "")):
        return None, {}
    own = entry.subentries.get((registered and registered.config_subentry_id) or "")
    return entry, {**entry.data, **entry.options, **(own.data if own else {})}


async def _async_ask_llama_cpp(
    hass: HomeAssistant, options: Mapping[str, Any]
) -> int | None:
    """Ask the agent's own server. Other servers behind that integration don't say."""
    server = str(options.get("base_url")).rstrip("/").removesuffix("/v1")
    key = options.get(CONF_API_KEY)
    try:
        async with async_get_clientsession(hass).get(
            f"{server}/props",
            headers={"Authorization": f"Bearer {key}"} if key else {},
            timeout=_PATIENCE,
            allow_redirects=False,
            raise_for_status=True,
        ) as answer:
            return int((await answer.json())["default_generation_settings"]["n_ctx"])
    except aiohttp.ClientError, TimeoutError, LookupError, TypeError, ValueError:
        return None


async def _async_own_tokens(
    hass: HomeAssistant, domain: str, options: Mapping[str, Any]
) -> float:
    """Estimate an agent's own instructions, its list of devices and its tools."""
    texts = [str(options.get(CONF_PROMPT) or llm.DEFAULT_INSTRUCTIONS_PROMPT)]
    if api_ids := options.get(CONF_LLM_HASS_API):
        context = llm.LLMContext(
            domain, Context(), hass.config.language, conversation.DOMAIN, None
        )
        try:
            api = await llm.async_get_api(hass, api_ids, context)
            texts += (api.api_prompt, *(_as_sent(api, tool) for tool in api.tools))
        except Exception:
            # Tools are any integration's code, and an estimate must not cost a turn.
            _LOGGER.debug("The tools of %s can't be counted", domain, exc_info=True)
    return sum(map(count_tokens, texts))


def _as_sent(api: llm.APIInstance, tool: llm.Tool) -> str:
    schema = probatio.to_openapi(
        tool.parameters, custom_serializer=api.custom_serializer
    )
    told = {"name": tool.name, "description": tool.description, "parameters": schema}
    sent = {"type": "function", "function": told}
    return json.dumps(sent, default=str, ensure_ascii=False, separators=(",", ":"))
