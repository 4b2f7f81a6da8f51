import pytest
from homeassistant.core import Context

UNLEARNED = "Sorry. I've stopped using my rule for “movie time”."


async def test_saying_that_it_was_wrong_demotes_the_rule(home, movie_time):
    await home.say("movie time")
    assert await home.say("No, that's wrong") == (UNLEARNED, [], False)
    assert await home.say("movie time", new=True) == ("Okay.", [], True)
    assert await home.keepsake.recall("movie time", bank="experience") == []


async def test_a_correction_that_says_more_also_reaches_the_model(home, movie_time):
    await home.say("movie time")
    reply, _, asked = await home.say("no, I meant the kitchen")
    assert (reply, asked) == (f"Okay.\n\n{UNLEARNED}", True)


async def test_a_corrected_outcome_does_not_count(home):
    call = ("HassTurnOff", {"name": "Lamp"})
    await home.model_does("movie time", call, times=2)
    await home.say("that's wrong")
    await home.model_does("movie time", call, times=2)
    assert await home.rules() == []


async def test_no_to_anything_else_is_no_correction(home):
    call = ("HassTurnOff", {"name": "Lamp"})
    await home.model_does("movie time", call, times=3, reply="Done. Anything else?")
    await home.say("no thanks")
    assert len(await home.rules()) == 1


async def test_a_correction_that_is_late_or_someone_elses_changes_nothing(
    home, movie_time, sam, freezer
):
    await home.say("movie time")
    await home.say("that's wrong", sam)
    freezer.tick(180)
    await home.say("that's wrong")
    assert len(await home.rules()) == 1


@pytest.mark.parametrize(("after", "rules"), [(0, 0), (60, 1)])
async def test_a_prompt_spoken_reversal_demotes_the_rule(
    home, movie_time, freezer, after, rules
):
    await home.say("movie time")
    freezer.tick(after)
    assert (await home.say("turn on the lamp"))[1] == ["turn_on light.lamp"]
    assert len(await home.rules()) == rules


@pytest.mark.parametrize(
    ("after", "context", "rules"),
    [
        (5, Context(), 0),
        (0, Context(), 1),
        (60, Context(), 1),
        (5, Context(parent_id="x"), 1),
    ],
    ids=["by hand", "a bounce", "much later", "an automation"],
)
async def test_switching_back_by_hand_is_a_reversal(
    home, movie_time, hass, freezer, after, context, rules
):
    await home.say("movie time")
    freezer.tick(after)
    home.flip("light.lamp", "on", context)
    await hass.async_block_till_done()
    assert len(await home.rules()) == rules
