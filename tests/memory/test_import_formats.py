"""Notes as people keep them, read into texts and signs of privacy."""

import json
from datetime import UTC, datetime

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from custom_components.keepsake.errors import RefusedError, ShapeError, UnreadableError
from custom_components.keepsake.language.words import load_languages
from custom_components.keepsake.memory.importing import read_notes
from custom_components.keepsake.memory.imports.drafts import draft_of
from custom_components.keepsake.memory.imports.notes import NoteReader
from custom_components.keepsake.memory.imports.text import MAX_ITEM, ImportText
from custom_components.keepsake.memory.imports.vocabulary import ImportWords

READER = NoteReader(ImportWords(load_languages(), ["Sam", "Alex"]))
KEY, BINS = "The key is in the shed", "Bins go out on Tuesday, not Monday"
NOW = datetime(2026, 3, 2, tzinfo=UTC)


def notes(content, language="en"):
    content = content.encode() if isinstance(content, str) else content
    return list(read_notes(ImportText.of_file(content, language), READER))


def texts(content, language="en"):
    return [note.fields["text"] for note in notes(content, language)]


@pytest.mark.parametrize(
    "content",
    [
        f"{KEY}\n{BINS}",
        f"\ufeff\r\n  {KEY}  \r\n\r\n{BINS}\r\n",
        f"{KEY}\r{BINS}\r",
        f"{KEY}\n---\n{BINS}",
        f"# House\n\n- {KEY}\n\n## Rubbish\n* {BINS}",
        f"House\n=====\n1. {KEY}\n2) {BINS}",
        f"[ ] {KEY}\n- [x] {BINS}",
        f"Things to remember:\n•\t{KEY}\n•\t{BINS}",
        f"- {KEY}\n    - {BINS}",
        f"- The key is\n  in the **shed**\n> {BINS}",
        f"---\ntitle: House\n---\n```\n{KEY}\n{BINS}\n```",
        f"# House\n| Room | Note |\n|:--|--|\n| Hall | {KEY} |\n| | {BINS} |",
        f'Notes\n{KEY}\n"{BINS}"\n',
        f"Our house\n\nTEXT\n{KEY}\n{BINS}\n",
        f'{KEY}\n""\n"{BINS}"',
        f"{KEY};;\n;;\n{BINS};;\n",
        f"Notes;\n{KEY};\n{BINS};\n",
        f'text,person\n{KEY},\n"{BINS}",\n',
        f'text, room\n{KEY}, Hall\n"{BINS}", Yard\n',
        f"Room,Note\nHall,{KEY}\nYard,{BINS}\n",
        f"sep=;\r\nTexto;Pessoa\r\n{KEY};\r\n;\r\n{BINS};todos\r\n",
        f"House;;\nSaved in May;;\n;;\nID;NOTE;Private?\n1;{KEY};no\n2;{BINS};\n",
        f"Notes, as of March\nNote;Room\n{KEY};Hall\nNote;Room\n{BINS}\n",
        f"内容\t私密\n{KEY}\t否\n{BINS}\t\n",
        json.dumps([KEY, {"Note": BINS}]),
        json.dumps({"notes": [{"content": KEY}, BINS], "title": "House"}, indent=2),
        f'// Ours\n[{{"text": "{KEY}", /* [ */}}, # more\n "{BINS}",]',
        f'{{"text": "{KEY}"}},\n\n{{"Text": "{BINS}", "private": false}}',
        f'"{KEY}"\n{{"text": "{BINS}"}}',
        f'"{KEY}"\n"{BINS}"',
        f"```json\n{json.dumps([KEY, BINS])}\n```",
        f"```\nNote;Room\n{KEY};Hall\n{BINS};Yard\n```",
        f"- {KEY}\n- {BINS}".replace(" ", "\xa0"),
    ],
)
def test_every_layout_gives_the_same_household_notes(content):
    assert texts(content) == [KEY, BINS]
    assert not any(note.signs for note in notes(content))


