"""An elided word is a word of its own, and an English ending is not."""

import pytest

from custom_components.keepsake.language.command_wording import tokenise
from custom_components.keepsake.language.elision import unelided
from custom_components.keepsake.language.word_lists import split


@pytest.mark.parametrize(
    ("text", "apart"),
    [
        ("L'école d’Anne", "L école d Anne"),
        ("dell'acqua", "dell acqua"),
        ("jusqu'à l'hiver", "jusqu à l hiver"),
        ("Sam's at five o'clock, isn't he", "Sam's at five o'clock, isn't he"),
    ],
)
def test_elided_words_are_set_apart(text, apart):
    assert unelided(text) == apart


def test_a_token_ends_at_an_elision_unless_it_may_be_a_password():
    tokens = split("code de l'alarme: l'amour42")
    assert [t.text for t in tokens] == ["code", "de", "l'", "alarme", ":", "l'amour42"]


def test_a_command_is_the_same_with_or_without_the_apostrophe():
    assert tokenise("allume l’entrée") == tokenise("allume l entrée")
