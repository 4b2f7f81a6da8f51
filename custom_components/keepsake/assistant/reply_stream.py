"""Passes on only what a model means to say, whole or as it streams."""

import asyncio
import re
from collections.abc import Callable
from typing import Any

from homeassistant.components import conversation

from ..models.markdown_text import without_markdown
from ..models.thinking import ends_thinking, without_thinking
from ..models.written_calls import WrittenCalls

_LONGEST_PAUSE = 1.5
"""Seconds after which a stream that has stopped is no longer held back."""
_SHORT, _LONG = 600, 12_000
"""Each reading starts over, so a longer text is read by sentences, then at its end."""
_SENTENCE_END = re.compile(r"[.!?\n。！？]")
# What may yet turn out to be a call, a tag or markup, once more of it has come.
_MAY_BE_CALL = re.compile(r"\{|```|^Action:|\b\w+\((?=\s*\w*\s*\Z)", re.MULTILINE)
_MAY_BE_MARKUP = re.compile(
    r"^[-+=>#:\s]*\Z|^\s*[#|]|(?:!?\[|[*`<◁~\\]|\b_)|\b(?:Hass[A-Z]|\w+__)"
    r"|(?<![\w.=])[\w.=]+\Z|!\Z",
    re.ASCII,
)


class ReplyText:
    """Reads a model's text, given the tools in its chat log."""

    def __init__(self, chat_log: conversation.ChatLog, *, spoken: bool) -> None:
        self._chat_log = chat_log
        self._spoken = spoken
        self._calls: WrittenCalls | None = None

    def meant(self, raw: str) -> str:
        """Return a text without its reasoning, and up to any call written into it."""
        return self._without_calls(without_thinking(raw)).strip()

    def plain(self, raw: str) -> str:
        """Return the same without Markdown."""
        return without_markdown(self.meant(raw), spoken=self._spoken).strip()

    def has_call(self, raw: str) -> bool:
        """Tell whether a tool call is written into a text."""
        said = without_thinking(raw)
        return self._without_calls(said) != said

    def settled(self, raw: str) -> str:
        """Return as much of an unfinished text as its rest won't change."""
        said = self._without_calls(without_thinking(raw))
        if found := _MAY_BE_CALL.search(said):
            said = said[: found.start()]
        lines, newline, last = said.rpartition("\n")
        if found := _MAY_BE_MARKUP.search(last):
            last = last[: found.start()]
        settled = f"{lines}{newline}{last}".lstrip()
        return without_markdown(settled, spoken=self._spoken).strip()

    def _without_calls(self, text: str) -> str:
        if self._calls is None:
            # The agent has its tools by the time that it says anything.
            api = self._chat_log.llm_api
            self._calls = WrittenCalls(tool.name for tool in (api.tools if api else ()))
        return self._calls.cut(text)


class ReplyStream:
    """A chat log's listener, which hands cleaned deltas to another.

    With `waits`, a message is held back until its reasoning or the message ends:
    where only the closing tag is written, nothing else tells reasoning from a reply.
    """

    def __init__(
        self,
        text: ReplyText,
        send: Callable[[dict[str, Any]], None] | None,
        *,
        waits: bool,
    ) -> None:
        self.kinds: set[str] = set()
        """What was streamed. A tool starts on its delta, before the log shows it."""
        self._text = text
        self._send = send
        self._waits = waits
        self._raw = self._sent = ""
        self._timer: asyncio.TimerHandle | None = None

    def hear(self, _chat_log: conversation.ChatLog, delta: dict[str, Any]) -> None:
        """Take a delta."""
        self.kinds.update(key for key, value in delta.items() if value)
        if self._send is None:
            return
        rest = {key: value for key, value in delta.items() if key != "content"}
        if "role" in rest:
            self.finish()
            if rest["role"] == "assistant":
                self._send({"role": rest.pop("role")})
        if piece := delta.get("content"):
            self._add(piece)
        if rest.get("tool_calls"):
            self.finish()
        if rest:
            self._send(rest)

    def finish(self) -> None:
        """Pass on the rest of a message that is complete."""
        if self._raw:
            self._pass_on(self._text.plain(self._raw))
        self.drop()

    def drop(self) -> None:
        """Leave unsaid whatever is still held back."""
        self._stop_timer()
        self._raw = self._sent = ""

    def _add(self, piece: str) -> None:
        self._raw += piece
        self._stop_timer()
        length = len(self._raw)
        is_due = length < _SHORT or (length < _LONG and _SENTENCE_END.search(piece))
        if is_due and (not self._waits or ends_thinking(self._raw)):
            self._pass_on_settled()
        elif length < _LONG:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(_LONGEST_PAUSE, self._pass_on_settled)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _pass_on_settled(self) -> None:
        self._pass_on(self._text.settled(self._raw))

    def _pass_on(self, text: str) -> None:
        if self._send is None or self._sent.startswith(text):
            return
        # What has been said can't be taken back, so the real reply follows it.
        new = text[len(self._sent) :] if text.startswith(self._sent) else f" {text}"
        self._sent = text
        for word in re.findall(r"\s*\S+", new):
            self._send({"content": word})
