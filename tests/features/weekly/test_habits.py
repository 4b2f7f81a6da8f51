from datetime import timedelta
from unittest.mock import patch

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.keepsake.approvals.proposal import Decider
from custom_components.keepsake.features.habits.core.activity import ActivityDay
from custom_components.keepsake.features.habits.core.habit import Act
from custom_components.keepsake.features.habits.setup import Habits
from custom_components.keepsake.features.weekly.setup import Weekly
from tests.features.weekly.week import edit_by_hand, everything, lines

ROOMS = ("Attic", "Bedroom", "Cellar", "Den", "Entry")


def late(back):
    """Seconds by which a hand misses the hour, as no timer does."""
    return back % 5 * 30


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Let the recorder's database be prepared before Home Assistant is."""


@pytest.fixture
async def home(keepsake, hass, alex):
    """Five lights, each switched on at an hour of its own for three weeks."""
    async_mock_service(hass, "light", "turn_on")
    for room in ROOMS:
        hass.states.async_set(f"light.{room.lower()}", "off", {"friendly_name": room})
    await keepsake.start({"schedule": {"weekly_compile": False}})
    await keepsake.runtime.features[Habits].record.async_add(
        ActivityDay(
            dt_util.now().date() - timedelta(back),
            {
                Act(f"light.{room.lower()}", "on"): [
                    (7 + 3 * number) * 3600 + late(back)
                ]
                for number, room in enumerate(ROOMS)
            },
        )
        for back in (*range(1, 22), 60)
    )
    return keepsake


def waiting(home):
    return [p.plan.title for p in home.runtime.approvals.waiting()]


async def test_the_recorders_days_become_a_backtested_proposal_with_no_model(
    recorder_mock, keepsake, hass
):
    async_mock_service(hass, "light", "turn_off")
    today = dt_util.now().date()
    for back in range(20, 0, -1):
        midnight = dt_util.start_of_local_day(today - timedelta(back))
        for state, hour in (("on", 8 + back * 5 % 12), ("off", 22)):
            when = (midnight + timedelta(hours=hour, seconds=late(back))).timestamp()
            hass.states.async_set(
                "light.den", state, {"friendly_name": "Den"}, timestamp=when
            )
    await keepsake.start()
    before = await everything(keepsake)
    rehearsed = await keepsake.call("weekly_compile", dry_run=True)
    assert await everything(keepsake) == before

    done = await keepsake.call("weekly_compile")

    text = "Den goes off around 22:00 each day"
    assert (
        lines(done)
        == lines(rehearsed)
        == [
            f"Habits: added “{text} (19 of 19 days)”",
            f"Suggestions: added “Automate this: {text}”",
        ]
    )
    [proposal] = keepsake.runtime.approvals.waiting()
    assert proposal.reason == f"A habit: {text} (19 of 19 days)"
    assert proposal.plan.backtest["by_hand"] >= 12
    overview = keepsake.runtime.features[Weekly].overview
    [habit] = await overview.async_habits()
    assert (habit["proposal_id"], habit["status"]) == (proposal.id, "kept")
    assert sum(row[22] for row in habit["grid"]) == overview.days_recorded == 19
    assert (await keepsake.call("weekly_compile"))["changes"] == []


async def test_three_are_proposed_a_week_and_none_twice(home, alex, freezer):
    await home.call("weekly_compile")
    first = waiting(home)
    approvals = home.runtime.approvals
    await approvals.decide(
        approvals.waiting()[0].id, False, Decider(via="panel", user_id=alex.user.id)
    )

    await home.call("weekly_compile")
    assert (len(first), waiting(home)) == (3, first[1:])

    freezer.tick(timedelta(days=7))
    await home.call("weekly_compile")
    assert (
        len(approvals.proposals())
        == len({p.plan.title for p in approvals.proposals()})
        == 5
    )


async def test_what_is_automated_or_hidden_is_not_proposed(home, hass):
    automation = {
        "triggers": {"trigger": "event", "event_type": "dusk"},
        "actions": {"action": "light.turn_on", "target": {"entity_id": "light.attic"}},
    }
    with patch(
        "homeassistant.config.load_yaml_config_file",
        return_value={"automation": automation},
    ):
        assert await async_setup_component(hass, "automation", {})
        await hass.services.async_call("automation", "reload", blocking=True)
    async_expose_entity(hass, "conversation", "light.bedroom", False)
    await home.call("monitor_entity", entity_id="light.cellar", monitor=False)

    await home.call("weekly_compile")

    habits = (await home.read("insights.json"))["habits"]
    assert [habit["text"].split()[0] for habit in habits] == ["Attic", "Den", "Entry"]
    assert [title.partition("“")[2].split()[0] for title in waiting(home)] == [
        "Den",
        "Entry",
    ]


