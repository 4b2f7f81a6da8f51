"""What the tests of owners share."""

from homeassistant.components import repairs
from homeassistant.setup import async_setup_component

NOTE = "The diary is behind the wardrobe"
OTHER = "The diary is in the loft"


async def keep(keepsake, resident, text=NOTE):
    await keepsake.say(f"Remember privately that {text}", resident, new=True)


async def seen(keepsake, resident, **data):
    return await keepsake.recall("diary", resident, **data)


def former(keepsake):
    return [name for name in keepsake.repairs if name.startswith("former_owner")]


async def fix(keepsake, choice, answer=None):
    hass = keepsake.hass
    assert await async_setup_component(hass, "repairs", {})
    await hass.async_block_till_done()
    flows = repairs.repairs_flow_manager(hass)
    [issue_id] = former(keepsake)
    menu = await flows.async_init("keepsake", data={"issue_id": issue_id})
    result = await flows.async_configure(menu["flow_id"], {"next_step_id": choice})
    if answer is not None:
        result = await flows.async_configure(menu["flow_id"], answer)
    return result
