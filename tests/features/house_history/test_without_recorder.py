"""A home with no recorder."""


async def test_the_day_log_still_answers(hass, clock, keepsake):
    door = {"friendly_name": "Back door", "device_class": "door"}
    hass.states.async_set("light.hall", "on", {"friendly_name": "Hall light"})
    hass.states.async_set("cover.back", "closed", door)
    await keepsake.start()
    await keepsake.call("monitor_entity", entity_id="cover.back", events=["open"])
    hass.states.async_set("cover.back", "open", door)
    await clock.advance(hours=1)
    await keepsake.settle()

    assert "today at 12 pm" in await keepsake.say("when did the back door last open")
    assert "doesn't record" in await keepsake.say("why did the hall light come on")
    (change,) = (await keepsake.call("house_history"))["changes"]
    assert (change["state"], change["cause"]) == ("open", None)
