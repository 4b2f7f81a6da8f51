"""Boils a forecast down to what a briefing says of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from .edition import BriefingKind, Edition

_WET = {
    "snowy": "snow",
    "snowy-rainy": "snow",
    **dict.fromkeys(("rainy", "pouring", "lightning-rainy", "hail"), "rain"),
}
_SEVERE = ("hail", "lightning", "lightning-rainy", "pouring", "snowy", "snowy-rainy")
_FREEZING = {"°C": 0, "°F": 32, "K": 273.15}
_LIKELY = 60
_DAYTIME = (time(7), time(21))
_NIGHT_ENDS = time(9)


@dataclass(frozen=True, slots=True)
class ForecastPeriod:
    """An hour, half a day or a day."""

    start: datetime
    condition: str | None
    low: float | None
    high: float | None
    chance: float | None
    """Of rain or snow, in percent."""

    @property
    def wet(self) -> str | None:
        """Rain or snow, if either is expected."""
        likely = (self.chance or 0) >= _LIKELY
        return _WET.get(self.condition or "", "rain" if likely else None)


@dataclass(frozen=True, slots=True)
class Weather:
    """The day that a briefing looks at, and the night before it."""

    unit: str
    condition: str | None
    low: float | None
    high: float | None
    night_low: float | None
    wet: str | None
    """Rain or snow, before anyone is likely to see to a window."""
    wet_when: str

    @property
    def frost(self) -> bool:
        """Whether it is to freeze tonight."""
        freezing = _FREEZING.get(self.unit, 0)
        return self.night_low is not None and self.night_low <= freezing

    @property
    def is_notable(self) -> bool:
        """Whether it is news by itself."""
        return self.frost or self.condition in _SEVERE


def weather_for(
    edition: Edition,
    hours: Sequence[ForecastPeriod],
    days: Sequence[ForecastPeriod],
    unit: str,
) -> Weather | None:
    """Use the hours for the night and the days for the day, or whichever there are."""
    day, is_evening = edition.last_day, edition.kind is BriefingKind.EVENING
    hours = [h for h in hours if h.start > edition.now - timedelta(hours=1)]
    daytime = [
        hour
        for hour in hours
        if hour.start.date() == day and _DAYTIME[0] <= hour.start.time() < _DAYTIME[1]
    ]
    whole = [period for period in days if period.start.date() == day] or daytime
    night = []
    if is_evening:
        dusk = datetime.combine(edition.today, time(17), edition.now.tzinfo)
        dawn = datetime.combine(day, _NIGHT_ENDS, edition.now.tzinfo)
        night = [hour for hour in hours if dusk <= hour.start < dawn]
        # A forecast by half days has the night as a period of its own.
        night = night or [
            p for p in days if dusk <= p.start < dusk + timedelta(hours=7)
        ]
    if not whole and not night:
        return None
    # A day's low is reached around its dawn. A single temperature is the day's high.
    cold = night or [p for p in whole[:1] if is_evening and p.low != p.high]
    conditions = Counter(period.condition for period in whole if period.condition)
    severe = [condition for condition in conditions if condition in _SEVERE]
    usual = [condition for condition, _ in conditions.most_common(1)]
    wet_night = next((period.wet for period in night if period.wet), None)
    return Weather(
        unit,
        next(iter(severe + usual), None),
        min((p.low for p in whole if p.low is not None), default=None),
        max((p.high for p in whole if p.high is not None), default=None),
        min((p.low for p in cold if p.low is not None), default=None),
        wet_night or next((p.wet for p in daytime or whole if p.wet), None),
        "tonight" if wet_night else "tomorrow",
    )
