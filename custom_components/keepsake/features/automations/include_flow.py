"""Adds the line that loads Keepsake's automations. It approves nothing."""

from typing import Any, override

import probatio
from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlowResult

from ...approvals.refusal import Refused
from ...errors import RefusedError
from ...home.markdown import escape
from ...runtime import loaded_runtime
from ...runtime.feature import Flows
from .include import LINE
from .include_repair import INCLUDE_MISSING
from .setup import Automations


class AddIncludeFlow(ConfirmRepairFlow):
    """Shows the line, and adds it with a backup and a configuration check."""

    @override
    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Add the line, and apply what was waiting for it."""
        if user_input is None:
            return self.async_show_form(
                step_id="confirm",
                data_schema=probatio.Schema({}),
                description_placeholders={"line": LINE},
            )
        try:
            runtime = loaded_runtime(self.hass)
        except RefusedError:
            return self.async_abort(reason="not_loaded")
        try:
            await runtime.features[Automations].include.async_add_include()
        except Refused as err:
            reason = escape(err.say(runtime.locale.words))
            return self.async_abort(
                reason="not_added", description_placeholders={"reason": reason}
            )
        return self.async_create_entry(data={})


FLOWS: Flows = {INCLUDE_MISSING: AddIncludeFlow}
