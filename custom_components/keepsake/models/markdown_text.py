"""Turns a model's Markdown into text that can be spoken, or shown as it is."""

import re

_FENCE = re.compile(r"\s*(?:```|~~~)[\w+-]*\s*")
_RULE = re.compile(r"\s*+(?:(?:[-*_=] ?){3,}|(?=[^|]*\|)[|: ]*+-[-|: ]*)")
_QUOTE = re.compile(r"^ {0,3}(?:> ?)+(?![\d=])")
_HEADING = re.compile(r"^ {0,3}#{1,6} +")
_BULLET = re.compile(r"^( *)[-*+•] +(?:\[[ xX]\] +)?")
_LITERAL = re.compile(r"`{1,3}([^`]{1,500})`{1,3}|(?<![\w:])\\([*_#`|\[\]])")
_LINK = re.compile(
    r"!?\[([^\[\]]{0,300})\]\(((?:[^()\s]|\([^()\s]{0,99}\)){1,999})(?: \"[^\"]*\")?\)"
    r"|<(https?://[^<>\s]{1,999})>"
)
# Chinese has no spaces around emphasis, so only Latin letters and digits rule it out.
_EMPHASIS = re.compile(
    r"(?<![A-Za-z\d*])(\*{1,3})(?![\s*])(.{1,500}?)(?<![\s*])\1(?![A-Za-z\d])"
    r"|(?<![\w/])(_{1,3})(?![\s_])(.{1,500}?)(?<![\s_])\3(?![\w/])"
)
_LEFTOVER = re.compile(
    r"(?<![\d* ])\*\*(?!\*)|(?<![\d*])\*\*(?![\s*])|~~|</?(?:b|i|u|em|strong)>"
)
_BREAK = re.compile(r"<br ?/?>")
# Stand in for marks that are meant as they are, while the others are taken out.
_MARKS = "*_#`|[]~<"
_PRIVATE = "".join(chr(0xF0000 + number) for number in range(len(_MARKS)))
_HIDE, _SHOW = str.maketrans(_MARKS, _PRIVATE), str.maketrans(_PRIVATE, _MARKS)


def without_markdown(text: str, *, spoken: bool) -> str:
    """Keep the words. Text that is read also keeps its bullets and addresses."""
    lines, in_code = [], False
    for line in text.split("\n"):
        if _FENCE.fullmatch(line):
            in_code = not in_code
        elif in_code:
            lines.append(line)
        elif not _RULE.fullmatch(line):
            lines.append(_plain_line(line, spoken=spoken))
    return "\n".join(lines)


def _plain_line(line: str, *, spoken: bool) -> str:
    def link(found: re.Match[str]) -> str:
        label, address = found[1], (found[2] or found[3]).translate(_HIDE)
        if not label or label == found[2]:
            return address
        return label if spoken else f"{label} ({address})"

    line = _LITERAL.sub(lambda found: (found[1] or found[2]).translate(_HIDE), line)
    line = _QUOTE.sub("", line)
    if _HEADING.match(line):
        line = _HEADING.sub("", line).rstrip().removesuffix(" ##").removesuffix(" #")
    line = _BULLET.sub("" if spoken else r"\1• ", line)
    if line.lstrip().startswith("|"):
        line = ", ".join(filter(None, map(str.strip, line.split("|"))))
    line = _LINK.sub(link, line)
    for _ in range(2):  # One kind of emphasis may be inside another.
        line = _EMPHASIS.sub(lambda found: found[2] or found[4], line)
    return _BREAK.sub(" ", _LEFTOVER.sub("", line)).translate(_SHOW)
