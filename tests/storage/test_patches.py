"""Changes that can be replayed."""

from itertools import pairwise

import orjson
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.storage.patches import Patch, apply, diff
from custom_components.keepsake.storage.pieces import clone

LEAVES = st.none() | st.integers(2, 5) | st.sampled_from("xy")
VALUES = st.recursive(
    LEAVES,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from("ab"), inner)
        | st.lists(
            st.fixed_dictionaries({"id": st.sampled_from("pqr"), "v": inner}),
            max_size=3,
        )
    ),
    max_leaves=8,
)
FILES = st.dictionaries(st.sampled_from("ab"), VALUES)


@seed(3)
@settings(max_examples=400, deadline=None)
@given(st.lists(FILES, min_size=2, max_size=4))
def test_a_journal_of_differences_leads_to_the_last_version(versions):
    rows = [
        orjson.dumps(patch.as_json())
        for old, new in pairwise(versions)
        for patch in diff("f", old, new)
    ]
    data = clone(versions[0])

    apply(data, [Patch.from_json(orjson.loads(row)) for row in rows])

    assert data == versions[-1]


@seed(4)
@given(FILES, FILES)
def test_replaying_a_change_over_its_result_changes_nothing(old, new):
    data = clone(new)
    apply(data, diff("f", old, new))
    assert data == new


def test_a_persons_edit_wins_and_the_rest_still_applies():
    old = {"tone": "calm", "items": [{"id": "a", "n": 1}, {"id": "b", "n": 1}]}
    ours = {
        "tone": "brisk",
        "items": [{"id": "a", "n": 2}, {"id": "b", "n": 2}, {"id": "c"}],
    }
    theirs = {"tone": "dry", "items": [{"id": "a", "n": 1}, "a note"], "own": True}

    apply(theirs, diff("f", old, ours))

    assert theirs == {
        "tone": "dry",
        "items": [{"id": "a", "n": 2}, "a note", {"id": "c"}],
        "own": True,
    }
