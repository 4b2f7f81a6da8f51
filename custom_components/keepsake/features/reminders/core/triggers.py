"""Finds "when I get home" and "when the dishwasher is done" in a sentence."""

from dataclasses import dataclass
from itertools import islice

from ....language.phrases import Phrase, Span
from .requests import DeviceState, KnownNames, OnDevice, OnPresence
from .vocabulary import ReminderVocabulary

_MAX_MATCHES = 1000


@dataclass(frozen=True, slots=True)
class TriggerClause:
    """A trigger, and where it is said."""

    trigger: OnPresence | OnDevice
    span: Span
    is_known: bool
    """Whether this home has everything that it names."""


def spoken(phrase: Phrase, slot: str, text: str) -> str | None:
    """Return a slot's words as they were said, or as its template gives them."""
    value = phrase.get(slot)
    return text[value.start : value.end] if isinstance(value, Span) else value


def find_trigger(
    vocabulary: ReminderVocabulary, text: str, names: KnownNames
) -> TriggerClause | None:
    """Return the longest clause whose names are known, or else the tightest."""
    scanned = vocabulary.scan(text)
    known, unknown, bare, surely = [], [], [], set()
    for phrase in islice(vocabulary["triggers"].within(scanned), _MAX_MATCHES):
        closed = scanned.closes_clause(phrase.end) or bool(
            vocabulary["after_trigger"].at(scanned, phrase.end)
        )
        if phrase.get("open_ended") and not closed:
            continue
        clause = _clause(phrase, text, names)
        if closed and phrase.get("surely_place"):
            surely.add(phrase.start)
        if clause.is_known:
            known.append(clause)
        elif closed and phrase.get("opener") and not phrase.get("who"):
            named = sum(v.end - v.start for _, v in phrase.slots if isinstance(v, Span))
            unknown.append((named, clause))
        if clause.is_known and phrase.get("open_ended"):
            bare.append(clause)
    # "When I leave the shop" is not "when I leave", though the shop is unknown.
    known = [c for c in known if c not in bare or c.span.start not in surely]
    if known:
        return max(known, key=lambda clause: clause.span.end - clause.span.start)
    return min(unknown, key=lambda pair: pair[0])[1] if unknown else None


def _clause(phrase: Phrase, text: str, names: KnownNames) -> TriggerClause:
    span = Span(phrase.start, phrase.end)
    if device := spoken(phrase, "device", text):
        trigger = OnDevice(device, DeviceState(phrase.get("state")))
        return TriggerClause(trigger, span, names.is_device(device))
    who, place = spoken(phrase, "who", text), spoken(phrase, "place", text)
    presence = OnPresence(
        not phrase.get("leaving"), place, who, is_speaker=bool(phrase.get("speaker"))
    )
    is_known = (not who or names.is_person(who)) and (
        not place or names.is_place(place)
    )
    return TriggerClause(presence, span, is_known)
