"""Reads "when I say bedtime, turn off the lights"."""

import re
from dataclasses import dataclass

from ....language.command_wording import CommandWording
from ....language.mode import Mode, classify
from .rule import MAX_PHRASE

_QUOTES = "\"'„“”‘’「」『』«»"
_EDGES = f"{_QUOTES} ,.:;!，。：；！、"
_QUOTED = re.compile('["„“「『«](.+?)["“”」』»]')
_PAUSE = re.compile(r"[,:;，：；]\s*")
_BETWEEN_WORDS = re.compile(r"\s+|(?<=[\u3400-\u9fff])")


@dataclass(frozen=True, slots=True)
class Teaching:
    """A phrase, and what it is to do in a person's own words."""

    phrase: str
    means: str


def read_teaching(text: str, wording: CommandWording) -> Teaching | None:
    """Return what is taught. "When I say no, I mean it" teaches nothing."""
    patterns = wording.words.data("commands.teaching")
    opening = re.match(patterns["opening"], text.strip(), re.IGNORECASE)
    if opening is None or len(text) > 3 * MAX_PHRASE:
        return None
    rest = text.strip()[opening.end() :].lstrip(" ,:，：")
    if quoted := _QUOTED.match(rest):
        rest = f"{_PAUSE.sub(' ', quoted[1])},{rest[quoted.end() :]}"
    # Speech to text often leaves the comma out, so then try between any two words.
    pauses = [gap.end() for gap in _PAUSE.finditer(rest)]
    head = rest[: pauses[0]] if pauses else rest
    gaps = [gap.end() for gap in _BETWEEN_WORDS.finditer(head)]
    for at in (*pauses, *gaps):
        phrase = _without(patterns["closing"], rest[:at])
        means = _without(patterns["link"], rest[at:])
        order = wording.phrase(means)
        if (
            0 < len(phrase) <= MAX_PHRASE
            and wording.phrase(phrase).tokens
            and (at in pauses or wording.has("verb_first", order))
            and classify(wording, means).mode is Mode.COMMAND
        ):
            return Teaching(phrase, means)
    return None


def steps_of(means: str, wording: CommandWording) -> list[str]:
    """Split "do this and then that" into its orders."""
    joint = wording.words.data("commands.teaching.joint")
    parts = (part.strip(_EDGES) for part in re.split(joint, means, flags=re.IGNORECASE))
    return [part for part in parts if part]


def _without(pattern: str, text: str) -> str:
    return re.sub(pattern, "", text.strip(_EDGES), flags=re.IGNORECASE).strip(_EDGES)
