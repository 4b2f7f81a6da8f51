"""What a learned preference does to an earlier one, with no hint from the model."""

from datetime import UTC, datetime

import pytest

from custom_components.keepsake.features.extraction.core.comparing import compare
from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.records import Bank, Memory
from custom_components.keepsake.memory.superseding import Relation


def liking(text, speaker="Sam"):
    when = datetime(2026, 3, 2, tzinfo=UTC)
    return Memory(
        id="", bank=Bank.PREFERENCES, text=text, source="", when=when, speaker=speaker
    )


@pytest.mark.parametrize(
    ("old", "new", "replaces"),
    [
        ("Sam likes the bedroom at 19", "Sam likes the bedroom at 21", True),
        ("Sam likes the bedroom at 19", "Sam likes the kitchen at 21", False),
        ("Sam likes the bedroom at 19 at night", "Sam likes the bedroom at 21", False),
        ("Sam likes Radio 4", "Sam likes Radio 2", False),
        ("Sam likes to listen to Radio 4", "Sam likes to listen to Radio 2", False),
        ("Sam likes tea", "Sam likes coffee", False),
    ],
)
def test_only_another_level_of_the_same_thing_replaces(old, new, replaces):
    relation = compare(load_words("en"), liking(old), liking(new), linked=False)

    assert (relation is Relation.REPLACES) is replaces
