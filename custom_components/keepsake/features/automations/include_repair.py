"""What the gate needs done by itself: recovery, expiry, and its Repairs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from homeassistant.core import HomeAssistant, callback

from ...approvals.approvals import Approvals
from ...approvals.policy import Policy
from ...approvals.proposal import OPEN
from ...approvals.refusal import Refused
from ...errors import KeepsakeError
from ...home.issues import clear_issue, show_issue
from ...language.words import Words
from ...memory.forgetting import Erased
from .changes import KIND
from .include import async_add_line
from .installed import LoadedAutomation, async_read_installed

_LOGGER = logging.getLogger(__name__)

INCLUDE_MISSING = "include_missing"
POLICY_BROKEN = "policy_broken"


class IncludeRepair:
    """Keeps proposals moving while nobody is looking."""

    def __init__(
        self,
        hass: HomeAssistant,
        words: Words,
        approvals: Approvals,
        policy: Callable[[], Policy],
    ) -> None:
        self._hass = hass
        self._words = words
        self._approvals = approvals
        self._policy = policy
        self._adding = asyncio.Lock()
        self._showing = asyncio.Lock()

    async def async_start(self) -> None:
        """Do the first round, which also looks for the include line in any case."""
        await self.async_round()
        await self.async_show_include()

    async def async_round(self) -> None:
        """Deal with whatever was interrupted, has lapsed or can now go ahead."""
        await _try(self._approvals.recover())
        await self.async_expire()
        # Looking for the line parses the whole configuration, packages and all.
        if self._waits():
            await self.async_resume()

    async def async_expire(self) -> None:
        """Close the proposals that have lapsed."""
        await _try(self._approvals.expire())

    async def async_resume(self) -> None:
        """Apply what was waiting for the include line, if that is there now."""
        if not await self.async_lacks_include():
            await _try(self._approvals.resume())
        await self.async_show_include()

    async def async_add_include(self) -> None:
        """Add the line, load what is in the file already, and apply what waited."""
        async with self._adding:
            if backup := await async_add_line(self._hass):
                await _try(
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
            p.kind == KIND and p.status in OPEN for p in self._approvals.proposals()
        )

    @callback
    def check_policy(self) -> None:
        """Have a Repair while the policy has a mistake in it."""
        try:
            self._policy()
        except Refused as err:
            show_issue(self._hass, POLICY_BROKEN, {"reason": err.say(self._words)})
        else:
            clear_issue(self._hass, POLICY_BROKEN)

    async def async_note_forgetting(self, erased: Erased) -> None:
        """Record that a memory was forgotten, by its id alone."""
        await _try(self._approvals.audit.add("forgot", detail=erased.id))


async def _try(work: Awaitable[None]) -> None:
    try:
        await work
    except KeepsakeError as err:
        # The store raises a Repair of its own, and the next round tries again.
        _LOGGER.debug("The gate could not write: %s", err)
