"""Shows the model the message of Keepsake's that a turn may be about."""

from datetime import timedelta

from homeassistant.util import dt as dt_util
from lru import LRU

from ..channels.sent import MAX_QUOTE, Sent, SentMessages
from ..channels.splitting import split_text
from ..channels.telegram_inbox import TelegramInbox
from ..channels.telegram_update import UpdateKind
from ..channels.voice_notes import VOICE
from ..models.prompts import as_data, prompt
from .turn import Turn

LAST_FOR = timedelta(hours=12)
_LONGEST_UNASKED = 700
_MAX_CONVERSATIONS = 200
# The prompt leaves out a line that doesn't fit, so a long message is several.
_LINE = 300


class SentContext:
    """An alert or a briefing is in no conversation, though people answer it."""

    def __init__(self, sent: SentMessages, inbox: TelegramInbox) -> None:
        self._sent = sent
        self._inbox = inbox
        self._quoted_in: LRU[tuple[str, str], str] = LRU(_MAX_CONVERSATIONS)
        """The turn in which a conversation was shown a message. Once is enough."""

    async def async_step(self, turn: Turn) -> None:
        """Add the message that is answered, and the last one to this audience."""
        if turn.nested:
            return
        chats = self._inbox.answering.items()
        target, update = next(
            ((t, a.update) for t, a in chats if a.context is turn.input.context),
            (None, None),
        )
        answered = None
        if target and update:
            if update.kind is UpdateKind.ATTACHMENT and update.file_type != VOICE:
                turn.draft.hints.append(prompt("attachment"))
            if update.answers:
                answered = self._sent.find(target, update.answers, turn.audience)
        if answered:
            _quote(turn, answered, "answered_message", MAX_QUOTE)
        last = self._sent.last_to(turn.audience, target)
        if not last or last == answered or dt_util.utcnow() - last.when > LAST_FOR:
            return
        key = (turn.conversation_id, last.id)
        if self._quoted_in.get(key) not in turn.provenance.follows:
            self._quoted_in[key] = turn.id
            _quote(turn, last, "last_sent", _LONGEST_UNASKED)


def _quote(turn: Turn, sent: Sent, heading: str, limit: int) -> None:
    when = f"{dt_util.as_local(sent.when):%A %H:%M}"
    first, *rest = map(as_data, split_text(sent.text[:limit], _LINE))
    turn.draft.hints += [prompt(heading, when=when, text=first), *rest]
    turn.provenance.quoted += sent.sources
