"""Gets a language ready on a thread, before the event loop reads a turn in it."""

import threading
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import partial

from lru import LRU

from ..language.command_wording import CommandWording
from ..language.sentences import hear
from ..language.words import Languages, Words
from ..memory.code_requests import told_in
from ..memory.secrets import redact
from ..memory.sensitivity import compile_hints
from ..memory.vital import level_of_text
from ..storage.store import Workers
from .off_the_record import compile_discretion

# The patterns that steps use on the event loop, with all that stands below them.
_PATTERNS = (
    *("learning.patterns", "learning.follow_up", "memory.patterns", "honesty.claims"),
    *("done_chores.verbs", "heartbeat.busy"),
    *(f"honesty.{name}" for name in ("presents", "taking_note", "nothing_new")),
    *(f"honesty.{name}" for name in ("success", "admission", "denial", "condition")),
    *(f"honesty.{name}" for name in ("earlier", "outcome", "asking_back")),
)
_KEPT = 64


class Readiness:
    """Parsing and compiling a language takes seconds on a Raspberry Pi."""

    def __init__(
        self,
        workers: Workers,
        languages: Languages,
        wordings: Mapping[str, CommandWording],
    ) -> None:
        self.warm_ups: list[Callable[[Words], object]] = []
        """Build what a turn would otherwise build on a thread, and wait for."""
        self._workers = workers
        self._languages = languages
        self._wordings = wordings
        self._done: LRU[Hashable, bool] = LRU(_KEPT)
        self._warmed: set[tuple[Callable[[Words], object], Words]] = set()
        # So that a turn waits for work that is under way, and doesn't repeat it.
        self._working = threading.Lock()

    async def async_words(self, text: str, language: str) -> Words:
        """Return a turn's words, once they and the text's safeguards are compiled."""
        languages = self._languages
        await self._async_once(None, partial(languages.reading, ""))
        words = languages.use(languages.for_text(text, language).tag)
        await self._async_once(words, partial(self._compile, words))
        reading = languages.reading(text)
        await self._async_once(reading, partial(self._guard, reading, text))
        return words

    async def async_warm_up(self, language: str) -> None:
        """Do ahead of time all that a first turn in a language would wait for."""
        words = await self.async_words("", language)
        for warm_up in self.warm_ups:
            if (warm_up, words) not in self._warmed:
                await self._workers.run(partial(warm_up, words))
                self._warmed.add((warm_up, words))

    async def _async_once(self, key: Hashable, work: Callable[[], object]) -> None:
        def alone() -> None:
            with self._working:
                work()

        if not self._done.get(key):
            await self._workers.run(alone)
            self._done[key] = True

    def _compile(self, words: Words) -> None:
        for name, file in self._languages.parsed(words).items():
            if "sentences" in file:
                hear(words, f"{name}.sentences", name)
        for section in _PATTERNS:
            for key in _keys_below(words, section):
                words.pattern(key)

    def _guard(self, reading: tuple[Words, ...], text: str) -> None:
        """Compile what reads every text, in the languages that this one may be in."""
        for words in reading:
            compile_hints(words)
            compile_discretion(words)
            self._wordings[words.language].prepare()
        told_in("", reading)
        redact(text)
        level_of_text(text)


def _keys_below(words: Words, key: str) -> Iterator[str]:
    if isinstance(node := words.data(key), str):
        yield key
    else:
        for name in node:
            yield from _keys_below(words, f"{key}.{name}")
