"""Keepsake's own questions, and the yes or no that it reads before any model does."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util
from lru import LRU

from ..language.sentences import hear
from ..language.words import Words
from ..memory.audience import Audience
from .turn import Question, Reply, Turn

OPEN_FOR = timedelta(minutes=5)
_MAX_OPEN = 200


@dataclass(frozen=True, slots=True)
class _Asked:
    question: Question
    conversation_id: str
    audience: Audience
    until: datetime


class Questions:
    """At most one open question for each speaker."""

    def __init__(self) -> None:
        self._open: LRU[str, _Asked] = LRU(_MAX_OPEN)

    def ask(self, turn: Turn, question: Question) -> None:
        """Leave a question open for this speaker's next turn."""
        until = dt_util.utcnow() + OPEN_FOR
        self._open[_who(turn)] = _Asked(
            question, turn.conversation_id, turn.audience, until
        )

    def close(self) -> None:
        """Let go of them all. The collector can't see a cycle through an `LRU`."""
        self._open.clear()

    def is_open(self, question: Question) -> bool:
        """Tell whether a question still waits for its answer."""
        now, waiting = dt_util.utcnow(), self._open.values()
        return any(each.question is question and each.until >= now for each in waiting)

    def take(self, turn: Turn) -> Question | None:
        """Close the speaker's question, and return it if this turn may answer it."""
        asked = self._open.pop(_who(turn), None)
        if (
            asked is None
            or turn.nested
            or asked.conversation_id != turn.conversation_id
            or asked.audience != turn.audience
            or asked.until < dt_util.utcnow()
            or (asked.question.needs_person and not turn.by_person)
        ):
            return None
        return asked.question


async def async_answer(turn: Turn, question: Question) -> Reply | None:
    """Act on a plain yes or no. Anything else is a new subject."""
    if question.takes_words:
        return await question.on_yes(turn)
    if (agreed := plain_answer(turn.words, turn.text)) is None:
        return None
    turn.record.searchable = False
    if agreed:
        return await question.on_yes(turn)
    if question.on_no:
        return await question.on_no(turn)
    return Reply(turn.words.say("answers.left"), "answer")


def plain_answer(words: Words, text: str) -> bool | None:
    """Read a yes or a no. Anything more, or a question back, is neither."""
    if text.rstrip().endswith(("?", "？", "؟")):
        return None
    if words.basics and (agreed := words.basics.answer(text)) is not None:
        return agreed
    heard = hear(words, "answers.sentences", text.replace("，", " "))
    return heard.name == "agree" if heard else None


def _who(turn: Turn) -> str:
    speaker = turn.speaker
    return speaker.user_id or f"{speaker.person} {turn.conversation_id}"
