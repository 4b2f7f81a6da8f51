import asyncio
from datetime import UTC, datetime
from functools import cache
from itertools import count

import pytest

from custom_components.keepsake.features.commands.core.lessons import (
    ObservedCommand,
    Run,
)
from custom_components.keepsake.features.commands.core.rule_index import SpeakerPlace
from custom_components.keepsake.features.commands.core.rule_store import open_rule_store
from custom_components.keepsake.features.commands.core.slots import Rooms
from custom_components.keepsake.language.command_wording import CommandWording
from custom_components.keepsake.language.mode import classify
from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.storage.folder import Folder
from custom_components.keepsake.storage.store import Store


@cache
def _wording(language=None):
    return CommandWording(load_words(language or "en"))


@pytest.fixture(scope="session")
def wording():
    """Return a language's wording; English by default."""
    return _wording


class Pupil:
    """A repertoire on a real folder, and a model that does as a test says."""

    rooms = Rooms({"kitchen": ["Kitchen"], "hall": ["Hall"], "den": ["Living Room"]})

    def __init__(self, folder):
        self.now = datetime(2026, 3, 2, 19, tzinfo=UTC)
        self.file = folder / "rules.json"
        self.store = Store(Folder(folder, UTC), self, lambda: self.now)
        self.turns = (f"turn{number}" for number in count(1))
        self._tasks = []

    async def run(self, work):
        return work()

    def start(self, work):
        self._tasks.append(asyncio.create_task(work))

    async def sees(self, text, *calls, times=1, language="en", run=None, **more):
        reader = _wording(language)
        place = SpeakerPlace(more.pop("room", "no room"), more.pop("person", None))
        lesson = ObservedCommand(
            text=text,
            phrase=reader.phrase(text),
            reading=more.pop("reading", classify(reader, text)),
            place=place,
            run=Run(calls=calls, **(run or {})),
            **more,
        )
        for _ in range(times):
            rule = await self.rules.learn(lesson, next(self.turns), self.rooms, reader)
        return rule

    def does(self, text, language="en", **place):
        phrase = _wording(language).phrase(text)
        match = self.rules.book.match(phrase, SpeakerPlace(**place), self.rooms)
        return match and [(call.action, dict(call.args)) for call in match.calls]

    async def is_corrected(self, text, sure=True, **place):
        return await self.rules.correct(
            _wording().phrase(text),
            SpeakerPlace(**place),
            next(self.turns),
            self.rooms,
            sure=sure,
        )

    async def is_edited(self, text):
        await self.store.flush()
        self.file.write_text(text, encoding="utf-8")
        await self.store.refresh()


@pytest.fixture
async def pupil(tmp_path):
    pupil = Pupil(tmp_path)
    pupil.rules = await open_rule_store(pupil.store, _wording)
    yield pupil
    await pupil.store.close()
