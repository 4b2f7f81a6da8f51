import pytest

from custom_components.keepsake.features.commands.core.likeness import (
    closest,
    shortlist,
    worth_asking,
)
from custom_components.keepsake.features.commands.core.rule import RuleCall
from custom_components.keepsake.features.commands.core.rule_index import SpeakerPlace

LAMP = RuleCall(
    "intent__HassTurnOn", {"name": "Desk Lamp"}, {"light.desk": "Desk Lamp"}
)


@pytest.mark.parametrize(
    ("taught", "said", "cosine", "outcome"),
    [
        ("movie time", "time for a movie", None, "ask"),
        ("movie time", "film night is here", None, None),
        ("movie time", "cinema time", 0.8, "ask"),
        ("movie time", "watch something", 0.7, "hint"),
        ("movie time", "movie time is over", 0.99, None),
        ("movie time", "is it movie time", 0.99, None),
        ("movie time", "not movie time", 0.99, None),
        ("turn on the desk lamp", "turn off the desk lamp", 0.99, None),
        ("turn on the desk lamp", "turn on the floor lamp", 0.99, "hint"),
        ("kitchen glow", "hall glow", 0.99, None),
        ("good night", "thanks", 0.7, None),
        ("glow 20", "glow 30", 0.99, None),
    ],
)
async def test_a_new_wording_is_asked_about_hinted_or_left(
    pupil, wording, taught, said, cosine, outcome
):
    await pupil.sees(taught, LAMP, times=3)
    reader = wording()
    phrase = reader.phrase(said)

    found = shortlist(phrase, pupil.rules.book, SpeakerPlace(), pupil.rooms, reader)
    best = closest(found, cosine and [cosine] * len(found), phrase, pupil.rooms, reader)

    assert (
        best and ("ask" if worth_asking(best, phrase, reader) else "hint")
    ) == outcome
    assert pupil.does(said) is None
