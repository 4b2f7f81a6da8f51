"""Settles what only a person knows about the files and the clock."""

from contextlib import suppress
from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..errors import KeepsakeError, RefusedError, Trouble
from ..home.clock_issues import CLOCK_DOUBTED
from ..home.issues import split_issue_id
from ..runtime import loaded_runtime
from ..runtime.feature import Flows
from ..storage.store import Store


class _StorageFlow(RepairsFlow):
    """Offers two ways to go on."""

    choices: tuple[str, ...] = ("restore", "discard")

    async def async_step_init(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Show the choices."""
        issue = ir.async_get(self.hass).async_get_issue(DOMAIN, self.issue_id)
        return self.async_show_menu(
            step_id="init",
            menu_options=self.choices,
            description_placeholders=issue.translation_placeholders if issue else None,
        )

    async def async_step_restore(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Put back what Keepsake has kept."""
        return await self._async_finish(restore=True)

    async def async_step_discard(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Go on with things as they are."""
        return await self._async_finish(restore=False)

    async def _async_finish(self, *, restore: bool) -> RepairsFlowResult:
        try:
            store = loaded_runtime(self.hass).memory.store
            await self._async_settle(store, restore=restore)
        except KeepsakeError:
            return self.async_abort(reason="failed")
        return self.async_create_entry(data={})

    async def _async_settle(self, store: Store, *, restore: bool) -> None:
        raise NotImplementedError


class OverwrittenFlow(_StorageFlow):
    """Offers back the records that an editor saved over."""

    async def _async_settle(self, store: Store, *, restore: bool) -> None:
        name = split_issue_id(self.issue_id)[1] or ""
        await store.settle_overwritten(name, restore=restore)


class MissingFolderFlow(_StorageFlow):
    """Makes the folder again, from what is in memory or empty."""

    async def _async_settle(self, store: Store, *, restore: bool) -> None:
        await store.use(lambda folder: folder.start_again(restore=restore))
        for entry in self.hass.config_entries.async_entries(DOMAIN):
            await self.hass.config_entries.async_reload(entry.entry_id)


class DoubtedClockFlow(RepairsFlow):
    """Asks whether the date is right."""

    async def async_step_init(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Go to the one form."""
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Trust the clock from now on."""
        if user_input is None:
            issue = ir.async_get(self.hass).async_get_issue(DOMAIN, self.issue_id)
            dates = issue.translation_placeholders if issue else None
            return self.async_show_form(
                step_id="confirm", description_placeholders=dates
            )
        with suppress(RefusedError):
            loaded_runtime(self.hass).memory.store.clock.confirm()
        return self.async_create_entry(data={})


FLOWS: Flows = {
    Trouble.OVERWRITTEN: OverwrittenFlow,
    Trouble.MISSING: MissingFolderFlow,
    CLOCK_DOUBTED: DoubtedClockFlow,
}
