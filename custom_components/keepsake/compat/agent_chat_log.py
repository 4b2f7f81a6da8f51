"""The chat log that a wrapped agent works on, which only ever grows at its end.

Providers cache a request's beginning, and Anthropic signs its thinking over all that
came before. So the agent gets a log of its own, with the system prompt as it first was
and each turn's memories in that turn's message. The shared log, which any agent may be
given next, gets the replies and the tool calls, and neither memories nor signatures.
Whoever changes the shared log's past thereby starts this one over, without signatures.
"""

from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from operator import is_
from typing import Any, override

from homeassistant.components import conversation
from homeassistant.components.conversation import chat_log as chat_logs
from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm

MAX_ADDED = 12_000
"""Past this many characters, the memories of earlier turns make room."""


@dataclass(frozen=True, slots=True, kw_only=True)
class AgentTurn:
    """What an agent's log needs for one turn."""

    agent_id: str
    stable: str
    """Goes into the system prompt."""
    whole: str
    """The extra prompt that the agent was handed, which this log lays out itself."""
    message: Callable[[Sequence[str]], str]
    """Makes the user's message, given the lines that the system prompt has gained."""
    for_model: Callable[[str], str]
    for_people: Callable[[str], str]
    unescapes_arguments: bool
    """Gemini's integration does, each time that it sends the history."""


@dataclass(frozen=True, slots=True)
class _Opening:
    """What a request begins with."""

    system: str
    api: llm.APIInstance | None
    lasting: frozenset[str]
    """The lines that the model must no longer see once they are withdrawn."""
    own: str
    """Home Assistant's part as it last was. It may hold the time, or a template."""


