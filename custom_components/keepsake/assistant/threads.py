"""Keeps each conversation its speaker's own, short, and joined to the one before."""

import asyncio
from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import pairwise
from typing import Any

from homeassistant.components import conversation
from homeassistant.util import dt as dt_util
from lru import LRU

from ..compat.conversation import drop_content
from ..home.people import Speaker
from ..memory.daylog import DayLog
from ..memory.forgetting import Erased
from ..memory.owner_keys import is_gone
from ..memory.texts import shortened
from ..recall.terms import terms
from .turn import Reply, Turn

CARRIED_FOR = timedelta(hours=12)
MAX_EXCHANGES = 12
MAX_CHARACTERS = 16_000
_MAX_THREADS = 200
_MAX_EARLIER = 30
_MAX_SOURCES = 200
_MAX_TAKEN_UP = 60


@dataclass(frozen=True, slots=True)
class Exchange:
    """What was said and answered, in brief."""

    when: datetime
    said: str
    answered: str
    tools: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    """The turn's id, and then those of the memories that it drew on."""
    words: frozenset[str] = frozenset()
    """Its telling words and those of its memories, which a later reply may take up."""


@dataclass(slots=True)
class Thread:
    """What Keepsake holds of a conversation, beside Home Assistant's chat log."""

    speaker: Speaker
    earlier: deque[Exchange] = field(default_factory=lambda: deque(maxlen=_MAX_EARLIER))
    """What came before the chat log begins."""
    logged: deque[str] = field(default_factory=lambda: deque(maxlen=MAX_EXCHANGES))
    """The ids of the turns that the chat log still shows."""
    sources: deque[str] = field(default_factory=lambda: deque(maxlen=_MAX_SOURCES))
    last: Exchange | None = None
    """The speaker's last exchange that was on the record."""
    last_turn: str | None = None
    """The id of the speaker's last turn, which can be taken back."""
    shown: deque[Exchange] = field(default_factory=lambda: deque(maxlen=_MAX_EARLIER))
    """Every exchange that the model may still be shown, in the log or in brief."""
    off_record: bool = False
    """The chat log holds turns that were off the record."""
    secrets: tuple[str, ...] = ()
    spoiled: bool = False
    """The chat log holds something that no model may be shown again."""


