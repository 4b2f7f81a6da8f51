"""Finds the flow that fixes a Repair."""

from homeassistant.components.repairs import RepairsFlow
from homeassistant.core import HomeAssistant

from .features.automations import include_flow as automations
from .fixes import owners, pipeline, storage
from .fixes import telegram_link as household
from .fixes import web_search as web_search_fix
from .fixes.flow import Flows
from .home.issues import split_issue_id

_FLOWS: Flows = {
    key: flow
    for feature in (
        pipeline,
        storage,
        household,
        owners,
        automations,
        web_search_fix,
    )
    for key, flow in feature.FLOWS.items()
}


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, str | int | float | None] | None
) -> RepairsFlow:
    """Return a new flow for a Repair."""
    key, _ = split_issue_id(issue_id)
    return _FLOWS[key]()
