import json
import tempfile
from pathlib import Path

import pytest
import yaml
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.approvals.refusal import Refused
from custom_components.keepsake.features.automations import file
from custom_components.keepsake.features.automations.file import (
    as_entry_text,
    read_entries,
    replace_entry,
)

BY_HAND = """\
# Ours. Mind the cat.
- id: first   # the oldest
  alias: 'Café'
  actions:
  - action: notify.phone
    data:
      key: !secret phone_key
      message: |
        # not a comment

# About the second
- {id: second, alias: Two}

- alias: No id at all
# The end
"""
NEW = {"id": "new", "alias": "On", "triggers": [{"at": "22:30", "to": "on"}]}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "agent_automations.yaml"


def ids(path):
    return [entry.id for entry in read_entries(path)]


@pytest.mark.parametrize(
    "text",
    [
        BY_HAND,
        BY_HAND.replace("\n", "\r\n"),
        "\ufeff" + BY_HAND,
        "\ufeff" + BY_HAND.partition("\n")[2],
        f"---\n{BY_HAND}...\n",
        "".join(f"  {line}\n" for line in BY_HAND.splitlines()),
    ],
    ids=["plain", "crlf", "bom", "bom-at-entry", "markers", "indented"],
)
def test_changes_leave_every_other_byte_alone(path, text):
    path.write_bytes(text.encode())

    replace_entry(path, "new", as_entry_text(NEW))
    assert read_entries(path)[-1].config == NEW
    replace_entry(path, "new", None)
    assert path.read_bytes() == text.encode()

    for entry in read_entries(path)[:2]:
        replace_entry(path, entry.id, None)
        assert entry.id not in ids(path)
        assert "# About the second" in path.read_text()
        replace_entry(path, entry.id, entry.text, entry.offset)
        assert path.read_bytes() == text.encode()


@pytest.mark.parametrize(
    "text",
    [
        None,
        "",
        "[]",
        "{}\n",
        "null\n",
        "# Nothing yet",
        "[]  # empty\n",
        "---\n",
        "--- []\n",
    ],
)
def test_an_empty_file_takes_its_first_automation(path, text):
    if text is not None:
        path.write_text(text)

    replace_entry(path, "new", as_entry_text(NEW))

    assert yaml.safe_load(path.read_text()) == [NEW]


def test_a_list_written_as_json_keeps_its_entries(path):
    theirs = [{"id": "a", "actions": [{"delay": 1}]}, {"id": "b"}]
    path.write_text(json.dumps(theirs, indent=2))

    replace_entry(path, "new", as_entry_text(NEW))

    assert yaml.safe_load(path.read_text()) == [*theirs, NEW]


def test_a_secret_is_never_looked_up(path):
    path.write_text(BY_HAND)

    assert (
        read_entries(path)[0].config["actions"][0]["data"]["key"] == "!secret phone_key"
    )


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"- id: [a\n", "file_broken"),
        ("- id: a\n".encode("utf-16"), "file_broken"),
        (b"id: a\n", "file_not_a_list"),
        (b"- &base {id: a}\n- {<<: *base, id: b}\n", "file_entangled"),
        (b"- id: a\n- id: a\n", "file_entangled"),
        pytest.param(b"#" * (file.MAX_FILE_BYTES + 1), "file_too_large", id="large"),
    ],
)
def test_a_file_that_cannot_be_changed_safely_is_left_as_it_is(path, content, reason):
    path.write_bytes(content)

    with pytest.raises(Refused, match=reason):
        replace_entry(path, "a", None)

    assert path.read_bytes() == content


def test_an_edit_made_while_writing_wins(path, monkeypatch):
    path.write_text(BY_HAND)
    write = file.disk.write_atomically

    def edit_first(*args, **kwargs):
        path.write_text("- id: mine\n")
        return write(*args, **kwargs)

    monkeypatch.setattr(file.disk, "write_atomically", edit_first)
    with pytest.raises(Refused, match="changed_since"):
        replace_entry(path, "new", as_entry_text(NEW))

    assert ids(path) == ["mine"]


LINES = st.sampled_from(
    [
        "- id: a",
        "- id: b",
        "-",
        "  id: c",
        "  x: |",
        "    # y",
        "# z",
        "",
        "  k:",
        "  - 1",
        "[]",
        "---",
        "...",
        "- - 1",
        "  t: !x [1]",
        "- &q {}",
        "- *q",
        "\t",
        "~",
        "  d: 2026-13-45",
    ]
)


@seed(6)
@settings(max_examples=250, deadline=None, database=None)
@given(st.lists(LINES, max_size=7).map("\n".join))
def test_any_file_is_either_refused_untouched_or_keeps_its_entries(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.yaml")
        path.write_text(text)
        try:
            before = [entry.config for entry in read_entries(path)]
            replace_entry(path, "new", as_entry_text(NEW))
        except Refused:
            assert path.read_text() == text
        else:
            assert [entry.config for entry in read_entries(path)] == [*before, NEW]
