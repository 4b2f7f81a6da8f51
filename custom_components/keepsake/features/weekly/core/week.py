"""What a model gets to read of a week, in parts that fit a small context."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from ....language.words import Words
from ....memory.days import Entry, EntryKind
from ....memory.records import Bank, Memory
from ....memory.texts import shortened
from ....recall.terms import fold, terms

# Bytes track tokens better than characters do across scripts. With the instructions
# and the answer, a part fits a context of 4,096 tokens.
PART_BYTES = 4_500
LINE_OVERHEAD = 30
MOST_PARTS = 12
LONGEST_SOURCE = 300
# Feelings are never read: they would end up in a profile that outlasts them.
READ_BANKS = (Bank.FACTS, Bank.PREFERENCES, Bank.GOALS, Bank.EXPERIENCE)
_OWN_FINDINGS = "caretaker"
_IDEOGRAPH = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]")


@dataclass(frozen=True, slots=True)
class Source:
    """Something that was said, noted or remembered this week."""

    id: str
    day: date
    kind: str
    text: str
    person: str | None


@dataclass(frozen=True, slots=True)
class WeekPart:
    """One request's worth of reading, about the household or about one resident."""

    person: str | None
    sources: Mapping[str, Source]
    """By the short label that the model cites."""


class Vocabulary:
    """Picks out the words that say what a text is about."""

    def __init__(self, words: Words) -> None:
        self._language = words.language
        common = words.data("weekly.common_words")
        self._common = frozenset(terms(common, words.language))
        self._unspaced = [w for w in common.split() if _IDEOGRAPH.match(w[1:])]

    def of(self, text: str, speaker: str | None = None) -> frozenset[str]:
        """Return a text's telling words, stemmed. A lone character tells too little.

        The speaker's name is left out: "Alex is vegan" comes up as "I'm vegan".
        """
        if speaker:
            text = _name_pattern(speaker).sub(" ", fold(text))
        # Chinese is read in pairs of characters, which must not straddle these words.
        for word in self._unspaced:
            text = text.replace(word, " ")
        return frozenset(
            term
            for term in terms(text, self._language)
            if term not in self._common and (len(term) > 1 or term.isdigit())
        )


def sources_of(
    entries: Iterable[Entry],
    memories: Iterable[Memory],
    first: date,
    *,
    questions: bool = False,
) -> list[Source]:
    """List the week's memories and then its talk, newest first, each once a day.

    What devices did is left to the statistics, and the assistant's own words are no
    evidence of anything. Nor are bare `questions`, but they show what came up.
    """
    remembered = [
        Source(memory.id, day, memory.bank.value, memory.text, memory.person)
        for memory in memories
        if (day := (memory.last_reinforced or memory.when).date()) >= first
    ]
    logged = [
        Source(entry.id, entry.time.date(), entry.kind.value, entry.text, entry.person)
        for entry in entries
        if entry.kind is not EntryKind.ERROR
        and not entry.entity_id
        and (
            not entry.no_search or (questions and entry.details.get("route") == "model")
        )
        if entry.source != _OWN_FINDINGS
    ]
    distinct: dict[tuple[str | None, date, str], Source] = {}
    for group in (remembered, logged):
        for source in sorted(group, key=lambda source: source.day, reverse=True):
            distinct.setdefault((source.person, source.day, fold(source.text)), source)
    return list(distinct.values())


def split(
    sources: Sequence[Source], residents: Mapping[str, str]
) -> tuple[list[WeekPart], int]:
    """Return the parts to read, and how many sources there was no room for.

    The household's parts hold nothing private and a resident's hold nobody else's, so
    no answer can carry one person's words into a file that another sees.
    """
    queues = [_parts(None, [s for s in sources if s.person is None])]
    for person, name in residents.items():
        named = _name_pattern(name)
        own = [
            source
            for source in sources
            if source.person == person
            or (source.person is None and named.search(fold(source.text)))
        ]
        queues.append(_parts(person, own))
    # Everyone gets a first part before anyone gets a second.
    turns = range(max(map(len, queues)))
    parts = [queue[turn] for turn in turns for queue in queues if turn < len(queue)]
    return parts[:MOST_PARTS], sum(len(part.sources) for part in parts[MOST_PARTS:])


def _parts(person: str | None, sources: Iterable[Source]) -> list[WeekPart]:
    pages: list[dict[str, Source]] = []
    room = 0
    for source in sources:
        text = shortened(source.text, LONGEST_SOURCE)
        if (size := len(text.encode()) + LINE_OVERHEAD) > room:
            pages.append({})
            room = PART_BYTES
        room -= size
        pages[-1][f"e{len(pages[-1]) + 1}"] = Source(
            source.id, source.day, source.kind, text, source.person
        )
    return [WeekPart(person, page) for page in pages]


def _name_pattern(name: str) -> re.Pattern[str]:
    first = re.escape(next(iter(fold(name).split()), "\0"))
    return re.compile(first if _IDEOGRAPH.search(name) else rf"\b{first}\b")
