"""What approvals need done by themselves: recovery, expiry, and the policy's Repair."""

import logging
from collections.abc import Awaitable, Callable

from homeassistant.core import HomeAssistant, callback

from ..errors import KeepsakeError
from ..home.issues import clear_issue, show_issue
from ..language.words import Words
from ..memory.erased import Erased
from .approvals import Approvals
from .policy import Policy
from .refusal import Refused

_LOGGER = logging.getLogger(__name__)

POLICY_BROKEN = "policy_broken"


async def async_settle_proposals(approvals: Approvals) -> None:
    """Deal with whatever was interrupted or has lapsed."""
    await unless_unwritable(approvals.recover())
    await unless_unwritable(approvals.expire())


async def async_audit_forgetting(approvals: Approvals, erased: Erased) -> None:
    """Record that a memory was forgotten, by its id alone."""
    await unless_unwritable(approvals.audit.add("forgot", detail=erased.id))


@callback
def check_policy(hass: HomeAssistant, words: Words, read: Callable[[], Policy]) -> None:
    """Have a Repair while the policy has a mistake in it."""
    try:
        read()
    except Refused as err:
        show_issue(hass, POLICY_BROKEN, {"reason": err.say(words)})
    else:
        clear_issue(hass, POLICY_BROKEN)


async def unless_unwritable(work: Awaitable[None]) -> None:
    """Let a write fail: the store raises a Repair, and the next round tries again."""
    try:
        await work
    except KeepsakeError as err:
        _LOGGER.debug("A proposal could not be written: %s", err)
