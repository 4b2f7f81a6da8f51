from homeassistant.helpers import entity_registry as er

from tests.scripted.waiting import until

DOOR = "binary_sensor.front_door"


async def listed(home):
    entities = (await home.keepsake.read("monitored_entities.json"))["entities"]
    return {item["entity_id"]: item for item in entities}


async def test_the_first_days_briefing_is_worth_reading_with_nothing_configured(
    home, hass
):
    home.set(home.register(DOOR), "off", "door")
    home.set(home.register("light.private", exposed=False), "off")
    await home.start({})
    await home.wait(minutes=3)
    for state in ("on", "off"):
        home.set(DOOR, state)
    home.set("light.private", "on")
    briefing = await home.briefing()
    assert ("Front door" in briefing, "Private" in briefing) == (True, False)


async def test_it_follows_exposure_and_never_overrules_monitor_false(home, hass):
    await home.start()
    lights = [home.set(home.register(f"light.{name}"), "off") for name in "abc"]
    await home.keepsake.call("monitor_entity", entity_id="light.a", monitor=False)
    first = await home.keepsake.call("discover_entities")
    assert first["added"] == lights[1:]

    home.register("light.b", exposed=False)
    er.async_get(hass).async_remove("light.c")
    hass.states.async_remove("light.c")
    second = await home.keepsake.call("discover_entities")
    assert second == {"added": [], "removed": lights[1:], "total": first["total"] - 2}
    assert (await listed(home))["light.a"]["monitor"] is False


async def test_a_persons_choice_replaces_the_defaults(home, hass):
    await home.start()
    home.set(home.register("light.hall"), "on")
    await home.keepsake.call("discover_entities")
    await home.keepsake.call("monitor_entity", entity_id="light.hall", notify=True)
    home.set("light.hall", "off")
    await hass.async_block_till_done()
    assert len(home.notes) == 1


async def test_a_rename_takes_the_choices_the_mutes_and_what_was_said_along(home, hass):
    await home.start()
    for room in ("attic", "cellar"):
        await home.watch(home.register(f"sensor.{room}"), 40, above=30)
    await home.keepsake.say("stop telling me about the cellar")
    await home.check()
    for room in ("attic", "cellar"):
        er.async_get(hass).async_update_entity(
            f"sensor.{room}", new_entity_id=f"sensor.new_{room}"
        )
        hass.states.async_remove(f"sensor.{room}")
        home.set(f"sensor.new_{room}", 40)
    await hass.async_block_till_done()
    assert await home.found() == ["New attic is at 40, above your limit of 30."]
    assert len(home.notes) == 1


async def test_a_rename_made_while_keepsake_was_off_is_found_at_six(home, hass):
    await home.start({"schedule": {"prebriefing": False, "briefing": False}})
    await home.watch(home.register("sensor.attic"), 20, above=30)
    await home.keepsake.call("discover_entities")
    await home.keepsake.stop()
    er.async_get(hass).async_update_entity("sensor.attic", new_entity_id="sensor.loft")
    hass.states.async_remove("sensor.attic")
    await home.keepsake.reload()
    await home.wait(hours=20)

    async def renamed():
        return (await listed(home)).get("sensor.loft")

    assert (await until(renamed, "discovery"))["above"] == 30
