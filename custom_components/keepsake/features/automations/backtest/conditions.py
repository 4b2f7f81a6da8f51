"""Whether conditions held at a past moment: yes, no, or None for "can't tell"."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from homeassistant.const import WEEKDAYS
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.sun import get_astral_event_date, is_up
from homeassistant.util import dt as dt_util

from ..steps import Config, enabled, flat, is_template, listed
from .past import Past

_LOGIC = ("and", "or", "not")
_KNOWN = ("state", "numeric_state", "sun", "sun.is_up", "sun.is_set", "trigger")


def can_replay(condition: Config) -> bool:
    """Tell whether a flattened condition, apart from those inside it, is replayable."""
    if is_template({k: v for k, v in condition.items() if k != "conditions"}):
        return False
    if condition["condition"] == "time":
        return not any(isinstance(condition.get(k), str) for k in ("after", "before"))
    return condition["condition"] in (*_LOGIC, *_KNOWN)


@dataclass(frozen=True, slots=True)
class Occasion:
    """One firing of one trigger."""

    hass: HomeAssistant
    past: Past
    moment: datetime
    trigger_id: str

    def all_hold(self, conditions: Iterable[Config]) -> bool | None:
        """Test conditions that all have to hold."""
        return _all(self._holds(flat(condition)) for condition in enabled(conditions))

    def _holds(self, condition: Config) -> bool | None:
        if not can_replay(condition):
            return None
        match kind := condition["condition"]:
            case "and":
                return self.all_hold(condition["conditions"])
            case "or" | "not":
                inner = enabled(condition["conditions"])
                some = _any(self._holds(flat(each)) for each in inner)
                return some if kind == "or" else _not(some)
            case "state" | "numeric_state":
                combine = _any if condition.get("match") == "any" else _all
                return combine(
                    self._state(condition, e) for e in condition["entity_id"]
                )
            case "time":
                return self._time(condition)
            case "sun":
                return self._sun(condition)
            case "trigger":
                return self.trigger_id in condition["id"]
        up = is_up(self.hass, self.moment)
        return up if kind == "sun.is_up" else not up

    def _state(self, condition: Config, entity_id: str) -> bool | None:
        record = self.past.at(entity_id, self.moment)
        if record is None or record.state is None:
            return None
        if condition["condition"] == "numeric_state":
            return self.past.in_range(record, condition, self.moment)
        value = record.value(condition.get("attribute"))
        equal = _any(self._equals(value, state) for state in listed(condition["state"]))
        if equal and "for" in condition:
            return bool(self.moment - condition["for"] > record.since)
        return equal

    def _equals(self, value: object, wanted: object) -> bool | None:
        if isinstance(wanted, str) and cv.INPUT_ENTITY_ID.match(wanted):
            other = self.past.at(wanted, self.moment)
            return None if other is None else value == other.state
        return value == wanted

    def _time(self, condition: Config) -> bool:
        local = dt_util.as_local(self.moment)
        after, before = (
            condition.get("after", time.min),
            condition.get("before", time.max),
        )
        now = local.time()
        inside = after <= now < before if after < before else not before <= now < after
        days = listed(condition.get("weekday")) or WEEKDAYS
        return inside and WEEKDAYS[local.weekday()] in days

    def _sun(self, condition: Config) -> bool:
        today = dt_util.as_local(self.moment).date()
        results = []
        for side in ("before", "after"):
            if (event := condition.get(side)) is None:
                continue
            when = get_astral_event_date(self.hass, event, today)
            if when is not None and dt_util.as_local(when).date() < today:
                when = get_astral_event_date(
                    self.hass, event, today + timedelta(days=1)
                )
            if when is None:
                return False
            when += condition.get(f"{side}_offset") or timedelta()
            results.append(
                self.moment <= when if side == "before" else self.moment >= when
            )
        night = (condition.get("after"), condition.get("before")) == (
            "sunset",
            "sunrise",
        )
        return any(results) if night else all(results)


def _not(value: bool | None) -> bool | None:
    return None if value is None else not value


def _any(values: Iterable[bool | None]) -> bool | None:
    seen = set(values)
    return True if True in seen else None if None in seen else False


def _all(values: Iterable[bool | None]) -> bool | None:
    return _not(_any(map(_not, values)))
