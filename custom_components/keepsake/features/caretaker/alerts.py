"""Sends alerts, and answers the buttons under them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from homeassistant.util import dt as dt_util

from ...channels.buttons import Button, Press, Pressed
from ...channels.delivery import Delivery, Message
from ...errors import KeepsakeError, RefusedError
from ...language.rewording import Rewordable, joined, rewordable
from ...language.words import Words
from ...memory.records import Memory
from ...memory.secrets import redact
from ...memory.texts import shortened
from .core.alert_decision import is_urgent
from .core.finding_history import Case
from .error_log import reporting
from .muting import Muting
from .open_findings import OpenFindings
from .relevant_memories import RelevantMemories

TOPIC = "alert"
MOST_LISTED = 5
"""As many findings as a message lists, and as a button's 64 bytes can name."""
_GOT_IT, _SNOOZE, _NEVER, _UNDO = "ok", "snooze", "never", "undo"


class Alerts:
    """The messages that interrupt."""

    def __init__(
        self,
        words: Words,
        delivery: Delivery,
        open_findings: OpenFindings,
        muting: Muting,
        memories: RelevantMemories,
    ) -> None:
        self._words = words
        self._delivery = delivery
        self._open_findings = open_findings
        self._muting = muting
        self._memories = memories

    async def async_languages(self) -> list[str]:
        """List the languages in which alerts are read."""
        read = await self._delivery.languages.async_of(self._delivery.targets)
        return list(dict.fromkeys(read.values()))

    def text_for(
        self, cases: Sequence[Case], worded: Mapping[Words, str] | None = None
    ) -> str:
        """Tell the gravest cases, in a model's words if it gave any. Count the rest."""
        listed = [case.finding for case in cases[:MOST_LISTED]]
        more = len(cases) - len(listed)

        def say(words: Words) -> str:
            own = (worded or {}).get(words)
            lines = [own] if own else [finding.full_text(words) for finding in listed]
            if more:
                lines.append(words.say("caretaker.alert.more", count=more))
            return redact("\n".join(lines))

        return Rewordable(self._words, say)

    async def async_raise_alarm(self, cases: Sequence[Case]) -> bool:
        """Send safety findings. They go out even if they are over by then."""
        lines = (joined(self._words, " ", ("🚨", c.finding.text)) for c in cases)
        message = Message(
            joined(self._words, "\n", lines),
            title=rewordable(self._words, "caretaker.alert.safety_title"),
            buttons=self._buttons(cases, _GOT_IT),
            urgent=True,
        )
        with reporting():
            sent = await self._async_deliver(message, cases)
        await self._open_findings.async_save()
        return sent

    async def async_send(
        self, cases: Sequence[Case], text: str, welcome: Callable[[], bool]
    ) -> bool:
        """Send an alert, for as long as it is true and `welcome`."""

        def still_true() -> bool:
            self._open_findings.recheck(cases)
            if welcome() and all(
                c.current and not self._muting.covers(c.finding) for c in cases
            ):
                return True
            # Whatever of it still holds is for the next pass to say.
            for case in cases:
                if case.undelivered:
                    case.take_back()
            return False

        for case in cases:
            case.mark_told(dt_util.utcnow().timestamp())
            case.undelivered = True
        buttons = self._buttons(cases, _GOT_IT, _SNOOZE, _NEVER)
        sources = [i for case in cases if (i := case.finding.advice_from)]
        message = Message(
            text,
            buttons=buttons,
            urgent=any(map(is_urgent, cases)),
            still_true=still_true,
            sources=sources,
        )
        with reporting():
            sent = await self._async_deliver(message, cases)
        for case in cases if sent else ():
            case.undelivered = False
        return sent

    async def _async_deliver(self, message: Message, cases: Sequence[Case]) -> bool:
        """Send a message with the household's memories that help."""
        helpful = await self._memories.async_helpful([case.finding for case in cases])
        quotes = (
            rewordable(
                self._words, "caretaker.alert.memory", memory=redact(_quoted(memory))
            )
            for memory in helpful
        )
        for case in cases:
            case.quoting = tuple(memory.id for memory in helpful)
        sent = await self._delivery.async_send(
            replace(
                message,
                text=joined(self._words, "\n", (message.text, *quotes)),
                sources=[*(message.sources or ()), *(memory.id for memory in helpful)],
            )
        )
        for case in cases if sent else ():
            case.quoting = ()
        return sent

    def note_deliveries(self) -> None:
        """Count the waiting alerts as delivered once the outbox is empty."""
        if not self._delivery.waiting:
            for case in self._open_findings.history.cases.values():
                case.undelivered, case.quoting = False, ()

    async def async_press(self, press: Press) -> Pressed:
        """Act on a button."""
        verb, _, listed = press.value.partition(":")
        try:
            if verb == _UNDO:
                await self._muting.async_remove(listed)
                return Pressed(self._say("undone"))
            cases = [
                c
                for i in listed.split(".")
                if (c := self._open_findings.history.by_id(i))
            ]
            if not cases or verb not in (_GOT_IT, _SNOOZE, _NEVER):
                return Pressed(self._say("stale"))
            return await self._async_settle(verb, cases, press.speaker.channel.value)
        except RefusedError:
            return Pressed(self._say("stale"), settled=False)
        except KeepsakeError:
            return Pressed(self._say("unsaved"), settled=False)

    async def _async_settle(self, verb: str, cases: list[Case], source: str) -> Pressed:
        if verb == _GOT_IT:
            for case in cases:
                await self._open_findings.async_acknowledge(case.id)
            return Pressed(self._say("noted"))
        if verb == _NEVER and len(cases) > 1:
            choices = [
                Button(shortened(c.finding.name, 24), TOPIC, f"{verb}:{c.id}")
                for c in cases
            ]
            return Pressed(self._say("which"), buttons=choices)
        mutes = [
            await self._open_findings.async_mute(
                case.id, source=source, snooze=verb == _SNOOZE
            )
            for case in cases
        ]
        if verb == _SNOOZE:
            return Pressed(self._say("snoozed"))
        undo = Button(
            rewordable(self._words, "caretaker.buttons.undo"),
            TOPIC,
            f"{_UNDO}:{mutes[0].id}",
        )
        what = Rewordable(self._words, partial(self._muting.describe, mutes[0]))
        return Pressed(self._say("muted", what=what), buttons=[undo])

    def _buttons(self, cases: Sequence[Case], *verbs: str) -> list[Button]:
        listed = ".".join(case.id for case in cases[:MOST_LISTED])
        return [
            Button(
                rewordable(self._words, f"caretaker.buttons.{verb}"),
                TOPIC,
                f"{verb}:{listed}",
            )
            for verb in verbs
        ]

    def _say(self, key: str, **values: object) -> str:
        return rewordable(self._words, f"caretaker.pressed.{key}", **values)


def _quoted(memory: Memory) -> str:
    solution = memory.details.get("solution")
    return shortened(f"{memory.text}: {solution}" if solution else memory.text, 400)
