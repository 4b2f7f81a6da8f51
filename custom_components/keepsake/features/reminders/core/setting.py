"""Reads a sentence that sets a reminder or leaves a message.

It looks for the cue ("remind me"), lifts out the time and the trigger wherever they
stand, and takes what is left as the text. So word order needs no templates of its own.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice

from ....language.clauses import bare_infinitive, main_clause
from ....language.phrases import Phrase, Span
from ....language.times import Doubt, TimeReading
from ....language.times.finding import TimeMention
from ....language.times.reader import blank
from .requests import (
    DelayedMessage,
    KnownNames,
    LeaveMessage,
    OnPresence,
    ReminderQuestion,
    SetReminder,
)
from .triggers import TriggerClause, find_trigger, spoken
from .vocabulary import ReminderVocabulary

type Setting = SetReminder | LeaveMessage | ReminderQuestion

_MAX_CUES = 100


@dataclass(frozen=True, slots=True)
class _Layout:
    """Where things stand in a sentence."""

    text: str
    cue: Phrase
    clause: TriggerClause | None
    head: list[TimeMention]
    """The times beside the cue, which are surely the reminder's."""
    body: list[TimeMention]
    """The times among the words to be reminded of."""
    body_start: int
    connector: str | None

    @property
    def taken(self) -> list[Span]:
        """The cue and the trigger."""
        cue = Span(self.cue.start, self.cue.end)
        return [cue, self.clause.span] if self.clause else [cue]


def completed(draft: SetReminder | LeaveMessage, time: TimeReading | None) -> Setting:
    """Give a draft its time, or return the question that is still open."""
    if time and time.doubt:
        return ReminderQuestion(draft, time)
    if time:
        draft = replace(draft, trigger=time.when)
    return draft if draft.text else ReminderQuestion(draft)


def read_setting(
    vocabulary: ReminderVocabulary, text: str, now: datetime, names: KnownNames
) -> Setting | None:
    """Return what a sentence sets, or None if it isn't that kind of sentence."""
    scanned = vocabulary.scan(text)
    cues = [
        cue
        for cue in islice(vocabulary["cues"].within(scanned), _MAX_CUES)
        if (person := spoken(cue, "person", text)) is None or names.is_person(person)
    ]
    # The first one counts: "tell Dad to remind me" is a message.
    plain = next((cue for cue in cues if not cue.get("inner")), None)
    around = [
        cue
        for cue in cues
        if cue.get("inner") and (scanned.closes_clause(cue.end) or not cue.get("last"))
    ]
    # A `bracket` goes on from a plain cue: "stell eine Erinnerung für morgen ein".
    brackets = [c for c in around if c.get("bracket")]
    if plain and (longer := [c for c in brackets if c.start <= plain.start]):
        plain, around = None, longer
    if plain and (
        setting := _read(vocabulary, _lay_out(vocabulary, text, plain, names), now)
    ):
        return setting
    if not around:
        return None
    # In "set a dentist reminder", the cue's second half is cut out of the text.
    cue = min(
        around,
        key=lambda c: (c.start, -c.end, c.get("inner").end - c.get("inner").start),
    )
    start, end = cue.get("inner")
    text = f"{text[:end]} {text[cue.end :].lstrip()}"
    return _read(
        vocabulary, _lay_out(vocabulary, text, replace(cue, end=start), names), now
    )


def _read(
    vocabulary: ReminderVocabulary, layout: _Layout, now: datetime
) -> Setting | None:
    text, cue = layout.text, layout.cue
    before = vocabulary.without(
        text[: cue.start], layout.taken + [mention.span for mention in layout.head]
    )
    if vocabulary.trimmed(before, "lead_ins", "lead_ins"):
        return _after_statement(vocabulary, layout, now)
    if cue.get("several") or (cue.get("pronoun") and not _subject(layout)):
        return None
    if cue.get("kind") == "message":
        return _message(vocabulary, layout, now)
    return _reminder(vocabulary, layout, now)


