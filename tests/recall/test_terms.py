import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from custom_components.keepsake.recall.terms import terms


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", "Running dogs", "runs dog"),
        ("en-GB", "Café", "cafe"),
        ("en", "ＷＩＦＩ", "wifi"),
        ("pt-BR", "os gatos comeram", "os gato comer"),
        ("pt-BR", "manhã", "MANHA"),
        ("pt-BR", "limões", "limão"),
        ("de", "Straßen", "strasse"),
        ("pl", "Łódź", "lodz"),
        ("nb", "bilene", "bil"),
        ("ru", "новый", "новая"),
        ("zh-Hans", "lights", "light"),
    ],
)
def test_forms_of_a_word_are_one_term(language, one, other):
    assert terms(one, language) == terms(other, language)


def test_unspaced_scripts_give_characters_and_pairs():
    assert terms("小猫叫Tom。", "zh-Hans") == ["小", "猫", "叫", "小猫", "猫叫", "tom"]
    assert terms("パン", "ja") == ["パ", "ン", "パン"]


def test_vowel_signs_stay_in_their_word():
    assert terms("बत्ती बंद", "xx") == ["बत्ती", "बंद"]


@seed(3)
@given(st.text(st.characters(max_codepoint=127)), st.text(max_size=5))
def test_plain_text_has_the_same_terms_beside_other_text(text, language):
    assert terms(f"{text} 猫", language) == [*terms(text, language), "猫"]
