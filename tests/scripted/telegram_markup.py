"""What Telegram shows for marked-up text, and the markup that it refuses."""

import html
import re

_LEGACY = re.compile(
    r"\\(?P<escaped>[_*`\[])"
    r"|(?P<mark>```|[_*`])(?P<inner>.*?)(?P=mark)"
    r"|\[(?P<label>[^\]]*)\](?:\([^)]*\))?"
    r"|(?P<stray>[_*`\[])",
    re.DOTALL,
)
_V2 = re.compile(
    r"\\(?P<escaped>[\x01-\x7e])"
    r"|(?P<ticks>```|`)(?P<code>.*?)(?P=ticks)"
    r"|(?P<mark>__|\|\||[_*~])(?P<inner>(?:\\.|[^\\])*?)(?P=mark)"
    r"|\[(?P<label>(?:\\.|[^\]\\])*)\]\([^)]*\)"
    r"|^>"
    r"|(?P<stray>[_*\[\]()~`>#+\-=|{}.!])",
    re.DOTALL | re.MULTILINE,
)
_TAG = re.compile(r"<(/?)([^\s<>]*)[^<>]*(>?)")
_TAGS = {
    *("a", "b", "blockquote", "code", "del", "em", "i", "ins", "pre", "s"),
    *("span", "strike", "strong", "tg-emoji", "tg-spoiler", "u"),
}


class MarkupError(ValueError):
    """Telegram's reason, as it follows "can't parse entities"."""


def shown_text(text, parse_mode):
    """Return the text that a reader sees."""
    match (parse_mode or "").lower():
        case "":
            return text
        case "markdown":
            return _LEGACY.sub(_legacy_entity, text)
        case "markdownv2":
            return _V2.sub(_v2_entity, text)
        case "html":
            return _html_text(text)
    raise MarkupError("unsupported parse_mode")


def _legacy_entity(found):
    if found["stray"]:
        offset = len(found.string[: found.start()].encode())
        raise MarkupError(
            f"Can't find end of the entity starting at byte offset {offset}"
        )
    return found["escaped"] or found["inner"] or found["label"] or ""


def _v2_entity(found):
    if stray := found["stray"]:
        raise MarkupError(
            f"Character '{stray}' is reserved and must be escaped"
            " with the preceding '\\'"
        )
    nested = found["inner"] or found["label"] or ""
    return found["escaped"] or found["code"] or _V2.sub(_v2_entity, nested)


def _html_text(text):
    opened = []
    for closing, name, end in _TAG.findall(text):
        if name.lower() not in _TAGS or not end:
            raise MarkupError(f'Unsupported start tag "{name}"')
        if not closing:
            opened.append(name)
        elif not opened or opened.pop() != name:
            raise MarkupError(f'Unexpected end tag "{name}"')
    if opened:
        raise MarkupError(f'Can\'t find end tag corresponding to "{opened[-1]}"')
    return html.unescape(_TAG.sub("", text))
