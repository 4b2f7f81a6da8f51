from functools import cache

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.language.command_wording import CommandWording
from custom_components.keepsake.language.mode import classify
from custom_components.keepsake.language.words import load_words


@cache
def wording(language):
    return CommandWording(load_words(language))


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", "movie time", "Hey, MOVIE TIME please!"),
        ("en", "dim the lamp to 20%", "Could you please dim the lamp to 20 %? Thanks."),
        ("en", "it's bedtime", "It’s bedtime…"),
        ("zh-Hans", "打开客厅的灯", "麻烦你帮我打开一下客厅的灯，好吗？"),
        ("zh-Hans", "亮度调到50", "可以亮度调到５０吗？"),
        ("pt-BR", "hora do filme", "Hora do filme, por favor. Obrigada!"),
    ],
)
def test_case_punctuation_and_politeness_make_no_difference(language, one, other):
    varied = wording(language).phrase(other)
    assert varied.key == wording(language).phrase(one).key
    assert not varied.question


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", "turn it on", "don't turn it on"),
        ("en", "no, lights on", "no lights on"),
        ("en", "freezer to 5", "freezer to -5"),
        ("en", "freezer to 5", "freezer to −5"),
        ("en", "volume 5", "volume +5"),
        ("en", "volume 5", "volume-5"),
        ("en", "freezer to 5", "freezer to \u20115"),
        ("zh-Hans", "灯关掉", "那个灯关掉"),
        ("en", "volume 5", "volume .5"),
        ("en", "volume", "volume -"),
        ("en", "heating 21.5", "heating 215"),
        ("en", "heating 20°C", "heating 20°F"),
        ("en", "fan 2", "fan 2%"),
        ("en", "lights 🔴", "lights 🔵"),
        ("zh-Hans", "调到5度", "调到-5度"),
        ("zh-Hans", "开灯", "开灯吗"),
        ("zh-Hans", "开灯", "请不要开灯"),
        ("pt-BR", "luz da avó", "luz da avô"),
    ],
)
def test_negation_numbers_signs_and_units_are_kept(language, one, other):
    assert wording(language).phrase(one).key != wording(language).phrase(other).key


def test_courtesy_alone_is_still_a_phrase():
    assert wording("en").phrase("Thank you!").key == "thank you"


@seed(8)
@settings(deadline=None, database=None)
@given(st.sampled_from(["en", "zh-Hans", "pt-BR"]), st.text())
def test_any_text_is_read_the_same_with_space_around_it(language, text):
    reader = wording(language)
    assert reader.phrase(f"  {text}\n") == reader.phrase(text)
    assert classify(reader, text).in_chat is False
