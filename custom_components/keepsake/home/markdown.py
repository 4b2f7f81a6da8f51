"""Keeps text from being read as markup where Home Assistant renders Markdown."""

import re

# An underscore inside a word, as in an entity id, means nothing to Markdown.
_MARKUP = re.compile(r"[\\`*\[\]<>&~|#]|(?<![^\W_])_|_(?![^\W_])")


def escape(text: str) -> str:
    """Return Markdown that shows exactly this text."""
    return _MARKUP.sub(r"\\\g<0>", text)
