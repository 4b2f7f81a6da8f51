"""Keeps each conversation its speaker's own, short, and joined to the one before."""

import asyncio
from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import pairwise

from homeassistant.components import conversation
from homeassistant.util import dt as dt_util

from ..compat.conversation import drop_content
from ..home.people import Speaker
from ..memory.daylog import DayLog
from ..memory.forgetting import Erased
from ..memory.recent import Recent
from ..memory.texts import shortened
from .turn import Reply, Turn

CARRIED_FOR = timedelta(hours=12)
MAX_EXCHANGES = 12
MAX_CHARACTERS = 16_000
_MAX_THREADS = 200
_MAX_EARLIER = 30
_MAX_SOURCES = 200


@dataclass(frozen=True, slots=True)
class Exchange:
    """What was said and answered, in brief."""

    when: datetime
    said: str
    answered: str
    tools: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    """The turn's id, and then those of the memories that it drew on."""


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
    off_record: bool = False
    secrets: tuple[str, ...] = ()
    spoiled: bool = False
    """The chat log holds something that no model may be shown again."""


class Threads:
    """The conversations under way, and each speaker's last exchange."""

    def __init__(self) -> None:
        self._threads = Recent[str, Thread](_MAX_THREADS)
        self._last = Recent[Hashable, Exchange](_MAX_THREADS)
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
        if thread.spoiled:
            _cut(turn, turn.start - 1)
            thread.earlier.clear()
            thread.logged.clear()
            thread.spoiled = False
        if thread.last and not thread.logged and not thread.earlier:
            thread.earlier.append(thread.last)
            thread.sources += thread.last.sources
        self._threads[turn.conversation_id] = thread
        turn.secrets += thread.secrets
        turn.follows = tuple(thread.sources)
        if not turn.nested:
            _compress(turn, thread)

    def note(self, turn: Turn, _reply: Reply) -> None:
        """Keep what the next turn, or the next conversation, may refer back to."""
        thread = self.of(turn)
        sources = (turn.id, *(memory.id for memory in turn.recalled))
        thread.logged.append(turn.id)
        thread.sources += sources
        # A turn under way while something was forgotten may still repeat it.
        if not turn.logged or thread.spoiled:
            return
        thread.last = Exchange(
            dt_util.now(),
            shortened(turn.said, 300),
            shortened(turn.answered, 500),
            tuple(use.call.tool_name for use in turn.tool_uses()),
            sources,
        )
        if (listener := _listener(turn)) is not None:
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

    def erase(self, erased: Erased) -> None:
        """Start afresh wherever a forgotten thing may have come up, in any words."""
        self._last.clear()
        for thread in self._threads.values():
            if erased.reaches(thread.speaker.person):
                thread.spoiled, thread.last = True, None
                thread.earlier.clear()


def _identity(speaker: Speaker) -> Hashable:
    return speaker.person, speaker.user_id, speaker.overheard, speaker.place


def _listener(turn: Turn) -> Hashable:
    """Say whose last exchange this turn may be shown. None is nobody's."""
    speaker = turn.speaker
    who = speaker.person or speaker.user_id
    place = None if turn.audience.person else speaker.place
    return None if turn.nested or not (who or place) else (who, place, turn.by_person)


def _has_history(turn: Turn) -> bool:
    return any(item.role == "assistant" for item in turn.chat_log.content)


def _is_ours(turn: Turn, item: conversation.Content) -> bool:
    return item.role == "assistant" and item.agent_id == turn.input.agent_id


def _cut(turn: Turn, stop: int) -> None:
    """Drop the chat log's history up to a position."""
    drop_content(turn.chat_log, 1, stop)
    turn.start -= stop - 1


def _compress(turn: Turn, thread: Thread) -> None:
    """Fold the older half of a long chat into brief lines.

    Exchanges go whole, so that none is left without its tool calls, and many at a
    time, so that a provider's cache of the rest holds for a while.
    """
    content = turn.chat_log.content[: turn.start]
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
