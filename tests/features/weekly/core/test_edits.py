from contextlib import suppress
from copy import deepcopy
from datetime import date, timedelta

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.features.weekly.core.edits import (
    EDITABLE,
    MOST_ITEMS,
    RejectedError,
    Revision,
    read_edit,
)
from custom_components.keepsake.features.weekly.core.week import (
    MOST_PARTS,
    PART_BYTES,
    Source,
    Vocabulary,
    WeekPart,
    split,
)
from custom_components.keepsake.language.words import load_words

TODAY = date(2026, 11, 1)
VOCABULARY = Vocabulary(load_words("en"))
SAID = (
    "Your answers are too long, keep them brief",
    "Play some jazz",
    "More jazz tonight, and 21 degrees",
    "We have to call the plumber",
)
ANA = "person.ana"


class Files:
    def __init__(self, tone="Warm.", users=None):
        self.pages = {
            "soul.json": {"name": "Keepsake", "tone": tone, "core_duty": "Care"},
            "users.json": users or {},
            "insights.json": {"pending_items": ["Call the plumber back"]},
        }
        self.lessons, self.today, self.as_read = [], TODAY, None

    def revision(self):
        as_read = self.as_read or deepcopy(self.pages)
        return Revision(self.pages, self.lessons, as_read, self.today, "Warm.")

    def send(self, raw, person=None):
        sources = {
            f"e{n}": Source(f"id{n}", TODAY - timedelta(n), "interaction", text, person)
            for n, text in enumerate(SAID, 1)
        }
        try:
            self.revision().make(read_edit(raw, WeekPart(person, sources), VOCABULARY))
        except RejectedError as err:
            return err.reason
        return None

    def add(self, field, text, *evidence, person=None, op="add"):
        raw = {"op": op, "field": field, "text": text, "evidence": list(evidence)}
        return self.send(raw, person)


def test_a_supported_edit_is_made_and_other_keys_stay():
    files = Files()

    assert files.add("tone", "Brief answers.", "e1") is None
    assert files.add("interests", "Jazz", "e2", person=ANA) is None

    soul = {"name": "Keepsake", "tone": "Brief answers.", "core_duty": "Care"}
    assert files.pages["soul.json"] == soul
    assert files.pages["users.json"] == {"ana": {"person": ANA, "interests": ["Jazz"]}}
    assert [lesson.evidence for lesson in files.lessons] == [("id1",), ("id2",)]


def test_a_profile_is_found_by_its_person_before_its_name():
    files = Files(users={"ana": {"person": "person.other"}, "mum": {"person": ANA}})
    files.add("interests", "Jazz", "e2", person=ANA)
    assert files.pages["users.json"]["mum"]["interests"] == ["Jazz"]

    files = Files(users={"ana": {"person": "person.other"}})
    files.add("interests", "Jazz", "e2", person=ANA)
    assert files.pages["users.json"]["ana"] == {"person": "person.other"}


@pytest.mark.parametrize(
    ("field", "text", "evidence", "person", "reason"),
    [
        ("name", "Jazz", ["e2"], None, "out_of_reach"),
        ("mission", "Jazz", ["e2"], None, "out_of_reach"),
        ("values", "Jazz", ["e2"], None, "out_of_reach"),
        ("guidelines", "Jazz", ["e2"], None, "out_of_reach"),
        ("habits", "Jazz", ["e2"], None, "out_of_reach"),
        ("restrictions", "Jazz", ["e2"], ANA, "out_of_reach"),
        ("pending_items", "Jazz", ["e2"], ANA, "ownership"),
        ("interests", "Jazz", ["e2"], None, "ownership"),
        ("tone", " ", ["e1"], None, "shape"),
        ("tone", "Brief\u202e", ["e1"], None, "shape"),
        ("tone", "Brief " * 50, ["e1"], None, "size"),
        ("pending_items", "The plumber's password is hunter2", ["e4"], None, "secret"),
        ("tone", "Brief", [], None, "evidence"),
        ("tone", "Brief", ["e1", "e99"], None, "evidence"),
        ("detected_patterns", "Jazz is played", ["e2", "e4"], None, "evidence"),
        ("tone", "Qwerty zxcv", ["e1"], None, "unsupported"),
        ("tone", "They are too", ["e1"], None, "unsupported"),
        ("preferred_temperature", "19 degrees", ["e3"], ANA, "unsupported"),
        ("pending_items", "call the plumber back.", ["e4"], None, "already_there"),
    ],
)
def test_a_bad_edit_is_rejected_with_its_reason(field, text, evidence, person, reason):
    files = Files()

    assert files.add(field, text, *evidence, person=person) == reason
    assert (files.pages, files.lessons) == (Files().pages, [])


