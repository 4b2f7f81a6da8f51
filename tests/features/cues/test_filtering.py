"""What is kept of a weak model's answer."""

import pytest

from custom_components.keepsake.features.cues.asking import instructions
from custom_components.keepsake.features.cues.core.answer import (
    CueSuggestion,
    read_suggestions,
)
from custom_components.keepsake.features.cues.core.filtering import CueFilter
from custom_components.keepsake.language.words import load_languages

FACTS = [
    "The jump leads are in the boot",
    "Priya sees a counsellor at number 14",
    "The tent is in the loft",
]
GOOD = "the car won't start"


def keep(facts, *suggestions, language="en"):
    judge = CueFilter(language, load_languages(), instructions([]))
    return judge.keep(facts, suggestions)


@pytest.mark.parametrize(
    "bad",
    [
        "jump leads in the boot",
        "beneath the boot",
        "going boating",
        "when this fact would matter",
        "what is it?",
        "The car won't start!",
        "driving with Priya",
        "parked outside 14",
        "fetching the tent from the loft",
        "汽车打不着火",
        "машина не заводится",
        "a breakdown " * 10,
        "the wifi password is hunter2!",
    ],
)
def test_a_bad_cue_goes_and_a_good_one_stays(bad):
    (kept,) = keep(FACTS, CueSuggestion(0, "jump leads", (GOOD, bad)))
    assert kept.cues == (GOOD,)


@pytest.mark.parametrize("about", ["tent", "canoe paddles"])
def test_cues_that_the_model_meant_for_something_else_go(about):
    assert keep(FACTS, CueSuggestion(0, about, ("camping trip",))) == []


def test_a_lone_good_cue_among_bad_ones_goes_too():
    cues = (GOOD, "jump leads", "going boating")
    assert keep(FACTS, CueSuggestion(0, "jump leads", cues)) == []


def test_what_is_said_of_most_facts_is_not_believed():
    given = [
        CueSuggestion(place, "", ("looking for advice", cue), vital=True)
        for place, cue in enumerate([GOOD, "feeling low", "camping trip"])
    ]
    assert [(len(each.cues), each.vital) for each in keep(FACTS, *given)] == [
        (1, False)
    ] * 3


@pytest.mark.parametrize(
    ("language", "fact", "cue", "stays"),
    [
        ("en", FACTS[0], "o carro não pega de manhã", False),
        ("en", "Os cabos estão no porta-malas", "o carro não pega de manhã", True),
        ("pt-BR", "Os cabos estão no porta-malas", "when the car is dead", False),
        ("de", "Das Starthilfekabel liegt im Kofferraum", "das Auto ist tot", True),
        ("zh-Hans", "Skoda的搭电线在后备箱", "汽车打不着火", True),
        ("zh-Hans", "搭电线在后备箱", GOOD, False),
        ("ru", "Провода лежат в багажнике Skoda", "машина не заводится", True),
    ],
)
def test_cues_have_to_be_in_the_language_of_the_fact(language, fact, cue, stays):
    assert bool(keep([fact], CueSuggestion(0, "", (cue,)), language=language)) == stays


def test_only_sound_items_of_an_answer_are_read():
    answer = [
        "text",
        {"number": 0, "cues": ["a"]},
        {"number": 3, "cues": ["a"]},
        {"number": 1, "cues": "a"},
        {"number": "2", "cues": [" b\n", None, 4, "b"], "vital": True},
        {"number": 2, "cues": ["c"]},
        {"number": 1, "cues": ["d"], "vital": "Diet"},
    ]
    assert read_suggestions(answer, 2) == [
        CueSuggestion(1, "", ("b",)),
        CueSuggestion(0, "", ("d",), vital=True),
    ]


@pytest.mark.parametrize("answer", [{}, [], {"facts": 3}, {"facts": [{"number": 1}]}])
def test_an_answer_with_no_item_is_the_wrong_shape(answer):
    with pytest.raises(ValueError, match="no cues"):
        read_suggestions(answer, 2)


def test_items_are_found_whatever_they_are_wrapped_in():
    item = {"number": 1, "cues": ["a"]}
    for answer in (item, {"result": [item]}, [{"facts": [item]}]):
        assert read_suggestions(answer, 1) == [CueSuggestion(0, "", ("a",))]
