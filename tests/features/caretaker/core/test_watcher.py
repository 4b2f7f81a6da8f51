import pytest

from custom_components.keepsake.features.caretaker.core.roles import Role, role_of
from tests.features.caretaker.core.sample_home import DAY, HOUR, MINUTE


@pytest.mark.parametrize(
    ("entity_id", "device_class", "name", "role"),
    [
        ("binary_sensor.frontdoor", "door", "", Role.OUTSIDE_DOOR),
        ("binary_sensor.a", "door", "Porta dos fundos", Role.OUTSIDE_DOOR),
        ("binary_sensor.a", "opening", "入户门", Role.OUTSIDE_DOOR),
        ("binary_sensor.a", "door", "Bedroom balcony door", Role.OUTSIDE_DOOR),
        ("binary_sensor.a", "door", "Bedroom door", Role.INSIDE_DOOR),
        ("binary_sensor.a", "door", "Garage cupboard", Role.INSIDE_DOOR),
        ("binary_sensor.a", "door", "Garage freezer door", Role.COLD_DOOR),
        ("binary_sensor.a", "door", "Contact 3", Role.DOOR),
        ("binary_sensor.a", "moisture", "Under the sink", Role.LEAK),
        ("binary_sensor.a", "moisture", "Drain", Role.LEAK),
        ("binary_sensor.a", "moisture", "Rain sensor", Role.RAIN),
        ("cover.a", "garage", "", Role.OUTSIDE_DOOR),
        ("cover.a", "blind", "Front blind", Role.OTHER),
        ("sensor.a", "temperature", "Fridge freezer", Role.FREEZER),
        ("sensor.a", "temperature", "Geladeira", Role.FRIDGE),
        ("sensor.a", "temperature", "Freezer plug temperature", Role.MEASUREMENT),
        ("sensor.a", "gas", "Gas meter", Role.OTHER),
    ],
)
def test_a_role_comes_from_the_device_class_and_the_name(
    entity_id, device_class, name, role
):
    assert role_of(entity_id, device_class, name) is role


def test_a_new_outside_door_may_stand_open_for_half_an_hour(home):
    home.add("binary_sensor.front_door", "door", "on")
    assert home.alerts(29 * MINUTE) == []
    assert home.alerts(MINUTE) == ["Front door has been open since 10:00."]


def test_a_door_that_usually_stands_open_is_given_longer(home):
    door = home.add("binary_sensor.patio_door", "door")
    home.live([door], hours=[11], lasting=2 * HOUR)
    home.go_to(8, 11)
    home.set(door, "on")
    assert home.kinds(4 * HOUR) == []
    assert home.kinds(2 * HOUR) == ["left_open"]


def test_forgetting_a_door_once_does_not_make_it_usual(home):
    door = home.add("binary_sensor.front_door", "door")
    home.live([door])
    home.go_to(8, 11)
    home.set(door, "on", 8 * HOUR)
    home.set(door, "off", MINUTE)
    home.set(door, "on")
    assert home.kinds(HOUR) == ["left_open"]


def test_a_restart_does_not_start_the_open_time_again(home):
    lock = home.add("lock.front", state="unlocked")
    home.now += 25 * MINUTE
    home.set(lock, "unavailable", MINUTE)
    home.set(lock, "unlocked")
    assert home.alerts(5 * MINUTE) == ["Front has been unlocked since 10:00."]


def test_a_window_is_an_alert_only_in_an_empty_home(home):
    home.add("binary_sensor.attic", "window", "on")
    assert home.kinds(HOUR) == []
    assert (home.alerts(HOUR), home.kinds()) == ([], ["left_open"])
    assert home.alerts(empty_since=home.now) == ["Attic has been open since 10:00."]


def test_only_an_outside_door_is_an_alert_at_an_unusual_hour(home):
    doors = [home.add(f"binary_sensor.{n}_door", "door") for n in ("front", "bedroom")]
    home.live(doors)
    home.go_to(8, 3)
    for door in doors:
        home.set(door, "on", 10)
        home.set(door, "off")
    assert home.alerts(5 * HOUR) == [
        "Front door was opened at 03:00, an unusual hour for this home."
    ]
    assert home.kinds() == ["unusual_hour"] * 2
    assert home.kinds(DAY) == []


def test_no_hour_is_unusual_before_the_home_is_known(home):
    door = home.add("binary_sensor.front_door", "door")
    home.live([door], days=3)
    home.go_to(3, 3)
    home.set(door, "on")
    assert home.kinds() == []


