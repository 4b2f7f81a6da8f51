"""Takes what was asked for out of a model's answer, or raises ValueError."""

import re
from typing import Any

from ..memory.texts import printable
from ..storage.reading import read_json
from .thinking import is_still_thinking, without_thinking

MAX_ANSWER = 64_000

_FENCED = re.compile(r"```[a-zA-Z]*\s*+(.*?)```", re.DOTALL)


class CutOffError(ValueError):
    """The answer stops before its end."""


def plain_text(answer: str, limit: int) -> str:
    """Return prose of at most `limit` characters, without Markdown's marks."""
    text = _unwrapped(answer)
    if text[0] in "{[" or "```" in text or not re.search(r"[^\W\d_]", text):
        raise ValueError("not prose")
    if len(text) > limit:
        raise ValueError("too long")
    return re.sub(r"\*\*|^#+ +", "", text, flags=re.MULTILINE)


def json_value(answer: str) -> Any:
    """Return the JSON in an answer, fenced or amid talk, but never cut off."""
    text = _unwrapped(answer)
    if text[0] not in "{[" and (fenced := _FENCED.search(text)):
        text = fenced[1]
    if not (opening := re.search(r"[{\[]", text)):
        raise ValueError("no JSON")
    end = text.rfind("}" if opening[0] == "{" else "]")
    try:
        return read_json(text[opening.start() : end + 1].encode()).data
    except ValueError as err:
        if sum(map(text.count, "{[")) > sum(map(text.count, "}]")):
            raise CutOffError from err
        raise


def _unwrapped(answer: str) -> str:
    if len(answer) > MAX_ANSWER:
        raise ValueError("too long")
    if not (text := without_thinking(printable(answer)).strip()):
        raise CutOffError if is_still_thinking(answer) else ValueError("empty")
    return text
