"""Sorts what goes wrong into five classes, and words Keepsake's own refusals."""

import re
from enum import StrEnum

from homeassistant.helpers import llm

from ..language.words import Words


class Failure(StrEnum):
    """Why something failed."""

    ARGUMENT = "argument"
    PERMISSION = "permission"
    ENVIRONMENT = "environment"
    NETWORK = "network"
    RESULT = "result"


# A tool's error reaches the chat log as a class name and an English text, no more.
_SIGNS = {
    Failure.PERMISSION: (
        r"unauthori[sz]ed|forbidden|permission|not.?allowed|not.?exposed|not_yours"
        r"|reason\.assistant|authenticat|api.key|\b40[13]\b|^secret|^off_record"
        r"|^private_"
    ),
    Failure.NETWORK: (
        r"time.?out|timed.out|connect|unreachable|network|protocol|payload"
        r"|incomplete|readerror|\b50[234]\b"
    ),
    Failure.ARGUMENT: (
        r"invalid|matchfailed|validation|slot|_field|^unknown_|^too_long|^ambiguous"
        r"|^already_|tool .* not found|\b400\b"
    ),
    Failure.RESULT: r"no.response|unable to get response|json|parse",
}


def classify(error: str) -> Failure:
    """Class an error by its name and text."""
    text = error[:1_000].lower()
    found = (kind for kind, signs in _SIGNS.items() if re.search(signs, text))
    return next(found, Failure.ENVIRONMENT)


def failure_of(result: llm.ToolResult | None) -> Failure | None:
    """Tell how a tool failed, if it did. Some say so only in their data."""
    if result is None:
        return Failure.RESULT
    data = result.data
    if result.error or data.get("success") is False:
        return classify(f"{data.get('error')} {data.get('error_text')}")
    if data.get("response_type") == "error" or missed_targets(result):
        return Failure.RESULT
    return None


def missed_targets(result: llm.ToolResult) -> list[str]:
    """Name the devices that an intent reached for and failed on."""
    if not isinstance(result.data, llm.IntentResponseDict):
        return []
    return [target.name for target in result.data.original.failed_results]


def excuse(words: Words, error: str) -> str:
    """Say why Keepsake refused or failed, given the error's key."""
    key = error if has_excuse(words, error) else "other"
    return words.say(f"dialogue.excuses.{key}")


def has_excuse(words: Words, error: str) -> bool:
    """Tell whether an error has words of its own."""
    return error in words.data("dialogue.excuses")
