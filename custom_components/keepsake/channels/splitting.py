"""Cuts a long text into messages."""

import re

_BREAKS = (
    re.compile(r"""[.!?…]["'”’)]*\s|[。！？]["”’）]*|\n"""),
    re.compile(r"\s|[，、；]"),
)


def split_text(text: str, limit: int) -> list[str]:
    """Cut at sentence ends. `limit` is in UTF-16 units, as Telegram counts."""
    parts = []
    text = text.strip()
    while text:
        head = (
            text[:limit].encode("utf-16-le")[: limit * 2].decode("utf-16-le", "ignore")
        )
        cut = len(head)
        for pattern in _BREAKS if cut < len(text) else ():
            if ends := [match.end() for match in pattern.finditer(head)]:
                cut = ends[-1]
                break
        parts.append(text[:cut].rstrip())
        text = text[cut:].lstrip()
    return parts
