"""The Repair for the missing include line, and the proposals that wait for it."""

import asyncio

from homeassistant.core import HomeAssistant

from ...approvals.approvals import Approvals
from ...approvals.housekeeping import unless_unwritable
from ...approvals.proposal import AUTOMATION, OPEN
from ...approvals.refusal import Refused
from ...home.issues import clear_issue, show_issue
from .include import async_add_line
from .installed import LoadedAutomation, async_read_installed

INCLUDE_MISSING = "include_missing"


class IncludeRepair:
    """Notices that the line is missing, adds it, and applies what waited."""

    def __init__(
        self,
        hass: HomeAssistant,
        approvals: Approvals,
    ) -> None:
        self._hass = hass
        self._approvals = approvals
        self._adding = asyncio.Lock()
        self._showing = asyncio.Lock()

    async def async_round(self) -> None:
        """Apply what can now go ahead."""
        # Looking for the line parses the whole configuration, packages and all.
        if self._waits():
            await self.async_resume()

    async def async_resume(self) -> None:
        """Apply what was waiting for the include line, if that is there now."""
        if not await self.async_lacks_include():
            await unless_unwritable(self._approvals.resume())
        await self.async_show_include()

    async def async_add_include(self) -> None:
        """Add the line, load what is in the file already, and apply what waited."""
        async with self._adding:
            if backup := await async_add_line(self._hass):
                await unless_unwritable(
                    self._approvals.audit.add("include_added", detail=backup.name)
                )
        for automation_id in (await async_read_installed(self._hass)).entries:
            await LoadedAutomation(self._hass, automation_id).async_reload()
        await self.async_resume()

    async def async_show_include(self) -> None:
        """Have a Repair exactly while the line is both missing and needed."""
        async with self._showing:
            if await self.async_lacks_include():
                show_issue(self._hass, INCLUDE_MISSING, fixable=True)
            else:
                clear_issue(self._hass, INCLUDE_MISSING)

    async def async_lacks_include(self) -> bool:
        """Tell whether a proposal, or an automation in our file, needs the line."""
        try:
            installed = await async_read_installed(self._hass)
        except Refused:
            # The file is damaged, which whoever next asks for a change is told.
            return False
        return not installed.is_included and (self._waits() or bool(installed.entries))

    def _waits(self) -> bool:
        return any(
            p.kind == AUTOMATION and p.status in OPEN
            for p in self._approvals.proposals()
        )
