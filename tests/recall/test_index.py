from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.memory.audience import HOUSEHOLD, Audience
from custom_components.keepsake.memory.records import Bank
from tests.recall.household import NOW, fact, found, index_of, scores, turn

SAM = Audience("person.sam")


@pytest.mark.parametrize(
    ("language", "texts", "query"),
    [
        ("en", ["The spare keys are in the shed", "The cat is ill"], "where's my key?"),
        ("pt-BR", ["As chaves estão no galpão", "O gato está mal"], "cadê a chave?"),
        ("zh-Hans", ["备用钥匙在车库里", "我的猫生病了"], "我的钥匙在哪里？"),
    ],
)
def test_keywords_find_a_fact_and_nothing_else(language, texts, query):
    index = index_of(fact("keys", texts[0]), fact("cat", texts[1]), language=language)
    assert found(index, query) == ["keys"]


def test_a_passing_word_in_old_talk_is_cut_off_unless_the_cut_off_is_off():
    index = index_of(turn("t", "It was my turn to pay for the meal"))
    assert found(index, "turn off the kitchen lights") == []
    assert found(index, "turn off the kitchen lights", min_relevance=0) == ["t"]


def test_talk_that_holds_every_word_is_found_however_common_the_word():
    index = index_of(*(turn(str(n), f"Parcel {n}") for n in range(45)))
    assert len(found(index, "parcel")) == 10


def test_talk_that_holds_most_of_the_words_is_found():
    index = index_of(turn("t", "The orchard gate sticks"))
    assert found(index, "What is wrong with the orchard gate?") == ["t"]


def test_stop_words_match_only_with_the_cut_off_off():
    index = index_of(fact("f", "To be or not to be"))
    assert found(index, "to be") == []
    assert found(index, "to be", min_relevance=0) == ["f"]


def test_tags_and_a_banks_own_fields_are_searched():
    details = {"solution": "Bleed the radiator", "notes": [{"text": "valve"}], "n": 3}
    index = index_of(
        fact("e", "Cold room", bank=Bank.EXPERIENCE, details=details, tags=("winter",))
    )
    assert [found(index, q) for q in ("radiator", "valve", "winter")] == [["e"]] * 3


def test_banks_expiry_fading_and_the_limit_narrow_a_search():
    index = index_of(
        fact("fact", "tea"),
        fact("liking", "tea", bank=Bank.PREFERENCES, faded=True),
        fact("expired", "tea", expires=NOW),
    )
    assert set(found(index, "tea")) == {"fact", "liking"}
    assert found(index, "tea", banks=[Bank.PREFERENCES]) == ["liking"]
    assert found(index, "tea", include_faded=False) == ["fact"]
    assert len(found(index, "tea", limit=1)) == 1


def test_of_equal_matches_the_newer_comes_first():
    index = index_of(fact("old", "tea"), fact("new", "tea", when=NOW), fact("o", "tea"))
    assert found(index, "tea")[0] == "new"


def test_the_old_wording_finds_the_correction():
    index = index_of(
        fact("old", "We drive a Volvo", replaced_by="new"),
        fact("new", "We drive a Kia now", replaces="old"),
    )
    assert found(index, "Volvo") == found(index, "drive") == ["new"]


@pytest.mark.parametrize("successor", ["private", "gone", "old"])
def test_a_replaced_fact_leads_nowhere_that_cannot_be_shown(successor):
    index = index_of(
        fact("old", "We drive a Volvo", replaced_by=successor),
        fact("private", "I drive a Kia", person="person.sam"),
    )
    assert found(index, "Volvo", min_relevance=0) == []


def test_the_turn_behind_a_corrected_fact_is_held_back():
    old = fact("old", "Bin day is Monday", derived_from=("said",))
    index = index_of(turn("said", "Bin day is Monday"), old)
    assert "said" in found(index, "bin day")
    index.add(replace(old, replaced_by="new"))
    index.add(fact("new", "Bin day is Friday"))
    assert found(index, "bin day") == ["new"]


def chat(*texts, **fields):
    return [
        turn(f"t{n}", text, when=NOW + timedelta(minutes=n), **fields)
        for n, text in enumerate(texts)
    ]


def test_an_answer_is_found_by_its_question_in_whatever_order_they_came():
    turns = chat("Hi", "Which plumber did you call?", "Mr Okafor", conversation_id="c")
    others = [turn("other", "Mr Smith", conversation_id="d")]
    result = scores(index_of(*turns, *others), "plumber", min_relevance=0)
    assert result["t2"] > result["t0"]
    assert "other" not in result
    backwards = index_of(*others, *reversed(turns))
    assert scores(backwards, "plumber", min_relevance=0) == result


