"""Writes a fact for a prompt as briefly as it can be understood on its own."""

import re
from functools import lru_cache

from homeassistant.util import dt as dt_util

from ..language.word_lists import WordLists, split
from ..language.words import Words, load_languages
from ..memory.records import Memory
from ..memory.texts import shortened
from ..memory.vital import level_of_text
from ..models.prompts import as_data

MAX_LINE = 400
SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？\n])")
_PERSON, _TIME = "first_person", "relative_time"


def fact_line(memory: Memory, owner_name: str | None, *, vital: bool = False) -> str:
    """Quote a fact, with who said it and when only where its meaning needs that."""
    text = memory.text
    if vital and len(text) > MAX_LINE:
        text = " ".join(filter(level_of_text, SENTENCE_END.split(text))) or text
    text = shortened(text, MAX_LINE)
    lists = _lists(load_languages().reading(text))
    needs = {name for token in lists.mark(text, split(text)) for name in token.lists}
    who = memory.speaker or (owner_name if memory.person else None)
    notes = (
        vital and "vital",
        # "Allergic to nuts" has no "I", and must not be taken for someone else's.
        who and (vital or _PERSON in needs) and f"from {as_data(who[:40])}",
        _TIME in needs and f"said {dt_util.as_local(memory.when):%F}",
        memory.inferred and "inferred",
        memory.person and "private",
    )
    noted = ", ".join(note for note in notes if note)
    return f"{as_data(text)} ({noted})" if noted else as_data(text)


@lru_cache(maxsize=8)
def _lists(languages: tuple[Words, ...]) -> WordLists:
    return WordLists(
        {
            name: [
                w for each in languages for w in each.data(f"prompt.{name}").split(",")
            ]
            for name in (_PERSON, _TIME)
        }
    )