@pytest.mark.parametrize(
    "lines",
    [
        ["Milk, eggs and bread are on the list", "The key is in the shed, on a hook"],
        ["Note, the bins go out on Tuesday", "Also, the gate sticks"],
        ["The gate sticks; lift it", "The tap drips; turn it hard"],
        ["The boiler cost 1,500", "Heat to 21,5 degrees"],
        ["Data, a cat", "From, the vet"],
        ["The gate sticks", "Who is the vet, Sam?", "Person, owner"],
        ["Sam, Alex and Jo like tea", "Who, me?"],
        ['"Bob" is the cat', '"Unclosed, he said', 'The pipe is 3" wide'],
        [
            "-5 is too cold for the lemon tree",
            "3.5 bar is right",
            "#1 rule is no shoes",
        ],
        ["[2024] The roof was redone", "Private parking is behind the house"],
        ["{{ states('sun.sun') }} is a template", "Owner: Mr Patel"],
        ["钥匙在门口,别忘了", "周二倒垃圾,早上七点"],
    ],
)
def test_sentences_stay_as_they_are(lines):
    assert texts("\n".join(lines)) == lines
    assert not any(note.signs for note in notes("\n".join(lines)))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("- Boiler\n  - Serviced in May\n- Tea", ["Boiler: Serviced in May", "Tea"]),
        ('Note;Room\n"One\r\n""two""";Hall', ['One\n"two"']),
        ('Note\n"One\n""two"""\nThree', ['One\n"two"', "Three"]),
        ("Room,Thing\nHall,Key\nShed,Saw", ["Key, Room: Hall", "Saw, Room: Shed"]),
        ("My pills;Private\nKey;", ["My pills, Private", "Key"]),
        ("Item;Notes\nBoiler;Serviced in May", ["Boiler: Serviced in May"]),
        (
            "Name;Birthday\nJo;3 May\nBo;4 May",
            ["Name: Jo, Birthday: 3 May", "Name: Bo, Birthday: 4 May"],
        ),
        (
            "Boiler\tin the loft\nMeter\tin the hall",
            ["Boiler, in the loft", "Meter, in the hall"],
        ),
        ('"Caf\\u00e9"\n"Tea"\n', ["Café", "Tea"]),
    ],
)
def test_what_belongs_together_stays_together(content, expected):
    assert texts(content) == expected


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [
        *((t, "cp1252", "en") for t in ("João", "21°C", "El niño", "Mum’s £5 – €6")),
        *((t, "gbk", tag) for t in ("你好", "钥匙在门口") for tag in ("en", "zh-Hans")),
        ("Ação", "cp1252", "pt-BR"),
        ("Ключ в сарае", "cp1251", "ru"),
        *(("é 👍 ★ 你好", e, "en") for e in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
    ],
)
def test_a_short_file_is_read_in_the_encoding_that_it_has(text, encoding, language):
    assert texts(f"{text}\r\n".encode(encoding), language) == [text]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_a_large_file_may_have_its_first_accent_late(encoding):
    content = ("x" * 9_999 + "\n") * 120 + ("é" * 999 + " é\n") * 1500
    assert texts(content.encode(encoding)) == content.split("\n")[:-1]


@pytest.mark.parametrize(
    ("content", "owners"),
    [
        ('{"text": "T", "Person": "Sam"}', {"Sam"}),
        ('{"text": "T", "person": null, "ownerName": "Jo"}', {"Jo"}),
        ('{"text": "T", "metadata": {"user_id": 7}}', {"7"}),
        ('{"text": "T", "owner": {"name": "Sam"}}', {"Sam"}),
        ('{"memories": ["T"], "owner": "Sam"}', {"Sam"}),
        ('{"text": "T", "private": true}', set()),
        ('{"text": "T", "isPrivate": 1}', set()),
        ('{"text": "T", "shared": false}', set()),
        ('{"text": "T", "visibility": "friends"}', set()),
        ('{"text": "T", "tags": ["a", "Private"]}', set()),
        ('{"text": "T", "owner": "me"}', set()),
        ("Note,Private\nT,yes", set()),
        ("Note,Private\nT,perhaps", set()),
        ("Note;Private to\nT;Sam", {"Sam"}),
        ("Note;Name\nT;sam", {"sam"}),
        ("Note;Shared\nT;", set()),
        ("Note;Category\nT;Personal", set()),
        ("Private notes;Room\nT;Hall", set()),
        ("Stuff;Is it private?\nT;yes", set()),
        ("Note;Private\n- T;yes\n- U;yes", set()),
        ("Saved;3 May;by Jo\nNote;Private\nT;yes", set()),
        ("Note;Room\nPrivate;Text\nyes;T", set()),
        ("My pills;Private\nMy diary;private", set()),
        ("Nota;Particular\nT;SIM", set()),
        ("Notiz;Privat\nT;ja", set()),
        ("内容,是否私密\nT,是", set()),
        ("Sam's private notes;\nNote;Room\nT;Hall", {"sam"}),
        ("T;person.sam\nU;person.sam", {"person.sam"}),
        ("| Note | Owner |\n|-|-|\n| T | Jo |", {"Jo"}),
        ("# Private\n## Health\n- T", set()),
        ("# Private\n## Health\nPills:\n- T", set()),
        ("PRIVATE\nT\nU", set()),
        ("Private notes\nT", set()),
        ("- Personal\n  - T", set()),
        ("---\nowner: Jo\n---\n# Health\nT", {"Jo"}),
        ("---\ntags:\n  - private\n---\nT", set()),
        ("Owner: Jo\nT", {"Jo"}),
        ("- text: T\n  person: person.jo", {"person.jo"}),
        ("- text: T\n  private: true", set()),
        ("- person: person.jo\n  text: T", {"person.jo"}),
        ("memories:\n  - text: T\n    person: Jo", {"Jo"}),
        ("T (private)", set()),
        ("Private: T", set()),
        ("T #private", set()),
        ("T [private to Sam]", {"sam"}),
        ("T (owner: Sam)", {"sam"}),
    ],
)
def test_any_sign_of_an_owner_or_of_privacy_is_seen(content, owners):
    found = notes(content)
    assert found
    assert all(note.signs and note.signs.owners == owners for note in found)


