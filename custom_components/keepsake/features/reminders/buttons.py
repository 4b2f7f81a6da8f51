"""Done and Snooze, under a reminder in a chat or on a phone."""

from dataclasses import dataclass

from ...channels.buttons import Press, Pressed
from ...errors import KeepsakeError
from ...home.people import Speaker
from ...language.rewording import rewordable
from .core.reminder import Reminder
from .reminders import Reminders
from .sending import ReminderSender


@dataclass(frozen=True, slots=True)
class ReminderButtons:
    """A press counts from the reminder's own person, or in a chat that it goes to."""

    reminders: Reminders
    sender: ReminderSender

    async def async_pressed(self, press: Press) -> Pressed:
        """Mark the time that came as done, or have it come again."""
        verb, _, reminder_id = press.value.partition(":")
        reminder = self.reminders.store.get(reminder_id)
        wording = self.sender.wording(reminder)
        if reminder is None:
            return Pressed(rewordable(wording.words, "reminders.buttons.gone"))
        if not self._may_press(press.speaker, reminder):
            return Pressed(wording.say("buttons.not_yours"), settled=False)
        try:
            if verb == "snooze":
                if reminder.outcome:
                    reminder = await self.reminders.async_snooze(reminder)
                return Pressed(
                    wording.say("buttons.snoozed", when=wording.when(reminder))
                )
            # A second press must not skip a repeat's next time.
            if reminder.outcome or reminder.snoozed or not reminder.repeat:
                await self.reminders.async_finish(reminder)
        except KeepsakeError:
            return Pressed(wording.words.say("dialogue.excuses.other"), settled=False)
        return Pressed(wording.say("buttons.finished"))

    def _may_press(self, speaker: Speaker, reminder: Reminder) -> bool:
        return (
            reminder.person == speaker.person
            or reminder.is_seen_by(speaker.audience, speaker.place)
            or self.sender.routing.reaches(reminder, speaker.place)
        )
