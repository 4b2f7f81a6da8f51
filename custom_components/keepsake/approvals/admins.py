"""Who may decide a proposal."""

from dataclasses import replace

from homeassistant.core import HomeAssistant

from .proposal import Decider
from .refusal import refuse_decision


async def async_as_admin(hass: HomeAssistant, decider: Decider) -> Decider:
    """Return the decider with a name, or refuse anyone who isn't an admin right now."""
    user = await hass.auth.async_get_user(decider.user_id)
    if not (user and user.is_active and user.is_admin) or user.system_generated:
        raise refuse_decision("not_admin")
    return replace(decider, name=decider.name or user.name)
