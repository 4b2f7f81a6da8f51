"""Now and then, brings something up at the end of a reply."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from random import Random

from homeassistant.const import STATE_ON
from homeassistant.util import dt as dt_util

from ...assistant.turn import Reply, Turn
from ...const import DOMAIN
from ...errors import StorageError
from ...home.people import Channel
from ...home.workers import HassWorkers
from ...language.mode import Mode
from ...language.sentences import hear
from ...memory.goals import Goal
from ...memory.memories import Memories
from ...memory.records import PROCEDURE, Bank
from ...memory.texts import repeats
from ...storage.documents import Document
from ...storage.shape import Fields, Json, stamp
from .core.subjects import Subject, find_subjects
from .settings import HeartbeatSettings

NOT_AGAIN_FOR = timedelta(days=7)
BUSY_FOR = timedelta(hours=3)
AFTER_COMMAND = timedelta(minutes=2)
CHEERED_FOR = timedelta(days=1)
STOPPED_WITHIN = timedelta(days=1)
"""Any later, "stop bringing that up" means something else."""
_MAX_MUTED = 2_000
_HOUSEHOLD = "household"


@dataclass(frozen=True, slots=True)
class Said:
    """Something that was brought up."""

    key: str
    to: str
    when: datetime


@dataclass(frozen=True, slots=True)
class HeartbeatHistory:
    """The last week's heartbeats, what is never to come up, and who is busy."""

    said: list[Said]
    muted: tuple[str, ...]
    busy_until: dict[str, datetime]


def read_heartbeat_history(history: Fields) -> HeartbeatHistory:
    """Read what has been brought up lately."""
    busy = history.child("busy_until")
    return HeartbeatHistory(
        [
            Said(item.required("key"), item.required("to"), when)
            for item in history.children("said")
            if (when := item.moment("when"))
        ],
        history.texts("muted"),
        {who: until for who in busy.data if (until := busy.moment(who))},
    )


