"""Sets reminders that fall due during the mishaps, and counts what arrives."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import partial

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from .mishaps import HOUR, Mishap

WASHER = "binary_sensor.soaked_washer"
REPEAT = "errand daily"
TIMES = ((13, 0), (20, 45), (21, 0), (21, 6))
_ARRIVED = re.compile(r"Reminder: (errand [\w -]+)")


class SoakedReminders:
    """What should have arrived, and what did."""

    def __init__(self) -> None:
        self._repeats = False
        self._due: Counter[str] = Counter()
        self._arrived: Counter[str] = Counter()
        self._late = 0

    def resume(self) -> None:
        """Take it that an earlier run has set the reminder that repeats."""
        self._repeats = True

    def begin_day(self) -> None:
        """Expect the reminder that repeats, on any kind of day."""
        self._due[REPEAT] += self._repeats

    def day(self, hass: HomeAssistant, midnight: datetime) -> list[Mishap]:
        """Return a day's happenings, by their second of the day."""
        name = f"errand {midnight.toordinal()}"

        async def remind(text: str, **when: object) -> None:
            with suppress(HomeAssistantError):
                data = {"text": text, **when}
                await hass.services.async_call(
                    "keepsake", "remind", data, blocking=True
                )
                self._due[text] += 1

        async def set_all() -> None:
            for hour, minute in TIMES:
                at = midnight.replace(hour=hour, minute=minute)
                await remind(f"{name}-{hour}-{minute}", at=at)
            hass.states.async_set(WASHER, "on")
            async_expose_entity(hass, "conversation", WASHER, True)
            await remind(f"{name} washer", entity_id=WASHER, state="off")
            if not self._repeats:
                await remind(REPEAT, at=midnight.replace(hour=21), repeat="FREQ=DAILY")
                self._repeats = self._due[REPEAT] > 0

        async def say() -> None:
            text = f"{name}x spoken"
            result = await conversation.async_converse(
                hass,
                f"remind everyone in ten hours about {text}",
                None,
                Context(),
                agent_id="conversation.keepsake",
            )
            self._due[text] += result.response.error_code is None

        finish = partial(hass.states.async_set, WASHER, "off")
        return [(7 * HOUR, set_all), (10.6 * HOUR, say), (20.9 * HOUR, finish)]

    def note(self, messages: Iterable[str]) -> None:
        """Count the reminders among a day's messages."""
        for message in messages:
            if found := _ARRIVED.match(message):
                self._arrived[found[1]] += 1
                self._late += "This is late" in message

    def tally(self) -> dict:
        """Return the counts, and the texts of those that went wrong."""
        return {
            "due": self._due.total(),
            "late": self._late,
            "lost": list(self._due - self._arrived),
            "doubled": list(self._arrived - self._due),
        }
