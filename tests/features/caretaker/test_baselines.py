import pytest
from homeassistant.util import dt as dt_util

from custom_components.keepsake.features.caretaker.setup import Caretaker
from tests.fixtures.recorder import stop_recorder


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Let the recorder's database be prepared before Home Assistant is."""


async def test_the_first_check_already_knows_the_home_from_the_recorder(
    recorder_mock, hass, keepsake
):
    # At night an open door is reported whatever is usual, so make it ten by day.
    hours_west = (dt_util.utcnow().hour - 10 + 12) % 24 - 12
    await hass.config.async_set_time_zone(f"Etc/GMT{hours_west:+d}")
    now = dt_util.utcnow().timestamp()

    def opening(entity_id, hours_ago, minutes):
        for state, after in (("on", 0), ("off", minutes * 60)):
            if (when := now - hours_ago * 3600 + after) < now:
                hass.states.async_set(
                    entity_id, state, {"device_class": "door"}, timestamp=when
                )

    for day in range(8, 0, -1):
        opening("binary_sensor.contact", day * 24 + 8, 1)
        opening("binary_sensor.patio_door", day * 24 + 1, 180)
    opening("binary_sensor.contact", 2, 1)
    opening("binary_sensor.patio_door", 1, 180)
    listed = [
        {"entity_id": "binary_sensor.contact", "outside": True},
        "binary_sensor.patio_door",
    ]
    keepsake.write("monitored_entities.json", {"entities": listed})
    await keepsake.start()

    for _ in range(2):
        findings = (await keepsake.call("prebriefing", send=False))["findings"]
        assert [(f["key"], f["severity"]) for f in findings] == [
            ("unusual_hour:binary_sensor.contact", "warning")
        ]
        await keepsake.reload()


async def test_the_check_goes_on_when_the_recorder_has_stopped(
    recorder_mock, hass, keepsake
):
    hass.states.async_set("sensor.doorbell", "3", {"device_class": "battery"})
    keepsake.write("monitored_entities.json", {"entities": ["sensor.doorbell"]})
    await stop_recorder(recorder_mock)
    await keepsake.start()

    findings = (await keepsake.call("prebriefing", send=False))["findings"]

    assert [f["key"] for f in findings] == ["low_battery:sensor.doorbell"]


async def test_last_weeks_visitor_is_known_from_the_recorder(
    recorder_mock, hass, keepsake
):
    now, door = dt_util.utcnow().timestamp(), "binary_sensor.front_door"
    week_ago = now - 7 * 86400
    hass.states.async_set("person.sam", "not_home", timestamp=week_ago - 3600)
    for state, after in (("off", -1800), ("on", 0), ("off", 20)):
        hass.states.async_set(
            door, state, {"device_class": "door"}, timestamp=week_ago + after
        )
    keepsake.write("monitored_entities.json", {"entities": [door]})
    await keepsake.start()
    await keepsake.call("prebriefing", send=False)

    visits = keepsake.runtime.features[Caretaker].home_feed.watcher.entries.visits
    assert (visits.explain(now), visits.explain(now + 86400)) == (True, False)
