"""Muting, listing mutes and undoing them, understood with no model."""

from collections.abc import Iterator
from functools import lru_cache

from homeassistant.util import dt as dt_util

from ...assistant.turn import Reply, Turn
from ...language.sentences import hear
from ...language.words import Words
from ...recall.terms import terms
from .core.findings import FindingKind, Phrasing
from .core.mutes import EVERYTHING, Mute
from .core.roles import SAFETY, Watched
from .home_feed import HomeFeed
from .muting import Muting
from .open_findings import SNOOZE, OpenFindings

_JUST_NOW = 30 * 60
"""How long after an alert "that" can only mean the alert."""


class MuteSentences:
    """The step for "stop telling me about the dishwasher". In doubt it passes."""

    def __init__(
        self, home_feed: HomeFeed, open_findings: OpenFindings, muting: Muting
    ) -> None:
        self._home_feed = home_feed
        self._open_findings = open_findings
        self._muting = muting

    async def async_step(self, turn: Turn) -> Reply | None:
        """Answer a sentence about mutes, unless it is a model that sent it."""
        heard = (
            None if turn.nested else hear(turn.words, "caretaker.sentences", turn.text)
        )
        if heard is None:
            return None
        subject = heard.slots.get("text", "")
        if heard.name == "list":
            text: str | None = self._list(turn.words)
        elif heard.name == "unmute":
            text = await self._async_unmute(turn.words, subject)
        elif heard.name == "that":
            text = await self._async_mute_last(turn)
        else:
            text = await self._async_mute(turn, subject, snooze=heard.name == "snooze")
        if text is None:
            return None
        turn.record.searchable = False
        return Reply(text, "sentence")

    def _list(self, words: Words) -> str:
        lines = [self._muting.describe(mute, words) for mute in self._muting.current()]
        if not lines:
            return words.say("caretaker.chat.none")
        return words.say("caretaker.chat.list", mutes=self._some(words, lines, 20))

    async def _async_mute(
        self, turn: Turn, subject: str, *, snooze: bool
    ) -> str | None:
        words = turn.words
        await self._home_feed.async_prepare()
        watches = list(self._named(words, subject))
        names = {w.entity_id: w.name for w in watches if w.role not in SAFETY}
        names |= {
            case.finding.name: case.finding.name
            for case in self._open_findings.history.cases.values()
            if not case.finding.entity_id and _fits(words, subject, case.finding.name)
        }
        update = words.say("caretaker.kinds.update")
        names |= {
            finding.subject: finding.name
            for case in self._open_findings.history.cases.values()
            if (finding := case.finding).kind is FindingKind.UPDATE
            and _fits(words, subject, f"{finding.name} {update}")
        }
        if kind := _topic(words, subject):
            names, watches = {EVERYTHING: words.say(f"caretaker.kinds.{kind}")}, []
        said = []
        if names:
            mute = Mute(
                name=self._some(words, list(dict.fromkeys(names.values()))),
                subjects=tuple(names),
                kind=kind,
                until=dt_util.now().replace(microsecond=0) + SNOOZE if snooze else None,
                source=turn.speaker.channel.value,
            )
            await self._muting.async_add(mute)
            said.append(
                words.say(
                    f"caretaker.chat.{'snoozed' if snooze else 'muted'}", name=mute.name
                )
            )
        if guarded := [watch.name for watch in watches if watch.role in SAFETY]:
            said.append(
                words.say("caretaker.chat.safety", name=self._some(words, guarded))
            )
        if not said:
            turn.draft.hints.append(words.say("caretaker.chat.hint"))
        return " ".join(said) or None

    async def _async_mute_last(self, turn: Turn) -> str | None:
        since = dt_util.utcnow().timestamp() - _JUST_NOW
        told = [
            c
            for c in self._open_findings.history.cases.values()
            if c.alerts and c.alerts[-1] > since
        ]
        if len(told) != 1:
            return None
        if (finding := told[0].finding).kind is FindingKind.SAFETY:
            return turn.words.say("caretaker.chat.safety", name=finding.name)
        mute = await self._open_findings.async_mute(
            told[0].id, source=turn.speaker.channel.value, snooze=False
        )
        return turn.words.say(
            "caretaker.chat.muted", name=self._muting.describe(mute, turn.words)
        )

    async def _async_unmute(self, words: Words, subject: str) -> str | None:
        everything = (
            subject.casefold() in words.data("caretaker.everything") or not subject
        )
        entity_ids = {watch.entity_id for watch in self._named(words, subject)}
        kind = _topic(words, subject)
        undone = [
            mute
            for mute in self._muting.current()
            if everything
            or (kind and mute.kind is kind)
            or _fits(words, subject, mute.name)
            or not entity_ids.isdisjoint(mute.subjects)
        ]
        for mute_id in {mute.id for mute in undone}:
            await self._muting.async_remove(mute_id)
        if not undone:
            return None
        return words.say(
            "caretaker.chat.unmuted",
            name=self._some(words, [mute.name for mute in undone]),
        )

    def _named(self, words: Words, subject: str) -> Iterator[Watched]:
        for watch in self._home_feed.watcher.watches.values():
            if _fits(words, subject, f"{watch.name} {watch.device}"):
                yield watch

    def _some(self, words: Words, names: list[str], most: int = 3) -> str:
        return Phrasing(words, self._home_feed.watcher.zone, 0).some(names, most)


def _fits(words: Words, subject: str, name: str) -> bool:
    wanted = _gist(words, subject)
    return bool(wanted) and wanted <= set(terms(name, words.language))


def _topic(words: Words, subject: str) -> FindingKind | None:
    """Recognise a whole kind of finding: "updates", "low batteries"."""
    for kind, names in words.data("caretaker.topics").items():
        if any(_gist(words, name) == _gist(words, subject) for name in names):
            return FindingKind(kind)
    return None


@lru_cache(maxsize=64)
def _gist(words: Words, subject: str) -> frozenset[str]:
    fillers = terms(" ".join(words.data("caretaker.fillers")), words.language)
    return frozenset(terms(subject, words.language)).difference(fillers)