def _lay_out(
    vocabulary: ReminderVocabulary, text: str, cue: Phrase, names: KnownNames
) -> _Layout:
    masked = blank(text, [Span(cue.start, cue.end)])
    clause = find_trigger(vocabulary, masked, names)
    if clause and not clause.is_known and vocabulary.times.mentions(masked):
        # "Remind me at five to ask when the shop opens."
        clause = clause if _is_beside(masked, cue, clause.span) else None
    masked = blank(masked, [clause.span] if clause else [])
    mentions = vocabulary.times.mentions(masked)
    plain = [m.span for m in mentions if not _is_possessive(vocabulary, text, m)]
    rest = vocabulary.scan(blank(masked, plain))
    start = cue.end
    for at in rest.starts:
        if at < start or not rest.folded[at].isalnum():
            continue
        if not (asides := vocabulary["asides"].at(rest, at)):
            start = at
            break
        start = asides[0].end
    else:
        start = len(text)
    connectors = vocabulary["connectors"].at(rest, start)
    return _Layout(
        text,
        cue,
        clause,
        [mention for mention in mentions if mention.span.start < start],
        [mention for mention in mentions if mention.span.start >= start],
        start,
        connectors[0].get("connector") if connectors else None,
    )


def _is_possessive(
    vocabulary: ReminderVocabulary, text: str, mention: TimeMention
) -> bool:
    said = text[slice(*mention.span)].replace("’", "'")
    return bool(vocabulary.possessive) and said.endswith(vocabulary.possessive)


def _is_beside(text: str, cue: Phrase, span: Span) -> bool:
    return not any(map(str.isalnum, text[cue.end : span.start]))


def _words(vocabulary: ReminderVocabulary, layout: _Layout, cut: list[Span]) -> str:
    """Return what follows the cue, less the trigger and the times that were used."""
    rest = vocabulary.without(
        layout.text, [Span(0, layout.cue.end), *layout.taken, *cut]
    )
    rest = vocabulary.trimmed(rest, "asides", "closings")
    rest = vocabulary.trimmed(rest, "connectors", "closings", rounds=1)
    if layout.connector == "that":
        return main_clause(vocabulary.words, rest)
    return bare_infinitive(vocabulary.words, rest)


def _subject(layout: _Layout) -> str | None:
    """Return who "him" is in "when Dad gets in, tell him"."""
    trigger = layout.clause.trigger if layout.clause else None
    return trigger.who if isinstance(trigger, OnPresence) else None


def _addressed[T: (SetReminder, LeaveMessage)](
    kind: type[T], layout: _Layout, text: str
) -> T:
    person = spoken(layout.cue, "person", layout.text)
    if layout.cue.get("pronoun"):
        person = _subject(layout)
    return kind(text, None, person, bool(layout.cue.get("everyone")))


def _reminder(
    vocabulary: ReminderVocabulary, layout: _Layout, now: datetime
) -> Setting | None:
    text, clause = layout.text, layout.clause
    if vocabulary.holds("standing_orders", text):
        return None
    used, lacks_clock = _own_times(vocabulary, layout)
    time = vocabulary.times.combine(text, used, now)
    if lacks_clock and not time.doubt:
        time = replace(time, doubt=Doubt.NO_CLOCK)
    # A statement needs its time to make sense: "that the dentist is at five".
    stays = layout.connector == "that" or time.doubt is Doubt.UNCLEAR
    cut = [m.span for m in used if m in layout.head or (m.parts and not stays)]
    words = _words(vocabulary, layout, cut)
    if clause and not words and not _is_own_movement(clause):
        if not clause.is_known:
            return None
        words = vocabulary.trimmed(text[slice(*clause.span)], "openers", "closers")
        words = main_clause(vocabulary.words, words)
        words = main_clause(vocabulary.words, words)
    elif not _asks_for_one(vocabulary, layout, words, is_timed=bool(used or clause)):
        return None
    return triggered(_addressed(SetReminder, layout, words), clause, time)


