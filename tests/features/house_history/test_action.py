"""What `keepsake.house_history` counts, for each way in which a device shows up."""

from datetime import timedelta

import pytest
from homeassistant.components.recorder.statistics import async_import_statistics
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_purge_done,
)

from custom_components.keepsake.features.house_history import actions, recorded
from tests.fixtures.recorder import stop_recorder

KWH = {"unit_of_measurement": "kWh", "device_class": "energy"}
DAY = {"start": "2026-03-03", "end": "2026-03-03"}


async def totals(past, entity_id, **period):
    return (await past.history(entity_id=entity_id, **period or DAY))["totals"][
        entity_id
    ]


async def test_changes_and_totals_of_a_day(past):
    past.add("light.hall", "Hall light", "off", area="Hall")
    past.add("light.shed", "Shed light", "off")
    past.play("light.hall", "02 23:00 on", "03 01:00 off", "03 07:00 on")
    past.play("light.hall", "03 07:10 unavailable", "03 07:12 on", "03 07:32 off")
    past.play("light.shed", "03 09:00 on")
    await past.start("05 12:00")

    found = await past.history(area="hall", **DAY)
    assert [(c["state"], c["when"], c["cause_type"]) for c in found["changes"]] == [
        ("off", "2026-03-03T01:00:00+01:00", "device"),
        ("on", "2026-03-03T07:00:00+01:00", "device"),
        ("off", "2026-03-03T07:32:00+01:00", "device"),
    ]
    assert {(c["entity_id"], c["name"]) for c in found["changes"]} == {
        ("light.hall", "Hall light")
    }
    assert found["totals"] == {
        "light.hall": {
            "name": "Hall light",
            "times": 1,
            "seconds": 5400,
            "duration": "1 hour 30 minutes",
            "last_started": "2026-03-03T07:00:00+01:00",
            "last_ended": "2026-03-03T07:32:00+01:00",
            "seconds_by_state": {"off": 80880, "on": 5400, "unavailable": 120},
            "complete": True,
        }
    }
    assert len((await past.history(**DAY))["changes"]) == 4
    assert (await past.history())["changes"] == []
    latest = await past.history(entity_id="light.hall")
    assert [change["state"] for change in latest["changes"]] == ["on", "off"]


async def test_the_totals_count_the_changes_that_are_left_out(past, monkeypatch):
    monkeypatch.setattr(actions, "MOST_CHANGES", 3)
    past.add("light.hall", "Hall light", "off")
    for hour in range(10, 15):
        past.play("light.hall", f"03 {hour}:00 on", f"03 {hour}:30 off")
    await past.start("05 12:00")
    found = await past.history(**DAY)
    assert (len(found["changes"]), found["left_out"]) == (3, 7)
    assert found["totals"]["light.hall"]["times"] == 5


@pytest.mark.parametrize(
    ("entity_id", "attributes", "states"),
    [
        ("binary_sensor.washer_running", {}, "off on on on off off"),
        ("sensor.washer_status", {}, "Ready wash rinse spin Finished power_off"),
        ("sensor.washer_state", {}, "unavailable run run run finished unavailable"),
        ("sensor.washer_power", {"unit_of_measurement": "W"}, "0.4 2000 3 150 2 0.4"),
        ("sensor.washer_power", {"unit_of_measurement": "kW"}, "0 2 0.003 0.15 0 0"),
    ],
)
async def test_an_appliance_behind_a_plug_that_stays_on(
    past, entity_id, attributes, states
):
    first, *others = states.split()
    past.add("switch.washer", "Washer", "on")
    name = entity_id.partition(".")[2].replace("_", " ").capitalize()
    past.add(entity_id, name, first, **attributes)
    for clock, state in zip(
        ("10:00", "10:20", "10:30", "11:00", "11:30"), others, strict=True
    ):
        past.set(f"03 {clock}", entity_id, state)
    await past.start("05 12:00")

    counted = await totals(past, entity_id)
    assert (counted["times"], counted["seconds"]) == (1, 3600)
    for question in ("When did the washer last run?", "when was the washer last on"):
        assert "3 March at 10 am. That lasted 1 hour," in (
            answer := await past.ask(question)
        )
        assert answer.startswith("Washer last ")


async def test_energy_comes_from_power_where_there_is_no_meter(past):
    past.add("sensor.kettle_power", "Kettle power", "0", unit_of_measurement="W")
    past.play("sensor.kettle_power", "03 08:00 2000", "03 08:03 0")
    past.play("sensor.kettle_power", "03 09:00:00 40", "03 09:00:09 0")
    await past.start("04 12:00")
    counted = await totals(past, "sensor.kettle_power")
    assert (counted["times"], counted["highest"], counted["used"]) == (1, 2000, 0.1)
    assert "0.1 kWh" in await past.ask("how much power did the kettle use yesterday")


