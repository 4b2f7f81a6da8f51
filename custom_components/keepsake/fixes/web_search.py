"""Asks an admin whether a model that can search the web may read private text."""

from typing import Any

import probatio
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..models.background_model import SEARCHING_MODEL


class AllowSearchFlow(RepairsFlow):
    """Says what could leave the house, and takes Submit as consent."""

    async def async_step_init(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Go to the one form."""
        entries = self.hass.config_entries.async_loaded_entries(DOMAIN)
        # The consent is for the model that the form names, whatever is chosen later.
        self._models = [entry.runtime_data.models.writer.model for entry in entries]
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Allow the model."""
        if user_input is not None:
            for model in self._models:
                await model.async_allow_search()
            return self.async_create_entry(data={})
        issue = ir.async_get(self.hass).async_get_issue(DOMAIN, self.issue_id)
        return self.async_show_form(
            step_id="confirm",
            data_schema=probatio.Schema({}),
            description_placeholders=issue.translation_placeholders if issue else None,
        )


FLOWS = {SEARCHING_MODEL: AllowSearchFlow}