def test_a_private_section_ends_with_the_next_heading():
    found = notes("# Private\n- T\n# House\n- U")
    assert [(bool(n.signs), n.fields["tags"]) for n in found] == [
        (True, ["Private"]),
        (False, ["House"]),
    ]


def test_columns_become_fields_and_an_unclear_date_is_kept_as_written():
    first, second = (
        draft_of(note, 0, NOW)
        for note in notes(
            "Note;Kind;Tags;When;Until;Room\n"
            "T;Preference;a, b;25/12/2025 9:30;12/31/2030;Hall\n"
            "U;Garden;;01/02/2025;2030年1月2日;\n"
        )
    )
    assert (first.bank, first.tags, first.details) == (
        "preferences",
        ("a", "b"),
        {"Room": "Hall"},
    )
    assert f"{first.when:%F %R} {first.expires:%F}" == "2025-12-25 09:30 2030-12-31"
    assert (second.tags, second.when, second.details) == (
        ("Garden",),
        NOW,
        {"When": "01/02/2025"},
    )


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (" \n", 1, "empty"),
        ('Note,Private\nT,no\n"U,no\nV,yes', 3, "quote"),
        ("Note,Private\nT,no\nMilk, eggs,yes", 3, "cells"),
        ('[\n"T",\n{"text": "U", "text": "V"}]', 3, "repeated_key"),
        ('{"text": "T", "person": "Sam",\n"person": null}', 2, "repeated_key"),
        ('{"notes": ["T"], "mine": ["U"]}', 1, "other_list"),
        ('Here you are:\n[{"text": "T",\n"person": "Jo"}]', 3, "mixed"),
        ('["T",\n"U"', 2, "syntax"),
        ('["T",\n,]', 2, "syntax"),
        pytest.param("[" * 100_000, 1, "too_deep", id="brackets"),
        pytest.param('"T"\n' + '{"a":' * 252, 2, "too_deep", id="objects"),
        pytest.param("T\n" + "x" * 2 * MAX_ITEM, 2, "too_long", id="line"),
        pytest.param(f'["T",\n"{"x" * 2 * MAX_ITEM}"]', 2, "too_long", id="string"),
        pytest.param(f'[{{"a": [{"1," * MAX_ITEM}]}}]', 1, "too_long", id="item"),
    ],
)
def test_a_mistake_is_named_with_its_line(content, line, cause):
    with pytest.raises(UnreadableError) as raised:
        notes(content)
    assert (raised.value.line, raised.value.cause) == (line, cause)


@seed(7)
@given(st.lists(st.fixed_dictionaries({"text": st.text()}), min_size=1, max_size=4))
def test_json_in_any_layout_keeps_every_character(items):
    lines = "\n".join(json.dumps(item, ensure_ascii=False) for item in items)
    for content in (lines, json.dumps(items), json.dumps({"memories": items})):
        assert texts(content) == [item["text"] for item in items]


@seed(7)
@given(
    st.lists(
        st.sampled_from(
            [
                *'\n\n\n \t,;|"[]{}:-#*=\\',
                "  ",
                "- ",
                "Note",
                "Private",
                "Sam",
                "---",
                "1",
            ]
        ),
        max_size=25,
    )
)
def test_any_text_is_read_or_refused_with_a_cause(parts):
    try:
        found = notes("".join(parts))
        drafts = [draft_of(note, 0, NOW) for note in found]
    except (UnreadableError, ShapeError, RefusedError) as err:
        drafts = [None] if err.args[-1] is not None else ["no cause"]
    assert all(draft is None or draft.text.strip() for draft in drafts)