@pytest.mark.parametrize("name", ["Sam", "sam", "Sam Lee"])
def test_naming_a_speaker_favours_what_they_said(name):
    index = index_of(
        turn("sam", "I planted roses", speaker="Sam Lee"),
        turn("alex", "Sam, I planted roses", speaker="Alex"),
    )
    assert found(index, f"What did {name} plant?")[0] == "sam"


def test_a_named_speaker_is_encoded_in_the_first_person():
    index = index_of(
        turn("a", "Hello", speaker="Will"),
        turn("b", "Hello", speaker="Kim", person="person.sam"),
    )
    assert index.rephrase("Is Will's car at Kim's?", HOUSEHOLD) == "Is my car at Kim's?"
    assert index.rephrase("what will Kim eat", SAM) == "what will I eat"
    assert index.rephrase("Is William in?", SAM) == "Is William in?"


def test_a_name_counts_however_common_it_is():
    about_sam = [fact(f"s{n}", f"Sam has hobby {n}") for n in range(60)]
    index = index_of(*about_sam, fact("sam", "Sam swims"), fact("kim", "Kim swims"))
    result = scores(index, "Where does Sam swim?")
    assert result["sam"] > result["kim"] + 0.04


def test_a_date_in_the_question_picks_that_day_in_the_homes_time_zone():
    tuesday = NOW.replace(day=10, hour=0, minute=30)
    index = index_of(
        turn("monday", "We had soup", when=tuesday - timedelta(hours=1)),
        turn("tuesday", "We had soup", when=tuesday),
        turn("wednesday", "We had soup", when=tuesday + timedelta(days=1)),
    )
    assert found(index, "soup last Tuesday") == ["tuesday", "wednesday", "monday"]


def test_a_day_is_recalled_as_a_whole_only_when_that_is_asked():
    index = index_of(turn("today", "The boiler is noisy", when=NOW), turn("old", "Hi"))
    assert found(index, "What did we talk about today?") == ["today"]
    assert found(index, "Will it rain today?") == []


def test_a_date_that_a_fact_mentions_is_a_keyword():
    index = index_of(fact("f", "Bins go out on Tuesday"))
    assert found(index, "what is on Tuesday?") == ["f"]


def test_asking_when_favours_a_turn_that_says_when():
    index = index_of(turn("a", "I ran yesterday"), turn("b", "I ran far", when=NOW))
    assert found(index, "When was it I ran?")[0] == "a"


TEXTS = st.lists(
    st.sampled_from(["tea", "Sam", "milk", "the", "yesterday", "猫", "?"]), min_size=1
).map(" ".join)
MEMORIES = st.builds(
    fact,
    st.sampled_from("abcdefgh"),
    TEXTS,
    bank=st.sampled_from([Bank.FACTS, Bank.HISTORY]),
    person=st.sampled_from([None, "person.sam", "person.alex"]),
    speaker=st.sampled_from([None, "Sam"]),
    conversation_id=st.just("c"),
    cues=st.lists(TEXTS, max_size=2).map(tuple),
)


@seed(3)
@settings(deadline=None)
@given(st.lists(MEMORIES | st.sampled_from("abcdefgh"), max_size=25), TEXTS)
def test_neither_others_memories_nor_removed_ones_leave_a_trace(steps, query):
    index, left = index_of(), {}
    for number, step in enumerate(steps):
        if isinstance(step, str):
            index.remove(step)
            left.pop(step, None)
        else:
            left[step.id] = replace(step, when=NOW + timedelta(minutes=number * 7 % 25))
            index.add(left[step.id])
    clean = index_of(*(memory for memory in left.values() if SAM.sees(memory.person)))
    assert len(index) == len(left)
    assert scores(index, query, audience=SAM, min_relevance=0) == pytest.approx(
        scores(clean, query, audience=SAM, min_relevance=0)
    )


@seed(3)
@settings(deadline=None)
@given(st.text(), st.text(max_size=8))
def test_any_query_and_any_speaker_give_scores_in_order(query, speaker):
    index = index_of(turn("t", query, speaker=speaker), fact("f", f"{speaker} tea"))
    index.rephrase(query + speaker, HOUSEHOLD)
    result = list(scores(index, query + speaker, min_relevance=0).values())
    assert result == sorted(result, reverse=True)
    assert all(0 <= score <= 1 for score in result)
