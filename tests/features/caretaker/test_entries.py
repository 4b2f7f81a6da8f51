import pytest

from tests.features.caretaker.conftest import ON_DEMAND
from tests.fixtures.devices import add_satellite
from tests.scripted.ollama import ToolCall

DOOR, HALL = "binary_sensor.front_door", "binary_sensor.hall"
GUESTS = "input_boolean.guests"
OPTIONS = ON_DEMAND | {"guests": {"guest_mode": GUESTS}}


@pytest.fixture
async def empty(home):
    home.set(GUESTS, "off")
    home.set("person.alex", "home")
    home.set("person.sam", "Work")
    await home.start(OPTIONS)
    await home.watch(DOOR, "off", "door")
    await home.watch(HALL, "off", "motion")
    home.set("person.alex", "not_home")
    await home.wait(hours=1)
    return home


async def trip(home, *entity_ids):
    for entity_id in entity_ids:
        home.set(entity_id, "on")
        await home.wait(seconds=5)
        home.set(entity_id, "off")


async def come_in(home):
    await trip(home, DOOR, HALL)
    await home.wait(seconds=160)


async def test_an_entry_is_told_once_within_three_minutes(empty):
    await come_in(empty)
    told = ["Front door was opened at 11:00 and Hall saw movement, but nobody is home."]
    assert empty.notes == told
    await come_in(empty)
    await empty.keepsake.reload()
    await empty.wait(minutes=30)
    assert empty.notes == told


async def test_a_phone_that_arrives_late_is_no_entry(empty):
    await trip(empty, DOOR, HALL)
    await empty.wait(minutes=2)
    empty.set("person.sam", "home")
    await empty.wait(minutes=5)
    assert empty.notes == []


async def test_a_pet_or_a_robot_is_none_and_hides_none(empty):
    for _ in range(5):
        await trip(empty, HALL)
        await empty.wait(minutes=10)
    assert empty.notes == []
    await come_in(empty)
    assert len(empty.notes) == 1


async def test_a_gate_counts_only_with_movement_indoors(empty):
    gate = await empty.watch("binary_sensor.garden_gate", "off", "door")
    await trip(empty, gate, await empty.watch("binary_sensor.porch", "off", "motion"))
    await empty.wait(minutes=10)
    assert empty.notes == []
    await trip(empty, gate, HALL)
    await empty.wait(seconds=160)
    assert len(empty.notes) == 1


@pytest.mark.parametrize(
    ("entity_id", "state"), [("person.gran", "unknown"), (GUESTS, "on")]
)
async def test_an_untracked_resident_or_a_guest_is_none(empty, entity_id, state):
    empty.set(entity_id, state)
    await empty.wait(hours=1)
    await come_in(empty)
    assert empty.notes == []


async def test_a_home_that_tracks_nobody_is_never_empty(empty, hass):
    for person in ("person.alex", "person.sam"):
        hass.states.async_remove(person)
    await empty.wait(hours=1)
    await come_in(empty)
    assert empty.notes == []


async def test_somebody_who_stayed_behind_may_go_out_and_come_back(empty):
    await trip(empty, HALL, DOOR)
    await empty.wait(hours=2)
    await come_in(empty)
    assert empty.notes == []


async def test_a_door_that_comes_back_open_after_an_outage_is_none(empty):
    empty.set(DOOR, "unavailable")
    await come_in(empty)
    assert empty.notes == []


async def test_a_weekly_visitor_is_known_the_second_time_after_a_restart(empty):
    await come_in(empty)
    await empty.keepsake.reload()
    await empty.wait(days=7, minutes=40)
    await come_in(empty)
    assert len(empty.notes) == 1
    await empty.wait(days=2)
    await come_in(empty)
    assert len(empty.notes) == 2


@pytest.mark.parametrize(("day", "alerts"), [("Mondays", 0), ("Fridays", 1)])
async def test_a_remembered_visitor_is_known_the_first_time(empty, day, alerts):
    await empty.keepsake.call("remember", text=f"Our cleaner Rosa is here on {day}")
    await come_in(empty)
    assert len(empty.notes) == alerts


async def test_guests_hear_no_memories_at_a_shared_satellite(home, hass, ollama, alex):
    kitchen = add_satellite(hass, "kitchen")
    home.set(GUESTS, "off")
    await home.start(OPTIONS, agent=ollama.agent)
    say = home.keepsake.say
    await home.keepsake.call("remember", text="The spare key is under the gnome")
    await home.keepsake.call("remember", text="The gate code is 482913", secret=True)
    assert "gnome" in await say("What do you remember about the key?", **kitchen)

    home.set(GUESTS, "on")
    ollama.default = "I can't say."
    heard = [
        await say(text, **kitchen)
        for text in ("What do you remember about the key?", "What is the gate code?")
    ]
    ollama.queue(ToolCall("keepsake__recall", {"query": "spare key"}), "No idea.")
    heard.append(await say("Help me get in, I need that spare key", **kitchen))
    assert any(m["role"] == "tool" for m in ollama.requests[-1].messages)
    everything = " ".join([*heard, *(request.text for request in ollama.requests)])
    assert [word for word in ("gnome", "482913") if word in everything] == []
    assert "gnome" in await say("What do you remember about the key?", alex)
