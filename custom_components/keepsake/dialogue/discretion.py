"""Sees to it that secrets, and whatever is off the record, are kept nowhere."""

import re
from contextlib import suppress

from ..language.words import Languages, Words, compile_pattern
from ..memory.audience import Audience
from ..memory.errors import RefusedError
from ..memory.forgetting import Forgetting
from ..memory.secrets import redact
from .memory_sentences import understand
from .threads import Thread, Threads
from .turn import Reply, Turn

_MAX_SECRETS = 20
_MIN_SECRET = 3
_SHORT_ANSWER = 40
_GAP = "\ue000"
_REMEMBERING = {"private", "remember", "remember_bare"}


class Discretion:
    """A step that comes before anything that could store a turn."""

    def __init__(
        self, languages: Languages, threads: Threads, forgetting: Forgetting
    ) -> None:
        self._languages = languages
        self._threads = threads
        self._forgetting = forgetting

    async def async_step(self, turn: Turn) -> Reply | None:
        """Mark the turn, and answer it if it is only about the record."""
        thread = self._threads.of(turn)
        if given := await turn.async_work(_secrets_in, turn.text) or _secret_answer(
            turn
        ):
            thread.secrets = (*thread.secrets, *given)[-_MAX_SECRETS:]
            turn.secrets += given
            turn.searchable = False
        turn.said = await turn.async_work(turn.masked, turn.text)
        reply = await self._async_follow_record(turn, thread)
        if turn.off_record:
            turn.logged = turn.searchable = False
        if reply:
            return reply
        if given and asks_to_keep(turn.words, turn.text):
            raise RefusedError("secret")
        heard = turn.off_record and understand(turn.words, _rest(turn))
        if heard and heard.name in _REMEMBERING:
            raise RefusedError("off_record")
        return None

    async def _async_follow_record(self, turn: Turn, thread: Thread) -> Reply | None:
        was_off = turn.off_record = turn.off_record or thread.off_record
        if was_off and self._says("back", turn):
            thread.off_record, thread.spoiled = False, True
            return Reply(turn.words.say("discretion.back"), "sentence")
        if not was_off and thread.last and self._says("take_back", turn):
            turn.off_record = True
            with suppress(RefusedError):
                speaker = Audience(turn.speaker.person)
                await self._forgetting.forget(thread.last.sources[0], speaker)
            thread.spoiled, thread.last = True, None
            return Reply(turn.words.say("discretion.taken_back"), "sentence")
        if not self._says("off", turn):
            return None
        turn.off_record = thread.off_record = True
        notice = Reply(turn.words.say("discretion.off"), "sentence")
        if self._says("only_off", turn):
            return notice
        if not was_off:
            turn.remarks.append(notice)
        return None

    def _says(self, pattern: str, turn: Turn) -> bool:
        """Listen in every language: to miss this would do harm that can't be undone."""
        return any(
            _pattern(words, pattern).search(turn.text.replace("’", "'"))
            for words in self._languages.all.values()
        )


def asks_to_keep(words: Words, text: str) -> bool:
    """Tell whether someone asks for something to be stored."""
    return words.find("discretion.patterns.keep", text) is not None


def _pattern(words: Words, name: str) -> re.Pattern[str]:
    patterns = words.data("discretion.patterns")
    return compile_pattern(patterns[name].replace("<off>", f"(?:{patterns['off']})"))


def _rest(turn: Turn) -> str:
    return _pattern(turn.words, "off").sub("", turn.text).strip(" ,:，：")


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
