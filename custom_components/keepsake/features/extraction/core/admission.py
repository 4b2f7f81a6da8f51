"""Decides in code which of a model's findings become memories."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cache
from typing import Any

from ....language.command_wording import CommandWording
from ....language.mode import Mode, classify
from ....language.words import Words
from ....memory.banks import MAX_INTENSITY
from ....memory.own_words import misplaces_denial
from ....memory.records import Bank, Memory
from ....memory.secrets import MASK
from ....memory.sensitivity import sounds_private
from ....memory.superseding import Relation
from ....memory.texts import shortened
from ....recall.terms import fold, terms
from ....storage.shape import Json, without_blanks
from .comparing import compare

BANKS = {
    "fact": Bank.FACTS,
    "preference": Bank.PREFERENCES,
    "goal": Bank.GOALS,
    "experience": Bank.EXPERIENCE,
    "emotion": Bank.EMOTIONS,
}
MAX_FINDINGS = 12
PASSING = timedelta(days=2)
"""How long a fact about today or tonight is kept."""
_MAX_TEXT = 300
_CLAUSE_END = re.compile(r"[.!?;:,](?:\s|$)|[。！？；，\n]")
_SENTENCE_END = re.compile(r"[.!?](?:\s|$)|[。！？\n]")
_NUMBER = re.compile(r"\d+(?:[.,:]\d+)*")
_HAN_PAIR = re.compile("[\u3040-\u9fff]{2}")


@dataclass(frozen=True, slots=True, kw_only=True)
class Extracted:
    """Something that a model says it found."""

    bank: Bank
    text: str
    quote: str
    inferred: bool = False
    same_as: int | None = None
    replaces: int | None = None
    details: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Admitted:
    """A finding as it may be stored: the fields of a new memory."""

    text: str
    bank: Bank
    fields: Json


def read_findings(answer: Any) -> list[Extracted]:
    """Read a model's JSON, passing over each item that makes no sense."""
    items = answer.get("memories") if isinstance(answer, dict) else answer
    if not isinstance(items, list):
        raise ValueError("no list of memories")  # noqa: TRY004 - how a check says no
    return [
        Extracted(
            bank=BANKS[item["kind"]],
            text=shortened(item["text"], _MAX_TEXT),
            quote=item["quote"],
            inferred=item.get("inferred") in (True, "true"),
            same_as=item["same_as"] if type(item.get("same_as")) is int else None,
            replaces=item["replaces"] if type(item.get("replaces")) is int else None,
            details=item,
        )
        for item in items[:MAX_FINDINGS]
        if isinstance(item, dict)
        and all(isinstance(item.get(key), str) for key in ("kind", "text", "quote"))
        and item["kind"] in BANKS
    ]


@cache
def gate_for(words: Words) -> Admission:
    """Return a language's gate. Building it takes a while, so do it off the loop."""
    return Admission(words)