class Threads:
    """The conversations under way, and each speaker's last exchange."""

    def __init__(self) -> None:
        self._threads: LRU[str, Thread] = LRU(_MAX_THREADS)
        self._last: LRU[Hashable, Exchange] = LRU(_MAX_THREADS)
        self._last_turns: LRU[Hashable, tuple[datetime, str]] = LRU(_MAX_THREADS)
        self._resuming = asyncio.Lock()

    def of(self, turn: Turn) -> Thread:
        """Return the thread of a turn that has entered."""
        return self._threads.get(turn.conversation_id) or Thread(turn.speaker)

    async def async_enter(self, turn: Turn) -> None:
        """Make the chat log fit for this speaker. The first step of every turn."""
        async with self._resuming:
            thread = self._threads.pop(turn.conversation_id, None)
        if thread and thread.logged and not _has_history(turn):
            # The session has ended, and its caller uses the same id for the next.
            thread = None
        if thread is None or _identity(thread.speaker) != _identity(turn.speaker):
            # A log that an agent has worked on may be anyone's, after a reload too.
            used = thread is not None or any(
                item.content if item.role == "system" else _is_ours(turn, item)
                for item in turn.chat_log.content
            )
            thread = Thread(turn.speaker, spoiled=used)
            last = self._last.get(_listener(turn))
            if last and dt_util.utcnow() - last.when < CARRIED_FOR:
                thread.last = last
            when, last_turn = self._last_turns.get(_listener(turn), (None, None))
            if when and dt_util.utcnow() - when < CARRIED_FOR:
                thread.last_turn = last_turn
        if thread.spoiled:
            start_afresh(turn, thread)
        if thread.last and not thread.logged and not thread.earlier:
            thread.earlier.append(thread.last)
            thread.shown.append(thread.last)
            thread.sources += thread.last.sources
        self._threads[turn.conversation_id] = thread
        turn.record.secrets += thread.secrets
        turn.provenance.follows = tuple(thread.sources)
        if not turn.nested:
            _compress(turn, thread)

    def note(self, turn: Turn, _reply: Reply) -> None:
        """Keep what the next turn, or the next conversation, may refer back to."""
        thread = self.of(turn)
        turn.provenance.taken_up = _taken_up(turn, thread)
        sources, listener = (turn.id, *turn.sources), _listener(turn)
        thread.logged.append(turn.id)
        thread.sources += set(sources).difference(thread.sources)
        # If taking back fails, saying it again has to mean the same turn.
        thread.last_turn = turn.record.takes_back or turn.id
        if listener is not None:
            self._last_turns[listener] = (dt_util.utcnow(), thread.last_turn)
        # A turn under way while something was forgotten may still repeat it.
        thread.spoiled |= turn.may_repeat_forgotten()
        if not turn.record.logged or thread.spoiled:
            return
        said, answered = (
            shortened(turn.record.said, 300),
            shortened(turn.record.answered, 500),
        )
        recalled = (memory.text[:300] for memory in turn.provenance.recalled[:20])
        thread.last = Exchange(
            dt_util.now(),
            said,
            answered,
            tuple(use.call.tool_name for use in turn.tool_uses()),
            sources,
            _telling_words(turn, said, answered, *recalled),
        )
        thread.shown.append(thread.last)
        if listener is not None:
            self._last[listener] = thread.last

    async def async_resume(self, daylog: DayLog) -> None:
        """Take up each person's last exchange from the day log, after a restart.

        Turns wait for it. So must forgetting, or this would bring back what it erased.
        """
        async with self._resuming:
            entries = await daylog.read_all(dt_util.now().date())
        turns = {e.person: e for e in entries if e.person and "route" in e.details}
        for person, entry in turns.items():
            exchange = Exchange(
                entry.time,
                shortened(entry.text, 300),
                shortened(entry.reply or "", 500),
                sources=(entry.id, *entry.derived_from),
            )
            self._last.setdefault((person, None, True), exchange)
            self._last_turns.setdefault((person, None, True), (entry.time, entry.id))

    def erase(self, erased: Erased) -> None:
        """Start afresh wherever a forgotten thing may have come up, in any words."""
        for listener, last in tuple(self._last.items()):
            # One that was read back from the log may not name all its sources.
            unsure = not last.words and erased.reaches(_owner(listener))
            if unsure or erased.learned or erased.is_among(last.sources):
                del self._last[listener]
        for thread in self._threads.values():
            # A profile is in every prompt, and a full list has lost its first sources.
            unsure = bool(erased.learned) or len(thread.sources) == _MAX_SOURCES
            last_sources = thread.last.sources if thread.last else ()
            if unsure or erased.is_among((*thread.sources, *last_sources)):
                _spoil(thread)

    def follow_owner(self, old: str, new: str | None) -> None:
        """Keep conversations with an owner who is renamed or linked, and no other."""
        for recent in (self._last, self._last_turns):
            _move(recent, old, None if is_gone(new) else new)
        for thread in self._threads.values():
            if thread.speaker.person == old:
                thread.speaker = thread.speaker.moved(old, new)
                if is_gone(new):
                    _spoil(thread)
                    thread.last_turn = None


def _owner(listener: Hashable) -> str | None:
    return listener[0] if isinstance(listener, tuple) else None


def _spoil(thread: Thread) -> None:
    thread.spoiled, thread.last = True, None
    thread.earlier.clear()
    thread.shown.clear()


def _move(recent: LRU[Hashable, Any], old: str, new: str | None) -> None:
    for key in tuple(recent.keys()):
        if isinstance(key, tuple) and key[0] == old:
            value = recent.pop(key)
            if new:
                recent[new, *key[1:]] = value


