"""What Today tells a new home."""

from homeassistant.components import persistent_notification
from homeassistant.core import callback


async def test_only_an_admin_gets_the_steps(hass, admin, resident):
    await hass.auth.async_create_user("Lodger")

    steps = (await admin.ask("checklist/get"))["steps"]

    assert "Lodger" in steps["unlinked_logins"]
    assert not {"Alex", "Sam"} & set(steps["unlinked_logins"])
    assert steps["unreachable"] == ["Alex", "Sam"]
    assert not steps["assist"]
    assert await resident.ask("checklist/get") == {"new": True, "steps": None}
    assert await resident.refusal("checklist/test_channels") == "unauthorized"


async def test_a_test_message_is_really_sent(hass, admin):
    shown = {}
    persistent_notification.async_register_callback(
        hass, callback(lambda _, n: shown.update(n))
    )

    (channel,) = (await admin.ask("checklist/test_channels"))["channels"]

    assert channel["sent"]
    assert any("a test from Keepsake" in each["message"] for each in shown.values())


async def test_a_channel_that_is_gone_fails_its_test(keepsake, panel_of, alex):
    await keepsake.start(notify=["notify.old_phone"])
    tested = await (await panel_of(alex)).ask("checklist/test_channels")
    assert [channel["sent"] for channel in tested["channels"]] == [False]


async def test_the_status_has_the_quiet_hours(resident):
    quiet = (await resident.ask("status"))["quiet_hours"]
    assert (quiet["start"], quiet["end"]) == ("22:00", "07:00")
