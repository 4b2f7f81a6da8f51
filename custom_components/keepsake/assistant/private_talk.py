"""Keeps private talk out of the household's log, and heeds "don't tell"."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from homeassistant.util import dt as dt_util
from lru import LRU

from ..language.words import Words
from ..memory.facts.scraps import is_scrap
from ..memory.forgetting import Forgetting
from ..memory.memories import Memories
from ..memory.records import Memory
from ..memory.sensitivity import (
    asks_for_secrecy,
    hushes_last_turn,
    may_be_private,
    sounds_private,
    without_asides,
)
from .memory_sentences import understand
from .off_the_record import asks_to_keep
from .storing import Storing, quoted
from .turn import STATED, Reply, Turn

_HEEDED_FOR = timedelta(minutes=10)
_HEEDED_AHEAD = timedelta(minutes=3)
_MAX_SPEAKERS = 200
_MAX_TURNS = 4
_MAX_REQUEST = 200
_MAX_BARE = 45


@dataclass(frozen=True, slots=True)
class _Told:
    """What a speaker last told, with their answers to the questions about it."""

    turn_ids: tuple[str, ...]
    answered_about: frozenset[str]
    """The memories that those answers were about. A yes may have shared one."""
    when: datetime


class PrivateTalk:
    """A step that comes before any answer, so that "yes, but don't tell" is no yes."""

    def __init__(
        self, memories: Memories, forgetting: Forgetting, storing: Storing
    ) -> None:
        self._memories = memories
        self._forgetting = forgetting
        self._storing = storing
        self._told: LRU[Hashable, _Told] = LRU(_MAX_SPEAKERS)
        self._confiding_until: LRU[Hashable, datetime] = LRU(_MAX_SPEAKERS)

    async def async_step(self, turn: Turn) -> Reply | None:
        """Mark the turn, and answer it if it only asks to keep the last one quiet."""
        words, text, now = turn.words, turn.text, dt_util.utcnow()
        turn.record.confided = now < self._confiding_until.get(_who(turn), now)
        if turn.speaker.person is None and (
            turn.record.confided
            or await turn.async_work(partial(sounds_private, words), text)
        ):
            # An unknown speaker's turn would be the household's to read.
            turn.record.logged = False
        reply = await self._async_heed_for_last(turn)
        # With no memory behind it and no subject of its own, a plea looks ahead.
        if not turn.provenance.recalled and _is_bare_plea(words, text):
            self._confiding_until[_who(turn)] = now + _HEEDED_AHEAD
        return reply

    async def _async_heed_for_last(self, turn: Turn) -> Reply | None:
        words, text = turn.words, turn.text
        told = self._told.get(_who(turn))
        if (
            told is None
            or turn.nested
            or len(text) > _MAX_REQUEST
            or dt_util.utcnow() - told.when > _HEEDED_FOR
            or not hushes_last_turn(words, text)
            or understand(words, text)
        ):
            return None
        rest = without_asides(words, text)
        if _has_own_subject(words, text, rest):
            return None
        await self._memories.loaded.wait()
        shared = self._shared_by(told)
        # A word such as "present" is too little to interrupt mere talk for.
        if not asks_for_secrecy(words, text) and (
            turn.progress.reading.question or not shared
        ):
            return None
        reply = await self._async_hush(turn, told, shared)
        if reply and len(rest) > _MAX_BARE:
            turn.draft.remarks.append(reply)
            return None
        if not reply and not rest and not is_scrap(words, text):
            return Reply(words.say("memory.kept_private"), "answer")
        return reply

    def note(self, turn: Turn, reply: Reply) -> None:
        """Keep track of what "that" would mean in this speaker's next turn."""
        if (
            turn.nested
            or turn.progress.acted
            or reply.route in {"intent", "rule", "trigger"}
        ):
            return
        told = _Told((turn.id,), frozenset(), dt_util.utcnow())
        if reply.route == "answer" and (last := self._told.get(_who(turn))):
            about = last.answered_about | {
                memory.id for memory in turn.provenance.recalled[:1]
            }
            told = _Told((*last.turn_ids, turn.id)[-_MAX_TURNS:], about, told.when)
        self._told[_who(turn)] = told

    def _shared_by(self, told: _Told) -> list[Memory]:
        return [
            memory
            for memory in self._memories.everything(STATED)
            if memory.person is None
            and (
                memory.id in told.answered_about
                or any(source in told.turn_ids for source in memory.derived_from)
            )
        ]

    async def _async_hush(
        self, turn: Turn, told: _Told, shared: list[Memory]
    ) -> Reply | None:
        words, owner = turn.words, turn.speaker.person
        if owner is None:
            turn.record.logged = False
            for turn_id in reversed(told.turn_ids):
                await self._forgetting.take_back(turn_id, None)
            return Reply(words.say("memory.erased_instead"), "answer")
        own = [m for m in shared if _is_speakers(m, told, turn.speaker.name)]
        if not own:
            if not shared:
                return None
            turn.provenance.recalled.append(shared[0])
            said = words.say("memory.known_already", text=quoted(words, shared[0]))
            return Reply(said, "answer")
        await self._memories.save(
            [changed for memory in own for changed in self._withdrawn(memory, owner)]
        )
        turn.provenance.recalled += own
        if turn.speaker.overheard:
            return Reply(words.say("memory.kept_private"), "answer")
        said = words.say("memory.made_private", text=quoted(words, own[0]))
        offer = self._storing.offer_to_share(turn, own[0])
        return Reply(f"{said} {offer.text}", "answer", offer.question)

    def _withdrawn(self, memory: Memory, owner: str) -> list[Memory]:
        """Make a memory private, and give the others back the one that it replaced."""
        old = self._memories.find(memory.replaces or "")
        if old is None or old.person is not None:
            return [replace(memory, person=owner)]
        restored = replace(old, replaced_by=None)
        return [restored, replace(memory, person=owner, replaces=None)]


def _is_bare_plea(words: Words, text: str) -> bool:
    return (
        len(text) <= _MAX_BARE
        and asks_for_secrecy(words, text)
        and not understand(words, text)
        and not _has_own_subject(words, text, without_asides(words, text))
    )


def _has_own_subject(words: Words, text: str, rest: str) -> bool:
    """Tell "I got the job, but don't tell" from "that trip: don't tell"."""
    if (
        not rest
        or text.strip().rstrip(".!?。！？") == rest
        or hushes_last_turn(words, rest)
    ):
        return False
    if asks_to_keep(words, rest):
        return True
    return not words.find("memory.patterns.referring_back", rest) and (
        may_be_private(words, rest)
        or words.find("memory.patterns.verb", rest) is not None
        or words.find("learning.patterns.personal", rest) is not None
    )


def _is_speakers(memory: Memory, told: _Told, name: str | None) -> bool:
    """Tell whether the household has a memory only from what was just said."""
    if memory.id in told.answered_about:
        return memory.speaker == name
    return not memory.reinforced


def _who(turn: Turn) -> Hashable:
    speaker = turn.speaker
    return speaker.person or speaker.user_id or speaker.place or turn.conversation_id