def test_one_silent_sensor_is_found_but_a_holiday_is_not(home):
    sensors = [home.add(f"binary_sensor.motion_{n}", "motion") for n in range(6)]
    home.live(sensors)
    assert home.kinds(10 * DAY) == []
    for _ in range(3):
        for sensor in sensors[1:]:
            home.set(sensor, "on", MINUTE)
            home.set(sensor, "off")
        home.now += DAY
    assert [f.entity_id for f in home.findings() if f.kind == "silent"] == sensors[:1]


def test_sensors_that_all_fall_silent_with_somebody_home_are_one_finding(home):
    sensors = [
        home.add(f"binary_sensor.m{n}", "motion", integration="Zigbee")
        for n in range(6)
    ]
    home.live(sensors)
    [finding] = home.findings(3 * DAY, home_since=home.now)
    assert (
        finding.text
        == "Zigbee has gone quiet: M0, M1, M2 and 3 more have stopped reporting."
    )


def test_a_number_is_judged_by_its_hour_and_by_its_reports(home):
    meter = home.add("sensor.power", "power", 100, unit="W")
    for hour in range(11, 8 * 24 + 2):
        home.go_to(0, hour)
        home.set(meter, (3000 if 17 <= hour % 24 < 20 else 100) + hour % 2)
    alive = {"last_report": lambda _: home.now}
    home.set(meter, 3000)
    [finding] = home.findings(HOUR, **alive)
    assert (
        finding.text == "Power is at 3000 W. At this hour it is usually 100 to 101 W."
    )
    assert home.kinds(16 * HOUR, **alive) == []
    assert home.kinds() == ["silent"]


@pytest.mark.parametrize(
    ("unit", "scale"), [("°C", lambda c: c), ("°F", lambda c: c * 1.8 + 32)]
)
def test_a_warming_freezer_is_told_once_and_a_defrost_never(home, unit, scale):
    freezer = home.add("sensor.freezer", "temperature", scale(-23), unit=unit)
    for hour in range(48):
        home.set(freezer, scale(-23 + hour % 2), HOUR)
    home.set(freezer, scale(-11), 20 * MINUTE)
    assert home.alerts() == []
    told = []
    for hour in range(9):
        home.set(freezer, scale(-23 + hour))
        told += home.alerts(HOUR)
    assert len(told) == 1
    home.set(freezer, scale(0))
    assert len(home.alerts()) == 1


def test_a_limit_waits_for_its_time(home):
    cellar = home.add(
        "sensor.cellar", "temperature", 9, unit="°C", below=5, above=30, hold=600
    )
    home.set(cellar, 4.5, 5 * MINUTE)
    home.set(cellar, 4)
    assert home.alerts() == []
    assert home.alerts(5 * MINUTE) == ["Cellar is at 4 °C, below your limit of 5 °C."]


def test_a_low_battery_waits_and_a_flat_one_does_not(home):
    battery = home.add("sensor.remote", "battery", 15)
    home.add("binary_sensor.button", "battery", "on")
    home.add("binary_sensor.boiler", "problem", "on")
    assert home.alerts() == []
    assert sorted(home.kinds()) == ["low_battery", "low_battery", "problem"]
    home.set(battery, 4)
    home.add("lock.shed", state="jammed")
    assert home.alerts() == ["Low battery: Remote is at 4%.", "Shed is jammed."]


def test_a_whole_integration_going_down_is_one_finding(home):
    for n in range(40):
        home.add(f"light.l{n}", state="unavailable", integration="Hue")
    assert home.kinds(HOUR, starting=True) == []
    assert home.alerts() == [
        "Hue seems to be down: L0, L1, L2 and 37 more are unavailable."
    ]


def test_one_device_with_many_entities_is_one_finding(home):
    for n in range(4):
        home.add(
            f"sensor.s{n}", state="unavailable", integration="Zigbee", device="Station"
        )
    assert [f.text for f in home.findings(HOUR)] == [
        "Station has been unavailable since 10:00."
    ]


def test_a_television_that_is_unavailable_every_night_is_no_finding(home):
    television = home.add("media_player.tv")
    for _ in range(2):
        home.set(television, "unavailable", 20 * HOUR)
        home.set(television, "on", 4 * HOUR)
    home.set(television, "unavailable")
    assert home.kinds(30 * HOUR) == []
    assert home.kinds(30 * HOUR) == ["unavailable"]


def test_a_change_of_unit_starts_the_learning_again(home):
    freezer = home.add("sensor.freezer", "temperature", -20, unit="°C")
    for hour in range(48):
        home.set(freezer, -20 + hour % 2, HOUR)
    home.add(freezer, "temperature", -4, unit="°F")
    assert home.kinds(2 * HOUR) == []


def test_a_light_switched_on_in_an_empty_home_is_not_forgotten(home):
    left = home.now - HOUR
    home.add("light.porch", state="on")
    assert home.kinds(3 * HOUR, empty_since=left) == []
