"""Dutch talk that must not be turned round, hidden or taken for a change."""

import pytest

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.own_words import faithful_wording
from custom_components.keepsake.memory.sensitivity import asks_for_secrecy

WORDS = load_words("nl")


@pytest.fixture
async def home(hass, clock, keepsake, alex):
    hass.config.language = "nl"
    clock.set("2026-03-04 12:00")
    return await keepsake.start()


@pytest.mark.parametrize(
    ("said", "reworded"),
    [
        ("ik heb geen last meer van astma", "Alex heeft astma"),
        ("vis eet ik eigenlijk al jaren niet meer", "Alex eet vis"),
        ("ik drink mijn koffie zonder suiker", "Alex drinkt koffie met suiker"),
        ("mijn broer is vegetariër", "Alex is vegetariër"),
    ],
)
def test_a_twisted_rewording_gives_way_to_what_was_said(said, reworded):
    assert faithful_wording(reworded, [said], WORDS) == said


@pytest.mark.parametrize(
    ("said", "is_plea"),
    [
        ("de heg tussen ons huis en de buren", False),
        ("zet de muziek alleen voor mij aan", False),
        ("dit blijft tussen ons", True),
        ("tussen ons, ek gaan bedank", True),
    ],
)
def test_only_a_plea_for_secrecy_is_one(said, is_plea):
    assert asks_for_secrecy(WORDS, said) is is_plea


async def test_an_errand_does_not_replace_a_fact(home, alex):
    await home.say("onthoud dat de winterbanden in de garage liggen", alex)
    for said in (
        "vergeet de winterbanden niet",
        "vergeet niet de winterbanden mee te nemen",
        "de winterbanden moeten naar de kelder",
    ):
        assert "in plaats van" not in await home.say(said, alex, new=True), said


@pytest.mark.parametrize(
    ("said", "due"),
    [
        ("geef me een herinnering voor de post om 10 uur morgenochtend", "03-05T10:00"),
        ("geef me over een uurtje een seintje dat ik moet vertrekken", "03-04T13:00"),
        ("herinner me za aan de planten", "03-07T09:00"),
        ("herinner me komende pasen aan de eieren", "04-05T09:00"),
    ],
)
async def test_a_reminder_is_set(home, alex, said, due):
    await home.say(said, alex)
    listed = await home.call("manage_reminders", alex, operation="list")
    assert [each["due"][5:16] for each in listed["reminders"]] == [due]


async def test_a_fact_is_not_garbled(home, alex):
    reply = await home.say("onthou effe dat ik vrijdag mijn haar laat knippen", alex)
    assert "effe" not in reply
    assert "laat knippen" in reply
