"""Settles what becomes of a deleted person's or login's private memories."""

from functools import partial
from pathlib import Path
from typing import Any

import probatio
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util
from homeassistant.util import slugify

from ..const import DOMAIN
from ..errors import KeepsakeError
from ..home.issues import split_issue_id
from ..home.markdown import escape
from ..home.owners.following import FORMER_OWNER
from ..home.requests import translated
from ..memory import exporting
from ..runtime import loaded_runtime
from ..runtime.feature import Flows
from .telegram_link import PERSON_FORM


class FormerOwnerFlow(RepairsFlow):
    """Offers to export them, to hand them over or to erase them."""

    async def async_step_init(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Offer the three."""
        return self.async_show_menu(
            step_id="init",
            menu_options=["export", "hand_over", "erase"],
            description_placeholders=self._placeholders,
        )

    async def async_step_export(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Write them to a file. The Repair stays, since they are still stored."""
        try:
            runtime = loaded_runtime(self.hass)
            await runtime.memory.memories.loaded.wait()
            name = runtime.home.people.owners.register.former.get(self._owner, "")
            everything, owner = runtime.memory.memories.everything(), self._owner
            path = await runtime.host.workers.run(
                partial(
                    exporting.write_export,
                    Path(self.hass.config.path(exporting.FOLDER)),
                    # Not under the owner's key, or erasing would take the file too.
                    f"deleted-{slugify(name)[:40]}-{owner[-4:]}",
                    (memory for memory in everything if memory.person == owner),
                    dt_util.now(),
                )
            )
        except KeepsakeError as err:
            return self._failed(err)
        return self.async_abort(
            reason="exported", description_placeholders={"path": escape(str(path))}
        )

    async def async_step_hand_over(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Make them another person's."""
        if user_input is not None and self.hass.states.get(user_input["person"]):
            return await self._async_dispose(user_input["person"])
        return self.async_show_form(
            step_id="hand_over",
            data_schema=PERSON_FORM,
            errors={"person": "unknown_person"} if user_input else None,
            description_placeholders=self._placeholders,
        )

    async def async_step_erase(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Erase them, once that is confirmed."""
        if user_input is not None:
            return await self._async_dispose(None)
        return self.async_show_form(
            step_id="erase",
            data_schema=probatio.Schema({}),
            description_placeholders=self._placeholders,
        )

    @property
    def _owner(self) -> str:
        return split_issue_id(self.issue_id)[1] or ""

    @property
    def _placeholders(self) -> dict[str, str] | None:
        issue = ir.async_get(self.hass).async_get_issue(DOMAIN, self.issue_id)
        return issue.translation_placeholders if issue else None

    async def _async_dispose(self, heir: str | None) -> RepairsFlowResult:
        try:
            owners = loaded_runtime(self.hass).home.people.owners
            await owners.async_dispose(self._owner, heir)
        except KeepsakeError as err:
            return self._failed(err)
        return self.async_create_entry(data={})

    def _failed(self, error: KeepsakeError) -> RepairsFlowResult:
        cause = escape(str(translated(error)))
        return self.async_abort(
            reason="failed", description_placeholders={"cause": cause}
        )


FLOWS: Flows = {FORMER_OWNER: FormerOwnerFlow}