async def test_the_record_keeps_eight_weeks_and_a_deleted_habit_stays_away(home, alex):
    await home.settle()
    await home.call("weekly_compile")
    assert len(list(home.folder.glob("activity/*.json"))) == 21
    deleted, garbled, *rest = (await home.read("insights.json"))["habits"]
    await edit_by_hand(home, "insights.json", habits=[garbled | {"at": "dusk"}, *rest])

    await home.runtime.features[Weekly].compile.persona.apply(
        {"field": "tone", "text": "Dry."}
    )
    for _ in range(2):
        await home.call("weekly_compile")

    insights = await home.read("insights.json")
    assert [habit["at"] for habit in insights["habits"]] == [
        h["at"] for h in (garbled, *rest)
    ]
    assert deleted["id"] not in str(insights)
    await home.call("rollback", alex, version=2)
    await home.call("weekly_compile")
    assert deleted["id"] in str(await home.read("insights.json"))


async def test_a_habit_that_stops_is_told_as_fading(home, freezer):
    await home.call("weekly_compile")
    freezer.tick(timedelta(days=7))

    def kept(back):
        return {
            Act(f"light.{r.lower()}", "on"): [(10 + 3 * n) * 3600 + late(back)]
            for n, r in enumerate(ROOMS[1:])
        }

    await home.runtime.features[Habits].record.async_add(
        ActivityDay(dt_util.now().date() - timedelta(back), kept(back))
        for back in range(1, 8)
    )

    done = await home.call("weekly_compile")

    fading = "A habit is fading: Attic goes on around 07:00 each day (21 of 28 days)"
    assert lines(done)[0] == fading


async def test_habits_and_suggestions_can_be_switched_off(home, hass):
    for option, habits in (("suggestions", 5), ("habits", 0)):
        options = home.entry.options | {"weekly": {option: False}}
        hass.config_entries.async_update_entry(home.entry, options=options)
        await home.reload()

        await home.call("weekly_compile")

        assert len((await home.read("insights.json"))["habits"]) == habits
        assert waiting(home) == []


async def test_a_habit_of_opening_the_garage_is_never_proposed(keepsake, hass):
    async_mock_service(hass, "cover", "open_cover")
    hass.states.async_set("cover.garage", "closed", {"device_class": "garage"})
    await keepsake.start()
    await keepsake.runtime.features[Habits].record.async_add(
        ActivityDay(
            dt_util.now().date() - timedelta(back),
            {Act("cover.garage", "open"): [late(back)]},
        )
        for back in range(1, 22)
    )

    [found] = lines(await keepsake.call("weekly_compile"))

    assert found.startswith("Habits: added “garage opens")
    assert waiting(keepsake) == []


async def test_a_stored_habit_of_a_sensor_goes_without_a_word(home):
    await home.call("weekly_compile")
    habits = (await home.read("insights.json"))["habits"]
    sensors = habits[0] | {"id": "old", "entity_id": "binary_sensor.hall"}
    await edit_by_hand(home, "insights.json", habits=[sensors, *habits])
    await home.settle()

    assert len(await home.runtime.features[Weekly].overview.async_habits()) == 5
    assert (await home.call("weekly_compile"))["changes"] == []
    assert (await home.read("insights.json"))["habits"] == habits


async def test_brightness_is_kept_though_the_recorder_leaves_it_out(
    recorder_mock, keepsake, hass
):
    midnight = dt_util.start_of_local_day(dt_util.now().date() - timedelta(1))

    def put(hours, state, **attributes):
        hass.states.async_set(
            "light.den",
            state,
            attributes,
            state_info={"unrecorded_attributes": frozenset({"brightness"})},
            timestamp=(midnight + timedelta(hours=hours)).timestamp() + 0.123456,
        )

    put(-5, "off")
    await keepsake.start()
    put(18, "on", brightness=255)
    put(21, "on", brightness=102)
    put(23, "off")
    await keepsake.reload()
    await keepsake.call("weekly_compile")

    day = await keepsake.read(f"activity/{midnight.date()}.json")
    assert day["levels"] == {"light.den": {"on": "100", "adjusted": "40"}}
