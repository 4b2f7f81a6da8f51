"""Marks the secrets of a conversation, so that nothing stores them."""

import re

from ..memory.secrets import redact
from .threads import Threads
from .turn import Turn

_MAX_SECRETS = 20
_MIN_SECRET = 3
_SHORT_ANSWER = 40
_GAP = "\ue000"


class SecretMasking:
    """A step that comes before anything that could store a turn."""

    def __init__(self, threads: Threads) -> None:
        self._threads = threads

    async def async_step(self, turn: Turn) -> None:
        """Note the secrets that a turn gives away, and set `turn.said`."""
        given = await turn.async_work(_secrets_in, turn.text) or _secret_answer(turn)
        if given:
            thread = self._threads.of(turn)
            thread.secrets = (*thread.secrets, *given)[-_MAX_SECRETS:]
            turn.secrets += given
            turn.searchable = False
        turn.said = await turn.async_work(turn.masked, turn.text)


def _secrets_in(text: str) -> tuple[str, ...]:
    """Return the stretches of a text that `redact` masks."""
    text = text.replace(_GAP, " ")
    first, *kept = redact(text, _GAP).split(_GAP)
    found, at = [], len(first)
    for piece in kept:
        end = text.find(piece, at + 1) if piece else len(text)
        found.append(text[at:end])
        at = end + len(piece)
    return tuple(secret for secret in found if len(secret) >= _MIN_SECRET)


def _secret_answer(turn: Turn) -> tuple[str, ...]:
    """Catch a bare "4821" that follows "What is the PIN?"."""
    if len(turn.text) > _SHORT_ANSWER or not re.search(r"\d", turn.text):
        return ()
    for item in turn.chat_log.content[1 : turn.start - 1][-2:]:
        before = turn.masked((getattr(item, "content", None) or "")[-200:])
        found = _secrets_in(f"{before.rstrip(' .?!。？！')}: {turn.text}")
        if found := tuple(secret for secret in found if secret in turn.text):
            return found
    return ()
