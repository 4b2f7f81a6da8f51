import math

import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component

from custom_components.keepsake.features.caretaker.core.roles import Role, role_of
from tests.features.caretaker.core.sample_home import DAY, HOUR, MINUTE, SampleHome


@pytest.mark.parametrize(
    ("kind", "name", "clues", "role"),
    [
        ("temperature", "Kitchen probe", "mdi:fridge-outline", Role.FRIDGE),
        ("temperature", "Gefrierschrank Temperatur", "", Role.FREEZER),
        ("temperature", "Kitchen", "weather", Role.MEASUREMENT),
        ("moisture", "Regensensor", "", Role.RAIN),
        ("moisture", "Sade", "mdi:weather-pouring", Role.RAIN),
        ("moisture", "Under the sink", "mdi:weather-pouring", Role.LEAK),
        ("door", "Back door cat flap", "", Role.ACTIVITY),
    ],
)
def test_icons_and_devices_count_beside_names(kind, name, clues, role):
    domain = "sensor" if kind == "temperature" else "binary_sensor"
    assert role_of(f"{domain}.a", kind, name, clues) is role


@pytest.mark.parametrize(
    ("level", "swing", "period", "then", "kinds"),
    [
        (-19, 1, HOUR, 2, ["too_warm"]),
        (4, 1, HOUR, 14, ["too_warm"]),
        (20, 1, DAY, 2, ["freezing"]),
        (4, 3, DAY, 14, []),
        (15, 6, DAY, 2, []),
        (-12, 5, DAY, 2, []),
    ],
)
def test_a_nameless_thermometer_is_told_by_its_readings(
    level, swing, period, then, kinds
):
    home = SampleHome()
    probe = home.add("sensor.t1", "temperature", level, unit="°C")
    for time in range(0, 2 * DAY, 10 * MINUTE):
        value = level + swing * math.sin(time * math.tau / period)
        home.set(probe, round(value, 1), 10 * MINUTE)
    assert home.kinds() == []
    home.set(probe, then)
    assert home.kinds(29 * MINUTE) == kinds


@pytest.mark.parametrize(("name", "kind"), [("m1", "problem"), ("cellar", "safety")])
def test_a_nameless_sensor_that_is_often_wet_is_no_leak(name, kind):
    home = SampleHome()
    sensor = home.add(f"binary_sensor.{name}", "moisture")
    home.live([sensor], days=4, hours=[11], lasting=HOUR)
    home.set(sensor, "on")
    assert home.kinds() == [kind]


async def test_a_role_is_set_in_the_file_or_by_a_command(
    hass, keepsake, hass_ws_client
):
    async def ask(command, **data):
        await client.send_json_auto_id({"type": f"keepsake/roles/{command}", **data})
        return await client.receive_json()

    async def kinds():
        found = (await keepsake.call("prebriefing", send=False))["findings"]
        return [finding["kind"] for finding in found]

    hass.states.async_set("sensor.t1", "2", {"unit_of_measurement": "°C"})
    hass.states.async_set("binary_sensor.m1", "on", {"device_class": "moisture"})
    line = {"entity_id": "binary_sensor.m1", "role": "Rain"}
    keepsake.write("monitored_entities.json", {"entities": [line]})
    await keepsake.start()
    client = await hass_ws_client(hass)
    assert await kinds() == []
    await ask("set", entity_id="sensor.t1", role="freezer")
    assert await kinds() == ["too_warm"]
    await ask("set", entity_id="binary_sensor.m1", role=None)
    listed = {e["entity_id"]: e for e in (await ask("list"))["result"]["entities"]}
    assert listed["sensor.t1"].items() >= {"role": "freezer", "chosen": True}.items()
    assert (
        listed["binary_sensor.m1"].items() >= {"role": "leak", "chosen": False}.items()
    )
    refused = await ask("set", entity_id="sensor.t1", role="rain")
    assert "freezer, fridge" in refused["error"]["message"]
    assert not (await ask("set", entity_id="sensor.none", role="room"))["success"]


@pytest.mark.parametrize(
    ("entity_id", "choices", "says"),
    [
        ("cover.garage", {"events": ["opened"]}, "open, opening, closed, closing"),
        ("cover.garage", {"above": 5}, "open, opening, closed, closing"),
        ("sensor.washer", {"events": ["finished"]}, "idle, Done"),
        ("person.sam", {"events": ["gone"]}, "home, not_home"),
        ("sensor.attic", {"events": ["hot"]}, "Set Above or Below"),
        ("sensor.attic", {"above": 3, "remove": "above"}, "both set and removed"),
    ],
)
async def test_a_choice_that_can_never_happen_is_refused(
    home, entity_id, choices, says
):
    await home.start()
    home.set("cover.garage", "closed")
    home.set("person.sam", "home")
    home.set("sensor.washer", "idle", options=["idle", "Done"])
    home.set("sensor.attic", 20, unit_of_measurement="°C")
    with pytest.raises(ServiceValidationError, match=says):
        await home.keepsake.call("monitor_entity", entity_id=entity_id, **choices)


async def test_a_removed_limit_is_gone_and_brings_no_flood(home):
    await home.start()
    await home.watch("sensor.attic", 20, above=30, below=5, notify=True)
    await home.watch("sensor.attic", 20, remove=["above", "below"])
    home.set("sensor.attic", 40)
    [line] = (await home.keepsake.read("monitored_entities.json"))["entities"]
    assert (line.keys() & {"above", "below"}, await home.found()) == (set(), [])
    assert home.notes == []


async def test_a_state_may_be_named_as_the_dashboard_shows_it(home, hass):
    assert await async_setup_component(hass, "binary_sensor", {})
    await home.start()
    door = await home.watch("binary_sensor.a", "off", "door", events=["Open"])
    [line] = (await home.keepsake.read("monitored_entities.json"))["entities"]
    assert (line["entity_id"], line["events"]) == (door, ["Open"])
