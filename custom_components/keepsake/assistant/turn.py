"""One turn of conversation, and the reply to it."""

import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field

from homeassistant.components import conversation
from homeassistant.helpers import intent, llm
from homeassistant.util.json import JsonObjectType

from ..channels.buttons import Button
from ..errors import RefusedError
from ..home.people import Speaker
from ..language.mode import Mode, ModeReading
from ..language.words import Words
from ..memory.audience import Audience
from ..memory.forgetting import Erased
from ..memory.records import Bank, Memory
from ..memory.secrets import mask_values, redact
from .failures import Failure, failure_of

STATED = (Bank.FACTS, Bank.PREFERENCES, Bank.GOALS, Bank.EXPERIENCE)
LONG_TEXT = 2_000
"""Reading more than this many characters would hold up the event loop."""


@dataclass(frozen=True, slots=True)
class Question:
    """A question, open for the same speaker's very next turn."""

    on_yes: Callable[[Turn], Awaitable[Reply | None]]
    on_no: Callable[[Turn], Awaitable[Reply | None]] | None = None
    needs_person: bool = True
    """A yes that came through the `conversation.process` action doesn't count."""
    takes_words: bool = False
    """Any answer goes to `on_yes`, which returns None if it is a new subject."""


@dataclass(slots=True)
class Reply:
    """What is said back."""

    text: str
    route: str
    """What answered: model, rule, sentence, code, answer, trigger or intent."""
    question: Question | None = None
    response: intent.IntentResponse | None = None
    """Home Assistant's own response, if a step has one."""
    in_log: bool = False
    """The text is in the chat log already, and has been streamed."""
    failed: bool = False
    continues: bool = False
    buttons: Sequence[Button] = ()
    """Shown under the reply on Telegram."""
    sources: Sequence[str] | None = None
    """The turns and memories that it was made from, once its turn has ended."""


@dataclass(frozen=True, slots=True)
class ToolUse:
    """A tool call, with its result if it got as far as one."""

    call: llm.ToolInput
    result: llm.ToolResult | None

    @property
    def failure(self) -> Failure | None:
        """How it failed, if it did."""
        return failure_of(self.result)


@dataclass(slots=True, kw_only=True)
class TurnProgress:
    """What may change between a turn's start and its reply."""

    speaker: Speaker
    reading: ModeReading
    agent_id: str
    start: int
    """Where this turn's content begins in the chat log."""
    began: float = field(default_factory=time.perf_counter)
    model_seconds: float = 0
    """How long it has waited for models, their tools included."""
    acted: bool = False
    """It changed something in the house. Known once there is a reply."""


@dataclass(slots=True, kw_only=True)
class TurnRecord:
    """What may be kept of a turn."""

    said: str = ""
    """The text, with its secrets masked."""
    answered: str = ""
    """The same of the reply, once a turn that is logged has finished."""
    logged: bool = True
    """False means that nothing of this turn may be kept, anywhere."""
    searchable: bool = True
    off_record: bool = False
    confided: bool = False
    """The speaker has just said that what follows is between us."""
    secrets: tuple[str, ...] = ()
    """The passwords and codes that were given away in this conversation."""
    takes_back: str | None = None
    """The id of the turn that this one asks to undo."""


@dataclass(slots=True, kw_only=True)
class TurnProvenance:
    """What a reply is made from, so that it can be erased with any of that."""

    recalled: list[Memory] = field(default_factory=list)
    """The memories that the reply may draw on."""
    at_hand: list[Mapping[str, str]] = field(default_factory=list)
    """The prompt's lines, by memory id, for facts that were there without a search."""
    echoed: tuple[str, ...] = ()
    """Those of them with which the reply only shares a rare word."""
    follows: tuple[str, ...] = ()
    """The ids of the earlier turns and memories that the prompt or chat log repeats."""
    taken_up: tuple[str, ...] = ()
    """Those of them whose words the reply takes up. Known once the turn has ended."""
    quoted: tuple[str, ...] = ()
    """The sources of the messages of ours that the prompt quotes."""
    forgotten: list[Erased] = field(default_factory=list)
    """What has been forgotten since the turn began."""


