"""Sees to it that whatever is off the record is kept nowhere."""

import re
from functools import cache

from ..errors import RefusedError
from ..language.basics import bars_storing
from ..language.words import Languages, Words, compile_pattern
from ..memory.forgetting import Forgetting
from .memory_sentences import understand
from .off_record_marks import OffRecordMarks
from .threads import Thread, Threads, start_afresh
from .turn import Reply, Turn

_REMEMBERING = {"private", "remember", "remember_bare"}
_PART = re.compile(r"<([a-z_]+)>")


class OffTheRecord:
    """A step that comes before anything that could store a turn."""

    def __init__(
        self,
        languages: Languages,
        threads: Threads,
        forgetting: Forgetting,
        off_record: OffRecordMarks,
    ) -> None:
        self._languages = languages
        self._threads = threads
        self._forgetting = forgetting
        self._off_record = off_record

    async def async_step(self, turn: Turn) -> Reply | None:
        """Mark the turn, and answer it if it is only about the record."""
        thread = self._threads.of(turn)
        if reply := await self._async_follow_record(turn, thread):
            return reply
        heard = turn.record.off_record and understand(turn.words, _rest(turn))
        if heard and heard.name in _REMEMBERING:
            raise RefusedError("off_record")
        return None

    async def async_afterthought(self, turn: Turn, _reply: Reply) -> None:
        """Count the pause from the end of a reply, however long that took."""
        if (
            turn.record.off_record
            and not turn.nested
            and self._off_record.is_marked(turn)
        ):
            await self._off_record.async_mark(turn)

    async def _async_follow_record(self, turn: Turn, thread: Thread) -> Reply | None:
        marks, say = self._off_record, turn.words.say
        was_off = turn.record.off_record or marks.holds(turn)
        if not turn.nested and marks.is_marked(turn) and self._says("back", turn):
            _keep_nothing(turn)
            thread.spoiled = True
            await marks.async_clear(turn)
            return Reply(say("discretion.back"), "sentence")
        if not was_off and thread.last_turn and self._says("take_back", turn):
            _keep_nothing(turn)
            turn.record.takes_back = thread.last_turn
            await self._forgetting.take_back(thread.last_turn, turn.speaker.person)
            thread.spoiled = True
            return await self._async_after_taking_back(turn, thread)
        goes_off = self._says("off", turn) or bars_storing(turn.text)
        if not was_off and not goes_off:
            if thread.off_record:
                start_afresh(turn, thread)
            if not turn.nested and marks.is_marked(turn):
                await self._async_resume(turn)
            return None
        _keep_nothing(turn)
        thread.off_record = True
        if not turn.nested:
            await marks.async_mark(turn)
        notice = Reply(say("discretion.off"), "sentence")
        if goes_off and self._says("only_off", turn):
            return notice
        if not was_off:
            turn.draft.remarks.append(notice)
        return None

    async def _async_after_taking_back(self, turn: Turn, thread: Thread) -> Reply:
        """Go off the record too, if the words may as well point ahead."""
        said = turn.words.say("discretion.taken_back")
        if not turn.nested and self._says("only_off", turn):
            thread.off_record = True
            await self._off_record.async_mark(turn)
            return Reply(f"{said} {turn.words.say('discretion.off')}", "sentence")
        if self._off_record.is_marked(turn):
            await self._async_resume(turn)
        return Reply(said, "sentence")

    async def _async_resume(self, turn: Turn) -> None:
        await self._off_record.async_clear(turn)
        turn.draft.remarks.append(Reply(turn.words.say("discretion.back"), "sentence"))

    def _says(self, pattern: str, turn: Turn) -> bool:
        """Listen in every language: to miss this would do harm that can't be undone."""
        return any(
            _pattern(words, pattern).search(turn.text.replace("’", "'"))
            for words in self._languages.reading(turn.text)
        )


def asks_to_keep(words: Words, text: str) -> bool:
    """Tell whether someone asks for something to be stored."""
    return words.find("discretion.patterns.keep", text) is not None


def compile_discretion(words: Words) -> None:
    """Compile a language's patterns now, so that no turn has to."""
    for name in words.data("discretion.patterns"):
        _pattern(words, name)
    asks_to_keep(words, "")


def _keep_nothing(turn: Turn) -> None:
    turn.record.off_record, turn.record.logged, turn.record.searchable = (
        True,
        False,
        False,
    )


@cache
def _pattern(words: Words, name: str) -> re.Pattern[str]:
    return compile_pattern(_source(words, name), words.data("common.bare_letters"))


def _source(words: Words, name: str) -> str:
    """Fill in a pattern's parts, and theirs."""
    source = words.data("discretion.patterns")[name]
    return _PART.sub(lambda part: f"(?:{_source(words, part[1])})", source)


def _rest(turn: Turn) -> str:
    return _pattern(turn.words, "off").sub("", turn.text).strip(" ,:，：")
