"""Finds a tool call that a model wrote as text, so that nothing carried it out."""

import re
from collections.abc import Iterable

# What the chat templates of the common local models put in front of a call.
_MARKER = (
    r"<[|｜]?/?(?:start_|seed:|minimax:)?(?:tool[_▁]?(?:call|use|code)|function_?call"
    r"|python_(?:tag|start)|start_action|action_start)"
    r"|<(?:function|invoke|tool)(?:=|>|\s+name=)"
    r"|\[(?:tool_?(?:calls?|request))\b|\bfunctools\["
    r"|(?:<\|channel\|>\w+\s+)?\bto=functions\."
    r"|```(?:tool_\w+|function\w*|homeassistant)\b"
)
_KEY = r"""\\?["'](?:{})\\?["']\s*:\s*"""
_NAMED = _KEY.format("name|tool|tool_name|function|function_name|action|recipient_name")
_GIVEN = _KEY.format("arguments|args|parameters|params|tool_input|action_input")
_LEAD = re.compile(r"(?:```\w*|[\s`\[{<]|\b(?:print\(|\w+\.(?=\Z)))*+\Z")
_LONGEST_LEAD = 60


class WrittenCalls:
    """Knows a call by its template's marker, its JSON, or the name of its tool."""

    def __init__(self, tools: Iterable[str]) -> None:
        short = (re.escape(name.rpartition("__")[2]) for name in tools)
        # A model may have been offered no tools, and still know Home Assistant's.
        unmistakable = r"(?:\w{1,40}__\w+|(?-i:Hass[A-Z]\w+))"
        tool = "|".join((unmistakable, *sorted(short)))
        self._json = re.compile(
            rf"""{_NAMED}\\?["'](?:functions\.)?(?:{tool})\\?["']"""
            rf"""|{_NAMED}\\?["'][\w.-]+\\?["']\s*,\s*{_GIVEN}"""
            rf"""|{_KEY.format("tool_calls|function_call")}"""
            rf"""|{_KEY.format(unmistakable)}\{{""",
            re.IGNORECASE,
        )
        self._text = re.compile(
            rf"""{_MARKER}|\b(?:{tool})\(\s*(?:\w+\s*[=:]|["'{{)])"""
            rf"""|\b{unmistakable}[\s:>`]*\{{|<{unmistakable}[\s>]"""
            rf"""|^Action:\s*(?:{tool})\s*$""",
            re.IGNORECASE | re.MULTILINE,
        )

    def cut(self, text: str) -> str:
        """Return what comes before the first call, or all of a text that has none."""
        starts = [found.start()] if (found := self._text.search(text)) else []
        if found := self._json.search(text):
            starts.append(max(0, text.find("{", 0, found.start())))
        if not starts:
            return text
        before = text[: min(starts)]
        lead = _LEAD.search(before, max(0, len(before) - _LONGEST_LEAD))
        return before[: lead.start()] if lead else before
