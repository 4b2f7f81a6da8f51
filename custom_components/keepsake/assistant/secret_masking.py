"""Marks the secrets of a conversation, so that nothing stores them."""

from collections.abc import Iterable

from ..memory.secrets import find_secrets
from .threads import Threads
from .turn import Turn

_MAX_SECRETS = 20
_MIN_SECRET = 3
_SHORT_ANSWER = 40
_QUESTION_MARKS = ("?", "？")


class SecretMasking:
    """A step that comes before anything that could store a turn."""

    def __init__(self, threads: Threads) -> None:
        self._threads = threads

    async def async_step(self, turn: Turn) -> None:
        """Note the secrets that a turn gives away, and set `turn.record.said`."""
        given = await turn.async_work(_secrets_in, turn.text) or _secret_answer(turn)
        self.note(turn, given)
        turn.record.said = turn.text
        if given or turn.record.secrets:
            turn.record.said = await turn.async_work(turn.masked, turn.text)

    def note(self, turn: Turn, values: Iterable[str]) -> None:
        """Mask some values in this turn and in the rest of its conversation."""
        if given := tuple(value for value in values if len(value) >= _MIN_SECRET):
            thread = self._threads.of(turn)
            thread.secrets = (*thread.secrets, *given)[-_MAX_SECRETS:]
            turn.record.secrets += given
            turn.record.searchable = False


def _secrets_in(text: str) -> tuple[str, ...]:
    return tuple(text[start:end] for start, end in find_secrets(text))


def _secret_answer(turn: Turn) -> tuple[str, ...]:
    """Catch a bare "4821" that follows "What is the PIN?".

    Plain words would pass for a passphrase here, so only a code's shape counts.
    """
    if len(turn.text) > _SHORT_ANSWER or turn.text.rstrip().endswith(_QUESTION_MARKS):
        return ()
    for item in turn.chat_log.content[1 : turn.progress.start - 1][-2:]:
        before = turn.masked((getattr(item, "content", None) or "")[-200:])
        lead = f"{before.rstrip(' .?!。？！')}: "
        text = lead + turn.text
        spans = find_secrets(text, passphrases=False)
        if found := tuple(text[a:b] for a, b in spans if a >= len(lead)):
            return found
    return ()
