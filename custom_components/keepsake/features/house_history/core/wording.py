"""Puts times, lengths, numbers and verbs into words."""

import re
from dataclasses import dataclass
from datetime import datetime

from ....language.times import say_moment
from ....language.words import Words
from .subjects import AskedEntity, Behaviour
from .timeline import DAY, HOUR

_VERBS = {
    Behaviour.APPLIANCE: ("run", "finish"),
    Behaviour.STATUS: ("run", "finish"),
    Behaviour.POWER: ("run", "finish"),
    Behaviour.OPENING: ("open", "close"),
    Behaviour.LOCK: ("unlock", "lock"),
    Behaviour.ALARM: ("arm", "disarm"),
    Behaviour.PERSON: ("arrive", "leave"),
    Behaviour.DETECTOR: ("detect", "clear"),
    Behaviour.MOMENT: ("happen", "happen"),
}


@dataclass(frozen=True, slots=True)
class HistoryWording:
    """One language, as of one moment."""

    words: Words
    now: datetime

    def say(self, key: str, /, **values: object) -> str:
        """Fill in a message of `house_history.yaml`."""
        return self.words.say(f"house_history.say.{key}", **values)

    def about(self, key: str, entity: AskedEntity, active: bool, **more: object) -> str:
        """Fill in a message that tells what an entity did."""
        verb = _VERBS.get(entity.behaviour, ("on", "off"))[not active]
        forms = self.words.data(f"house_history.verbs.{verb}")
        if entity.behaviour is not Behaviour.PERSON:
            forms = {k: self._agreeing(form, entity.name) for k, form in forms.items()}
        return self.say(key, name=entity.name, **forms, **more)

    def _agreeing(self, form: str, name: str) -> str:
        """Give a verb the gender and number of a name, by the optional `agreement`."""
        for kind, swaps in (
            self.words.data("house_history").get("agreement", {}).items()
        ):
            if self.words.find(f"house_history.names.{kind}", name):
                return "".join(swaps.get(w, w) for w in re.split(r"(\w+)", form))
        return form

    def sentences(self, *parts: str) -> str:
        """Join sentences."""
        gap = " " if self.words.data("common.spaced") else ""
        return gap.join(filter(None, parts))

    def when(self, time: float, *, rough: bool = False) -> str:
        """Say a time: "yesterday at 5 pm"."""
        moment = datetime.fromtimestamp(time, self.now.tzinfo)
        said = say_moment(self.words, moment, self.now)
        return self.say("roughly", when=said) if rough else said

    def note(self, time: float, text: str) -> str:
        """Quote a note of the day log."""
        return self.say("note", when=self.when(time), text=text.rstrip(".。"))

    def iso(self, time: float) -> str:
        """Write a time for a program, with its zone."""
        moment = datetime.fromtimestamp(time, self.now.tzinfo)
        return moment.isoformat(timespec="seconds")

    def times(self, count: int) -> str:
        """Say how often."""
        return self.say("twice") if count == 2 else self.say("times", count=count)

    def length(self, seconds: float) -> str:
        """Say a length in its two largest units."""
        if round(seconds) < 60:
            return self.say("seconds", count=round(seconds))
        if seconds < 3 * DAY:
            counts = divmod(round(seconds / 60), 60)
            units = ("hours", "minutes")
        else:
            counts = divmod(round(seconds / HOUR), 24)
            units = ("days", "hours")
        parts = [self.say(u, count=n) for u, n in zip(units, counts, strict=True) if n]
        return self.say("length_joiner").join(parts)

    def amount(self, value: float, unit: str | None) -> str:
        """Say a number with its unit."""
        digits = f"{round(value, 2) + 0.0:.2f}".rstrip("0").rstrip(".")
        return f"{digits.replace('.', self.say('decimal_mark'))} {unit or ''}".strip()
