"""A provider's own web search, which stays on when Home Assistant's tools are off.

No request can turn it off. Home Assistant's integrations read the switch from their
entity's `subentry` at each request, so a copy of the entity can be given another one.
"""

import re
from copy import copy
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from homeassistant.config_entries import ConfigSubentry

from .conversation import core_integration_of

_SWITCHED_OFF: dict[str | None, dict[str, Any]] = {
    "anthropic": {"web_search": False, "web_fetch": False},
    "google_generative_ai_conversation": {"enable_google_search_tool": False},
    "open_router": {"web_search": "off"},
    "openai_conversation": {"web_search": False},
}
_ALWAYS_SEARCHES = "cloud"
_SWITCH = re.compile(r"(web|google|internet|online)_?(search|fetch)", re.IGNORECASE)
_SEARCHING_MODEL = re.compile(r":online|perplexity/|\bsonar\b|-search\b|deep-research")
_OFF = (False, None, "", "off", "none", "disabled")


def without_web_search[T](entity: T) -> T:
    """Return the entity, or a copy that can't search. Its own turns still can."""
    off = _SWITCHED_OFF.get(core_integration_of(entity), {})
    subentry = getattr(entity, "subentry", None)
    if not isinstance(subentry, ConfigSubentry) or all(
        subentry.data.get(key) in _OFF for key in off
    ):
        return entity
    duplicate = copy(entity)
    data = MappingProxyType({**subentry.data, **off})
    vars(duplicate)["subentry"] = replace(subentry, data=data)
    return duplicate


def keeps_web_search(entity: object) -> bool:
    """Tell whether it can search all the same, going by what its settings show."""
    integration = core_integration_of(entity)
    settings = _settings(without_web_search(entity))
    models = (str(settings.get(key)) for key in ("model", "chat_model"))
    if integration == _ALWAYS_SEARCHES or any(map(_SEARCHING_MODEL.search, models)):
        return True
    if off := _SWITCHED_OFF.get(integration):
        return any(settings.get(key) not in _OFF for key in off)
    # A number beside such a name is a limit, and says nothing about the switch.
    return any(
        _SWITCH.search(key) and isinstance(value, bool | str) and value not in _OFF
        for key, value in settings.items()
    )


def _settings(entity: object) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    if entry := getattr(getattr(entity, "platform", None), "config_entry", None):
        settings = {**entry.data, **entry.options}
        registered = getattr(entity, "registry_entry", None)
        if registered and (own := entry.subentries.get(registered.config_subentry_id)):
            settings |= own.data
    if isinstance(subentry := getattr(entity, "subentry", None), ConfigSubentry):
        settings |= subentry.data
    return settings
