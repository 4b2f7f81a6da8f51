from datetime import timedelta

import pytest

from custom_components.keepsake.features.commands.core.rule import RuleCall
from custom_components.keepsake.language.mode import Mode, ModeReading

ANA, BEN = "person.ana", "person.ben"


def lamp(action="HassTurnOff", name="Lamp", **args):
    return RuleCall(
        f"intent__{action}", {"name": name, **args}, {f"light.{name}": name}
    )


def lights(area, action="HassTurnOn", **args):
    return RuleCall(
        f"intent__{action}", {"area": area, **args}, {f"light.{area}": area}
    )


LAMP_OFF = [("HassTurnOff", {"name": "Lamp"})]


async def test_three_like_outcomes_make_a_rule(pupil):
    await pupil.sees("Movie time!", lamp())
    await pupil.sees("movie time, please", lamp())
    assert pupil.does("movie time") is None

    rule = await pupil.sees("Movie time.", lamp())

    assert rule.name == "Movie time"
    assert pupil.does("hey, MOVIE TIME") == LAMP_OFF
    for other in ("movie time?", "not movie time", "movie", "is it movie time"):
        assert pupil.does(other) is None


async def test_outcomes_are_alike_however_the_model_spells_or_orders_them(pupil):
    fan = lamp(name="Fan")
    await pupil.sees("cosy", lamp("HassLightSet", brightness=30), fan)
    await pupil.sees("cosy", fan, lamp("HassLightSet", brightness="30"))
    assert await pupil.sees(
        "cosy", lamp("HassLightSet", brightness=30.0, domain=["light"]), fan
    )


@pytest.mark.parametrize(
    "between",
    [
        {"calls": [lamp("HassTurnOn")]},
        {"calls": [lamp()], "run": {"used_other_tools": True}},
        {"calls": [lamp()], "run": {"failed": True}},
        {"calls": []},
    ],
)
async def test_another_outcome_starts_the_count_again(pupil, between):
    await pupil.sees("movie time", lamp(), times=2)
    await pupil.sees("movie time", *between["calls"], run=between.get("run"))
    assert not await pupil.sees("movie time", lamp(), times=2)
    assert await pupil.sees("movie time", lamp())


async def test_sightings_from_months_ago_do_not_count(pupil):
    await pupil.sees("movie time", lamp(), times=2)
    pupil.now += timedelta(days=91)
    assert not await pupil.sees("movie time", lamp())


DIM = lamp("HassLightSet", brightness=30)


@pytest.mark.parametrize(
    ("text", "call", "more"),
    [
        ("is the lamp on?", lamp("HassTurnOn"), {}),
        ("is the lamp on", lamp("HassTurnOn"), {}),
        ("lamp on?", lamp("HassTurnOn"), {}),
        ("as a kid I always turned on the lamp", lamp("HassTurnOn"), {}),
        ("don't turn off the lamp", lamp(), {}),
        ("and the other one", lamp(), {}),
        ("turn it off", lamp(), {}),
        ("the lamp", lamp(), {"answers_question": True}),
        ("the lamp", lamp(), {"earlier": [lamp(name="Fan")]}),
        ("off", lamp(), {"earlier": [lamp("HassTurnOn")]}),
        (
            "sounds good",
            lamp(),
            {"reading": ModeReading(Mode.CHAT, False, False, True)},
        ),
        ("lamp off if it is late", lamp(), {}),
        ("toggle the lamp", lamp(), {}),
        ("movie time", lamp(), {"run": {"used_other_tools": True}}),
        ("movie time", lamp(), {"run": {"failed": True}}),
        ("movie time", lamp(), {"run": {"sensitive": True}}),
        ("reading light", DIM, {"recalled": "Ana reads with the light at 30%"}),
        ("a bit brighter", DIM, {}),
        ("turn the lamp down", DIM, {}),
        ("dim the lamp by 30", DIM, {}),
        ("some jazz", lamp("HassMediaSearchAndPlay", search_query="jazz"), {}),
        ("turn off my lamp", lamp(), {}),
        ("lamp off, the password is hunter2x9", lamp(), {}),
        ("灯开着吗", lamp(), {"language": "zh-Hans"}),
        ("另一个也关掉", lamp(), {"language": "zh-Hans"}),
        ("再亮一点", DIM, {"language": "zh-Hans"}),
        ("a luz está acesa?", lamp(), {"language": "pt-BR"}),
        ("e a outra", lamp(), {"language": "pt-BR"}),
        ("um pouco mais claro", DIM, {"language": "pt-BR"}),
    ],
)
async def test_some_things_are_never_learned(pupil, text, call, more):
    await pupil.sees(text, call, times=4, **more)
    assert not pupil.rules.book.rules


@pytest.mark.parametrize(
    ("text", "call", "more"),
    [
        ("make it cosy", DIM, {"recalled": "The spare key is in the shed"}),
        ("wind down", DIM, {}),
        ("I'm going to bed now", lamp(), {}),
        ("dim the lamp to 30%", DIM, {"recalled": "Ben is 30"}),
        ("louder", lamp("HassSetVolumeRelative", volume_step=10), {}),
        ("turn off the lamp", lamp(), {"earlier": [lamp(name="Fan")]}),
        ("电影时间", DIM, {"language": "zh-Hans"}),
        ("hora do filme", DIM, {"language": "pt-BR"}),
    ],
)
async def test_their_harmless_neighbours_are(pupil, text, call, more):
    assert await pupil.sees(text, call, times=3, **more)


