"""One language's compiled sentences, and the trimming of words by them."""

from collections.abc import Sequence

from ....language.phrases import Grammar, Span, Template
from ....language.times import TimeReader
from ....language.words import Words

_MARKS = " ,.;:!?¿¡|-，。；：！？、"


class ReminderVocabulary:
    """`en/reminder_sentences.yaml` explains each list."""

    def __init__(self, words: Words, times: TimeReader) -> None:
        data = words.data("reminder_sentences")
        grammar = Grammar(data["rules"], times.numbers, words.data("times.variants"))
        self.words = words
        self.times = times
        self.scan = grammar.scan
        self.possessive: str = data["possessive"]
        self._fold = grammar.fold
        self._space = " " if words.data("common.spaced") else ""
        self._keywords = [grammar.fold(word) for word in data["keywords"]]
        self._lists = {
            name: grammar.compile(templates)
            for name, templates in data["phrases"].items()
        }

    def __getitem__(self, name: str) -> Template:
        return self._lists[name]

    def may_concern(self, text: str) -> bool:
        """Tell cheaply whether a text is worth matching."""
        folded = self._fold(text)
        return any(word in folded for word in self._keywords)

    def holds(self, name: str, text: str) -> bool:
        """Tell whether one of a list's phrases is anywhere in a text."""
        return any(self[name].within(self.scan(text)))

    def without(self, text: str, spans: Sequence[Span]) -> str:
        """Cut stretches out of a text, and close the gaps."""
        pieces, at = [], 0
        for start, end in [*sorted(spans), (len(text), len(text))]:
            pieces.append(text[at:start].strip(_MARKS))
            at = max(at, end)
        return self._space.join(piece for piece in pieces if piece)

    def trimmed(self, text: str, front: str, back: str, rounds: int = 6) -> str:
        """Take one list's phrases off the front, and another's off the back."""
        for _ in range(rounds):
            text = text.strip(_MARKS)
            scanned = self.scan(text)
            found = self[front].at(scanned, 0)
            # What follows a `kept` one is in its case, and makes no sense alone.
            start = found[0].end if found and not found[0].get("kept") else 0
            ends = (p.start for p in self[back].within(scanned) if p.end == len(text))
            end = min(ends, default=len(text))
            if (start, end) == (0, len(text)):
                break
            text = text[start:end]
        return text.strip(_MARKS)
