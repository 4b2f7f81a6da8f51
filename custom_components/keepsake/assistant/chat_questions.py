"""Yes and No under Keepsake's questions in a chat, where a typed yes may be missed."""

import secrets
from dataclasses import dataclass, replace

from homeassistant.util import dt as dt_util
from lru import LRU

from ..channels.buttons import Button, Press, Pressed
from ..channels.telegram_inbox import TelegramInbox
from ..channels.telegram_update import Update, UpdateKind
from ..language.rewording import rewordable
from ..language.words import Words
from .limited_languages import yes_and_no
from .questions import Questions
from .turn import Question, Reply

TOPIC = "answer"
_MAX_OPEN = 100


@dataclass(slots=True)
class _Offered:
    question: Question
    update: Update
    words: Words
    labels: dict[str, str]
    is_pressed: bool = False


class ChatQuestions:
    """A press is the asked person's next message, as long as the question is open."""

    def __init__(
        self, words: Words, questions: Questions, inbox: TelegramInbox
    ) -> None:
        self._words = words
        self._questions = questions
        self._inbox = inbox
        self._offered: LRU[str, _Offered] = LRU(_MAX_OPEN)

    def close(self) -> None:
        """Let go of the questions, which hold on to all that would answer them."""
        self._offered.clear()

    def add_buttons(self, reply: Reply, update: Update, words: Words) -> None:
        """Put them under a reply to a message, if it asks for a yes or a no."""
        question, answers = reply.question, yes_and_no(words)
        if not question or question.takes_words or not answers:
            return
        # A proposal brings its own, which outlast the question.
        if answers == tuple(button.label for button in reply.buttons):
            return
        key = secrets.token_hex(8)
        labels = dict(zip(("yes", "no"), answers, strict=True))
        self._offered[key] = _Offered(question, replace(update, text=""), words, labels)
        reply.buttons = [
            *(Button(label, TOPIC, f"{verb}:{key}") for verb, label in labels.items()),
            *reply.buttons,
        ]

    def is_open(self, key: str) -> bool:
        """Tell whether the question that some buttons were made for still waits."""
        offered = self._offered.get(key)
        return offered is not None and self._questions.is_open(offered.question)

    async def async_pressed(self, press: Press) -> Pressed:
        """Queue the answer behind whatever the chat has sent before."""
        verb, _, key = press.value.partition(":")
        offered = self._offered.get(key)
        if offered is None or verb not in offered.labels or not self.is_open(key):
            return Pressed(rewordable(self._words, "chat.late.expired"))
        if press.account != offered.update.sender_id:
            return Pressed(offered.words.say("chat.late.not_yours"), settled=False)
        if offered.is_pressed:
            return Pressed(offered.words.say("chat.late.expired"), settled=False)
        offered.is_pressed = True
        answer = replace(
            offered.update,
            kind=UpdateKind.TEXT,
            text=offered.labels[verb],
            sent=dt_util.utcnow(),
            answers=None,
            file_id=None,
            file_type=None,
            is_confirmed=True,
            question_key=key,
        )
        self._inbox.put(answer)
        return Pressed(f"→ {answer.text}")
