"""Proposals on phones, through a real `mobile_app` registration."""

from tests.features.automations.home import automation, call
from tests.fixtures.phones import actions

LOCK_UP = automation(call("lock.lock", "lock.front_door"), alias="Lock up")


async def test_an_admin_approves_and_undoes_on_their_phone(
    furnished, add_phone, alex, sam
):
    admins, residents = await add_phone(alex, "Apple"), await add_phone(sam)
    await furnished.keepsake.start(notify=[residents.notify])
    proposal = await furnished.create(LOCK_UP)

    push = await admins.wait_for()
    assert push["data"]["url"] == proposal["link"]
    assert all(each["authenticationRequired"] for each in push["data"]["actions"])
    await residents.press(actions(push)["Approve"])
    assert (await furnished.proposal(proposal))["status"] == "pending"

    await admins.press(actions(push)["Approve"])
    await admins.press(actions(await admins.wait_for(2))["Undo"])
    assert "Undone" in (await admins.wait_for(3))["message"]
    assert [(e["event"], e["via"]) for e in await furnished.trail()][1:] == [
        ("approved", "phone"),
        ("applied", None),
        ("undone", "phone"),
    ]
    assert residents.pushes == []


async def test_neither_a_former_admin_nor_a_late_press_decides(
    hass, furnished, add_phone, alex, sam
):
    await hass.auth.async_update_user(sam.user, group_ids=["system-admin"])
    phones = [await add_phone(resident) for resident in (sam, alex, alex)]
    await furnished.keepsake.start()
    proposal = await furnished.create(LOCK_UP)
    former, first, late = [actions(await phone.wait_for()) for phone in phones]
    await hass.auth.async_update_user(sam.user, group_ids=["system-users"])

    await phones[0].press(former["Approve"])
    assert "Only an admin" in phones[0].texts[-1]
    await phones[1].press(first["Decline"])
    await phones[2].press(late["Approve"])

    assert (await furnished.proposal(proposal))["status"] == "declined"
    assert len(phones[2].pushes) == 2