class Admission:
    """Lets through only what a resident said, and only what is meant to last."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._language = words.language
        self._wording = CommandWording(words)
        light = (
            f"{words.data('recall.stop_words')} {words.data('learning.light_words')}"
        )
        self._light = frozenset(terms(light, words.language))
        forms = words.data("learning").get("verb_forms", ())
        self._verb_forms = [(re.compile(form), stem) for form, stem in forms]

    def is_worth_reading(self, text: str) -> bool:
        """Tell whether a turn may state anything. A bare question or "thanks" can't."""
        return any(
            self._content(clause)
            and (
                self._has("personal", clause) or len(terms(clause, self._language)) > 3
            )
            and not self._is_asked(clause)
            and not self._is_order(clause)
            for clause in map(self._told_in, _clauses(text))
        )

    def admit(
        self, finding: Extracted, turns: Sequence[Memory], known: Sequence[Memory]
    ) -> Admitted | None:
        """Judge a finding. `known` is what the model was shown, in that order."""
        found = ((turn, span) for turn in turns if (span := _locate(finding, turn)))
        turn, span = next(found, (None, None))
        if turn is None or span is None:
            return None
        sentence = _widened(turn.text, span, _SENTENCE_END)
        clause = _widened(turn.text, span, _CLAUSE_END)
        if not self._words.is_full:
            # Its "not" may stand anywhere, and nothing tells whether all may know it.
            clause = sentence
            if turn.person is None or finding.inferred:
                return None
        if (told := self._told_in(clause)) != clause:
            turn = replace(turn, text=told)
        quote = told.strip(" ,.;:，。；")
        passing = self._has("one_off", sentence) and not self._has("lasting", sentence)
        if (
            MASK in quote + finding.text
            or len(terms(finding.quote, self._language)) < 2
            or self._is_asked(told)
            or self._has("supposing", sentence)
            or (finding.bank is Bank.PREFERENCES and passing)
            or self._is_order(quote)
            or (turn.person is None and self._has("personal", quote))
            or (turn.person is None and sounds_private(self._words, turn.text))
            or not (text := self._wording_of(finding, turn, quote))
        ):
            return None
        fields: Json = {
            "when": turn.when,
            "person": turn.person,
            "speaker": turn.speaker,
            "conversation_id": turn.conversation_id,
            "derived_from": (turn.id,),
            "inferred": finding.inferred,
            "details": self._details(finding, turn) | {"quote": quote[:_MAX_TEXT]},
        }
        if passing and finding.bank is Bank.FACTS:
            fields["expires"] = turn.when + PASSING
        return self._beside(known, finding, Admitted(text, finding.bank, fields))

    def _wording_of(self, finding: Extracted, turn: Memory, quote: str) -> str | None:
        """Return the model's wording if the turn bears it out, or the person's own."""
        if finding.bank is Bank.EMOTIONS:
            return shortened(quote, _MAX_TEXT)
        share = self._share(finding.text, turn)
        if share < (0.3 if finding.inferred else 0.5):
            return None
        is_faithful = (
            self._words.is_full
            and (finding.inferred or share == 1)
            and _numbers(finding.text) <= _numbers(turn.text)
            and self._has("negation", finding.text) == self._has("negation", quote)
            and not misplaces_denial(finding.text, quote, self._words)
            and self._has("qualifier", finding.text) >= self._has("qualifier", quote)
        )
        if is_faithful:
            return finding.text
        return None if finding.inferred else shortened(quote, _MAX_TEXT)

    def _details(self, finding: Extracted, turn: Memory) -> Json:
        given = {k: v for k, v in finding.details.items() if isinstance(v, str)}
        borne_out = {
            key: shortened(given[key], _MAX_TEXT)
            for key in ("problem", "solution", "trigger")
            if self._words.is_full and self._share(given.get(key, ""), turn) >= 0.5
        }
        if finding.bank is Bank.GOALS:
            return without_blanks({"due": _due(given.get("due", ""), turn.when.date())})
        if finding.bank is Bank.EXPERIENCE:
            return {key: text for key, text in borne_out.items() if key != "trigger"}
        if finding.bank is not Bank.EMOTIONS:
            return {}
        intensity = finding.details.get("intensity")
        is_valid = type(intensity) is int and 0 <= intensity <= MAX_INTENSITY
        return without_blanks(
            {
                "feeling": shortened(given.get("feeling", ""), 30).lower(),
                "intensity": intensity if is_valid else None,
                "trigger": borne_out.get("trigger"),
            }
        )

    def _beside(
        self, known: Sequence[Memory], finding: Extracted, new: Admitted
    ) -> Admitted | None:
        """Set a new memory beside the known ones, which it may restate or correct."""
        draft = Memory(id="", bank=new.bank, text=new.text, source="", **new.fields)
        named = dict(enumerate(known, 1)).get(finding.replaces or 0)
        links = {finding.same_as, finding.replaces}
        related = [
            (compare(self._words, old, draft, linked=number in links), old)
            for number, old in enumerate(known, 1)
            if Bank.EMOTIONS not in {old.bank, new.bank}
            and self._same_subject(old, new)
        ]
        person = new.fields["person"]
        for old in (old for relation, old in related if relation is Relation.SAME):
            if old.person != person:
                return None
            same: Json = {"speaker": old.speaker, "details": {}}
            if old.expires is None:
                # That it also holds today doesn't end it the day after tomorrow.
                same["expires"] = None
            return Admitted(old.text, old.bank, new.fields | same)
        if finding.inferred and any(
            not old.inferred and (relation is not Relation.UNRELATED or old is named)
            for relation, old in related
        ):
            return None
        outdated = [
            old
            for relation, old in related
            # What was only inferred is no fact to lose.
            if (relation is Relation.REPLACES or (old is named and old.inferred))
            and old.person == person
            and old.when <= draft.when
        ]
        if len(outdated) != 1:
            return new
        return replace(new, fields=new.fields | {"replaces": outdated[0].id})

    def _same_subject(self, old: Memory, new: Admitted) -> bool:
        """Tell Sam's "I like tea" from Alex's, and an open goal from a finished one."""
        is_anothers = old.speaker != new.fields["speaker"] and self._has(
            "personal", old.text
        )
        is_open = old.details.get("status", "open") == "open"
        return is_open and not is_anothers and not old.replaced_by

    def _share(self, text: str, turn: Memory) -> float:
        """Measure how much of a text's content the turn has too."""
        content = self._content(text, turn.speaker)
        return len(content & self._content(turn.text)) / max(1, len(content))

    def _content(self, text: str, speaker: str | None = None) -> set[str]:
        found = set(terms(text, self._language)) - self._light
        found -= set(terms(speaker or "", self._language))
        for form, stem in self._verb_forms:
            found = {form.sub(stem, term) for term in found}
        return {t for t in found if not t.isdigit() and not _HAN_PAIR.fullmatch(t)}

    def _told_in(self, clause: str) -> str:
        """Cut a question or an order down to what it tells, if it tells anything."""
        aside = self._words.find("learning.patterns.aside", clause)
        if aside and (self._is_asked(clause) or self._is_order(clause)):
            return aside[1]
        return clause

    def _is_asked(self, text: str) -> bool:
        """Speech has no question marks, so the wording counts too."""
        if self._has("not_asked", text.strip()[:300]):
            return False
        last = re.split(r"[,，]", text.strip(" ,，"))
        if len(last) > 1 and self._has("personal", last[0]):
            return self._wording.phrase(last[0][:300]).question
        return self._wording.phrase(text[:300]).question

    def _is_order(self, quote: str) -> bool:
        if self._has("lasting", quote) or self._has("stating", quote):
            return False
        is_command = classify(self._wording, quote).mode is Mode.COMMAND
        return is_command or self._has("order", quote.strip())

    def _has(self, pattern: str, text: str) -> bool:
        return self._words.find(f"learning.patterns.{pattern}", text) is not None


