import json
from contextlib import suppress
from datetime import UTC, timedelta

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.errors import ShapeError
from custom_components.keepsake.features.commands.core.rule import give_ids, read_rules
from custom_components.keepsake.features.commands.core.usage import (
    AnswerCounts,
    Answerer,
    read_practice,
)
from custom_components.keepsake.storage.shape import Fields

WRITTEN = """{
  // Ana's rules
  "rules": [
    {"phrases": "Bedtime!", "note": "mine", "room": "Living room",
     "calls": [{"tool": "HassTurnOff", "args": {"name": "Lamp"}}]},
    {"phrases": ["{area} at {number}"],
     "calls": [{"tool": "HassLightSet",
                "args": {"area": "{area}", "brightness": "{number}"}}]},
    {"phrases": ["ready for the film?"], "calls": [{"tool": "script__film"}]},
  ]
}"""


async def test_rules_written_by_hand_work_at_once(pupil):
    await pupil.is_edited(WRITTEN)

    assert pupil.does("bedtime", room="den") == [("HassTurnOff", {"name": "Lamp"})]
    assert pupil.does("bedtime", room="hall") is None
    assert pupil.does("hall at 7,5") == [
        ("HassLightSet", {"area": "Hall", "brightness": 7.5})
    ]
    assert pupil.does("Ready for the film?") == [("script.film", {})]


async def test_a_written_rule_is_switched_off_and_never_deleted(pupil):
    await pupil.is_edited(WRITTEN)
    assert await pupil.is_corrected("bedtime", room="den", sure=False) is None

    await pupil.is_corrected("bedtime", room="den")
    await pupil.store.flush()

    saved = json.loads(pupil.file.read_text())["rules"][0]
    assert (saved["note"], saved["enabled"], saved["problem"]) == (
        "mine",
        False,
        "corrected",
    )


@pytest.mark.parametrize(
    ("rule", "field"),
    [
        ({"calls": [{"tool": "HassTurnOn"}]}, "rules[0].phrases"),
        ({"phrases": "!!", "means": "lights on"}, "rules[0].phrases"),
        ({"phrases": "go"}, "rules[0].calls"),
        ({"phrases": "go", "calls": [{"args": {}}]}, "rules[0].calls[0].tool"),
        (
            {"phrases": "go {number}", "calls": [{"tool": "HassTurnOn"}]},
            "rules[0].phrases",
        ),
    ],
)
async def test_a_rule_with_no_one_meaning_is_reported_and_the_last_good_stay(
    pupil, rule, field
):
    await pupil.is_edited(WRITTEN)
    await pupil.is_edited(json.dumps({"rules": [rule]}))

    assert [problem.detail for problem in pupil.store.problems] == [field]
    assert pupil.does("bedtime", room="den")


async def test_a_copied_rule_gets_an_id_of_its_own(pupil):
    rules = [{"id": "a", "phrases": phrase, "means": "lamp off"} for phrase in "xy"]
    await pupil.is_edited(json.dumps({"rules": rules}))
    assert len(pupil.rules.book.rules) == 2


async def test_turns_are_counted_by_day_and_old_days_go(pupil):
    first = pupil.now.date()
    for by in (Answerer.MODEL, Answerer.OTHER, Answerer.RULE):
        await pupil.rules.count(by, "a" if by is Answerer.RULE else None)
    assert pupil.rules.usage_counts.on(first) == AnswerCounts(1, 2, 1)
    assert pupil.rules.usage_counts.share_without_model(first) == 66.7
    assert (
        pupil.rules.usage_counts.share_without_model(first + timedelta(days=7)) is None
    )
    assert pupil.rules.usage_counts.uses["a"].count == 1

    for _ in range(400):
        pupil.now += timedelta(days=1)
        await pupil.rules.count(Answerer.MODEL)

    assert pupil.rules.usage_counts.on(first) == AnswerCounts()
    assert pupil.rules.usage_counts.total == AnswerCounts(401, 2, 1)


KEYS = "id phrases phrase calls tool args entities means origin enabled room when count"
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8) | st.just("{area}"),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=5)
    ),
    max_leaves=12,
)
ITEMS = st.lists(
    st.dictionaries(st.sampled_from(KEYS.split()), VALUES, max_size=3), max_size=2
)


@seed(8)
@settings(deadline=None, database=None)
@given(ITEMS, VALUES)
def test_any_file_is_refused_by_shape_or_survives_being_written_again(items, other):
    with suppress(ShapeError):
        usage_counts = read_practice(Fields({"sightings": items, "uses": other}, UTC))
        assert len(usage_counts.sightings) == len(items)
    data = {"rules": [{"phrases": "go", "means": "lamp off"} | item for item in items]}
    try:
        give_ids(data)
        rules = read_rules(Fields(data, UTC))
    except ShapeError:
        return
    assert (
        read_rules(Fields({"rules": [rule.as_json() for rule in rules]}, UTC)) == rules
    )
