"""One turn of conversation, and the reply to it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import IntEnum

from homeassistant.components import conversation
from homeassistant.helpers import intent, llm

from ..home.people import Speaker
from ..language.words import Words
from ..learning.commands.mode import Reading
from ..memory.audience import Audience
from ..memory.records import Memory


class Order(IntEnum):
    """The steps of a turn. The first that returns a reply ends it."""

    FIRST = 0
    ANSWER = 10
    RULE = 20
    SENTENCE = 30
    BUILT_IN = 40
    BEFORE_MODEL = 50
    MODEL = 60


@dataclass(frozen=True, slots=True)
class Question:
    """A yes-or-no question, open for the same speaker's very next turn."""

    on_yes: Callable[[Turn], Awaitable[Reply | None]]
    on_no: Callable[[Turn], Awaitable[Reply | None]] | None = None
    needs_person: bool = True
    """A yes that came through the `conversation.process` action doesn't count."""


@dataclass(slots=True)
class Reply:
    """What is said back."""

    text: str
    route: str
    """What answered: model, rule, sentence, answer, trigger or intent."""
    question: Question | None = None
    response: intent.IntentResponse | None = None
    """Home Assistant's own response, if a step has one."""
    in_log: bool = False
    """The text is in the chat log already, and has been streamed."""
    failed: bool = False
    continues: bool = False


@dataclass(frozen=True, slots=True)
class ToolUse:
    """A tool call, with its result if it got as far as one."""

    call: llm.ToolInput
    result: llm.ToolResult | None


@dataclass(slots=True, kw_only=True)
class Turn:
    """What is known of a turn. Steps add to it."""

    id: str
    """Also the id of its entry in the day log."""
    input: conversation.ConversationInput
    chat_log: conversation.ChatLog
    speaker: Speaker
    words: Words
    reading: Reading
    nested: bool
    """It came from inside another turn, so from a model."""
    by_person: bool
    """A person said or typed it: it came through no action and no tool."""
    agent_id: str
    start: int
    """Where this turn's content begins in the chat log."""
    hints: list[str] = field(default_factory=list)
    """Lines that earlier steps want in the model's prompt."""
    recalled: list[Memory] = field(default_factory=list)
    """The memories that the reply may draw on."""
    prompt: str = ""
    """Exactly what was added to the model's prompt."""
    logged: bool = True
    searchable: bool = True
    remarks: list[Reply] = field(default_factory=list)
    """Keepsake's own words, which follow the reply. A tool asks its question here."""

    @property
    def text(self) -> str:
        """What was said."""
        return self.input.text

    @property
    def audience(self) -> Audience:
        """Who hears the reply."""
        return self.speaker.audience

    @property
    def conversation_id(self) -> str:
        """The conversation that it is part of."""
        return self.chat_log.conversation_id

    def tool_uses(self) -> list[ToolUse]:
        """List the tool calls of this turn so far, in order."""
        content = self.chat_log.content[self.start :]
        results = {
            item.tool_call_id: item.result
            for item in content
            if isinstance(item, conversation.ToolResultContent)
        }
        return [
            ToolUse(call, results.get(call.id))
            for item in content
            if isinstance(item, conversation.AssistantContent)
            for call in item.tool_calls or ()
        ]


type Step = Callable[[Turn], Awaitable[Reply | None]]


def speech_of(response: intent.IntentResponse) -> str:
    """Return what a response says."""
    return str(response.speech.get("plain", {}).get("speech") or "")
