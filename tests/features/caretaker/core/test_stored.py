from contextlib import suppress
from datetime import UTC

import orjson
from hypothesis import given, seed
from hypothesis import strategies as st

from custom_components.keepsake.errors import ShapeError
from custom_components.keepsake.features.caretaker.core import cache
from custom_components.keepsake.features.caretaker.core import file_formats as notebook
from custom_components.keepsake.features.caretaker.core.finding_history import (
    FindingHistory,
)
from custom_components.keepsake.storage.shape import Fields
from tests.features.caretaker.core.sample_home import HOUR, SampleHome

VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.floats()
    | st.text(max_size=8)
    | st.just("2026-03-02 10:00"),
    lambda inner: st.lists(inner, max_size=2),
    max_leaves=3,
)


def told_home():
    home = SampleHome()
    home.add("sensor.attic", "temperature", 40, above=30)
    home.live([home.add("binary_sensor.front_door", "door")])
    assert len(home.alerts(HOUR)) == 1
    return home


[CASE] = map(notebook.dump_case, told_home().history.current())
MUTE = {"name": "Attic", "subjects": ["sensor.attic"], "kind": "silent", "until": None}


async def test_what_was_said_and_learned_reads_back():
    home = told_home()
    learned = cache.Learned(home.now, home.watcher.baselines, home.watcher.absences)
    assert cache.unpack(cache.pack(await cache.dump_learned(learned))) == learned
    stored = orjson.loads(orjson.dumps({"findings": [CASE]}))
    home.history = FindingHistory(notebook.parse_cases(Fields(stored, UTC)))
    assert (home.alerts(), home.kinds()) == ([], ["threshold"])


@seed(5)
@given(
    st.dictionaries(st.sampled_from(list(CASE)), VALUES, max_size=2),
    st.dictionaries(st.sampled_from(list(MUTE)), VALUES, max_size=2),
)
def test_an_edited_file_is_read_whole_or_refused_by_field(case_edits, mute_edits):
    data = {"findings": [CASE | case_edits], "mutes": [MUTE | mute_edits]}
    with suppress(ShapeError):
        [mute] = map(notebook.parse_mute, Fields(data, UTC).children("mutes"))
        assert notebook.parse_mute(Fields(notebook.dump_mute(mute))) == mute
    with suppress(ShapeError):
        [case] = notebook.parse_cases(Fields(data, UTC))
        assert notebook.dump_case(case)["subject"]


@seed(5)
@given(st.binary(max_size=40), st.booleans())
def test_a_damaged_cache_is_dropped(junk, packed):
    assert cache.unpack(cache.pack(junk) if packed else junk) == cache.Learned()