class AgentChatLog(conversation.ChatLog):
    """Follows a shared chat log from turn to turn."""

    _shared: conversation.ChatLog
    _turn: AgentTurn

    def __init__(self, hass: HomeAssistant, conversation_id: str) -> None:
        super().__init__(hass, conversation_id)
        self.was_asked = False
        """In this turn, the agent took its prompt and tools from here."""
        self._agent_id: str | None = None
        self._followed: list[conversation.Content] = []
        self._known: dict[int, conversation.Content] = {}
        self._opening: _Opening | None = None
        self._added = 0

    @contextmanager
    def lent(self, shared: conversation.ChatLog, turn: AgentTurn) -> Iterator[None]:
        """Be the log that an agent finds under this conversation's id."""
        self._shared, self._turn, self.was_asked = shared, turn, False
        past, count = shared.content[1:], len(self._followed)
        goes_on = len(past) > count and all(
            map(is_, past[:count], self._followed, strict=True)
        )
        self._followed = past
        if goes_on and turn.agent_id == self._agent_id and self._added <= MAX_ADDED:
            self.content += map(self._unsigned, past[count:])
        else:
            self.llm_api = None
            self._start_over()
        self._agent_id, shared.llm_api = turn.agent_id, None
        self._known = {id(item): item for item in self.content}
        vars(self)["turn_start"] = len(self.content) - 1
        token = chat_logs.current_chat_log.set(self)
        try:
            yield
        finally:
            chat_logs.current_chat_log.reset(token)
            self.delta_listener = None
            self._share()
            self._tidy()

    def replace_message(self, text: str) -> None:
        """Put another text in the place of what the user has just said."""
        for at, item in reversed(list(enumerate(self.content))):
            if isinstance(item, conversation.UserContent):
                self.content[at] = replace(item, content=text)
                self._added += len(text) - len(item.content)
                return

    @override
    async def async_provide_llm_data(
        self,
        llm_context: llm.LLMContext,
        user_llm_hass_api: Any = None,
        user_llm_prompt: str | None = None,
        user_extra_system_prompt: str | None = None,
    ) -> None:
        """Keep the system prompt and the tools, and put what is new in the message."""
        turn, shared = self._turn, self._shared
        # An agent that asks twice has handed the turn on to another.
        before, self.was_asked = None if self.was_asked else self._opening, True
        agents_own = (user_extra_system_prompt or "").replace(turn.whole, "").strip()
        extra = "\n".join(filter(None, (shared.extra_system_prompt, agents_own)))
        if self._opening:
            # From 2026.12 this is left as it is, unless something calls for a new one.
            self.content[0] = conversation.SystemContent(self._opening.own)
        await super().async_provide_llm_data(
            llm_context, user_llm_hass_api, user_llm_prompt, extra or None
        )
        own = self.content[0].content if self.content[0].role == "system" else ""
        system = "\n".join(filter(None, (own, turn.stable)))
        lasting = frozenset(filter(None, f"{extra}\n{turn.stable}".splitlines()))
        gained: list[str] = []
        if before and before.lasting <= lasting and _same(before.api, self.llm_api):
            had = {"", *before.lasting, *before.own.splitlines()}
            gained = [line for line in system.splitlines() if line not in had]
            system, self.llm_api = before.system, before.api
            if self.llm_api:
                self.llm_api.llm_context = llm_context
        else:
            self._share()
            self._start_over()
        self._opening = _Opening(system, self.llm_api, lasting, own)
        self.content[0] = conversation.SystemContent(system)
        self.replace_message(turn.message(gained))
        self.llm_input_provided_index = len(self.content)
        shared.llm_api = self.llm_api
        shared.content[0] = conversation.SystemContent(own)
        # From 2026.12, an agent that is spoken to directly might keep these tools.
        vars(shared).pop("_llm_api_key", None)

    @override
    async def async_add_assistant_content(
        self,
        content: conversation.AssistantContent | conversation.ToolResultContent,
        /,
        tool_call_tasks: Any = None,
    ) -> AsyncGenerator[conversation.ToolResultContent]:
        """Share each result as it comes, since a tool may look at the earlier ones."""
        async for result in super().async_add_assistant_content(
            content, tool_call_tasks
        ):
            self._share()
            yield result

    def _start_over(self) -> None:
        self.content[1:] = map(self._unsigned, self._followed)
        self._known = {id(item): item for item in self.content}
        self._opening, self._added = None, 0

    def _share(self) -> None:
        """Copy what the agent has added to the shared log."""
        for item in self.content:
            if id(item) in self._known or item.role in {"system", "user"}:
                continue
            self._known[id(item)] = shared = item
            if isinstance(item, conversation.AssistantContent):
                said = self._turn.for_people(item.content or "") or None
                if not said and not item.tool_calls:
                    continue
                shared = replace(item, content=said, thinking_content=None, native=None)
            self._shared.content.append(shared)
            self._followed.append(shared)

    def _tidy(self) -> None:
        """Make this turn's answers fit to be sent back."""
        for at, item in reversed(list(enumerate(self.content))):
            if item.role == "user":
                return
            if not isinstance(item, conversation.AssistantContent):
                continue
            # Only the last answer has been in no request yet, and may still change.
            if at < len(self.content) - 1 or item.native or item.tool_calls:
                self.content[at] = self._escaped(item)
            elif meant := self._turn.for_model(item.content or ""):
                self.content[at] = replace(item, content=meant)
            else:
                del self.content[at]

    def _unsigned(self, item: conversation.Content) -> conversation.Content:
        if not isinstance(item, conversation.AssistantContent):
            return item
        return self._escaped(replace(item, thinking_content=None, native=None))

    def _escaped(
        self, item: conversation.AssistantContent
    ) -> conversation.AssistantContent:
        if not item.tool_calls or not self._turn.unescapes_arguments:
            return item
        calls = [replace(c, tool_args=_doubled(c.tool_args)) for c in item.tool_calls]
        return replace(item, tool_calls=calls)


def _same(old: llm.APIInstance | None, new: llm.APIInstance | None) -> bool:
    """Tell whether two instances offer the same tools for the same house."""
    if old is None or new is None:
        return old is new
    return old.api_prompt == new.api_prompt and [
        (tool.name, tool.description) for tool in old.tools
    ] == [(tool.name, tool.description) for tool in new.tools]


def _doubled(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _doubled(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_doubled(each) for each in value]
    return value.replace("\\", "\\\\") if isinstance(value, str) else value
