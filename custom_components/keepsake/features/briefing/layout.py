"""Lays a briefing's sections out, to be read or to be heard."""

import re
from collections.abc import Sequence

from ...channels.briefing_section import MAX_NOTES, BriefingSection
from ...language.words import Words
from ...memory.texts import shortened

MAX_LINE = 160
_MAX_VERBATIM_LINE = 600
_ROOM = 850
"""For what isn't verbatim, in characters: about 150 words of English."""
_LOOKING_BACK = 30
"""Sections of a lower rank need doing or lie ahead, and precede a model's text."""
_MOST_SPOKEN = 5
_SENTENCE_END = re.compile(r"(?<=[.!?])(?=\s)|(?<=[。！？\n])")


def written(
    words: Words, sections: Sequence[BriefingSection], worded: str | None
) -> str:
    """Return lists under headings. A model's text stands for what isn't verbatim."""
    if worded is None:
        return "\n\n".join(_listed(words, sections))
    verbatim = [section for section in sections if section.verbatim]
    lists = _listed(words, verbatim)
    lists.insert(sum(section.rank < _LOOKING_BACK for section in verbatim), worded)
    return "\n\n".join(lists)


def without_all_clear(words: Words, worded: str) -> str | None:
    """Drop a model's sentences that say that all is well. None if that was all."""
    sentences = _SENTENCE_END.split(worded)
    kept = (each for each in sentences if not words.find("briefing.all_clear", each))
    return "".join(kept).strip() or None


def one_liner(words: Words, quiet: str, sections: Sequence[BriefingSection]) -> str:
    """Return the line for a day with no news."""
    kept = [line for section in sections if section.always for line in section.lines]
    return words.say("briefing.spoken.gap").join([quiet, *kept])


def spoken(words: Words, sections: Sequence[BriefingSection]) -> str:
    """Return plain sentences, with no bullets or line breaks for a voice to trip on."""
    gap, stop = words.say("briefing.spoken.gap"), words.say("briefing.spoken.stop")
    said = []
    for section in sections:
        lines = [_cut(section, line) for line in section.lines[:_MOST_SPOKEN]]
        if more := len(section.lines) - len(lines):
            lines.append(words.say("briefing.more", count=more))
        said += lines if section.always else [section.heading, *lines]
    ends = tuple(words.data("briefing.spoken.ends"))
    return gap.join(line if line.endswith(ends) else line + stop for line in said)


def _cut(section: BriefingSection, line: str) -> str:
    return shortened(line, _MAX_VERBATIM_LINE if section.verbatim else MAX_LINE)


def _listed(words: Words, sections: Sequence[BriefingSection]) -> list[str]:
    """Those that aren't verbatim take turns at the room that there is."""
    shown: list[list[str]] = [[] for _ in sections]
    room = _ROOM - sum(len(section.heading) for section in sections)
    for position in range(MAX_NOTES):
        for section, lines in zip(sections, shown, strict=True):
            if len(lines) == position < len(section.lines):
                line = _cut(section, section.lines[position])
                if section.verbatim or len(line) <= room or not position:
                    lines.append(line)
                    room -= len(line)
    for section, lines in zip(sections, shown, strict=True):
        if more := len(section.lines) - len(lines):
            lines.append(words.say("briefing.more", count=more))
    return [
        "\n• ".join([section.heading, *lines])
        for section, lines in zip(sections, shown, strict=True)
    ]
