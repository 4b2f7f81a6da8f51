"""Puts reminders into words: as they are read back, listed and delivered."""

from dataclasses import dataclass
from datetime import datetime

from homeassistant.util import dt as dt_util

from ...channels.outbox import PERSISTENT_NOTIFICATION
from ...home.names import entity_name
from ...home.people import Speaker
from ...language.times import say_moment, say_when
from ...language.times.wording import say_day
from ...language.words import Words
from ...memory.texts import shortened
from .core.reminder import Cause, Reminder, StateWait
from .routing import RouteKind, Routing
from .waiting import HOME, is_so

_MAX_QUOTED = 200


@dataclass(frozen=True, slots=True)
class ReminderWording:
    """In one language."""

    words: Words
    routing: Routing

    def say(self, key: str, /, **values: object) -> str:
        """Fill in one of `reminders.yaml`'s messages."""
        return self.words.say(f"reminders.{key}", **values)

    def joined(self, *sentences: str) -> str:
        """Put sentences one after the other."""
        space = " " if self.words.data("common.spaced") else ""
        return space.join(filter(None, sentences))

    def quoted(self, reminder: Reminder) -> str:
        """Put its text into quotation marks."""
        text = shortened(reminder.text, _MAX_QUOTED)
        return self.words.say("common.quoted", text=text)

    def when(self, reminder: Reminder, listener: str | None = None) -> str:
        """Say when it comes: "tomorrow at 5 pm", or "when Sam gets home"."""
        now = dt_util.now()
        if reminder.wait:
            return self._waiting_for(reminder.wait, listener, now)
        if reminder.cause or (time := reminder.next_time) is None:
            return self.say("when.now" if reminder.cause else "when.over")
        if reminder.snoozed:
            return say_moment(self.words, time, now)
        return say_when(self.words, time, reminder.repeat, now)

    def line(self, reminder: Reminder, listener: str | None) -> str:
        """Describe it as an item of a list."""
        for_other = reminder.person not in (None, listener)
        return self.say(
            "line.other" if for_other else "line.own",
            text=self.quoted(reminder),
            when=self.when(reminder, listener),
            name=self._name(reminder.person),
        )

    def read_back(self, reminder: Reminder, speaker: Speaker) -> str:
        """Say what was set, for when, and where it will arrive."""
        whom = "other"
        if reminder.person == speaker.person:
            whom = "you"
        elif reminder.person is None:
            whom = "everyone"
        said = self.say(
            f"set.{'message' if reminder.is_message else 'reminder'}.{whom}",
            name=self._name(reminder.person),
            when=self.when(reminder, speaker.person),
            text=self.quoted(reminder),
        )
        return self.joined(said, self._remark(reminder), self._where(reminder, speaker))

    def delivered(self, reminder: Reminder, *, late: bool, named: bool = False) -> str:
        """Word it for its person. `named` is for where others are listening too."""
        kind = "message" if reminder.is_message else "reminder"
        is_from_other = reminder.from_name and reminder.from_person != reminder.person
        said = self.say(
            f"delivered.{kind}.{'from' if is_from_other else 'plain'}",
            sender=reminder.from_name,
            text=reminder.text,
        )
        now, notes = dt_util.now(), []
        if reminder.last_done:
            day = say_day(self.words, reminder.last_done.date(), now.date())
            said = self.say("delivered.again", text=self.quoted(reminder), day=day)
        if named and reminder.person:
            said = self.say(
                "delivered.for", name=self._name(reminder.person), said=said
            )
        if reminder.cause in (Cause.MISSED, Cause.REMOVED):
            notes.append(self.say(f"delivered.{reminder.cause}"))
        elif late and (time := reminder.next_time):
            moment = say_moment(self.words, time, now)
            notes.append(self.say("delivered.late", time=moment))
        return "\n".join([said, *notes])

    def finished(self, reminder: Reminder, coming: Reminder | None) -> str:
        """Say that it is done, and when a repeat comes next."""
        text = self.quoted(reminder)
        if coming is None or coming.due is None:
            return self.say("done.once", text=text)
        when = say_moment(self.words, coming.due, dt_util.now())
        return self.say("done.repeat", text=text, when=when)

    def notice(self, reminder: Reminder) -> str:
        """Say that something is waiting for someone, and nothing of what."""
        return self.say("delivered.notice", name=self._name(reminder.person))

    def _name(self, person: str | None) -> str:
        return self.routing.people.name_of(person) or self.say("someone")

    def _waiting_for(self, wait: StateWait, listener: str | None, now: datetime) -> str:
        hass, place = self.routing.hass, wait.states[0]
        name = entity_name(hass, wait.entity_id)
        if place.startswith("zone."):
            move = "leave" if wait.leaving else "arrive"
            said = self.say(
                f"when.{move}{'_home' if place == HOME else ''}"
                f".{'you' if wait.entity_id == listener else 'other'}",
                name=name,
                place=entity_name(hass, place),
            )
        elif wait.event in self.words.data("reminders.when.device"):
            said = self.say(f"when.device.{wait.event}", name=name)
        else:
            said = self.say("when.state", name=name, state=place)
        if wait.not_before and wait.not_before > now:
            start = say_moment(self.words, wait.not_before, now)
            return self.say("when.not_before", when=said, start=start)
        return said

    def _remark(self, reminder: Reminder) -> str:
        if reminder.last_done:
            return self.say("set.counts_from_last")
        if (wait := reminder.wait) is None or wait.not_before:
            return ""
        hass = self.routing.hass
        now_so = is_so(hass, wait, hass.states.get(wait.entity_id))
        if now_so is None:
            return self.say("set.state_unknown", name=entity_name(hass, wait.entity_id))
        return self.say("set.already_so") if now_so else ""

    def _where(self, reminder: Reminder, speaker: Speaker) -> str:
        routes = self.routing.routes(reminder)
        route, hass = routes[0], self.routing.hass
        if route.kind is RouteKind.NOTICE:
            return self.say("where.nowhere", name=self._name(reminder.person))
        if route.kind is RouteKind.SATELLITE and route.targets[0] == speaker.place:
            is_all_that = len(routes) == 1 or reminder.person is None
            return self.say("where.here" if is_all_that else "where.here_or_phone")
        names = [
            self.say("where.notifications")
            if target == PERSISTENT_NOTIFICATION
            else entity_name(hass, target)
            for target in route.targets
        ]
        return self.say("where.targets", targets=self.words.join(names))
