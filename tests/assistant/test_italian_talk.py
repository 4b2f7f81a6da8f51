"""Italian talk that must change the right memory, or none. It is model-written."""

import pytest


@pytest.fixture
async def home(hass, keepsake, alex, sam):
    hass.config.language = "it"
    return await keepsake.start()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("a giulia piace la pizza", "a marco non piace la pizza"),
        ("al nonno piace il vino", "al cane non piace il vino"),
    ],
)
async def test_one_taste_does_not_put_anothers_in_doubt(home, alex, old, new):
    await home.say(f"ricordati che {old}", alex)
    assert old not in await home.say(f"ricordati che {new}", alex)


@pytest.mark.parametrize("verb", ["dimenticare", "toccare", "pulire", "gonfiare"])
async def test_an_order_about_a_thing_leaves_its_memory_alone(home, alex, sam, verb):
    fact = "la bici di giulia è in garage"
    await home.say(f"ricordati che {fact}", alex)
    assert fact not in await home.say(f"non {verb} la bici di giulia", alex)
    assert await home.recall("bici", sam) == [fact]


async def test_second_thoughts_take_a_sentence_back(home, alex):
    await home.say("ricordati che la macchina è dal meccanico", alex)
    await home.say("anzi no lascia perdere cancella", alex)
    assert await home.recall("macchina", alex) == []


async def test_a_thing_can_be_at_someones(home, alex):
    await home.say("ricordati che la macchina è dal meccanico", alex)
    assert "meccanico" in await home.say("dov'è la macchina", alex)