def _is_own_movement(clause: TriggerClause) -> bool:
    return isinstance(clause.trigger, OnPresence) and clause.trigger.who is None


def _asks_for_one(
    vocabulary: ReminderVocabulary, layout: _Layout, words: str, *, is_timed: bool
) -> bool:
    """Tell a reminder from a question, and from a condition that can't be watched."""
    if vocabulary["not_texts"].at(vocabulary.scan(words), 0):
        return False
    if layout.cue.get("kind") == "tell":
        beside = layout.head or layout.clause
        linked = layout.connector == "to" or (beside and layout.connector == "that")
        return bool(is_timed and (linked if words else layout.cue.get("textless")))
    if layout.cue.get("kind") == "timed" and not (is_timed and words):
        return False
    if layout.cue.get("kind") == "note" and vocabulary.holds("manners", layout.text):
        return False
    if not is_timed and vocabulary.holds("conditions", words):
        return False
    before_cue = any(m.span.start < layout.cue.start for m in layout.head)
    if layout.clause or before_cue or layout.cue.get("sure"):
        return True
    if layout.head and not vocabulary.holds("question_words", words):
        return True
    body = vocabulary.scan(layout.text[layout.body_start :])
    return not vocabulary.holds("question_words", words) and all(
        is_timed and sign.get("untimed") for sign in vocabulary["questions"].at(body, 0)
    )


def _own_times(
    vocabulary: ReminderVocabulary, layout: _Layout
) -> tuple[list[TimeMention], bool]:
    """Choose the times that are the reminder's, and say if its hour must be asked."""
    scanned = vocabulary.scan(layout.text)
    leads = {scanned.next_word[p.end] for p in vocabulary["belonging"].within(scanned)}

    def belongs_to_text(mention: TimeMention) -> bool:
        start, end = mention.span
        return (
            start in leads
            or _is_possessive(vocabulary, layout.text, mention)
            or bool(vocabulary["belonging_after"].at(scanned, end))
        )

    head, body = layout.head, layout.body
    early = [m for m in head if m.span.start < layout.cue.start]
    if any(m.parts and m.parts.has_clock for m in early):
        # In "at eight remind me tomorrow is bin day", the second time is the text's.
        late = [m for m in head if m not in early and m.parts and not m.parts.every]
        head = [m for m in head if m not in late]
        return head + [m for m in body if m.parts and m.parts.is_of_repeat], False
    if not head and layout.connector == "about" and (lead := layout.cue.get("aimed")):
        # In "set a reminder about the bins for six", the "for" is the cue's.
        aimed = {
            scanned.next_word[p.end]: p.start
            for p in vocabulary["belonging"].within(scanned)
            if scanned.folded[p.start : p.end] == lead
        }
        body = [
            replace(m, span=Span(aimed.get(m.span.start, m.span.start), m.span.end))
            for m in body
        ]
    if not head:
        own = [m for m in body if not belongs_to_text(m)]
        if not own or any(m.parts and m.parts.has_day for m in own):
            return own, False
        return own + [TimeMention(m.span, None) for m in body if m not in own], False
    said = [m.parts for m in head if m.parts]
    has_day = any(parts.has_day for parts in said)
    has_clock = any(parts.has_clock for parts in said)
    if layout.connector in ("that", "about"):
        # The usual hour might come after the very thing to be reminded of.
        timed = any(m.parts and m.parts.has_clock for m in body)
        repeats = [m for m in body if m.parts and m.parts.is_of_repeat]
        return head + (repeats if layout.connector == "about" else []), (
            timed and not has_clock and not any(parts.part for parts in said)
        )
    own = [
        m
        for m in body
        if not belongs_to_text(m)
        and not (m.parts and m.parts.has_day and has_day and not m.parts.every)
        and not (
            m.parts and (m.parts.has_clock or m.parts.part) and has_clock and has_day
        )
    ]
    return head + own, False


