"""Draws Portuguese commands from HA's own sentence templates: the data has none."""

import re
from random import Random

from hassil import Intents
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    RuleReference,
    TextChunk,
)
from hassil.intents import TextSlotList
from home_assistant_intents import get_intents

from .sentences import Corpus, Sentence

_NAMES = {
    "name": ["abajur", "luz do teto", "ventilador", "TV", "cortina"],
    "area": ["sala", "cozinha", "quarto"],
    "floor": ["térreo", "segundo andar"],
    "timer_command": ["apague a luz"],
}


def draw_sentences(language: str, each: int, seed: int) -> Corpus:
    """Draw some sentences for each built-in intent."""
    intents, random = Intents.from_dict(get_intents(language)), Random(seed)

    def draw(part: Expression, rules: dict) -> str:
        if isinstance(part, TextChunk):
            return part.original_text or part.text
        if isinstance(part, Alternative):
            return draw(random.choice(part.items), rules)
        if isinstance(part, Group):
            return "".join(draw(item, rules) for item in part.items)
        if isinstance(part, RuleReference):
            return draw(rules[part.rule_name].expression, rules)
        assert isinstance(part, ListReference)
        if isinstance(known := intents.slot_lists.get(part.list_name), TextSlotList):
            return draw(random.choice(known.values).text_in, rules)
        ranged = hasattr(known, "start") or part.is_inline_range
        return random.choice(_NAMES.get(part.list_name, ["30" if ranged else "pizza"]))

    drawn = {}
    for name, intent in sorted(intents.intents.items()):
        for data in random.choices(intent.data, k=each):
            rules = intents.expansion_rules | data.expansion_rules
            text = draw(random.choice(data.sentences).expression, rules)
            text = re.sub(r"\s+", " ", text).strip()
            drawn[text] = Sentence(text, name)
    return Corpus(f"HA's templates ({language})", language, list(drawn.values()))