def _locate(finding: Extracted, turn: Memory) -> tuple[int, int] | None:
    """Find a quote in a turn, whatever a model did to its case and punctuation."""
    pieces = re.findall(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+", finding.quote[:1_000])
    if not pieces or fold(pieces[0]) not in fold(turn.text):
        return None
    source = r"\W*".join(map(re.escape, pieces))
    edge = r"[^\W\u3040-\u9fff]"
    start = rf"(?<!{edge})" if re.match(edge, pieces[0]) else ""
    end = rf"(?!{edge})" if re.match(edge, pieces[-1]) else ""
    match = re.search(start + source + end, turn.text, re.IGNORECASE)
    return match.span() if match else None


def _widened(text: str, span: tuple[int, int], ends: re.Pattern[str]) -> str:
    """Widen a quote, since "like jazz" is not what "I don't like jazz" says."""
    start = max((m.end() for m in ends.finditer(text) if m.end() <= span[0]), default=0)
    end = ends.search(text, span[1])
    return text[start : end.end() if end else None]


def _clauses(text: str) -> list[str]:
    ends = [0, *(match.end() for match in _CLAUSE_END.finditer(text[:2_000]))]
    return [text[a:b] for a, b in zip(ends, [*ends[1:], 2_000], strict=True)]


def _numbers(text: str) -> set[str]:
    return set(_NUMBER.findall(text))


def _due(text: str, today: date) -> str | None:
    try:
        due = date.fromisoformat(text)
    except ValueError:
        return None
    return due.isoformat() if today <= due <= today + timedelta(days=3650) else None