def test_a_rule_and_a_tone_that_a_person_wrote_wait_for_approval():
    files = Files(tone="Like a butler.")

    assert files.add("behavior_rules", "Keep answers brief", "e1") is None
    assert files.add("tone", "Brief answers.", "e1") is None

    assert files.pages == Files(tone="Like a butler.").pages
    assert [lesson.to_propose for lesson in files.lessons] == [True, True]


def test_what_a_person_wrote_is_never_replaced_or_removed():
    files = Files(users={"ana": {"preferred_temperature": 20}})

    assert (
        files.add("preferred_temperature", "21 degrees", "e3", person=ANA)
        == files.add("pending_items", "Call the plumber back", "e4", op="remove")
        == "edited_by_hand"
    )
    assert files.add("pending_items", "Plumber", "e4", op="remove") == "not_there"


def test_what_a_person_took_out_is_not_put_back():
    files = Files()
    files.add("interests", "Jazz", "e2", person=ANA)
    files.pages["users.json"]["ana"]["interests"] = []

    assert files.add("interests", "jazz.", "e2", person=ANA) == "edited_by_hand"


def test_the_model_may_take_back_its_own_words():
    files = Files()
    files.add("tone", "Brief answers.", "e1")

    assert files.add("tone", "Brief answers.", "e1", op="remove") is None
    assert files.pages == Files().pages


def test_a_field_edited_during_the_run_is_left_alone():
    files = Files()
    files.as_read = deepcopy(files.pages)
    files.pages["insights.json"]["pending_items"] = []

    assert files.add("pending_items", "Call the plumber back", "e4") == "edited_by_hand"


def test_a_persona_takes_three_edits_a_week_however_often_it_runs():
    files = Files()
    tones = ("Brief", "Brief answers", "Long answers", "Keep it brief")

    assert [files.add("tone", t, "e1") for t in tones] == [None, None, None, "too_many"]
    files.today += timedelta(7)
    assert files.add("tone", tones[3], "e1") is None


def test_a_list_stays_short_by_dropping_the_oldest_learned_item():
    files = Files(users={"ana": {"interests": "Chess"}})
    for letter in "abcdefghijklmnop":
        files.today += timedelta(7)
        assert files.add("interests", f"Jazz {letter}", "e2", person=ANA) is None

    interests = files.pages["users.json"]["ana"]["interests"]
    assert (interests[:2], len(interests)) == (["Chess", "Jazz e"], MOST_ITEMS + 1)


def test_a_learned_open_item_goes_after_four_weeks():
    files = Files()
    files.add("pending_items", "Plumber", "e4")
    files.today += timedelta(28)

    files.revision().drop_stale_items()

    assert files.pages == Files().pages


def test_chinese_edits_are_checked_too():
    vocabulary = Vocabulary(load_words("zh-Hans"))
    part = WeekPart(ANA, {"e1": Source("a", TODAY, "interaction", "放点爵士乐吧", ANA)})
    edit = {"op": "add", "field": "interests", "evidence": ["e1"]}

    assert read_edit(edit | {"text": "喜欢爵士乐"}, part, vocabulary).evidence == ("a",)
    with pytest.raises(RejectedError):
        read_edit(edit | {"text": "喜欢足球"}, part, vocabulary)


JUNK = st.recursive(
    st.none() | st.floats() | st.text(max_size=8) | st.sampled_from(["e1", "Jazz"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner),
    max_leaves=4,
)


@seed(7)
@settings(deadline=None, database=None, max_examples=300)
@given(
    JUNK
    | st.fixed_dictionaries(
        {
            "op": st.sampled_from(["add", "remove"]) | JUNK,
            "field": st.sampled_from([*EDITABLE, "name", "core_duty"]) | JUNK,
            "text": st.just("Jazz") | JUNK,
            "evidence": st.just(["e2", "e3"]) | JUNK,
        }
    ),
    st.sampled_from([None, ANA]),
)
def test_no_answer_reaches_past_its_own_fields(raw, person):
    files, before = Files(), Files().pages
    files.send(raw, person)

    if person:
        files.pages["users.json"].pop("ana", None)
    else:
        files.pages["soul.json"]["tone"] = "Warm."
        with suppress(ValueError):
            files.pages["insights.json"]["pending_items"].remove("Jazz")
        files.pages["insights.json"].pop("detected_patterns", None)
    assert files.pages == before


def test_a_heavy_week_is_split_and_nobody_reads_anothers_words():
    owners = (None, ANA, "person.sam")
    sources = [
        Source(str(n), TODAY, "interaction", f"Sam said {n} " * 60, owners[n % 3])
        for n in range(900)
    ]

    parts, unread = split(sources, {ANA: "Ana Lima", "person.sam": "Sam"})

    assert (len(parts), [part.person for part in parts[:3]]) == (MOST_PARTS, [*owners])
    assert unread > 0
    for part in parts:
        assert sum(len(source.text) for source in part.sources.values()) < PART_BYTES
        seen = {source.person for source in part.sources.values()}
        assert seen == (
            {None, part.person} if part.person == owners[2] else {part.person}
        )
