"""Tells a command from a chat or a task, with no model and no encoder."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum

from lru import LRU

from .command_wording import CommandPhrase, CommandWording

MODE_LASTS = timedelta(minutes=5)
TURNS_SEEN = 3
MAX_CONVERSATIONS = 200
# Cues stand near the start, and a pasted page must not hold up the event loop.
MAX_CHARACTERS = 600


class Mode(StrEnum):
    """What a person is doing with the assistant."""

    COMMAND = "command"
    CHAT = "chat"
    TASK = "task"


@dataclass(frozen=True, slots=True)
class ModeReading:
    """The classifier's verdict on one message."""

    mode: Mode
    clear: bool
    """The message shows its mode by itself. "Movie time" doesn't."""
    question: bool
    in_chat: bool
    """A chat was under way when the message came."""


def classify(
    wording: CommandWording, text: str, earlier: Sequence[ModeReading] = ()
) -> ModeReading:
    """Read a message in the light of the turns before it, oldest first."""
    phrase = wording.phrase(text[:MAX_CHARACTERS])
    current = next((turn.mode for turn in reversed(earlier) if turn.clear), None)
    own = _own_mode(wording, phrase)
    # A wish or a bare name can be an order, but not in the middle of a chat.
    if own is None and current is not Mode.CHAT and _hints_at_command(wording, phrase):
        return ModeReading(Mode.COMMAND, False, False, False)
    # What follows a command is not one for that reason alone: "thanks", "who won?".
    carried = Mode.TASK if current is Mode.TASK else Mode.CHAT
    return ModeReading(
        own or carried, own is not None, phrase.question, current is Mode.CHAT
    )


def _own_mode(wording: CommandWording, phrase: CommandPhrase) -> Mode | None:
    if wording.has("lesson", phrase):
        return Mode.COMMAND
    if wording.has("wrong", phrase):
        return None
    if wording.has("task", phrase):
        return Mode.TASK
    if wording.has("story", phrase):
        return Mode.CHAT
    if phrase.question:
        return Mode.CHAT if wording.has("sociable", phrase) else None
    if wording.has("long", phrase):
        return Mode.CHAT
    if wording.has("command", phrase):
        return Mode.COMMAND
    if wording.has("talk", phrase) and not wording.has("hint", phrase):
        return Mode.CHAT
    return None


def _hints_at_command(wording: CommandWording, phrase: CommandPhrase) -> bool:
    return not phrase.question and wording.has("hint", phrase)


class Modes:
    """Keeps each conversation's current mode."""

    def __init__(self) -> None:
        self._recent: LRU[str, tuple[datetime, list[ModeReading]]] = LRU(
            MAX_CONVERSATIONS
        )

    def read(
        self, wording: CommandWording, conversation_id: str, text: str, now: datetime
    ) -> ModeReading:
        """Classify a message as it arrives."""
        when, earlier = self._recent.get(conversation_id, (now, []))
        if now - when > MODE_LASTS:
            earlier = []
        reading = classify(wording, text, earlier)
        self._recent[conversation_id] = (now, [*earlier, reading][-TURNS_SEEN:])
        return reading

    def settle(
        self, conversation_id: str, reading: ModeReading, *, acted: bool
    ) -> ModeReading:
        """Return the last word on a turn: what worked a device was a command.

        A clear chat stays one, so that what was told along the way is remembered.
        """
        if not acted or reading.question:
            return reading
        settled = replace(reading, mode=Mode.COMMAND, clear=True)
        if recent := self._recent.get(conversation_id):
            recent[1][-1] = settled
        return reading if reading.clear else settled
