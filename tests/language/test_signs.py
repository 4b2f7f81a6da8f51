"""A home reads only its own languages, and any that a text shows signs of."""

import pytest

from custom_components.keepsake.language.words import load_languages, load_words
from custom_components.keepsake.memory.sensitivity import may_be_private


def reading(text):
    return {words.language for words in load_languages().reading(text)}


@pytest.mark.parametrize(
    "text", ["The tent is in the shed", "The Le Creuset pan is in the van", "Milk"]
)
def test_english_takes_up_no_other_language(text):
    assert reading(text) == {"en"}


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Ich bin nicht zu Hause", "de"),
        ("the guest Passwort is on the fridge", "de"),
        ("It is late. Je suis à la maison avec mon fils.", "fr"),
        ("帐篷", "zh-Hans"),
    ],
)
def test_a_text_shows_its_language(text, language):
    assert language in reading(text)


@pytest.mark.usefixtures("in_use")
def test_a_language_that_is_in_use_reads_everything(tag):
    assert reading("Milk") == {"en", tag}


def test_privacy_goes_by_the_language_that_fits_best():
    assert may_be_private(load_words("en"), "ich bin schwanger")
    assert not may_be_private(load_words("it"), "mia madre prende l'insulina")
