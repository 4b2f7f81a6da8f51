"""What languages with compounds, two spellings and a verb at the end rely on."""

import pytest

from custom_components.keepsake.language.phrases import Grammar
from custom_components.keepsake.language.spelling import load_numbers
from custom_components.keepsake.language.word_lists import WordLists, split
from custom_components.keepsake.memory.spoken_numbers import Numbers

LISTS = WordLists({"compounds": ["code", "schloss"], "whole": ["barcode"]})


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("Fahrradschloss-Code", ["Fahrrad", "schloss", "Code"]),
        ("Barcode", ["Barcode"]),
        ("Code", ["Code"]),
        ("Decode", ["Decode"]),
        ("Sommer42code", ["Sommer42code"]),
    ],
)
def test_a_compound_is_split_before_a_listed_ending(word, parts):
    tokens = list(LISTS.mark(word, split(word)))
    assert [token.text for token in tokens] == parts
    assert [word[token.start : token.end] for token in tokens] == parts


@pytest.mark.parametrize("text", ["für dreißig", "fuer dreissig", "fur fuenf"])
def test_a_letter_may_be_written_as_two(text):
    variants = ["üue", "ßss"]
    rules = dict.fromkeys(("cardinal", "ordinal", "year"), ("spellout-numbering",))
    numbers = load_numbers({"language": "de"} | rules, variants)
    grammar = Grammar({}, numbers, variants)
    (found,) = grammar.compile("für {1..99:n}{place=Büro}").whole(grammar.scan(text))
    assert found.get("place") == "Büro"
    assert found.get("n") == (5 if "nf" in text else 30)


@pytest.mark.parametrize(
    ("word", "lists"),
    [
        ("viertausendachthundertzwölf", {"number", "number3", "number4"}),
        ("achthundertvier", {"number", "number3"}),
        ("jahrhundert", set()),
    ],
)
def test_a_number_may_be_one_word(word, lists):
    digits = {"vier": 4, "acht": 8, "zwölf": 12, "hundert": "00", "tausend": "000"}
    (token,) = Numbers(digits, {}).join(word, split(word))
    assert token.lists == lists