@dataclass(slots=True, kw_only=True)
class ReplyDraft:
    """What steps add to the model's prompt and to the reply."""

    hints: list[str] = field(default_factory=list)
    """Lines that earlier steps want in the model's prompt."""
    prompt: str = ""
    """Exactly what was added to the model's prompt."""
    remarks: list[Reply] = field(default_factory=list)
    """Keepsake's own words, which follow the reply. A tool asks its question here."""


@dataclass(frozen=True, slots=True, weakref_slot=True, kw_only=True, eq=False)
class Turn:
    """What was said and how it came in. Steps write only to the last four parts."""

    id: str
    """Also the id of its entry in the day log."""
    input: conversation.ConversationInput
    chat_log: conversation.ChatLog
    words: Words
    nested: bool
    """It came from inside another turn, so from a model."""
    by_person: bool
    """A person said or typed it: it came through no action and no tool."""
    progress: TurnProgress
    record: TurnRecord
    provenance: TurnProvenance = field(default_factory=TurnProvenance)
    draft: ReplyDraft = field(default_factory=ReplyDraft)

    @property
    def speaker(self) -> Speaker:
        """Who is speaking."""
        return self.progress.speaker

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

    @property
    def is_talk(self) -> bool:
        """Whether it belongs in the bank `history`, if a model answers it."""
        only_orders = self.progress.reading.mode is Mode.COMMAND and not any(
            self.words.find(f"learning.patterns.{pattern}", self.text[:LONG_TEXT])
            for pattern in ("aside", "standing")
        )
        return (
            self.record.logged
            and self.record.searchable
            and not self.nested
            and not only_orders
        )

    @property
    def is_residents_talk(self) -> bool:
        """Whether it may be learned from."""
        return self.is_talk and bool(self.by_person or self.speaker.user_id)

    @property
    def sources(self) -> tuple[str, ...]:
        """The ids of the memories and turns that the reply was made from."""
        made = self.provenance
        recalled = (memory.id for memory in made.recalled)
        return tuple(
            dict.fromkeys((*recalled, *made.echoed, *made.taken_up, *made.quoted))
        )

    def may_repeat_forgotten(self) -> bool:
        """Tell whether the turn drew on something that is forgotten by now."""
        shown = (*self.sources, *(self.provenance.follows if self.draft.prompt else ()))
        return any(
            erased.is_among(shown)
            or any(t in self.draft.prompt for t in erased.learned)
            for erased in self.provenance.forgotten
        )

    async def async_work[T](self, work: Callable[[str], T], text: str) -> T:
        """Do some work on a text, on a thread if it is long."""
        if len(text) <= LONG_TEXT:
            return work(text)
        return await self.chat_log.hass.async_add_executor_job(work, text)

    def masked(self, text: str) -> str:
        """Mask a text's secrets, and those of this conversation wherever they recur."""
        return redact(mask_values(text, self.record.secrets))

    def check_storable(self, text: str) -> None:
        """Refuse to store something off the record, or with a secret in it."""
        if self.record.off_record:
            raise RefusedError("off_record")
        if self.masked(text) != text:
            raise RefusedError("secret")

    def note_tool_use(
        self, name: str, args: JsonObjectType, data: JsonObjectType
    ) -> None:
        """Show in the chat log what Keepsake did by itself, as the call it stands for.

        A model that reads of things done with no tool call learns to skip the call.
        """
        agent_id, call = self.input.agent_id, llm.ToolInput(name, args, external=True)
        add = self.chat_log.async_add_assistant_content_without_tools
        add(conversation.AssistantContent(agent_id, tool_calls=[call]))
        add(
            conversation.ToolResultContent(
                agent_id, call.id, name, llm.ToolResult(data)
            )
        )

    def tool_uses(self) -> list[ToolUse]:
        """List the tool calls of this turn so far, in order."""
        content = self.chat_log.content[self.progress.start :]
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
