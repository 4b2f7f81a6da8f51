"""What stands above a list or a table is never dropped."""

import pytest

from custom_components.keepsake.memory.secrets import holds_secret

from .test_import_formats import notes, texts

LONG = "The man who comes to service the boiler is called Pete"


@pytest.mark.parametrize("table", ["Note;Room\nKey;Hall", "Notes\nKey"])
def test_a_title_becomes_a_tag(table):
    [note] = notes(f"Our house\n{table}")
    assert note.fields["tags"] == ["Our house"]


@pytest.mark.parametrize(
    ("content", "first"),
    [
        (f"{LONG}\nNotes\nKey", LONG),
        (f"{LONG};\nNote;Room\nKey;Hall", LONG),
        ("The gate sticks.;\nNote;Room\nKey;Hall", "The gate sticks."),
        (
            "Glass goes out;once a month\nNote;Person\nKey;",
            "Glass goes out, once a month",
        ),
        ("The PIN is 4821;\nNote;Room\nKey;Hall", "The PIN is 4821"),
    ],
)
def test_a_note_above_the_header_is_a_note(content, first):
    assert texts(content) == [first, "Key"]


@pytest.mark.parametrize(
    "content",
    [
        "## Sam only\n- The diary is in the stool",
        "Just for Sam:\nThe diary is in the stool",
        "The diary is in the stool (Sam only)",
        "# Só para o Sam\n- O diário está no banco",
        "# 仅Sam可见\n- 日记在琴凳里",
    ],
)
def test_for_one_resident_only_names_the_owner(content):
    [note] = notes(content)
    assert note.signs.owners == {"sam"}


@pytest.mark.parametrize("title", ["Passwords", "Our passwords", "Senhas", "密码"])
def test_a_bare_title_shows_the_lines_below_to_be_secrets(title):
    [note] = notes(f"{title}\nSpotify: greenmonkey9")
    assert any(map(holds_secret, note.context))
