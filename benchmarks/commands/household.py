"""A seeded month of a household's requests, through the real rule store."""

import asyncio
import tempfile
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from custom_components.keepsake.features.commands.core.lessons import (
    ObservedCommand,
    Run,
)
from custom_components.keepsake.features.commands.core.rule_index import SpeakerPlace
from custom_components.keepsake.features.commands.core.rule_store import open_rule_store
from custom_components.keepsake.features.commands.core.slots import Rooms
from custom_components.keepsake.language.mode import classify
from custom_components.keepsake.storage.folder import Folder
from custom_components.keepsake.storage.store import Store

from .precision import is_same, variations
from .sentences import Corpus, Sentence, wording_for

DAYS = 30
PEOPLE = ("person.one", "person.two")
ROOMS = ("kitchen", "living room", "bedroom")


@dataclass(frozen=True, slots=True)
class Assumptions:
    """How the household talks, and how steady its model is."""

    commands_a_day: int = 40
    others_a_day: int = 0
    """Questions and talk, which always need the model."""
    phrases: int = 100
    exponent: float = 1.0
    varied: float = 0.3
    """The share said with other case, punctuation or politeness."""
    at_home_room: float = 0.85
    """The share said where that phrase is usually said."""
    model_strays: float = 0.03
    """The share that the model gets wrong. Each of those is corrected."""


@dataclass(slots=True)
class Day:
    """One day's counts. A command costs the model two calls, and anything else one."""

    calls: int = 0
    calls_without_rules: int = 0
    wrong: int = 0


class _Workers:
    def __init__(self) -> None:
        self._running: set[asyncio.Task] = set()

    async def run[T](self, work: Callable[[], T]) -> T:
        return work()

    def start(self, work: Coroutine) -> None:
        self._running.add(task := asyncio.create_task(work))
        task.add_done_callback(self._running.discard)


async def live(corpus: Corpus, given: Assumptions, seed: int) -> list[Day]:
    """Return each day's counts. The phrases are drawn whether learnable or not."""
    random, wording = Random(seed), wording_for(corpus.language)
    commands = [*{wording.key(s.text): s for s in corpus.sentences if s.calls}.values()]
    phrases = random.sample(commands, min(given.phrases, len(commands)))
    weights = [rank**-given.exponent for rank in range(1, len(phrases) + 1)]
    usual_room = {phrase.text: random.choice(ROOMS) for phrase in phrases}
    rooms = Rooms({area.casefold(): [area] for area in sorted({*corpus.areas, *ROOMS})})
    now, days = datetime(2026, 3, 1, tzinfo=UTC), []

    async def say(sentence: Sentence, turn: str, day: Day) -> None:
        text, room = sentence.text, usual_room[sentence.text]
        if random.random() < given.varied:
            text = random.choice([*variations(text, wording.words.language)])
        if random.random() > given.at_home_room:
            room = random.choice(ROOMS)
        place, phrase = SpeakerPlace(room, random.choice(PEOPLE)), wording.phrase(text)
        # A sentence that names no area means the one that it is said in.
        call = sentence.calls[0]
        area = call.args.get("area", room)
        right = replace(call, args={**call.args, "area": area}, entities={area: ""})
        if match := rule_store.book.match(phrase, place, rooms):
            day.wrong += not is_same(match.calls, [right])
            return
        day.calls += 2
        strays = random.random() < given.model_strays
        run = Run(
            calls=(replace(right, tool="stray") if strays else right,),
            rooms=frozenset([area.casefold()]),
        )
        reading = classify(wording, text)
        lesson = ObservedCommand(
            text=text, phrase=phrase, reading=reading, place=place, run=run
        )
        await rule_store.learn(lesson, turn, rooms, wording)
        if strays:
            await rule_store.correct(phrase, place, f"{turn}!", rooms, sure=True)

    with tempfile.TemporaryDirectory() as folder:
        store = Store(Folder(Path(folder), UTC), _Workers(), lambda: now)
        rule_store = await open_rule_store(store, wording_for)
        for number in range(DAYS):
            now += timedelta(days=1)
            others = given.others_a_day
            days.append(day := Day(others, others + 2 * given.commands_a_day))
            said = random.choices(phrases, weights, k=given.commands_a_day)
            for at, sentence in enumerate(said):
                await say(sentence, f"{number}.{at}", day)
            await store.flush()
        await store.close()
    return days
