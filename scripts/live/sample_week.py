"""A made-up week for the demo's panel, marked as a sample.

Only what the residents said and did is made up. Keepsake itself then finds the habits,
makes and back-tests the proposals and answers the turns. No reply is written here, so
nothing stands in for a model.
"""

import json
import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from .house import House

SAMPLE = "sample"
NOTICE = "keepsake-sample-week"
INCLUDE = "automation keepsake: !include_dir_merge_list keepsake_automations/"
ALEX, SAM = "person.alex", "person.sam"
# It takes more than a week to tell a habit from chance, so the lights go back further.
DAYS_OF_HISTORY = 28


class Routine(NamedTuple):
    """A light that the residents switch on on most of these weekdays."""

    entity_id: str
    name: str
    at: time
    weekdays: range = range(7)


ROUTINES = [
    Routine("light.kitchen_lights", "Kitchen Lights", time(6, 45), range(5)),
    Routine("light.kitchen_lights", "Kitchen Lights", time(9, 15), range(5, 7)),
    Routine("light.ceiling_lights", "Ceiling Lights", time(18, 30)),
    Routine("light.bed_light", "Bed Light", time(22, 15)),
]
COMMANDS = {
    "movie time": "turn off the ceiling lights",
    "time to cook": "turn on the kitchen lights",
}
# Days ago, bank, text, and any other fields.
MEMORIES: list[tuple[int, str, str, dict[str, Any]]] = [
    (7, "facts", "This home and its residents are samples.", {"id": NOTICE}),
    (6, "facts", "The recycling goes out on Tuesday.",
     {"id": "old", "replaced_by": "new"}),
    (6, "facts", "The water stopcock is behind the washing machine.", {}),
    (5, "preferences", "The bedroom is best at 18 °C overnight.", {"reinforced": 2}),
    (4, "preferences", "Sam likes the radio off before nine.", {"person": SAM}),
    (4, "goals", "Bleed the radiators before the cold comes.", {"priority": "P1"}),
    (3, "experience", "The dishwasher drains again once its filter is rinsed.",
     {"problem": "It stopped with water in it.", "solution": "Rinse the filter."}),
    (2, "facts", "The recycling goes out on Thursday.",
     {"id": "new", "replaces": "old"}),
    (2, "facts", "Sam's birthday present is in the loft.", {"person": ALEX}),
    (1, "emotions", "Glad to have the garden done.",
     {"person": ALEX, "feeling": "content", "intensity": 7}),
    (1, "preferences", "Alex takes coffee black, with no sugar.", {"person": ALEX}),
]  # fmt: skip
SENTENCES = [
    "Time to cook",
    "What do you remember about the recycling?",
]
PROFILES = {
    "alex": {"response_style": "Short and to the point", "interests": ["Gardening"]},
    "sam": {"response_style": "With some detail", "interests": ["Cycling", "Films"]},
}
NIGHT_LOCK = {
    "alias": "Lock the front door at night (sample)",
    "triggers": [{"trigger": "time", "at": "23:30:00"}],
    "actions": [{"action": "lock.lock", "target": {"entity_id": "lock.front_door"}}],
}
LIGHTS_OUT = {
    "alias": "Kitchen lights off at midnight (sample)",
    "triggers": [{"trigger": "time", "at": "00:00:00"}],
    "actions": [
        {"action": "light.turn_off", "target": {"entity_id": "light.kitchen_lights"}}
    ],
}


class Change(NamedTuple):
    """A light being switched."""

    when: datetime
    routine: Routine
    state: str


async def furnish(house: House) -> None:
    """Fill a running house that has Keepsake added. It is restarted on the way."""
    now, chance = house.now(), random.Random(7)
    changes = sorted(change for change in _changes(now, chance) if change.when < now)
    await house.stop()
    _record(house, changes)
    _write_files(house, changes, chance)
    await house.start()
    await house.admin.call("keepsake.import_memories", memories=list(_memories(now)))
    await _decide(house)
    await house.admin.call("keepsake.weekly_compile")
    await _look_around(house)
    for sentence in SENTENCES:
        await house.admin.say(sentence)


