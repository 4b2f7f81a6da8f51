import asyncio
import random
from collections import Counter
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import yaml
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed_exact,
)
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.keepsake.compat.automations import async_validate
from custom_components.keepsake.features.automations.backtest import past
from custom_components.keepsake.features.automations.backtest.replay import (
    async_backtest,
)
from custom_components.keepsake.language.words import load_words

WORDS = load_words("en")
DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)
TURN_ON = [{"action": "light.turn_on", "target": {"entity_id": "light.porch"}}]

CASES = yaml.safe_load(Path(__file__).with_name("replayed.yaml").read_text())
STATES = {
    "binary_sensor.door": ["on", "off", "on", "off", "unavailable"],
    "person.alex": ["home", "home", "not_home", "Work"],
    "light.hall": ["on", "off", "on", "unavailable"],
    "sensor.outside": ["8", "12", "15", "17.5", "23", "unknown", "fault"],
    "sensor.limit": ["11", "16"],
    "input_select.place": ["home", "Work"],
}


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Let the recorder's database be prepared before Home Assistant is."""


async def backtest(hass, **config):
    if "recorder" in hass.config.components:
        await async_wait_recording_done(hass)
    validated = await async_validate(hass, {"actions": TURN_ON} | config)
    return await async_backtest(hass, WORDS, validated.config)


def record(hass, entity_id, state, when, context=None):
    hass.states.async_set(entity_id, state, context=context, timestamp=when.timestamp())


@pytest.mark.freeze_time(datetime(2026, 3, 6, 20, tzinfo=UTC))
async def test_counts_equal_what_home_assistant_fires_on_the_same_history(
    recorder_mock, hass, freezer, caplog
):
    """Two days of a random home, across the night when the clocks go forward."""
    for chatty in ("sqlalchemy.engine", "homeassistant"):
        caplog.set_level("ERROR", chatty)
    # In debug mode, the loop's own bookkeeping takes most of this test's time.
    hass.loop.set_debug(False)
    chance = random.Random(1)
    for entity_id, states in STATES.items():
        hass.states.async_set(entity_id, states[0], {"level": 1})
    automations = [
        {"alias": name, "actions": [{"stop": ""}]} | case
        for name, case in CASES.items()
    ]
    assert await async_setup_component(
        hass, "automation", {"automation": deepcopy(automations)}
    )
    fired = async_capture_events(hass, "automation_triggered")

    async def move_to(moment):
        freezer.move_to(moment)
        async_fire_time_changed_exact(hass, moment)
        # Waiting for Home Assistant to be idle would wait for the delays too.
        for _ in range(8):
            await asyncio.sleep(0)

    start = dt_util.utcnow()
    for step in range(1, 2 * 24 * 6):
        # Timers that are due fire first, and in a moment of their own.
        await move_to(start + step * 10 * MINUTE + timedelta(seconds=1))
        await move_to(start + step * 10 * MINUTE + 5 * MINUTE)
        entity_id = chance.choice([*STATES, "binary_sensor.door"])
        level = {"level": chance.randint(1, 3) if entity_id == "light.hall" else 1}
        hass.states.async_set(entity_id, chance.choice(STATES[entity_id]), level)
        await move_to(dt_util.utcnow())
    await move_to(dt_util.utcnow() + MINUTE)
    await hass.services.async_call(
        "automation", "turn_off", {"entity_id": "all"}, blocking=True
    )

    really = Counter(event.data["name"] for event in fired)
    replayed = {a["alias"]: len((await backtest(hass, **a)).runs) for a in automations}
    assert replayed == dict(really)
    assert min(replayed.values()) > 0


