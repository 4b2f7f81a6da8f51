"""Reads a question about the house, by the templates in `house_history.yaml`."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto
from functools import lru_cache

from ....language.phrases import Grammar, Span
from ....language.spelling import fold
from ....language.times import load_time_reader
from ....language.times.reader import blank
from ....language.words import Words
from .periods import AskedPeriod, PeriodReader

LONGEST_QUESTION = 160


class Asked(StrEnum):
    """What a question wants to know."""

    WHEN = auto()
    SINCE = auto()
    WHY = auto()
    COUNT = auto()
    OFTEN = auto()
    DURATION = auto()
    LOWEST = auto()
    HIGHEST = auto()
    RANGE = auto()
    MEAN = auto()
    USED = auto()
    HAPPENED = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseQuestion:
    """One way to read a sentence. It stands only if its subject is in the house."""

    asked: Asked
    subject: str = ""
    verb: str | None = None
    """A key of `matching.VERBS`."""
    measure: str | None = None
    """A device class."""
    period: AskedPeriod | None = None
    while_out: bool = False
    about_self: bool = False
    about_home: bool = False
    """It says "at home", so it can't be about the news."""


class QuestionReader:
    """The questions of one language."""

    def __init__(self, words: Words, country: str | None) -> None:
        data = words.data("house_history")
        times = load_time_reader(words, country)
        variants = [*words.data("times.variants"), *data["variants"]]
        self._grammar = Grammar(data["rules"], times.numbers, variants)
        self.periods = PeriodReader(self._grammar, data, times)
        self._while_out = self._grammar.compile(data["while_out"])
        self._questions = {
            Asked(asked): self._grammar.compile(
                [f"[<opening>] ({source}) [<closing>]" for source in sources]
            )
            for asked, sources in data["questions"].items()
        }

    def read(self, text: str, now: datetime) -> list[HouseQuestion]:
        """Return every reading, the likeliest first."""
        text = text.strip()
        scanned = self._grammar.scan(text)
        out = [Span(p.start, p.end) for p in self._while_out.within(scanned)]
        text = blank(text, out, " ")
        found: list[HouseQuestion] = []
        if split := self.periods.split(text, now):
            period, rests = split
            for rest in dict.fromkeys(rests):
                found += self._readings(rest, period, now, while_out=bool(out))
        # What looks like a time may be part of a name: "the Sunday lamp".
        found += self._readings(text, None, now, while_out=bool(out))
        return list(dict.fromkeys(found))

    def _readings(
        self, text: str, period: AskedPeriod | None, now: datetime, *, while_out: bool
    ) -> Iterator[HouseQuestion]:
        text = " ".join(text.split())
        scanned = self._grammar.scan(text)
        is_over = while_out or (period and period.interval.end <= now.timestamp())
        for asked, template in self._questions.items():
            for phrase in template.whole(scanned):
                # "When is Mum home?" is about the future.
                if asked is Asked.WHEN and phrase.get("present") and not is_over:
                    continue
                yield HouseQuestion(
                    asked=asked,
                    subject=" ".join(text[a:b] for a, b in phrase.every("subject")),
                    verb=phrase.get("verb"),
                    measure=phrase.get("measure"),
                    period=period,
                    while_out=while_out,
                    about_self=bool(phrase.get("self")),
                    about_home=bool(phrase.get("home")),
                )


def may_be_question(words: Words, text: str) -> bool:
    """Rule out most sentences, for far less than matching them would cost."""
    if len(text) > LONGEST_QUESTION:
        return False
    folded = fold(text)
    return any(cue in folded for cue in words.data("house_history.cues"))


@lru_cache(maxsize=16)
def load_question_reader(words: Words, country: str | None) -> QuestionReader:
    """Compile a language's questions. Blocks, the first time."""
    return QuestionReader(words, country)
