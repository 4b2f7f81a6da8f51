"""An integration that makes load and times it from inside Home Assistant."""

import asyncio
import gc
import logging
import time
from itertools import batched, pairwise
from random import Random
from typing import Any

from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse

_KINDS = (
    ("binary_sensor", {"device_class": "door"}),
    ("binary_sensor", {"device_class": "motion"}),
    ("sensor", {"device_class": "temperature", "unit_of_measurement": "°C"}),
    ("sensor", {"device_class": "battery", "unit_of_measurement": "%"}),
    ("light", {}),
)


def entity_id(number: int) -> str:
    """Name one of the entities."""
    return f"{_KINDS[number % len(_KINDS)][0]}.load_{number}"


async def async_setup(hass: HomeAssistant, config: dict[str, Any]) -> bool:
    """Offer the actions."""
    random = Random(1)

    def change(number: int) -> None:
        domain, attributes = _KINDS[number % len(_KINDS)]
        # One battery in a hundred is low, so that a pass has something to word.
        level = 15 if number % 500 == 3 else random.randrange(40, 100)
        state = level if domain == "sensor" else random.choice(("on", "off"))
        hass.states.async_set(entity_id(number), str(state), attributes)

    def fail(number: int) -> None:
        word = "".join(random.choices("abcdefgh", k=8))
        logging.getLogger(f"noisy_{number % 300}").error(
            "%s failed: token=%s", word, word
        )

    async def populate(call: ServiceCall) -> dict[str, Any]:
        for number in range(call.data["count"]):
            change(number)
            await asyncio.sleep(0)
        return {}

    async def passes(call: ServiceCall) -> dict[str, Any]:
        times, began = [], time.thread_time()
        for _ in range(call.data["count"]):
            start = time.perf_counter()
            result = await hass.services.async_call(
                "keepsake",
                "prebriefing",
                {"send": False},
                blocking=True,
                return_response=True,
            )
            times.append(time.perf_counter() - start)
        work = (time.thread_time() - began) / len(times)
        return {"times": times, "work": work, "findings": len(result["findings"])}

    async def minute(call: ServiceCall) -> dict[str, Any]:
        """Make 10,000 changes and as many errors, with a pre-briefing half way."""
        start, lags, clock = time.perf_counter(), [], [time.thread_time()]
        collections: list[float] = []

        def note(_phase: str, _info: object) -> None:
            collections.append(time.thread_time())

        gc.callbacks.append(note)
        for step in range(1000):
            due = start + step * 0.06
            await asyncio.sleep(max(0, due - time.perf_counter()))
            if step == 500 and hass.services.has_service("keepsake", "prebriefing"):
                await hass.services.async_call("keepsake", "prebriefing")
            for _ in range(10):
                change(number := random.randrange(call.data["entities"]))
                fail(number)
            await asyncio.sleep(0)
            lags.append(time.perf_counter() - due)
            clock.append(time.thread_time())
        gc.callbacks.remove(note)
        return {
            "lags": lags,
            "work": [b - a for a, b in pairwise(clock)],
            "collections": [b - a for a, b in batched(collections, 2, strict=True)],
        }

    for action in (populate, passes, minute):
        hass.services.async_register(
            "storm", action.__name__, action, supports_response=SupportsResponse.ONLY
        )
    return True
