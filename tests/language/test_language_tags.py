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
        ("sw", "en"),
        ("*", "en"),
        ("", "en"),
    ],
)
def test_a_tag_gets_the_nearest_language_or_english(tag, expected):
    languages = load_languages()
    assert languages.get(tag) is languages.all[expected]