@pytest.mark.parametrize(
    ("state_class", "readings", "used"),
    [
        ("total_increasing", "12 unavailable 13 0.5 2", 5),
        ("total_increasing", "12 11.9 13 nan 14", 4),
        ("total", "12 4 5 6 7", -3),
    ],
)
async def test_meters(past, state_class, readings, used):
    past.add("sensor.meter", "Meter", "10", state_class=state_class, **KWH)
    for hour, reading in enumerate(readings.split(), 10):
        past.set(f"03 {hour}:00", "sensor.meter", reading)
    past.set("04 10:00", "sensor.meter", "50")
    await past.start("05 12:00")
    assert (await totals(past, "sensor.meter"))["used"] == used


async def test_a_meter_that_announces_its_reset(past):
    past.add("sensor.meter", "Meter", "1", state_class="total", last_reset="a", **KWH)
    past.set("03 10:00", "sensor.meter", "2")
    past.set("03 11:00", "sensor.meter", "3", last_reset="b")
    await past.start("05 12:00")
    assert (await totals(past, "sensor.meter"))["used"] == 4


async def test_a_day_on_which_the_clocks_change(past):
    past.add("switch.pump", "Pump", "on")
    await past.start("30 12:00")
    assert "was on for 23 hours" in await past.ask("how long was the pump on yesterday")
    assert "as long as the records" in await past.ask("when did the pump come on")


def import_hours(past, entity_id, unit, rows):
    start = dt_util.as_utc(dt_util.parse_datetime("2026-02-10 10:00+01:00"))
    has_sum = "sum" in rows[0]
    metadata = {
        "statistic_id": entity_id,
        "source": "recorder",
        "name": None,
        "has_sum": has_sum,
        "mean_type": int(not has_sum),
        "unit_class": None,
        "unit_of_measurement": unit,
    }
    hours = [{"start": start + timedelta(hours=n), **row} for n, row in enumerate(rows)]
    async_import_statistics(past.hass, metadata, hours)


async def test_statistics_reach_past_the_recorder(past):
    past.add("sensor.meter", "Meter", "10", state_class="total_increasing", **KWH)
    past.add("sensor.loft", "Loft", "9", unit_of_measurement="°C")
    past.add("sensor.dryer_power", "Dryer power", "0", unit_of_measurement="W")
    import_hours(past, "sensor.meter", "kWh", [{"sum": 1}, {"sum": 4}])
    import_hours(past, "sensor.loft", "°C", [{"min": -3, "max": 2, "mean": 0}])
    import_hours(past, "sensor.dryer_power", "W", [{"min": 0, "max": 900, "mean": 500}])
    past.play("sensor.meter", "03 10:00 12")
    await past.start("05 12:00")
    await past.recorded()

    assert (await totals(past, "sensor.meter", start="2026-02-01"))["used"] == 6
    loft = await totals(past, "sensor.loft", start="2026-02-01")
    assert (loft["lowest"], loft["highest"], loft["complete"]) == (-3, 9, False)
    assert loft["known_from"] == "2026-02-10T10:00:00+01:00"
    assert "-3 °C" in await past.ask("how cold did the loft get last month")
    assert "10 February at 10 am, give or take" in await past.ask(
        "when did the dryer last run"
    )
    assert "don't know" in await past.ask("how cold did the loft get in January")


async def test_past_its_limit_only_the_latest_days_are_read(past, monkeypatch):
    monkeypatch.setattr(recorded, "MOST_STATES", 2)
    past.add("light.hall", "Hall light", "off")
    past.play(
        "light.hall", "02 10:00 on", "02 11:00 off", "04 10:00 on", "04 11:00 off"
    )
    await past.start("05 12:00")
    counted = await totals(past, "light.hall", start="2026-03-02", end="2026-03-04")
    assert (counted["times"], counted["complete"]) == (1, False)
    assert counted["known_from"] == "2026-03-04T00:00:00+01:00"


def logged(clock, entity_id, state):
    return {
        "id": f"e{clock[:2]}",
        "time": f"2026-02-10T{clock}:00+01:00",
        "kind": "event",
        "text": "Changed",
        "entity_id": entity_id,
        "state": state,
    }


