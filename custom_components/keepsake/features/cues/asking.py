"""Asks the model for a batch's cues, and keeps those that pass."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import probatio

from ...home.workers import HassWorkers
from ...language.words import Languages
from ...memory.records import Memory
from ...memory.texts import shortened
from ...models.answers import json_value
from ...models.prompts import as_data, prompt
from ...models.search import Search
from ...models.writer import Writer
from ...recall.wording import wordings
from .core.answer import VITAL_KINDS, CueSuggestion, read_suggestions
from .core.filtering import CueFilter, keep_related

_LOGGER = logging.getLogger(__name__)

# The second does without the structure, which some providers fail on.
ATTEMPTS = 2
_LONGEST_FACT = 300
_ITEM = {
    probatio.Required("number"): int,
    probatio.Required("about"): str,
    probatio.Required("cues"): [str],
    probatio.Required("vital"): probatio.In(["no", *VITAL_KINDS]),
}
_STRUCTURE = probatio.Schema({probatio.Required("facts"): [_ITEM]})


def instructions(facts: Sequence[str]) -> str:
    """Write the prompt for some facts."""
    return prompt(
        "cues",
        kinds=" or ".join(map(as_data, VITAL_KINDS)),
        facts="\n".join(f"{n}. {as_data(fact)}" for n, fact in enumerate(facts, 1)),
    )


@dataclass(frozen=True, slots=True)
class CueSource:
    """The model, behind the filters."""

    workers: HassWorkers
    languages: Languages
    search: Search
    writer: Writer

    async def async_suggest(self, batch: Sequence[Memory]) -> list[CueSuggestion]:
        """Ask about memories of one owner. Raises NoAnswerError."""
        facts = [shortened(wordings(memory)[0], _LONGEST_FACT) for memory in batch]
        given = await self.writer.async_ask(
            "cues",
            instructions(facts),
            lambda answer: read_suggestions(json_value(answer), len(facts)),
            _STRUCTURE,
            attempts=ATTEMPTS,
            divisible=True,
        )
        kept = await self.workers.run(partial(self._by_words, facts, given))
        cues = [cue for each in kept for cue in each.cues]
        if cues and (encoded := await self.search.async_encode([*facts, *cues])):
            vectors, chance = encoded
            size = len(facts)
            kept = keep_related(kept, vectors[:size], vectors[size:], chance)
        _LOGGER.debug(
            "Of %d memories, %d were given cues, and %d kept some",
            len(facts),
            len(given),
            len(kept),
        )
        return kept

    def _by_words(
        self, facts: Sequence[str], given: Sequence[CueSuggestion]
    ) -> list[CueSuggestion]:
        language = self.workers.hass.config.language
        return CueFilter(language, self.languages, instructions([])).keep(facts, given)
