"""Sunrise and sunset triggers, in either of their two spellings."""

from datetime import timedelta

from .steps import Config


def sun_event(trigger: Config) -> tuple[str, timedelta] | None:
    """Return a flattened trigger's event and offset, if it is one of these."""
    offset = trigger.get("offset") or timedelta()
    if trigger["platform"] == "sun":
        return trigger["event"], offset
    if trigger["platform"] in ("sun.sunrise", "sun.sunset"):
        earlier = trigger.get("offset_type") == "before"
        return trigger["platform"].removeprefix("sun."), -offset if earlier else offset
    return None
