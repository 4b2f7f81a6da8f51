"""Recognises fixed sentences, written in hassil's template syntax."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from hassil import Intents, recognize_all
from hassil.models import MatchEntity

from .spelling import UNACCENTED, in_either_spelling
from .words import Words

# Matching wildcards takes time that grows faster than the text does.
MAX_LENGTH = 600
_SLOT = re.compile(r"\{(\w+)\}")
_EDGES = " \t\n,.;:!?¿¡，。；：！？"


@dataclass(frozen=True, slots=True)
class Heard:
    """A sentence that was recognised."""

    name: str
    slots: dict[str, str]
    """Each `{slot}` of the template, in the speaker's own spelling."""


def hear(words: Words, key: str, text: str) -> Heard | None:
    """Match a text against the names and templates under a key of a language.

    The earliest name wins, and within it the template that leaves least to its slots.
    Accents don't matter.
    """
    text = unicodedata.normalize("NFC", text).strip().replace("’", "'")
    if len(text) > MAX_LENGTH:
        return None
    intents = _compile(words, key)
    order = list(intents.intents)
    found = [
        Heard(
            result.intent.name,
            {name: _as_said(text, slot) for name, slot in result.entities.items()},
        )
        for result in recognize_all(text.translate(UNACCENTED), intents)
    ]
    return min(
        (heard for heard in found if all(heard.slots.values())),
        key=lambda h: (order.index(h.name), sum(map(len, h.slots.values()))),
        default=None,
    )


def _as_said(text: str, slot: MatchEntity) -> str:
    """Return a slot with the punctuation that matching took out of it."""
    said = text[slice(*slot.text_span)] if slot.text_span else slot.text
    return said.strip(_EDGES)


def _plain(words: Words, template: str) -> str:
    variants = words.data("times.variants")
    return in_either_spelling(template, variants).translate(UNACCENTED)


@lru_cache(maxsize=128)
def _compile(words: Words, key: str) -> Intents:
    templates: dict[str, list[str]] = words.data(key)
    slots = {s for group in templates.values() for t in group for s in _SLOT.findall(t)}
    return Intents.from_dict(
        {
            "language": words.language,
            "settings": {"ignore_whitespace": not words.data("common.spaced")},
            "intents": {
                name: {"data": [{"sentences": [_plain(words, t) for t in group]}]}
                for name, group in templates.items()
            },
            "lists": {slot: {"wildcard": True} for slot in slots},
            "expansion_rules": {
                name: _plain(words, rule)
                for name, rule in words.data("common.expansions").items()
            },
        }
    )
