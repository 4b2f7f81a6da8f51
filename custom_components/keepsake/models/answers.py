"""Takes what was asked for out of a model's answer, or raises ValueError."""

import re
from typing import Any

from ..memory.texts import printable
from ..storage.reading import read_json

MAX_ANSWER = 64_000

_TAG = r"(?:think|thinking|thought|reasoning)"
_OPENS = re.compile(rf"<{_TAG}>|\[THINK\]", re.IGNORECASE)
_CLOSES = re.compile(rf"</{_TAG}>|\[/THINK\]", re.IGNORECASE)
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
    *closed, last = _CLOSES.split(printable(answer))
    # Where the opening tag is missing, the model's template had written it.
    said = [piece[: at.start()] for piece in closed if (at := _OPENS.search(piece))]
    last, *unfinished = _OPENS.split(last)
    if not (text := "".join([*said, last]).strip()):
        raise CutOffError if unfinished else ValueError("empty")
    return text
