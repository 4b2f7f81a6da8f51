from contextlib import suppress
from datetime import UTC, date, datetime

from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.errors import ShapeError
from custom_components.keepsake.features.weekly.core.lessons import Lesson
from custom_components.keepsake.features.weekly.core.marks import Mark
from custom_components.keepsake.features.weekly.core.pages import FILES, TONE
from custom_components.keepsake.features.weekly.core.version_files import (
    Snapshot,
    Version,
    VersionCause,
    VersionList,
    read_snapshot,
    read_version_list,
    write_snapshot,
    write_version_list,
)
from custom_components.keepsake.storage.shape import Fields

LEDGER = VersionList(
    (Version(2, datetime(2026, 11, 1, tzinfo=UTC), VersionCause.ROLLBACK, 3, 1),),
    (Lesson(place=TONE, text="Brief", evidence=("a",), learned=date(2026, 11, 1)),),
    asked=("b",),
    reported=2,
)
SNAPSHOT = Snapshot(
    {name: {"key": "value"} for name in FILES},
    (Mark("a", {"faded": None}, {"faded": True}),),
)
JUNK = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner),
    max_leaves=3,
)


@seed(7)
@settings(deadline=None, database=None, max_examples=300)
@given(
    st.sampled_from(
        [
            (LEDGER, write_version_list, read_version_list),
            (SNAPSHOT, write_snapshot, read_snapshot),
        ]
    ),
    st.data(),
    JUNK,
)
def test_a_stored_version_reads_back_or_names_what_is_wrong(kind, data, junk):
    value, write, read = kind
    stored = write(value)
    assert read(Fields(stored, UTC)) == value

    items = [item for v in stored.values() if isinstance(v, list) for item in v]
    holder = data.draw(
        st.sampled_from([stored, *(i for i in items if type(i) is dict)])
    )
    holder[data.draw(st.sampled_from(sorted(holder)))] = junk
    with suppress(ShapeError):
        found = read(Fields(stored, UTC))
        assert read(Fields(write(found), UTC)) == found