def _changes(now: datetime, chance: random.Random) -> Iterator[Change]:
    for ago in range(DAYS_OF_HISTORY + 1):
        day = now.date() - timedelta(ago)
        for routine in ROUTINES:
            if day.weekday() in routine.weekdays and chance.random() < 0.93:
                usual = datetime.combine(day, routine.at, now.tzinfo)
                on = usual + timedelta(seconds=chance.randint(-420, 420))
                yield Change(on, routine, "on")
                off = on + timedelta(minutes=chance.randint(10, 95))
                yield Change(off, routine, "off")


def _record(house: House, changes: list[Change]) -> None:
    """Put the changes into the recorder, which has no way in for the past."""
    rows = [(c.state, c.when.timestamp(), c.routine.entity_id) for c in changes]
    path = house.config / "home-assistant_v2.db"
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany(
            """INSERT INTO states (state, last_updated_ts, origin_idx, metadata_id)
            SELECT ?, ?, 0, metadata_id FROM states_meta WHERE entity_id = ?""",
            rows,
        )


def _write_files(house: House, changes: list[Change], chance: random.Random) -> None:
    def write(name: str, content: dict[str, Any]) -> None:
        text = json.dumps({"format_version": 1, **content}, indent=2)
        (house.memory / name).write_text(text, encoding="utf-8")

    now = house.now()
    uses, days = dict.fromkeys(COMMANDS, 0), {}
    for day in (now.date() - timedelta(ago) for ago in range(7)):
        turns = [turn for turn in _turns(day, now, chance) if turn[0] < now]
        entries = [
            _entry(when, "event", f"{routine.name}: {state}")
            for when, routine, state in changes
            if when.date() == day
        ]
        for when, phrase in turns:
            said = _entry(when, "interaction", phrase.capitalize())
            entries.append(said | {"speaker": "Alex", "no_search": True})
            uses[phrase] += 1
        write(f"daily/{day:%A}.json".lower(), {"date": str(day), "entries": entries})
        days[str(day)] = {"without_model": len(turns), "by_rule": len(turns)}
    rules = [
        {"id": phrase, "phrases": [phrase], "means": means}
        for phrase, means in COMMANDS.items()
    ]
    write("rules.json", {"rules": rules})
    counts = {phrase: {"count": count} for phrase, count in uses.items()}
    write("journal/commands.json", {"days": days, "uses": counts})
    write("users.json", PROFILES)
    with (house.config / "configuration.yaml").open("a", encoding="utf-8") as file:
        file.write(f"\n{INCLUDE}\n")


def _turns(
    day: date, now: datetime, chance: random.Random
) -> Iterator[tuple[datetime, str]]:
    for hour, phrase in (
        (7, "time to cook"),
        (12, "time to cook"),
        (17, "time to cook"),
        (20, "movie time"),
    ):
        if chance.random() < 0.7:
            at = time(hour, chance.randint(0, 59))
            yield datetime.combine(day, at, now.tzinfo), phrase


def _entry(when: datetime, kind: str, text: str) -> dict[str, Any]:
    return {"time": when.isoformat(), "kind": kind, "text": text, "source": SAMPLE}


def _memories(now: datetime) -> Iterator[dict[str, Any]]:
    for ago, bank, text, more in MEMORIES:
        when = (now - timedelta(ago)).isoformat(timespec="seconds")
        yield {"bank": bank, "text": text, "when": when, "source": SAMPLE, **more}


async def _decide(house: House) -> None:
    """Have one proposal approved, and leave another waiting."""
    alex, action = house.admin, "keepsake.manage_automations"
    made = await alex.call(action, operation="create", config=LIGHTS_OUT)
    await alex.ws(
        "keepsake/proposals/decide", proposal_id=made["proposal"]["id"], approve=True
    )
    await house.resident.call(action, operation="create", config=NIGHT_LOCK)


async def _look_around(house: House) -> None:
    """Give the caretaker two flat batteries to find, and mute one of them."""
    alex = house.admin
    for name, level in (("Doorbell", "9"), ("Shed sensor", "4")):
        entity_id = f"sensor.sample_{name.lower().replace(' ', '_')}_battery"
        await alex.set_state(
            entity_id,
            level,
            friendly_name=f"{name} battery (sample)",
            device_class="battery",
            unit_of_measurement="%",
        )
        await alex.call("keepsake.monitor_entity", entity_id=entity_id)
    await alex.call("keepsake.prebriefing", send=False)
    for finding in (await alex.ws("keepsake/status"))["findings"]:
        if "Shed" in finding["text"]:
            await alex.ws("keepsake/findings/mute", finding_id=finding["id"])
