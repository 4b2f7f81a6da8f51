"""Bringing things up."""

from datetime import timedelta
from random import Random

import pytest
from homeassistant.util import dt as dt_util

from custom_components.keepsake.features.follow_ups.heartbeat import Heartbeat
from custom_components.keepsake.memory.records import Bank
from custom_components.keepsake.runtime.build import plug_in
from custom_components.keepsake.runtime.hooks import Hooks
from tests.fixtures.devices import add_lights, add_satellite
from tests.scripted.ollama import ToolCall

TALK = "I had a lovely walk this morning"


class Home:
    def __init__(self, keepsake, ollama, alex, freezer):
        self.keepsake, self.ollama, self.alex, self.freezer = (
            keepsake,
            ollama,
            alex,
            freezer,
        )

    async def start(self, goals=12, links=(), **options):
        self.freezer.move_to(dt_util.now().replace(2027, 3, 1, 10, 0, 0))
        settings = {"heartbeat": {"heartbeat_chance": 100} | options}
        settings["people"] = {"links": list(links)}
        await self.keepsake.start(settings, agent=self.ollama.agent)
        await self.add(*(f"Goal {n}" for n in range(goals)), bank=Bank.GOALS)

    async def add(self, *texts, bank, days=5, **more):
        memories = self.keepsake.runtime.memory.memories
        when = dt_util.now() - timedelta(days=days)
        await memories.save(
            [memories.draft(t, bank, "test", when=when, **more) for t in texts]
        )

    async def remark(self, text=TALK, after=0, by=None, **how):
        """Chat after some minutes, and return what was brought up."""
        self.freezer.tick(timedelta(minutes=after))
        said = await self.keepsake.say(text, by or self.alex, new=True, **how)
        return said.partition("\n\n")[2]


@pytest.fixture
def home(keepsake, ollama, alex, sam, freezer):
    return Home(keepsake, ollama, alex, freezer)


async def test_it_keeps_its_distance_and_its_daily_limit(home):
    await home.start()
    said = [await home.remark(after=minutes) for minutes in (0, 29, 1, 30, 30, 30, 30)]
    assert list(map(bool, said)) == [True, False, True, True, True, True, False]
    await home.keepsake.reload()
    assert not await home.remark(after=60)
    assert await home.remark(after=24 * 60)


async def test_it_is_silent_at_night(home):
    await home.start()
    assert not await home.remark(after=13 * 60)
    assert not await home.remark(after=8 * 60 - 1)
    assert await home.remark(after=1)


async def test_the_chance_is_higher_after_a_finished_goal(home):
    await home.start(heartbeat_chance=30)
    dice = home.keepsake.runtime.features[Heartbeat].random = Random()
    dice.random = lambda: 0.45
    assert not await home.remark()
    goal = await home.keepsake.call("remember", text="Paint the fence", bank="goals")
    await home.keepsake.call("update_goal", id=goal["id"], status="done")
    assert await home.remark()
    assert not await home.remark(after=25 * 60)


async def test_it_never_comes_at_a_bad_moment(hass, home, ollama):
    add_lights(hass)
    await home.start(silent_while=["calendar.guests"], busy_words=["Shush"])
    problems = []
    plug_in(home.keepsake.runtime, Hooks(problems=problems))

    ollama.queue(ToolCall("HassTurnOn", {"name": "Desk Lamp"}))
    assert not await home.remark("I always read better with my desk lit")
    assert not await home.remark(after=1)
    ollama.queue("Where did you go?")
    assert not await home.remark(after=5)

    problems.append(lambda: True)
    assert not await home.remark()
    problems.pop()
    hass.states.async_set("calendar.guests", "on")
    assert not await home.remark()
    hass.states.async_set("calendar.guests", "off")

    for word in ("I'm busy", "shush, you"):
        assert not await home.remark(word)
        assert not await home.remark(after=179)
    assert await home.remark(after=2)


@pytest.mark.parametrize("allowed", [False, True])
async def test_satellites_are_left_out_by_default(hass, home, allowed):
    await home.start(**{"heartbeat_on_satellites": True} if allowed else {})
    assert bool(await home.remark(**add_satellite(hass, "kitchen"))) is allowed


async def test_nothing_comes_twice_in_a_week_and_stop_sticks(home, sam):
    await home.start(goals=1)
    assert "haven't brought" in await home.keepsake.say("Stop bringing that up", sam)
    assert "“Goal 0”" in await home.remark()
    assert not await home.remark(after=6 * 24 * 60, by=sam)
    assert await home.remark(after=25 * 60)

    said = await home.keepsake.say("Please stop bringing that up", home.alex)
    assert "won't bring that up" in said
    await home.keepsake.reload()
    assert not await home.remark(after=8 * 24 * 60)


async def test_each_kind_comes_in_the_households_words_to_its_owner(home, sam):
    await home.start(
        goals=0,
        experience_templates=["E $text"],
        moment_templates=["M $text, $days"],
        topic_templates=["T $text, $days"],
    )
    own = {"person": home.alex.person}
    await home.add("Fresh goal", bank=Bank.GOALS, days=1)
    await home.add(
        "Lost my wallet", bank=Bank.EMOTIONS, details={"feeling": "sad"}, **own
    )
    await home.add(
        "Won $days cups", bank=Bank.EMOTIONS, details={"feeling": "proud"}, **own
    )
    await home.add(
        "The router hung", bank=Bank.EXPERIENCE, details={"solution": "reboot"}
    )
    for days in (1, 2, 3):
        await home.add("The weather hurt my knee", bank=Bank.HISTORY, days=days, **own)

    assert not await home.remark(by=sam)
    said = {await home.remark(after=30) for _ in range(3)}
    assert said == {"M Won $days cups, 5", "T knee, 3", ""}
    said = await home.remark("I think our router is being slow again", after=30)
    assert said == "E The router hung: reboot"


async def test_stop_means_only_what_was_just_brought_up(home):
    await home.start(goals=1)
    assert await home.remark()
    assert await home.keepsake.say("Don't mention it", home.alex) == "Okay."
    home.freezer.tick(timedelta(days=3))
    said = await home.keepsake.say("Stop bringing that up", home.alex)
    assert "haven't brought" in said
    assert await home.remark(after=5 * 24 * 60)


async def test_a_busy_word_inside_another_word_silences_nothing(home):
    await home.start(busy_words=["love"])
    assert await home.remark("I had a lovely walk this morning")


async def test_a_procedure_is_not_brought_up_as_an_experience(home):
    await home.start(goals=0)
    text = "To “reset the router”, these steps worked: turn off Plug; turn on Plug."
    await home.add(text, bank=Bank.EXPERIENCE, tags=("procedure",))
    assert not await home.remark("I think our router is being slow again")
    assert "these steps worked" in home.ollama.requests[-1].system
