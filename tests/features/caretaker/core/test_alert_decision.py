from datetime import UTC, datetime, time

import pytest

from custom_components.keepsake.features.caretaker.core.alert_decision import (
    AlertPreferences,
    Sensitivity,
)
from custom_components.keepsake.features.caretaker.core.findings import (
    Finding,
    FindingKind,
    Severity,
)
from custom_components.keepsake.features.caretaker.core.mutes import (
    Mentions,
    Mute,
    Mutes,
)
from tests.features.caretaker.core.sample_home import DAY, HOUR, MINUTE


def test_it_is_said_again_only_when_clearly_worse(home):
    attic = home.add("sensor.attic", "temperature", 20, above=30)
    told = []
    for value in (31, 33, 29.9, 31, "unavailable", 32, 38, 39, 45):
        home.set(attic, value)
        told += [value] * len(home.alerts(MINUTE))
    assert told == [31, 38]


def test_a_subject_that_keeps_coming_back_is_left_to_the_briefing(home):
    attic = home.add("sensor.attic", "temperature", 20, above=30)
    told = 0
    for _ in range(8):
        home.set(attic, 35)
        told += len(home.alerts(30 * MINUTE))
        home.set(attic, 20)
        home.alerts(30 * MINUTE)
    assert told == 2


@pytest.mark.parametrize(
    ("sensitivity", "count"),
    [(Sensitivity.LOW, 1), (Sensitivity.NORMAL, 2), (Sensitivity.HIGH, 3)],
)
def test_sensitivity_sets_how_much_interrupts(home, sensitivity, count):
    home.preferences = AlertPreferences(sensitivity=sensitivity)
    home.add("sensor.attic", "temperature", 40, above=30)
    home.add("binary_sensor.front_door", "door", "on")
    home.add("sensor.remote", "battery", 15)
    assert len(home.alerts(HOUR)) == count


def test_priorities_raise_a_finding_and_restrictions_lower_one(home):
    home.preferences = AlertPreferences(
        priorities=Mentions(["Keep the aquarium pumps running"], "en"),
        restrictions=Mentions(["no alerts about the garden gate"], "en"),
    )
    home.add("switch.aquarium_pump", state="unavailable")
    home.add("switch.kettle", state="unavailable")
    home.add("binary_sensor.garden_gate", "door", "on")
    assert home.alerts(HOUR) == ["Aquarium pump has been unavailable since 10:00."]


@pytest.mark.parametrize("quiet", [(time(9), time(12)), (time(23), time(12))])
def test_quiet_hours_hold_an_alert_until_they_end(home, quiet):
    home.preferences = AlertPreferences(quiet=quiet)
    home.add("binary_sensor.front_door", "door", "on")
    assert home.alerts(HOUR) == []
    assert len(home.alerts(HOUR)) == 1


def test_a_snooze_runs_out(home):
    door = home.add("binary_sensor.front_door", "door", "on")
    until = datetime.fromtimestamp(home.now + DAY, UTC)
    home.preferences = AlertPreferences(
        quiet=None,
        mutes=Mutes(
            [Mute(name="", subjects=(door,), kind=FindingKind.LEFT_OPEN, until=until)]
        ),
    )
    assert home.alerts(HOUR) == []
    assert len(home.alerts(DAY)) == 1


def test_nothing_silences_smoke_but_flapping_is_spaced_out(home):
    smoke = home.add("binary_sensor.kitchen", "smoke")
    home.preferences = AlertPreferences(
        sensitivity=Sensitivity.LOW,
        quiet=(time(9), time(12)),
        mutes=Mutes([Mute(name="", subjects=(smoke,))]),
        restrictions=Mentions(["kitchen"], "en"),
    )
    told = []
    for _ in range(20):
        home.set(smoke, "off")
        home.alerts(1)
        home.set(smoke, "on")
        told += home.alerts(1)
    assert told == ["Smoke detected: Kitchen."] * 3
    assert len(home.alerts(15 * MINUTE)) == 1


@pytest.mark.parametrize(
    ("subjects", "kind", "covered"),
    [
        (("lock.a", "lock.b"), None, True),
        (("lock.b",), None, False),
        (("Zigbee",), FindingKind.INTEGRATION_DOWN, True),
        (("Zigbee",), FindingKind.SILENT, False),
        (("*",), FindingKind.INTEGRATION_DOWN, True),
        (("*",), None, False),
    ],
)
def test_a_mute_is_found_among_many(subjects, kind, covered):
    others = [Mute(name="", subjects=(f"light.{n}",)) for n in range(3)]
    mutes = Mutes([*others, Mute(name="", subjects=subjects, kind=kind)])
    outage = Finding(
        kind=FindingKind.INTEGRATION_DOWN,
        subject="Zigbee",
        severity=Severity.WARNING,
        name="Zigbee",
        text="",
        entity_ids=("lock.a", "lock.b"),
    )

    assert mutes.cover(outage, 0) is covered
