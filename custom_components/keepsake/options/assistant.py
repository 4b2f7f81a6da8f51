"""The options of the household's assistant."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector

from ..channels.telegram import TELEGRAM
from ..home.pipelines import own_agents
from ..runtime.option_section import OptionSection, number
from ..settings.assistant import LEAST_PROMPT_TOKENS, AssistantSettings
from ..settings.people import LINKED, PeopleSettings

_LINKS = selector.ObjectSelector(
    selector.ObjectSelectorConfig(
        multiple=True,
        label_field="person",
        translation_key="links",
        fields={
            "person": {"required": True, "selector": {"entity": {"domain": "person"}}},
            "telegram_id": {"selector": {"text": {}}},
            "language": {"selector": {"language": {}}},
            "devices": {"selector": {"device": {"multiple": True}}},
            "notify": {"selector": {"entity": {"domain": "notify", "multiple": True}}},
        },
    )
)


async def _async_check_links(
    hass: HomeAssistant, given: Mapping[str, Any]
) -> str | None:
    people = PeopleSettings(tuple(given.get("links") or ()))
    if not all(hass.states.get(link["person"]) for link in people.links):
        return "unknown_person"
    if not all(map(str.isdecimal, people.linked("telegram_id"))):
        return "telegram_id"
    if not all(people.owner(f, value) for f in LINKED for value in people.linked(f)):
        return "linked_twice"
    return None


async def _async_check_agent(
    hass: HomeAssistant, given: Mapping[str, Any]
) -> str | None:
    return "own_fallback" if given.get("fallback_agent") in own_agents(hass) else None


SECTIONS = (
    OptionSection(PeopleSettings, {"links": _LINKS}, _async_check_links),
    OptionSection(
        AssistantSettings,
        {
            "prompt_tokens": number(LEAST_PROMPT_TOKENS, 32_000),
            "fallback_agent": selector.EntitySelector(
                selector.EntitySelectorConfig(domain="conversation")
            ),
            "reply_timeout": number(5, 900, "s"),
            "learn_from_talk": selector.BooleanSelector(),
            "learn_after": number(1, 3600, "s"),
            "telegram_chat": selector.BooleanSelector(),
            "telegram_chats": selector.EntitySelector(
                selector.EntitySelectorConfig(
                    domain="notify", integration=TELEGRAM, multiple=True
                )
            ),
        },
        _async_check_agent,
    ),
)
