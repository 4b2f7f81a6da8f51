"""The packed postings agree with a plain table, whenever they are sorted in."""

from collections import Counter
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from custom_components.keepsake.recall import postings as module
from custom_components.keepsake.recall.postings import Postings

TERMS = st.lists(st.sampled_from("abcdef"), max_size=5)
LIMITS = st.integers(0, 12)


@given(st.lists(st.tuples(st.integers(0, 6), TERMS, TERMS)), LIMITS, LIMITS, LIMITS)
def test_any_changes_leave_what_a_table_would_hold(steps, searched, waiting, removed):
    postings, table = Postings(), {}
    with patch.multiple(
        module, _MOST_SEARCHED=searched, _MOST_WAITING=waiting, _MOST_REMOVED=removed
    ):
        for row, terms, asked in steps:
            if table.pop(row, None):
                postings.remove(row)
            if terms:
                table[row] = terms
                postings.add(2 * row + row % 2, terms)
            entries, places = postings.find(asked)
            assert Counter(zip(entries // 2, places, strict=True)) == Counter(
                (held, place)
                for held, its in table.items()
                for place, term in enumerate(asked)
                for _ in range(its.count(term))
            )
            assert (entries % 2 == entries // 2 % 2).all()