@pytest.mark.parametrize("text", ["lights on in here", "turn on the lights"])
async def test_a_phrase_that_names_no_room_is_learned_per_room(pupil, text):
    await pupil.sees(text, lights("Kitchen"), times=3, room="kitchen")
    assert pupil.does(text, room="hall") is None
    assert pupil.does(text) is None

    await pupil.sees(text, lights("Hall"), times=3, room="hall")

    assert pupil.does(text, room="hall") == [("HassTurnOn", {"area": "Hall"})]
    assert pupil.does(text, room="kitchen") == [("HassTurnOn", {"area": "Kitchen"})]


async def test_a_rule_spreads_once_it_did_the_same_from_another_room(pupil):
    den = {"rooms": frozenset(["den"])}
    await pupil.sees("movie time", lamp(), times=3, room="den", run=den)
    await pupil.sees("movie time", lamp(), run=den)
    assert pupil.does("movie time", room="hall") is None

    await pupil.sees("movie time", lamp(), room="kitchen", run=den)

    assert pupil.does("movie time", room="hall") == LAMP_OFF
    assert len(pupil.rules.book.rules) == 1


async def test_a_phrase_that_names_its_device_holds_in_every_room(pupil):
    await pupil.sees("kill the lamp", lamp(), times=3, room="den")
    assert pupil.does("kill the lamp", room="hall") == LAMP_OFF


async def test_a_personal_phrase_is_learned_per_person(pupil):
    await pupil.sees("my lamp off", lamp(), times=2, person=ANA)
    assert not await pupil.sees("my lamp off", lamp(), person=BEN)
    await pupil.sees("my lamp off", lamp(), person=ANA)

    assert pupil.does("my lamp off", person=ANA) == LAMP_OFF
    assert pupil.does("my lamp off", person=BEN) is None
    assert pupil.does("my lamp off") is None


async def test_a_phrase_that_people_mean_differently_becomes_personal(pupil):
    for _ in range(3):
        await pupil.sees("bedtime", lamp(), person=ANA)
        await pupil.sees("bedtime", lamp(name="Fan"), person=BEN)
    await pupil.sees("bedtime", lamp(), times=3)

    assert pupil.does("bedtime", person=ANA) == LAMP_OFF
    assert pupil.does("bedtime", person=BEN) == [("HassTurnOff", {"name": "Fan"})]
    assert pupil.does("bedtime") is None


async def test_a_number_becomes_a_slot_only_after_different_values(pupil):
    await pupil.sees("lamp at 30%", DIM, times=3)
    assert pupil.does("lamp at 70%") is None

    await pupil.sees("lamp at 45%", lamp("HassLightSet", brightness=45))

    assert pupil.does("lamp at 70%") == [
        ("HassLightSet", {"name": "Lamp", "brightness": 70})
    ]
    for other in ("lamp at -70%", "lamp at +70%", "lamp at 70", "lamp at {number}%"):
        assert pupil.does(other) is None


async def test_a_number_that_the_model_changes_is_no_slot(pupil):
    for said, given in ((20, 20), (30, 30), (5, 50), (40, 40)):
        await pupil.sees(f"lamp {said}", lamp("HassLightSet", brightness=given))
    assert pupil.does("lamp 6") is None


async def test_an_area_becomes_a_slot_while_the_number_stays_fixed(pupil):
    for area in ("Kitchen", "Hall", "Kitchen"):
        call = lights(area.lower(), "HassLightSet", brightness=20, domain=["light"])
        await pupil.sees(f"{area} at 20", call)

    assert pupil.does("living room at 20")[0][1]["area"] == "Living Room"
    assert pupil.does("living room at 21") is None
    assert pupil.does("attic at 20") is None


async def test_a_correction_cancels_what_was_counted(pupil):
    await pupil.sees("movie time", lamp(), times=2)
    assert await pupil.is_corrected("movie time") is None
    assert not await pupil.sees("movie time", lamp(), times=2)


async def test_a_corrected_rule_has_to_be_earned_again(pupil):
    for level in (10, 20, 30):
        await pupil.sees(f"lamp {level}", lamp("HassLightSet", brightness=level))
    assert (await pupil.is_corrected("lamp 5", sure=False)).name == "lamp {number}"

    await pupil.sees("lamp 10", lamp("HassLightSet", brightness=10), times=2)

    assert not pupil.rules.book.rules


async def test_a_rule_that_one_person_rejects_returns_for_the_other_alone(pupil):
    await pupil.sees("bedtime", lamp(), times=3, person=ANA)
    await pupil.is_corrected("bedtime", person=BEN)
    await pupil.sees("bedtime", lamp(), times=3, person=ANA)

    assert pupil.does("bedtime", person=ANA) == LAMP_OFF
    assert pupil.does("bedtime", person=BEN) is None


async def test_a_disabled_rule_is_not_learned_again(pupil):
    rule = await pupil.sees("movie time", lamp(), times=3)
    await pupil.rules.amend(rule.id, enabled=False)
    await pupil.sees("movie time", lamp(), times=3)
    assert pupil.does("movie time") is None


async def test_forgetting_a_turn_erases_its_rule_and_sighting(pupil):
    await pupil.sees("movie time", lamp(), times=3)
    await pupil.sees("secret snack", lamp())

    await pupil.rules.erase(["turn2", "turn4"], pupil.rooms)

    assert pupil.does("movie time") is None
    assert pupil.rules.usage_counts.sightings == ()
