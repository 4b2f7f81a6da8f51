"""Why something can't be done, kept apart from the language it is told in."""

import logging
from collections.abc import Awaitable

from ..language.words import Words

_LOGGER = logging.getLogger(__name__)


class Note:
    """A message's key in the language files, with the values that fill it."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def say(self, words: Words) -> str:
        """Put it into words, with any notes among its values."""
        values = {
            name: value.say(words) if isinstance(value, Note) else value
            for name, value in self.values.items()
        }
        return words.say(self.key, **values)


class Refused(Exception):  # noqa: N818
    """Nothing was done, for reasons that a person or a model can act on."""

    def __init__(self, *notes: Note) -> None:
        super().__init__(", ".join(note.key for note in notes))
        self.notes = notes

    def say(self, words: Words) -> str:
        """Give each reason once, a line each."""
        return "\n".join(dict.fromkeys(note.say(words) for note in self.notes))


async def async_attempt(words: Words, work: Awaitable[None]) -> str | None:
    """Return why some work failed, or None if it didn't."""
    try:
        await work
    except Refused as err:
        return err.say(words)
    except Exception as err:
        _LOGGER.exception("A proposal could not be applied or undone")
        return words.say("approvals.unexpected", error=type(err).__name__)
    return None


def refuse_decision(reason: str, /, **values: object) -> Refused:
    """Make a refusal from a message under `approvals.refused`."""
    return Refused(Note(f"approvals.refused.{reason}", **values))


def refuse(reason: str, /, **values: object) -> Refused:
    """Make a refusal from a message under `automations.refused`."""
    return Refused(Note(f"automations.refused.{reason}", **values))
