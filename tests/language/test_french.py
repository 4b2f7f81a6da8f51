"""What French does that the conformance suite has no key for."""

import pytest

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.secrets import MASK, redact


@pytest.mark.parametrize(
    ("lead", "value"),
    [
        ("le mot de passe Zalando est", "tournesol"),
        ("le mot de passe est", "le petit prince"),
        ("le mot de passe du wifi est", "l'amour42"),
        ("le code du portail c'est le", "4821"),
        ("le digicode est", "12A45"),
        ("le code de la porte c'est le", "4821B"),
        ("le code de l'immeuble c'est", "quatre-vingt-dix-sept vingt et un"),
        ("code de la carte bleue", "1234"),
    ],
)
def test_a_secret_is_masked_whole(lead, value):
    assert redact(f"{lead} {value}") == f"{lead} {MASK}"


@pytest.mark.parametrize(
    "text",
    [
        "le code postal est le 75011",
        "le mot de passe Zalando est trop long",
        "le mot de passe est celui de la box",
        "l'alarme est à 7h30",
    ],
)
def test_talk_of_a_secret_is_left_alone(text):
    assert redact(text) == text


@pytest.mark.parametrize(
    ("text", "is_order"),
    [
        ("n'enregistre pas ça", True),
        ("enregistre pas ça", True),
        ("je pars en juin ne retiens pas ça", True),
        ("entre nous ne garde pas ça", True),
        ("je ne retiens pas ça", False),
        ("la caméra n'enregistre rien", False),
        ("n'enregistre pas le film", False),
        ("mets la lampe en off", False),
    ],
)
def test_an_order_not_to_store_has_no_subject(text, is_order):
    assert bool(load_words("fr").find("discretion.patterns.off", text)) is is_order
