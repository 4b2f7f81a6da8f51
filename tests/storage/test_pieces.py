"""Large data comes out the same in pieces as it would whole."""

import orjson
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.storage import pieces
from custom_components.keepsake.storage.folder import dump

ITEMS = st.recursive(
    st.none() | st.integers(0, 9) | st.text(',\n {}[]"é', max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("ab"), inner)
    ),
    max_leaves=4,
)
SLIPS = [b"", b",", b"\n", b"]", b"}", b'"', b",\n    {", b"[", b"\n  ]", b"1"]


def a_day(entries):
    return {"format_version": 1, "date": "2026-12-25", "entries": entries}


def outcome(loads, content):
    try:
        return loads(content)
    except orjson.JSONDecodeError as err:
        return err.lineno, err.msg


@seed(5)
@settings(max_examples=500, deadline=None)
@given(st.lists(ITEMS, min_size=1, max_size=12), st.data())
def test_a_file_reads_the_same_in_pieces_whatever_was_done_to_it(entries, data):
    content = dump(a_day([{"v": entry} for entry in entries]), terse=True)
    for _ in range(data.draw(st.integers(0, 2))):
        start = data.draw(st.integers(0, len(content)))
        stop = start + data.draw(st.integers(0, 12))
        content = content[:start] + data.draw(st.sampled_from(SLIPS)) + content[stop:]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pieces, "_BYTES", data.draw(st.integers(1, 40)))
        assert outcome(pieces.loads, content) == outcome(orjson.loads, content)


def test_a_busy_day_is_never_parsed_whole(monkeypatch):
    day = a_day([{"id": str(n), "text": "Door: Open" * 10} for n in range(20_000)])
    content, sizes, whole = dump(day, terse=True), [], orjson.loads
    monkeypatch.setattr(orjson, "loads", lambda c: sizes.append(len(c)) or whole(c))

    assert pieces.loads(content) == day
    copy = pieces.clone_file(day)

    assert copy == day
    assert copy["entries"][-1] is not day["entries"][-1]
    assert max(sizes) < len(content) / 10


def test_a_copy_holds_only_what_json_can():
    assert pieces.clone_file({1: [(2,)], "a": [(3,)]}) == {"1": [[2]], "a": [[3]]}
    with pytest.raises(TypeError):
        pieces.clone_file({"a": [object()]})
