"""Fixed sentences are heard however their accents are typed."""

import unicodedata

import pytest

from custom_components.keepsake.language.sentences import hear
from custom_components.keepsake.language.words import load_words


@pytest.mark.parametrize(
    "said",
    [
        "não esqueça que o pão está na estação",
        "Nao esqueca que o pão está na estação.",
        "¡NÃO ESQUEÇA, que o pão está na estação!",
        unicodedata.normalize("NFD", "não esqueça que o pão está na estação"),
    ],
)
def test_a_slot_keeps_its_accents(said):
    heard = hear(load_words("pt-BR"), "memory.sentences", said)
    assert (heard.name, heard.slots) == ("remember", {"text": "o pão está na estação"})
