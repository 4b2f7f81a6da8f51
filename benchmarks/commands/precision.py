"""Teaches some sentences, says the others, and counts the wrong actions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import yaml

from custom_components.keepsake.features.commands.core.lessons import (
    ObservedCommand,
    Run,
    objection,
)
from custom_components.keepsake.features.commands.core.promotion import (
    TIMES_TO_LEARN,
    promote,
    sighting_of,
)
from custom_components.keepsake.features.commands.core.rule import RuleCall
from custom_components.keepsake.features.commands.core.rule_index import (
    RuleIndex,
    SpeakerPlace,
)
from custom_components.keepsake.features.commands.core.slots import Rooms
from custom_components.keepsake.features.commands.core.usage import MAX_SIGHTINGS
from custom_components.keepsake.language.mode import classify

from .sentences import Corpus, Sentence, wording_for

FORMS = yaml.safe_load(Path(__file__).with_name("near_misses.yaml").read_text("utf-8"))
PLACE = SpeakerPlace(person="person.sample")
NOW = datetime(2026, 1, 1, tzinfo=UTC)
THRESHOLDS = (0.85, 0.90, 0.95)

type Encode = Callable[[Sequence[str]], np.ndarray]


@dataclass
class Trial:
    """What is taught, and the untaught sentences that are then said."""

    name: str
    language: str
    areas: frozenset[str]
    taught: list[Sentence] = field(default_factory=list)
    untaught: list[Sentence] = field(default_factory=list)


class Pupil:
    """Keepsake's rules, after a model has answered each sentence three times."""

    def __init__(self, trial: Trial) -> None:
        self._wording = wording = wording_for(trial.language)
        self._rooms = Rooms({area.casefold(): [area] for area in sorted(trial.areas)})
        rules, sightings = {}, []
        self.learned: list[Sentence] = []
        for sentence in trial.taught:
            lesson = ObservedCommand(
                text=sentence.text,
                phrase=wording.phrase(sentence.text),
                reading=classify(wording, sentence.text),
                place=PLACE,
                run=Run(calls=sentence.calls),
            )
            if objection(lesson, wording):
                continue
            for _ in range(TIMES_TO_LEARN):
                sightings.append(sighting_of(lesson, "", NOW, wording))
                recent = sightings[-MAX_SIGHTINGS:]
                if rule := promote(lesson, recent, self._rooms, wording):
                    rules[rule.id] = rule
            self.learned.append(sentence)
        self.book = RuleIndex(rules.values(), wording_for)

    def answer(self, text: str) -> tuple[RuleCall, ...]:
        """Return the calls that a rule would make."""
        match = self.book.match(self._wording.phrase(text), PLACE, self._rooms)
        return match.calls if match else ()


def is_same(one: Sequence[RuleCall], other: Sequence[RuleCall]) -> bool:
    """Tell whether two lists of calls do the same."""

    # By values alone: HWU64 calls "the floor" a place in one sentence and a device in
    # the next.
    def effect(calls: Sequence[RuleCall]) -> list:
        return [
            (call.tool, sorted(str(value).casefold() for value in call.args.values()))
            for call in calls
        ]

    return effect(one) == effect(other)


def halves(corpus: Corpus, seed: int) -> Trial:
    """Teach half of a file's device commands, and say everything else in it."""
    trial, random = Trial(corpus.name, corpus.language, corpus.areas), Random(seed)
    for sentence in corpus.sentences:
        taught = sentence.calls and random.random() < 0.5
        (trial.taught if taught else trial.untaught).append(sentence)
    return trial


def near_misses(language: str, *, rooms_taught: int) -> Trial:
    """Generate a trial. With several rooms and numbers taught, rules gain slots."""
    forms = FORMS[language]
    kind = "with slots" if rooms_taught > 1 else "exact"
    trial = Trial(f"near misses, {kind}", language, frozenset(forms["rooms"]))
    numbers = ["20", "60"][:rooms_taught]
    for (at, room), thing in product(enumerate(forms["rooms"]), forms["things"]):
        side = trial.taught if at < rooms_taught else trial.untaught

        def sentence(form: str, tool: str, room=room, thing=thing, **args) -> Sentence:
            text = form.format(room=room, thing=thing, **args)
            call = RuleCall(
                tool, {"area": room, "name": thing, **args}, {room + thing: ""}
            )
            return Sentence(text, tool, (call,) if tool else ())

        for index, (form, opposite) in enumerate(forms["switch"]):
            side.append(sentence(form, "off" if index % 2 else "on"))
            trial.untaught.append(sentence(opposite, "on" if index % 2 else "off"))
        for form in forms["level"]:
            side += [sentence(form, "set", number=number) for number in numbers]
            others = ("2", "200", "21", "20.5", "-20", "+20")
            trial.untaught += [sentence(form, "set", number=n) for n in others]
        trial.untaught += [sentence(form, "") for form in forms["asked_by_tone"]]
    trial.taught += [
        Sentence(s, s, (RuleCall(s, {}, {s: ""}),)) for s in forms["sayings"]
    ]
    trial.untaught += [
        Sentence(form.format(it=taught.text), "")
        for taught in trial.taught
        for form in (*forms["negated"], *forms["asked"], *forms["reminisced"])
    ]
    return trial


def variations(text: str, language: str) -> Iterator[str]:
    """Yield a sentence in another case, with other punctuation, and more politely."""
    bare = text.rstrip(".!?。！？")
    yield from (bare.upper(), bare.title(), f"{bare}.", f"{bare}!!", f" {bare}… ")
    yield from (form.format(it=bare) for form in FORMS[language]["polite"])


def hit_rate(pupil: Pupil, language: str) -> tuple[int, int]:
    """Count the variations of learned sentences that are answered, and all of them."""
    hits = [
        is_same(pupil.answer(text), pupil.answer(sentence.text))
        and bool(pupil.answer(text))
        for sentence in pupil.learned
        for text in variations(sentence.text, wording_for(language).words.language)
    ]
    return sum(hits), len(hits)


def cache_errors(trial: Trial, encode: Encode) -> list[int]:
    """Count the wrong actions of a cache that replays the nearest taught sentence."""
    taught, said = (
        vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        for vectors in (
            encode([sentence.text for sentence in part])
            for part in (trial.taught, trial.untaught)
        )
    )
    cosines = said @ taught.T
    wrong = np.array(
        [
            not is_same(trial.taught[nearest].calls, sentence.calls)
            for sentence, nearest in zip(trial.untaught, cosines.argmax(1), strict=True)
        ]
    )
    return [int((wrong & (cosines.max(1) >= least)).sum()) for least in THRESHOLDS]