async def test_runs_are_compared_with_what_people_did_by_hand(recorder_mock, hass):
    await hass.config.async_set_time_zone("UTC")
    usual = dt_util.utcnow().replace(second=0, microsecond=0) - 60 * MINUTE
    by_timer, by_motion = Context(), Context(parent_id=Context().id)
    hass.bus.async_fire(
        "automation_triggered",
        context=by_timer,
        time_fired=(usual - 2 * DAY).timestamp(),
    )
    record(hass, "light.porch", "off", usual - 20 * DAY)
    for days, late, context in [
        (6, -9, Context(user_id="ab" * 16)),
        (5, 9, None),
        (4, 11, None),
        (3, 0, by_motion),
        (2, 0, by_timer),
    ]:
        record(hass, "light.porch", "on", usual - days * DAY + late * MINUTE, context)
        record(hass, "light.porch", "off", usual - days * DAY + 30 * MINUTE)
    record(hass, "light.porch", "unavailable", usual - DAY - MINUTE)
    record(hass, "light.porch", "on", usual - DAY)

    result = await backtest(hass, triggers={"trigger": "time", "at": f"{usual:%H:%M}"})

    assert result.text == (
        "In the last 14 days it would have run 14 times; "
        "2 of those within 10 minutes of someone doing it by hand."
    )
    shown = result.to_json()
    assert (shown["count"], shown["by_hand"], len(shown["manual"])) == (14, 2, 3)
    assert [run["by_hand"] for run in shown["runs"]][-7:-4] == [True, True, False]


DOOR = {"trigger": "state", "entity_id": "binary_sensor.door", "to": "on"}
TEMPLATE = {"trigger": "template", "value_template": "{{ 1 > 2 }}"}


LIMITS = [
    ({"triggers": TEMPLATE}, None, "This trigger can't be replayed"),
    ({"triggers": [DOOR, TEMPLATE]}, 2, "isn't counted (the template"),
    ({"triggers": DOOR | {"for": "{{ 5 }}"}}, None, "can't be replayed"),
    (
        {"triggers": {"trigger": "time", "at": "sensor.alarm"}},
        None,
        "can't be replayed",
    ),
    (
        {"triggers": DOOR | {"entity_id": "sensor.new"}},
        None,
        "about new isn't recorded",
    ),
    ({"triggers": DOOR | {"attribute": "tilt"}}, None, "about door isn't recorded"),
    (
        {"triggers": DOOR, "conditions": "{{ true }}"},
        0,
        "triggered 2 times, but I can't tell",
    ),
    (
        {"triggers": DOOR | {"to": "unknown"}},
        0,
        "In the last 3 days it would never have run.",
    ),
    (
        {"triggers": DOOR, "actions": [{"wait_template": "{{ 1 }}"}]},
        2,
        "may have run less often",
    ),
    (
        {"triggers": {"trigger": "time_pattern", "seconds": "*"}},
        None,
        "too many changes",
    ),
    (
        {
            "triggers": DOOR,
            "conditions": {
                "condition": "state",
                "entity_id": "light.porch",
                "state": "off",
            },
        },
        1,
        "triggered once when I can't tell whether its conditions held. It also",
    ),
]


async def test_what_cannot_be_replayed_is_said_plainly(
    recorder_mock, hass, monkeypatch
):
    now = dt_util.utcnow()
    for hours, state in [(72, "off"), (50, "on"), (49, "off"), (5, "on")]:
        record(hass, "binary_sensor.door", state, now - timedelta(hours=hours))
    record(hass, "light.porch", "off", now - DAY)

    for config, count, said in LIMITS:
        result = await backtest(hass, **config)
        assert said in result.text
        assert (len(result.runs) if result.replayed else None) == count, said

    # A chattering sensor can't fill the memory.
    monkeypatch.setattr(past, "MAX_RECORDS", 3)
    assert "too many changes" in (await backtest(hass, triggers=DOOR)).text


async def test_a_home_without_a_recorder_is_told_so(hass):
    result = await backtest(hass, triggers=DOOR)

    assert not result.replayed
    assert "no recorded history" in result.text


async def test_what_never_changed_counts_although_the_recorder_purged_it(
    recorder_mock, hass
):
    now = dt_util.utcnow()
    recorder_mock.set_enable(False)
    record(hass, "light.hall", "off", now - 30 * DAY)
    await async_wait_recording_done(hass)
    recorder_mock.set_enable(True)
    for hours, state in [(72, "off"), (50, "on")]:
        record(hass, "binary_sensor.door", state, now - timedelta(hours=hours))
    dark = {"condition": "state", "entity_id": "light.hall", "state": "off"}

    assert len((await backtest(hass, triggers=DOOR, conditions=dark)).runs) == 1
