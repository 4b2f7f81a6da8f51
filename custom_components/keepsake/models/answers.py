"""Takes what was asked for out of a model's answer, or raises ValueError."""

import re
from typing import Any

from ..memory.reading import read_json
from ..memory.texts import printable

MAX_ANSWER = 64_000

_THINKING = re.compile(r"\A.*</think>", re.DOTALL)
_FENCED = re.compile(r"```[a-zA-Z]*\s*+(.*?)```", re.DOTALL)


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
    return read_json(text[opening.start() : end + 1].encode()).data


def _unwrapped(answer: str) -> str:
    if len(answer) > MAX_ANSWER:
        raise ValueError("too long")
    text = _THINKING.sub("", printable(answer)).strip()
    if not text or text.startswith("<think>"):
        raise ValueError("empty")
    return text
