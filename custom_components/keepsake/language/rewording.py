"""Text in the home's language that can be said again in a reader's own."""

import logging
from collections.abc import Callable, Iterable
from typing import Self

from .words import Words

_LOGGER = logging.getLogger(__name__)


class Rewordable(str):
    """A text that remembers how it was made. Other languages cost nothing until asked.

    Whatever is cut from it, joined to it, copied or stored is plain text, which stays
    in the language that it has.
    """

    __slots__ = ("say", "words")
    say: Callable[[Words], str]
    words: Words

    def __new__(cls, words: Words, say: Callable[[Words], str]) -> Self:
        """Say it in these words."""
        text = super().__new__(cls, say(words))
        text.words, text.say = words, say
        return text

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def reworded(text: str, words: Words) -> str:
    """Return a text in a language or, if it can't be put into that, as it is."""
    if isinstance(text, Rewordable) and text.words is not words:
        try:
            return str(text.say(words))
        except Exception:
            _LOGGER.exception("A text could not be put into %s", words.tag)
    return str(text)


def rewordable(words: Words, key: str, /, **values: object) -> Rewordable:
    """Fill in a message. Values that are rewordable follow its language."""

    def say(words: Words) -> str:
        filled = {
            name: reworded(value, words) if isinstance(value, Rewordable) else value
            for name, value in values.items()
        }
        return words.say(key, **filled)

    return Rewordable(words, say)


def joined(words: Words, separator: str, texts: Iterable[str]) -> Rewordable:
    """Join texts, and keep them rewordable."""
    parts = tuple(texts)
    return Rewordable(words, lambda w: separator.join(reworded(p, w) for p in parts))