def start_afresh(turn: Turn, thread: Thread) -> None:
    """Let the model see nothing of the conversation so far."""
    _cut(turn, turn.progress.start - 1)
    for held in (thread.earlier, thread.logged, thread.shown, thread.sources):
        held.clear()
    thread.spoiled = thread.off_record = False


def _telling_words(turn: Turn, *texts: str) -> frozenset[str]:
    language = turn.words.language
    found = frozenset(terms(" ".join(texts), language))
    return found - _stop_words(turn.words.data("recall.stop_words"), language)


@lru_cache(maxsize=8)
def _stop_words(listed: str, language: str) -> frozenset[str]:
    return frozenset(terms(listed, language))


def _taken_up(turn: Turn, thread: Thread) -> tuple[str, ...]:
    """Return the sources of the earlier exchanges whose words a reply takes up."""
    if not turn.draft.prompt or not thread.shown:
        return ()
    said = _telling_words(turn, turn.record.answered)
    sources = (
        source
        for exchange in reversed(thread.shown)
        if not said.isdisjoint(
            exchange.words or _telling_words(turn, exchange.said, exchange.answered)
        )
        for source in exchange.sources
    )
    return tuple(dict.fromkeys(sources))[:_MAX_TAKEN_UP]


def _identity(speaker: Speaker) -> Hashable:
    return (
        speaker.person,
        speaker.user_id,
        speaker.overheard,
        speaker.place,
        speaker.with_guests,
    )


def _listener(turn: Turn) -> Hashable:
    """Say whose last exchange this turn may be shown. None is nobody's."""
    speaker = turn.speaker
    who = speaker.person or speaker.user_id
    place = None if turn.audience.person else speaker.place
    if turn.nested or turn.audience.guests or not (who or place):
        return None
    return who, place, turn.by_person


def _has_history(turn: Turn) -> bool:
    return any(item.role == "assistant" for item in turn.chat_log.content)


def _is_ours(turn: Turn, item: conversation.Content) -> bool:
    return item.role == "assistant" and item.agent_id == turn.input.agent_id


def _cut(turn: Turn, stop: int) -> None:
    """Drop the chat log's history up to a position."""
    drop_content(turn.chat_log, 1, stop)
    turn.progress.start -= stop - 1


def _compress(turn: Turn, thread: Thread) -> None:
    """Fold the older half of a long chat into brief lines.

    Exchanges go whole, so that none is left without its tool calls, and many at a
    time, so that a provider's cache of the rest holds for a while.
    """
    content = turn.chat_log.content[: turn.progress.start]
    starts = [i for i, item in enumerate(content) if item.role == "user"]
    exchanges = [content[a:b] for a, b in pairwise(starts)]
    sizes = [sum(map(_size, exchange)) for exchange in exchanges]
    if len(exchanges) < MAX_EXCHANGES and sum(sizes) <= MAX_CHARACTERS:
        return
    folded = max(0, len(exchanges) - MAX_EXCHANGES // 2)
    while sum(sizes[folded:]) > MAX_CHARACTERS // 2:
        folded += 1
    thread.earlier += (_in_brief(turn, exchange) for exchange in exchanges[:folded])
    while len(thread.logged) > len(exchanges) - folded:
        thread.logged.popleft()
    _cut(turn, starts[folded])


def _size(item: conversation.Content) -> int:
    return len(str(item.result.data if item.role == "tool_result" else item.content))


def _in_brief(turn: Turn, exchange: Sequence[conversation.Content]) -> Exchange:
    def words(role: str, limit: int) -> str:
        texts = (getattr(i, "content", None) or "" for i in exchange if i.role == role)
        return shortened(turn.masked(" ".join(texts)[:2_000]), limit)

    tools = tuple(item.tool_name for item in exchange if item.role == "tool_result")
    return Exchange(
        exchange[0].created, words("user", 160), words("assistant", 80), tools
    )
