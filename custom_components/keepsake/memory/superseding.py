"""Judges what a new statement means for an older one.

Only a reported change of the same subject's one place, time, amount or name replaces.
Whatever is less than that keeps both, and at most leads to a question.
"""

from enum import StrEnum

from .statements import Aspect, Statement


class Relation(StrEnum):
    """How a new statement stands to an old one."""

    SAME = "same"
    REPLACES = "replaces"
    MAY_REPLACE = "may_replace"
    UNRELATED = "unrelated"


def relate(old: Statement, new: Statement, *, corrects: bool = False) -> Relation:
    """Compare two that aren't the same. `corrects`: it was given as a correction."""
    if "adding" in new.roles and old.is_negated == new.is_negated:
        return Relation.UNRELATED
    is_change = corrects or new.reports_change
    if _denies(old, new):
        is_whole = old.is_whole and "joining" not in old.roles | new.roles
        return Relation.REPLACES if is_change and is_whole else Relation.MAY_REPLACE
    if old.subject and old.subject == new.subject and _gives_another(old, new):
        is_clear = is_change and _is_clear(old, new)
        return Relation.REPLACES if is_clear else Relation.MAY_REPLACE
    is_reordered = old.words != new.words and sorted(old.words) == sorted(new.words)
    if is_reordered or (is_change and _is_near(old, new)):
        return Relation.MAY_REPLACE
    return Relation.UNRELATED


def _denies(old: Statement, new: Statement) -> bool:
    is_alike = (old.words, old.links) == (new.words, new.links)
    return is_alike and old.is_negated != new.is_negated


def _gives_another(old: Statement, new: Statement) -> bool:
    """Tell whether both answer one question about their subject."""
    if old.is_negated or new.is_negated or Aspect.OTHER in {old.aspect, new.aspect}:
        return False
    if old.aspect is not new.aspect:
        # "Moved to 8" and "at 7" give no unit to tell a time by.
        is_timed = {old.aspect, new.aspect} == {Aspect.TIME, Aspect.AMOUNT}
        return is_timed and old.frame == new.frame and "number" in old.units | new.units
    if old.aspect is Aspect.TIME and old.units.isdisjoint(new.units):
        return False
    is_named_change = not new.frame and new.names_change
    return (old.frame == new.frame or is_named_change) and (
        old.value != new.value or old.links != new.links
    )


def _is_clear(old: Statement, new: Statement) -> bool:
    """Tell whether nothing that the old one says can still be true."""
    is_past = "past" in new.roles and not new.names_change
    return (
        old.is_single
        and new.is_single
        and old.aspect is new.aspect
        and old.units <= new.units
        and old.frame == new.frame
        # "For Sam" and "with Jo" answer different questions.
        and (
            old.aspect is not Aspect.NAME or new.names_change or old.links == new.links
        )
        and not (old.value != new.value and set(new.value) <= set(old.value))
        and not is_past
        and "past" not in old.roles
    )


def _is_near(old: Statement, new: Statement) -> bool:
    """Tell whether a change may be about the old one, though the words differ."""
    ours, theirs = set(old.subject), set(new.subject)
    is_alike = bool(ours and theirs) and (ours <= theirs or theirs <= ours)
    if is_alike and old.aspect is new.aspect and old.aspect is not Aspect.OTHER:
        return True
    shared = set(old.words) & set(new.words)
    if is_alike and ours == theirs and old.links[:1] == new.links[:1]:
        return old.frame == new.frame or len(shared) > len(ours)
    is_named = not ours or not ours.isdisjoint(new.words)
    return is_named and len(shared) > max(1, len(set(old.words)) / 2)
