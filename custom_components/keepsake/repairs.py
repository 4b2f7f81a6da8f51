"""Finds the flow that fixes a Repair."""

from homeassistant.components.repairs import RepairsFlow
from homeassistant.core import HomeAssistant

from .features import FEATURES
from .fixes import owners, pipeline, storage, telegram_link, web_search
from .home.issues import split_issue_id

_FLOWS = {
    key: flow
    for flows in (
        *(m.FLOWS for m in (pipeline, storage, telegram_link, owners, web_search)),
        *(feature.repairs for feature in FEATURES),
    )
    for key, flow in flows.items()
}


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, str | int | float | None] | None
) -> RepairsFlow:
    """Return a new flow for a Repair."""
    key, _ = split_issue_id(issue_id)
    return _FLOWS[key]()
