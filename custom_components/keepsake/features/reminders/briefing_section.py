"""The coming reminders, as a section of the briefing."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from homeassistant.util import dt as dt_util

from ...channels.briefing_section import BriefingSection
from ...language.times import say_moment
from ...language.words import Words
from ...memory.audience import Audience
from .core.choosing import in_order
from .core.store import ReminderStore
from .wording import ReminderWording

_MAX_LINES = 6
_RANK = 20


@dataclass(frozen=True, slots=True)
class ComingReminders:
    """Those of the rest of the day and the next. A message keeps until its time."""

    store: ReminderStore
    wording: ReminderWording

    async def async_sections(
        self, day: date, audience: Audience, words: Words
    ) -> list[BriefingSection]:
        """Return the section, if there is anything in it."""
        end = dt_util.start_of_local_day(day + timedelta(days=2))
        now, wording = dt_util.now(), replace(self.wording, words=words)
        coming = [
            (reminder, time)
            for reminder in in_order(self.store)
            if audience.sees(reminder.person)
            and not reminder.is_message
            and (time := reminder.next_time)
            and now < time < end
        ]
        lines = [
            wording.say(
                "line.own",
                text=wording.quoted(reminder),
                when=say_moment(words, time, now),
            )
            for reminder, time in coming[:_MAX_LINES]
        ]
        if more := len(coming) - len(lines):
            lines.append(wording.say("line.more", count=more))
        sources = [s for reminder, _ in coming[:_MAX_LINES] for s in reminder.sources]
        heading = wording.say("briefing")
        return (
            [BriefingSection(heading, lines, _RANK, verbatim=True, sources=sources)]
            if lines
            else []
        )
