"""Times a rule in a real Home Assistant, from the text to the device's action."""

import asyncio
import json
import tempfile
from datetime import datetime
from itertools import islice, product
from pathlib import Path
from random import Random

from scripts.live.house import House
from scripts.live.process import Plan

RULES = 5_000
ENTITIES = 2_000
TURNS = 300
PAUSE = 0.05
_LIGHTS = {"light.bed_light": "Bed Light", "light.ceiling_lights": "Ceiling Lights"}
_WORDS = """amber autumn candle cinema coral dawn dusk ember forest garden harbour
    island lantern meadow ocean sunday velvet winter""".split()  # noqa: SIM905


def _rules() -> list[dict]:
    """Make up learned rules. Every tenth has a slot, and 4 in 10 only switch."""
    rules = []
    for number, words in enumerate(islice(product(_WORDS, repeat=3), RULES)):
        entity_id, name = list(_LIGHTS.items())[number % 2]
        slotted = number % 10 == 0
        args = {"name": name, "brightness": "{number}" if slotted else number % 99 + 1}
        call = {
            "tool": "light__HassLightSet",
            "args": args,
            "entities": {entity_id: name},
        }
        if number % 10 > 5:
            call |= {"tool": "intent__HassTurnOn", "args": {"name": name}}
        phrase = f"{' '.join(words)} {'at {number}%' if slotted else 'mood'}"
        rules.append(
            {
                "id": f"r{number}",
                "phrases": [phrase],
                "calls": [call],
                "origin": "learned",
            }
        )
    return rules


async def milliseconds(seed: int) -> list[float]:
    """Return each turn's time, read off Home Assistant's own events."""
    rules, times = _rules(), []
    plan = Plan(clock=None, files={"memory/rules.json": json.dumps({"rules": rules})})
    with tempfile.TemporaryDirectory() as folder:
        async with House(Path(folder), plan) as house:
            await house.add_keepsake()
            await house.set_options(encoder="off")
            user = house.admin
            for number in range(ENTITIES):
                domain = "light" if number % 10 == 0 else "sensor"
                await user.set_state(f"{domain}.sample_{number}", "off")
            async with user.subscribe(
                "subscribe_events", event_type="call_service"
            ) as calls:
                for rule in Random(seed).sample(rules, TURNS):
                    # As in a home, the last turn is logged before the next begins.
                    await asyncio.sleep(PAUSE)
                    text = f"Please, {rule['phrases'][0]}!".replace("{number}", "40")
                    await user.call(
                        "conversation.process",
                        text=text,
                        agent_id="conversation.keepsake",
                    )
                    said, done = await calls.next(), await calls.next()
                    if done["data"]["domain"] == "homeassistant":
                        done = await calls.next()
                    assert done["data"]["service"] == "turn_on", done
                    began, ended = (
                        datetime.fromisoformat(e["time_fired"]) for e in (said, done)
                    )
                    times.append((ended - began).total_seconds() * 1000)
    return times