def triggered(
    draft: SetReminder | LeaveMessage, clause: TriggerClause | None, time: TimeReading
) -> Setting | None:
    """Give a draft its trigger or time. With both, the time is the earliest."""
    if clause is None:
        at_once = isinstance(draft, LeaveMessage) and time.doubt is Doubt.MISSING
        return completed(draft, None if at_once else time)
    trigger = clause.trigger
    if isinstance(trigger, OnPresence) and not (draft.person or draft.for_everyone):
        trigger = replace(trigger, is_speaker=False)
    if isinstance(trigger, OnPresence) and trigger.who == draft.person:
        trigger = replace(trigger, who=None)
    if time.doubt is not Doubt.MISSING:
        settled = time.doubt in (None, Doubt.NO_CLOCK, Doubt.NO_DAY)
        if not settled or time.when is None or time.when.repeat:
            return None
        trigger = replace(trigger, not_before=time.when.start)
    return completed(replace(draft, trigger=trigger), None)


def _message(
    vocabulary: ReminderVocabulary, layout: _Layout, now: datetime
) -> Setting | None:
    clause = layout.clause
    if clause and clause.span.start > layout.body_start:
        # In "tell Dad I'll cook when I get home", the clause is part of the message.
        trigger = clause.trigger
        if not isinstance(trigger, OnPresence) or trigger.is_speaker or trigger.who:
            layout = replace(layout, clause=None)
    used = [
        mention
        for mention in layout.head
        if layout.connector or mention.span.start < layout.cue.start
    ]
    words = _words(vocabulary, layout, [mention.span for mention in used])
    body = vocabulary.scan(layout.text[layout.body_start :])
    if vocabulary["not_messages"].at(body, 0):
        return None
    time = vocabulary.times.combine(layout.text, used, now)
    draft = _addressed(LeaveMessage, layout, words)
    if not (used or layout.clause) and (delayed := _delayed(vocabulary, layout, now)):
        return ReminderQuestion(draft, delayed=delayed)
    return triggered(draft, layout.clause, time)


def _delayed(
    vocabulary: ReminderVocabulary, layout: _Layout, now: datetime
) -> DelayedMessage | None:
    """Read a message's time as its delivery's, unless a statement in it needs that."""
    mentions = layout.head or _own_times(vocabulary, layout)[0]
    if not mentions or layout.connector in ("that", "about"):
        return None
    spans = [mention.span for mention in mentions]
    words = _words(vocabulary, layout, spans)
    time = vocabulary.times.combine(layout.text, mentions, now)
    if (
        not words
        or time.doubt in (Doubt.MISSING, Doubt.UNCLEAR, Doubt.PASSED)
        or vocabulary.holds("timed_statements", words)
    ):
        return None
    said = layout.text[min(s.start for s in spans) : max(s.end for s in spans)]
    return DelayedMessage(words, time, said)


def _after_statement(
    vocabulary: ReminderVocabulary, layout: _Layout, now: datetime
) -> Setting | None:
    """Read "I have a meeting tomorrow at ten, please remind me"."""
    statement = vocabulary.trimmed(
        layout.text[: layout.cue.start], "asides", "lead_ins"
    )
    late = [m for m in layout.head if m.span.start >= layout.cue.end]
    rest = _words(vocabulary, layout, [mention.span for mention in late])
    if (
        layout.cue.get("kind")
        or layout.clause
        or not layout.head
        or vocabulary.trimmed(rest, "pronouns", "closings")
        or layout.cue.get("pronoun")
        or any(
            sign.start == 0 or not sign.get("first")
            for sign in vocabulary["not_statements"].within(vocabulary.scan(statement))
        )
    ):
        return None
    time = vocabulary.times.combine(layout.text, late or layout.head, now)
    if late and len(late) < len(layout.head) and not time.parts.has_day:
        # "The dentist is on Friday, remind me at nine": of which day?
        time = replace(time, doubt=time.doubt or Doubt.NO_DAY)
    return completed(_addressed(SetReminder, layout, statement), time)
