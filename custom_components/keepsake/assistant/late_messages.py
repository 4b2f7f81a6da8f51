"""Asks before acting on a Telegram message that was held up, as by an outage."""

import secrets
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util
from lru import LRU

from ..channels.buttons import Button, Press, Pressed
from ..channels.telegram import Chat
from ..channels.telegram_inbox import TelegramInbox
from ..channels.telegram_update import Update
from ..language.rewording import rewordable
from ..language.words import Words
from ..memory.secrets import redact
from ..memory.texts import shortened
from .limited_languages import yes_and_no
from .questions import OPEN_FOR, plain_answer
from .turn import Reply

TOPIC = "late"
LATE_AFTER = timedelta(minutes=5)
_BUTTONS_WORK_FOR = timedelta(hours=1)
_MAX_OPEN = 100
_LONGEST_QUOTE = 200


@dataclass(frozen=True, slots=True)
class _Asked:
    update: Update
    when: datetime
    words: Words


class LateMessages:
    """Any sentence may be a command, so each late one waits for its sender's yes."""

    def __init__(self, words: Words, inbox: TelegramInbox) -> None:
        self._words = words
        self._inbox = inbox
        self._open: LRU[str, _Asked] = LRU(_MAX_OPEN)
        self._latest: LRU[tuple[Chat, int], str] = LRU(_MAX_OPEN)

    def intercept(self, update: Update, words: Words) -> Reply | Update:
        """Return the question about a late message, or else what is to be answered."""
        now, sender = dt_util.utcnow(), (update.chat, update.sender_id)
        key = self._latest.pop(sender, "")
        if update.is_confirmed:
            return update
        if now - update.sent > LATE_AFTER:
            key = self._latest[sender] = secrets.token_hex(8)
            self._open[key] = _Asked(update, now, words)
            return self._question(update, key, words)
        asked = self._open.get(key)
        if asked is None or now - asked.when > OPEN_FOR:
            return update
        if (agreed := plain_answer(words, update.text)) is None:
            return update
        del self._open[key]
        return asked.update if agreed else Reply(_say(words, "dropped"), "answer")

    async def async_pressed(self, press: Press) -> Pressed:
        """Carry the message out after all, or drop it."""
        verb, _, key = press.value.partition(":")
        asked = self._open.get(key)
        if asked is None or dt_util.utcnow() - asked.when > _BUTTONS_WORK_FOR:
            return Pressed(rewordable(self._words, "chat.late.expired"))
        if press.account != asked.update.sender_id:
            return Pressed(_say(asked.words, "not_yours"), settled=False)
        del self._open[key]
        if verb != "go":
            return Pressed(_say(asked.words, "dropped"))
        self._inbox.put(replace(asked.update, is_confirmed=True))
        return Pressed(_say(asked.words, "going_ahead"))

    def _question(self, update: Update, key: str, words: Words) -> Reply:
        text = _say(
            words,
            "question",
            when=f"{dt_util.as_local(update.sent):%F %H:%M}",
            text=shortened(redact(update.text), _LONGEST_QUOTE),
        )
        yes, no = yes_and_no(words) or (_say(words, "go"), _say(words, "drop"))
        buttons = [Button(yes, TOPIC, f"go:{key}"), Button(no, TOPIC, f"drop:{key}")]
        return Reply(text, "sentence", buttons=buttons)


def _say(words: Words, key: str, **values: object) -> str:
    return words.say(f"chat.late.{key}", **values)
