"""Which language a tag gets."""

import pytest

from custom_components.keepsake.language.words import load_languages


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("en-GB", "en"),
        ("pt", "pt-BR"),
        ("pt_PT", "pt-BR"),
        ("zh-CN", "zh-Hans"),
        ("zh-Hant", "zh-Hans"),
        ("*", "en"),
        ("", "en"),
    ],
)
def test_a_tag_gets_the_nearest_language_or_english(tag, expected):
    languages = load_languages()
    assert languages.get(tag) is languages.all[expected]


@pytest.mark.parametrize(
    ("tag", "limited"), [("sv-FI", "sv"), ("is", "is"), ("no", "nb"), ("sw", "und")]
)
def test_english_only_stands_in_for_a_language_without_a_folder(tag, limited):
    words = load_languages().get(tag)
    assert (words.language, words.limited) == ("en", limited)
