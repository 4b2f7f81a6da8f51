"""JSON as people save it."""

import json

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from custom_components.keepsake.errors import UnreadableError
from custom_components.keepsake.storage.reading import (
    line_of,
    read_json,
    reject_repeated_keys,
)

VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**53), 2**53)
    | st.text('ab/*#,]}"\\\n é键'),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.text('ab/,"', max_size=3), inner, max_size=4)
    ),
    max_leaves=12,
)
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@seed(1)
@given(VALUES, st.sampled_from(ENCODINGS), st.sampled_from(["\n", "\r\n", "\r"]))
def test_comments_commas_and_encodings_change_nothing(value, encoding, newline):
    lines = json.dumps({"v": value}, indent=1, ensure_ascii=False).split("\n")
    typed = [
        line + ("" if line.endswith(("[", "{", ",")) else ",") + ' /* a "b */ // c, ]'
        for line in lines[:-1]
    ]
    content = newline.join(["# note", *typed, "}"]).encode(encoding)

    assert read_json(content).data == {"v": value}


@seed(2)
@given(
    st.binary(max_size=40) | st.text('{}[]",:/*\\ \n1a', max_size=30).map(str.encode)
)
def test_any_bytes_give_json_or_a_line(content):
    try:
        read_json(content)
        reject_repeated_keys(content)
    except UnreadableError as err:
        line = err.line
    else:
        line = line_of(content, ("a", 0))
    assert 1 <= line <= len(content) + 1


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (b'{\n/* two\nlines */\n"a": 1\n"b": 2}', 5, "syntax"),
        (b"<<<<<<< HEAD\n{}", 1, "syntax"),
        (b'{"a": 1} /* never closed', 1, "syntax"),
        (b" \n", 1, "empty"),
        ('{\n"a": "café"}'.encode("cp1252"), 2, "encoding"),
    ],
)
def test_a_mistake_is_found_on_its_line(content, line, cause):
    with pytest.raises(UnreadableError) as caught:
        read_json(content)
    assert (caught.value.line, caught.value.cause) == (line, cause)


def test_a_value_is_found_on_its_line_or_its_parents():
    content = b'{"a": [\n{"b": 1},\n{\n"b": 2}]}'
    assert line_of(content, ("a", 1, "b")) == 4
    assert line_of(content, ("a", 1, "missing")) == 3


@pytest.mark.parametrize("comment", [b"", b"// mine\n"])
def test_nesting_that_could_not_be_written_again_is_refused(comment):
    content = comment + b'{"a":' + b"[" * 252 + b"]" * 252 + b"}"
    with pytest.raises(UnreadableError) as caught:
        reject_repeated_keys(content)
    assert caught.value.cause == "nested"


def test_comments_are_kept_and_text_that_looks_like_one_is_text():
    reading = read_json(b'# one\n{"a": "// no" /* two */, "b": [1,],} // three')
    assert reading.data == {"a": "// no", "b": [1]}
    assert reading.comments == ("one", "two", "three")


def test_a_key_stands_twice_however_it_is_spelled():
    with pytest.raises(UnreadableError) as caught:
        reject_repeated_keys(b'{"x": [{"a": 1},\n{"a": 1,\n"\\u0061": 2}]}')
    assert (caught.value.line, caught.value.detail) == (3, "a")
