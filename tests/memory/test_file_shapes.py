"""Whatever a file holds, its reader gives records or says where it is wrong."""

from datetime import UTC, datetime

import pytest
from hypothesis import example, given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.errors import ShapeError
from custom_components.keepsake.memory import household, monitored
from custom_components.keepsake.memory.banks import PAGES
from custom_components.keepsake.memory.days import ARCHIVE, DAILY
from custom_components.keepsake.storage.pieces import clone
from custom_components.keepsake.storage.shape import Fields

NOW = datetime(2026, 3, 2, tzinfo=UTC)
KEYS = """
id text when time kind person tags expires inferred reinforced priority status due
progress note date intensity entity_id monitor events to from for above hours rules
policy values name guidelines_x x_guidelines pending detail hora
"""
TEXTS = """
x yes light.a person.a 8:05 25:61 2026-03-02 0001-01-01T00:00+09:00 P0 memory nan
"""
LEAVES = st.sampled_from([None, True, 0, 7, -1.5, 1e300, "", *TEXTS.split()])
ITEMS = st.recursive(
    LEAVES,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4)
    ),
    max_leaves=8,
)
CHANGES = st.dictionaries(st.sampled_from(KEYS.split()), ITEMS, max_size=3)


def _kind(kind, name):
    return (
        lambda data: kind.tidy(name, data, NOW),
        lambda fields: kind.parse(name, fields),
    )


READERS = {
    "goals": _kind(PAGES, "banks/goals.json"),
    "emotions": _kind(PAGES, "banks/emotions.json"),
    "daily": _kind(DAILY, "daily/monday.json"),
    "archive": _kind(ARCHIVE, "archive/2026-03-02.json"),
    "monitored": (
        lambda data: monitored.tidy_watches(data, NOW),
        monitored.read_watches,
    ),
    "soul": (len, household.read_soul),
    "guidelines": (len, household.read_guidelines),
    "users": (len, household.read_profiles),
    "insights": (len, household.read_insights),
}


@pytest.mark.parametrize("reader", READERS)
@seed(5)
@settings(max_examples=60, deadline=None)
@given(top=CHANGES, item=CHANGES, stray=st.lists(ITEMS, max_size=1))
def test_a_reader_reads_or_names_the_place(reader, top, item, stray):
    tidy, parse = READERS[reader]
    items = [{"text": "x", "entity_id": "light.a"} | item, *stray]
    data = clone({"memories": items, "entries": items, "entities": items} | top)

    tidy(data)
    once = clone(data)
    tidy(data)

    assert data == once
    try:
        outcome = parse(Fields(data, UTC))
    except ShapeError as err:
        outcome = err.field or None
    assert outcome is not None


@seed(2)
@given(st.dictionaries(st.integers(4, 24), st.sampled_from("0123456789-:"), max_size=3))
@example({23: "8"})
@example({13: "4", 16: "0"})
@example(dict(enumerate("9999-12-31T24")))
def test_a_time_reads_as_python_reads_it(slips):
    text = "".join(
        slips.get(*place) for place in enumerate("2026-12-25T10:00:00+01:00")
    )
    try:
        expected = datetime.fromisoformat(text)
    except ValueError:
        with pytest.raises(ShapeError):
            Fields({"when": text}).moment("when")
    else:
        found = Fields({"when": text}).moment("when")
        assert found.replace(tzinfo=None) == expected.replace(tzinfo=None)
        assert expected.utcoffset() in (None, found.utcoffset())
