"""What may be private waits for a yes, and a turn is taken back in many words."""

import pytest


@pytest.mark.parametrize(
    ("fact", "is_private"),
    [
        ("disney plus is sunflower77", True),
        ("the little grey thing by the porch is 2648", True),
        ("i have a verruca", True),
        ("i have a green bike", False),
        ("the necklace for alex is in the glovebox", True),
        ("the tickets for the ferry are in the glovebox", False),
    ],
)
async def test_what_may_be_private_is_not_shared_unasked(
    started, sam, fact, is_private
):
    await started.say(f"remember that {fact}", sam)

    [memory] = (await started.read("banks/facts.json"))["memories"]
    assert memory.get("person") == (sam.person if is_private else None)


@pytest.mark.parametrize(
    "said",
    [
        "scratch that, that was off the record",
        "oops that last bit was meant to be off the record by the way",
        "no wait dont remember that",
        "sorry, forget what I just said",
        "opa, não anota o que eu falei",
        "pera isso foi em off tá",
        "等等，刚才那句别记了",
        "算了当我没说",
    ],
)
async def test_a_turn_is_taken_back_in_other_words(started, sam, said):
    await started.say("Remember that the gerbil is called Zuzu", sam)

    await started.say(said, sam)

    await started.settle()
    assert started.files_with("Zuzu") == []


@pytest.mark.parametrize(
    "said", ["I don't remember that", "don't save that for later", "我忘了刚才的话"]
)
async def test_similar_words_take_nothing_back(started, sam, said):
    await started.say("Remember that the gerbil is called Zuzu", sam)

    await started.say(said, sam)

    assert len((await started.read("banks/facts.json"))["memories"]) == 1


@pytest.mark.parametrize("before", [[], ["hello there"]])
@pytest.mark.parametrize("plea", ["this stays between us", "don't tell alex"])
async def test_a_plea_for_secrecy_covers_what_comes_next(
    started, alex, sam, before, plea
):
    for said in (*before, plea, "remember that the puppy comes in june"):
        await started.say(said, sam)
    await started.say("remember that the tent is in the shed", alex)

    assert await started.recall("puppy", sam)
    assert not await started.recall("puppy", alex)
    assert await started.recall("tent", sam)
