"""Tells talk that says something from a bare question, a yes or a thank-you."""

import re

from ...language.words import Words

_CLAUSE = re.compile(r"[^.!?;,。！？；，\n]+[.!?;,。！？；，]*")
_LONGEST = 200


def is_scrap(words: Words, text: str) -> bool:
    """Tell whether a turn states nothing. A long question usually tells something."""

    def has(pattern: str, part: str) -> bool:
        return words.find(f"learning.patterns.{pattern}", part) is not None

    if len(text) > _LONGEST or has("aside", text):
        return False
    clauses = [c.strip() for c in _CLAUSE.findall(text) if not has("courtesy", c)]
    return all(
        (clause.endswith(("?", "？")) or has("asking", clause))
        and not has("not_asked", clause)
        and not has("long_question", clause)
        for clause in clauses
    )
