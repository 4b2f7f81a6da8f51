"""A model's wording is kept unless it turns the meaning round."""

import pytest

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.own_words import faithful_wording


@pytest.mark.parametrize(
    ("language", "said", "reworded", "is_kept"),
    [
        ("en", "I don't really like jazz", "Alex likes jazz", False),
        ("en", "I am allergic to nuts", "Alex is not allergic to nuts", False),
        ("es", "nunca he sido alérgica al apio", "Ana es alérgica al apio", False),
        ("en", "I don't think I am allergic to nuts", "Allergic to nuts", False),
        ("de", "ich mag oliven nicht", "Alex mag Oliven", False),
        ("zh-Hans", "我不喜欢橄榄", "Alex喜欢橄榄", False),
        ("de", "ich mag tee aber keinen kaffee", "Alex mag keinen Tee", False),
        ("de", "ich mag tee aber keinen kaffee", "Alex mag keinen Kaffee", True),
        ("en", "i like tea but not coffee", "Alex doesn't like tea", False),
        ("en", "I don't like jazz", "Alex dislikes jazz", True),
        ("en", "I'm vegetarian", "Alex doesn't eat meat", True),
        ("en", "No, the tent is in the loft", "The tent is in the loft", True),
        ("en", "don't ever forget that Sam has piano", "Sam has piano lessons", True),
        ("en", "yes please", "The tent is in the loft", True),
    ],
)
def test_a_not_is_neither_dropped_nor_added(language, said, reworded, is_kept):
    stored = faithful_wording(reworded, [said], load_words(language))
    assert stored == (reworded if is_kept else said)