async def test_keepsakes_own_record_reaches_past_the_recorder(past):
    past.add("binary_sensor.loft", "Loft hatch", "off", device_class="door")
    past.add("light.loft", "Loft light", "off")
    past.add("sensor.loft", "Loft", "9", unit_of_measurement="°C")
    entries = [
        logged("10:00", "binary_sensor.loft", "on"),
        logged("11:30", "binary_sensor.loft", "off"),
    ]
    past.keepsake.write(
        "archive/2026-02-10.json", {"date": "2026-02-10", "entries": entries}
    )
    activity = {
        "date": "2026-02-11",
        "done": {"light.loft": {"on": "08:00:00 19:15:00", "off": "20:00:00"}},
        "readings": {"sensor.loft": " ".join(["4"] * 46 + ["2", "-"])},
    }
    past.keepsake.write("activity/2026-02-11.json", activity)
    await past.start("05 12:00")

    answer = await past.ask("when was the loft hatch last opened")
    assert "10 February at 10 am" in answer
    assert "my own notes" in answer
    assert "1 hour 30 minutes" in await past.ask(
        "how long was the loft hatch open on 10 February"
    )
    assert "7:15 pm. The cause was someone" in await past.ask(
        "why did the loft light come on"
    )
    assert "don't know" in await past.ask(
        "how long was the loft light on on 11 February"
    )
    assert "2 °C" in await past.ask("how cold did the loft get on 11 February")
    old = await past.history(start="2026-02-01", end="2026-02-20")
    assert [change["state"] for change in old["changes"]] == [
        *("on", "off", "on", "on", "off")
    ]
    light = old["totals"]["light.loft"]
    assert (light["times"], light["complete"], "seconds" in light) == (2, False, False)


async def test_not_known_is_not_never(past):
    past.add("switch.pump", "Pump", "off")
    await past.start("05 12:00")
    assert await past.ask("how long was the pump on on 10 February") == (
        "I don't know. There is no record of Pump for that time."
    )
    assert await past.ask("how long was the pump on yesterday") == (
        "Pump wasn't on yesterday."
    )
    assert "don't know about earlier" in await past.ask("when did the pump last run")
    assert "don't know" in await past.ask("what happened at home on 10 February")
    assert await totals(past, "switch.pump", start="2026-02-10", end="2026-02-10") == {
        "name": "Pump",
        "complete": False,
        "known_from": None,
    }


@pytest.mark.parametrize("recorder_config", [{"exclude": {"domains": ["switch"]}}])
async def test_an_entity_that_the_recorder_excludes(past):
    past.add("switch.pump", "Pump", "off")
    past.add("light.hall", "Hall light", "off")
    past.play("switch.pump", "03 10:00 on", "03 11:00 off")
    await past.start("05 12:00")
    assert "doesn't record" in await past.ask("when did the pump last run")
    assert (await totals(past, "switch.pump"))["recorded"] is False


async def test_a_recorder_that_has_stopped(past, recorder_mock):
    past.add("switch.pump", "Pump", "off")
    await past.start("05 12:00")
    await stop_recorder(recorder_mock)
    assert "don't know" in await past.ask("when did the pump last run")


@pytest.mark.parametrize(
    ("data", "key"),
    [
        ({"entity_id": "light.secret"}, "unknown_device"),
        ({"entity_id": "light.nowhere"}, "unknown_device"),
        ({"area": "Moon"}, "unknown_area"),
        ({"start": "soonish"}, "invalid_field"),
        ({"start": "2026-03-04", "end": "2026-03-02"}, "empty_period"),
        ({"start": "2027-01-01"}, "empty_period"),
    ],
)
async def test_bad_input_is_refused(past, data, key):
    past.add("light.secret", "Secret", "off", exposed=False)
    await past.start("05 12:00")
    with pytest.raises(ServiceValidationError) as refusal:
        await past.history(**data)
    assert refusal.value.translation_key == key


async def test_a_run_is_found_after_the_state_before_it_was_purged(past, recorder_mock):
    past.add("switch.pump", "Pump", "off")
    past.add("switch.idle", "Fountain", "on")
    past.add("light.hall", "Hall light", "off")
    past.play("light.hall", "10 12:00 on")
    past.play("switch.pump", "12 10:00 on", "12 11:00 off")
    await past.start("19 12:00")
    await past.recorded()
    await past.hass.services.async_call("recorder", "purge", {"keep_days": 10}, True)
    await async_wait_purge_done(past.hass)
    assert "12 March at 10 am" in await past.ask("when did the pump last run")
    assert "24 hours" in await past.ask("how long was the fountain on yesterday")