class Heartbeat:
    """Decides when, and hears "I'm busy" and "stop bringing that up"."""

    def __init__(
        self,
        workers: HassWorkers,
        settings: HeartbeatSettings,
        memories: Memories,
        history: Document[HeartbeatHistory],
        must_be_silent: Callable[[], bool],
        random: Random,
    ) -> None:
        self.random = random
        self._workers = workers
        self._settings = settings
        self._memories = memories
        self._history = history
        self._must_be_silent = must_be_silent
        self._reached: dict[str | None, datetime] = {}
        self._commanded: dict[str, datetime] = {}

    def note_goal(self, goal: Goal) -> None:
        """Double the chance for a day, since someone has finished a goal."""
        self._reached[goal.memory.person] = dt_util.now()

    async def async_step(self, turn: Turn) -> Reply | None:
        """Answer "stop bringing that up"."""
        if not hear(turn.words, "heartbeat.sentences", turn.text):
            return None
        who, since = _listener(turn), dt_util.now() - STOPPED_WITHIN
        said = [s for s in self._history.value.said if s.to == who and s.when > since]
        if not said:
            return Reply(turn.words.say("heartbeat.nothing_to_stop"), "sentence")
        muted = list(dict.fromkeys((*self._history.value.muted, said[-1].key)))
        await self._history.update(lambda data: data.update(muted=muted[-_MAX_MUTED:]))
        return Reply(turn.words.say("heartbeat.stopped"), "sentence")

    async def async_afterthought(self, turn: Turn, reply: Reply) -> None:
        """Add a remark to a reply, if the moment is right."""
        now, who = dt_util.now(), _listener(turn)
        if not self._settings.heartbeat_chance:
            return
        if turn.progress.acted or turn.progress.reading.mode is Mode.COMMAND:
            self._commanded[who] = now
        with suppress(StorageError):
            if self._says_busy(turn):
                await self._history.update(partial(_note_busy, who, now), lazy=True)
            elif (
                self._is_chat(turn, reply)
                and self._is_time(who, now)
                and self.random.random() < self._chance(turn, now)
                and (subject := await self._async_choose(turn, now))
            ):
                said = Said(subject.key, who, now)
                kept = [
                    s for s in self._history.value.said if now - s.when < NOT_AGAIN_FOR
                ]
                await self._history.update(
                    partial(_note_said, [*kept, said]), lazy=True
                )
                turn.provenance.recalled += subject.sources
                turn.draft.remarks.append(Reply(self._word(turn, subject), "heartbeat"))

    def _says_busy(self, turn: Turn) -> bool:
        text = turn.text[:1_000].casefold().replace("’", "'")
        own = (word.strip().casefold() for word in self._settings.busy_words)
        return any(word and repeats(text, word) for word in own) or bool(
            turn.words.find("heartbeat.busy", text)
        )

    def _is_chat(self, turn: Turn, reply: Reply) -> bool:
        at_satellite = turn.speaker.channel is Channel.SATELLITE
        return (
            reply.route == "model"
            and turn.progress.reading.mode is Mode.CHAT
            and turn.by_person
            and turn.record.logged
            and not (reply.failed or reply.continues or turn.draft.remarks)
            and all(use.call.tool_name.startswith(DOMAIN) for use in turn.tool_uses())
            and (self._settings.heartbeat_on_satellites or not at_satellite)
        )

    def _is_time(self, who: str, now: datetime) -> bool:
        settings, history = self._settings, self._history.value
        start, end, clock = settings.silent_from, settings.silent_until, now.time()
        is_night = start <= clock < end if start <= end else not end <= clock < start
        said = [dt_util.as_local(s.when) for s in history.said if s.to == who]
        apart = timedelta(minutes=settings.heartbeat_minutes)
        states = self._workers.hass.states
        return not (
            is_night
            or self._must_be_silent()
            or any(states.is_state(e, STATE_ON) for e in settings.silent_while)
            or history.busy_until.get(who, now) > now
            or (who in self._commanded and now - self._commanded[who] < AFTER_COMMAND)
            or any(abs(now - when) < apart for when in said)
            or sum(w.date() == now.date() for w in said) >= settings.heartbeats_a_day
        )

    def _chance(self, turn: Turn, now: datetime) -> float:
        cheered = any(
            now - self._reached[owner] < CHEERED_FOR
            for owner in turn.audience.owners & self._reached.keys()
        )
        return self._settings.heartbeat_chance / 100 * (2 if cheered else 1)

    async def _async_choose(self, turn: Turn, now: datetime) -> Subject | None:
        banks = (Bank.GOALS, Bank.EMOTIONS, Bank.HISTORY)
        visible = self._memories.snapshot(turn.audience, banks)
        fitting = [
            memory
            for memory in turn.provenance.recalled
            if PROCEDURE not in memory.tags
        ]
        found = await self._workers.run(
            partial(find_subjects, turn.words, visible, fitting, now)
        )
        history = self._history.value
        spent = {
            *history.muted,
            *(s.key for s in history.said if now - s.when < NOT_AGAIN_FOR),
        }
        fresh = [
            subject
            for subject in found
            if subject.key not in spent
            and subject.text.casefold() not in turn.text.casefold()
        ]
        if not fresh:
            return None
        # First a kind, so that fifty old goals don't drown the one happy moment.
        kind = self.random.choice(sorted({subject.kind for subject in fresh}))
        return self.random.choice([s for s in fresh if s.kind is kind])

    def _word(self, turn: Turn, subject: Subject) -> str:
        own = list(filter(None, getattr(self._settings, f"{subject.kind}_templates")))
        templates = own or turn.words.data(f"heartbeat.templates.{subject.kind}")
        return subject.worded(self.random.choice(templates))


def _listener(turn: Turn) -> str:
    return turn.speaker.person or _HOUSEHOLD


def _note_busy(who: str, now: datetime, data: Json) -> None:
    data["busy_until"] = (data.get("busy_until") or {}) | {who: stamp(now + BUSY_FOR)}


def _note_said(said: list[Said], data: Json) -> None:
    data["said"] = [{"key": s.key, "to": s.to, "when": stamp(s.when)} for s in said]
