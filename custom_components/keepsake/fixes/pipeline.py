"""Switches an Assist pipeline over to Keepsake."""

from typing import Any

import probatio
from homeassistant.components import assist_pipeline
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.helpers.selector import (
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
)

from ..compat.conversation import async_get_pipeline
from ..home.pipelines import NOT_IN_USE, async_switch_pipeline
from ..runtime.feature import Flows


class SwitchPipelineFlow(RepairsFlow):
    """Offers the pipelines, with the preferred one chosen."""

    async def async_step_init(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Go to the one form."""
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Switch the chosen pipeline."""
        names = {p.id: p.name for p in assist_pipeline.async_get_pipelines(self.hass)}
        if user_input is not None and user_input["pipeline"] in names:
            await async_switch_pipeline(self.hass, user_input["pipeline"])
            return self.async_create_entry(data={})
        preferred = async_get_pipeline(self.hass).id
        options = [
            SelectOptionDict(value=key, label=name) for key, name in names.items()
        ]
        chooser = SelectSelector(SelectSelectorConfig(options=options))
        form = probatio.Schema(
            {probatio.Required("pipeline", default=preferred): chooser}
        )
        return self.async_show_form(step_id="confirm", data_schema=form)


FLOWS: Flows = {NOT_IN_USE: SwitchPipelineFlow}
