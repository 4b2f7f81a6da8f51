"""What the calendars, to-do lists and forecast hold, and how it is put into words."""

from dataclasses import dataclass
from datetime import date, datetime, time

from ....language.times import say_moment
from ....language.times.wording import say_day
from ....language.words import Words
from .edition import BriefingKind, Edition
from .weather import Weather

_EARLY = (time(3), time(8, 30))
_MOST_NAMED = 5


@dataclass(frozen=True, slots=True)
class CalendarEntry:
    """An event. One that lasts all day has only a date."""

    summary: str
    day: date
    start: datetime | None = None


@dataclass(frozen=True, slots=True)
class TodoEntry:
    """An item that isn't done yet."""

    summary: str
    list_name: str
    due: date | None


@dataclass(frozen=True, slots=True)
class Outlook:
    """What the exposed entities say about the day ahead."""

    events: tuple[CalendarEntry, ...] = ()
    todos: tuple[TodoEntry, ...] = ()
    weather: Weather | None = None
    open_windows: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    """The names of those that failed, or took too long."""


@dataclass(frozen=True, slots=True)
class OutlookWording:
    """The lines of one briefing's outlook."""

    words: Words
    outlook: Outlook
    edition: Edition

    def warnings(self) -> list[str]:
        """Connect the weather with open windows, and with an early start."""
        weather, windows, lines = self.outlook.weather, self.outlook.open_windows, []
        if weather and windows and (weather.frost or weather.wet):
            lines.append(
                self._say(
                    "window",
                    weather=self._threat(weather),
                    names=self._some(list(windows)),
                    count=len(windows),
                )
            )
        early = [
            (event.start, event.summary)
            for event in self.outlook.events
            if event.start and event.day > self.edition.today
            if _EARLY[0] <= event.start.time() < _EARLY[1]
        ]
        if early:
            start, summary = min(early)
            lines.append(
                self._say(
                    "early_frost" if weather and weather.frost else "early",
                    text=summary,
                    when=say_moment(self.words, start, self.edition.now),
                )
            )
        return lines

    def due(self) -> list[str]:
        """List the to-do items that are due, the most recent of the late ones first."""
        today = self.edition.today
        dated = [
            ((todo.due - today).days, todo.summary)
            for todo in self.outlook.todos
            if todo.due and todo.due <= self.edition.last_day
        ]
        dated.sort(key=lambda item: (item[0] < 0, abs(item[0])))
        return [say_due(self.words, text, days) for days, text in dated]

    def lists(self) -> list[str]:
        """Name what is on each to-do list with no date."""
        lists: dict[str, list[str]] = {}
        for todo in self.outlook.todos:
            if todo.due is None:
                lists.setdefault(todo.list_name, []).append(todo.summary)
        return [
            self._say("list", name=name, items=self._some(items))
            for name, items in lists.items()
        ]

    def events(self) -> list[str]:
        """List the events in order, and once if two calendars have the same."""
        now = self.edition.now
        events = sorted(
            dict.fromkeys(self.outlook.events),
            key=lambda e: (e.day, e.start.timestamp() if e.start else 0),
        )
        return [
            self._say(
                "event",
                text=event.summary,
                when=say_moment(self.words, event.start, now)
                if event.start
                else say_day(self.words, event.day, now.date()),
            )
            for event in events
        ]

    def forecast(self) -> list[str]:
        """Give the day's weather in one line, after tonight's frost."""
        if not (weather := self.outlook.weather):
            return []
        lines = []
        if weather.frost and not self.outlook.open_windows:
            lines.append(self._say("sentence", text=self._threat(weather)))
        said = []
        if condition := self.words.data("outlook.conditions").get(weather.condition):
            said.append(condition)
        if weather.low is not None and weather.high is not None:
            low, high = round(weather.low), round(weather.high)
            key = "degrees" if low == high else "range"
            said.append(self._say(key, low=low, high=high, unit=weather.unit))
        if said:
            text = self.words.say("outlook.separator").join(said)
            lines.append(self._say(f"forecast.{self.edition.kind}", text=text))
        return lines

    def unread(self) -> list[str]:
        """Say what is missing, so that silence isn't taken for a free day."""
        names = list(self.outlook.unread)
        return [self._say("unread", names=self._some(names))] if names else []

    def _threat(self, weather: Weather) -> str:
        if weather.frost and weather.night_low is not None:
            return self._say("frost", low=round(weather.night_low), unit=weather.unit)
        when = (
            "today" if self.edition.kind is BriefingKind.MORNING else weather.wet_when
        )
        return self._say(f"wet.{weather.wet}", when=self._say(f"when.{when}"))

    def _some(self, names: list[str]) -> str:
        if len(names) > _MOST_NAMED:
            more = self._say("more", count=len(names) - _MOST_NAMED)
            names = [*names[:_MOST_NAMED], more]
        return self.words.join(names)

    def _say(self, key: str, **values: object) -> str:
        return self.words.say(f"outlook.{key}", **values)


def say_due(words: Words, text: str, days: int) -> str:
    """Say that something is due in some days, or late by them."""
    key = "overdue" if days < 0 else "due_today" if days == 0 else "due_in"
    return words.say(f"briefing.{key}", text=text, count=abs(days))
