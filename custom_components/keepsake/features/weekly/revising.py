"""Makes the next version from what a run has worked out."""

from dataclasses import dataclass, replace

from homeassistant.util import dt as dt_util

from ...language.words import Words
from ...memory.memories import Memories
from ...storage.shape import stamp
from ..habits.suggestions import HabitSuggestions, Mined
from .core.edits import Reason, RejectedError, Revision
from .core.pages import HABITS, INSIGHTS, SUGGESTIONS
from .core.versions import Draft
from .core.withdrawn import Withdrawn
from .reading import Rejection
from .review import WeekFindings


@dataclass(frozen=True, slots=True)
class Reviser:
    """Leaves out whatever was edited, forgotten or moved while the week was read."""

    words: Words
    memories: Memories
    habits: HabitSuggestions
    withdrawn: Withdrawn
    stock_tone: str

    def revise(self, findings: WeekFindings, draft: Draft) -> list[Rejection]:
        """Make the next version from the files as they are at this very moment."""
        now, find = dt_util.now(), self.memories.find
        rejected = [*findings.reading.rejected, *self._make_edits(findings, draft)]
        self._list_habits(findings.mined, draft)
        draft.pages[INSIGHTS]["last_compilation"] = stamp(now)
        noted = set()
        for failure in findings.failures:
            if self.withdrawn.is_forgotten(
                [failure.id, *(e.id for e in failure.entries)]
            ):
                continue
            noted.add(failure.id)
            entry = failure.as_experience(known := find(failure.id), now, self.words)
            if entry != known:
                # Before it was written it was as good as expired: a rollback does that.
                draft.memories.append((known or replace(entry, expires=now), entry))
        draft.memories += [
            (old, new)
            for old, new in findings.tidied
            if find(old.id) == old
            and old.id not in noted
            and find(new.replaced_by or new.id)
        ]
        return rejected

    def _make_edits(self, findings: WeekFindings, draft: Draft) -> list[Rejection]:
        lessons, rejected = list(draft.version_list.lessons), []
        today = dt_util.now().date()
        revision = Revision(
            draft.pages, lessons, findings.as_read, today, self.stock_tone
        )
        if INSIGHTS not in draft.locked:
            revision.drop_stale_items()
        for edit in findings.reading.edits:
            if edit.person in self.withdrawn.moved or self.withdrawn.is_forgotten(
                edit.evidence
            ):
                rejected.append(Rejection(Reason.EVIDENCE, edit.person))
                continue
            try:
                revision.make(edit, locked=draft.locked)
            except RejectedError as err:
                op = "remove" if edit.remove else "add"
                shown = {"op": op, "field": edit.field, "text": edit.text}
                rejected.append(Rejection(err.reason, edit.person, shown))
        draft.version_list = replace(draft.version_list, lessons=tuple(lessons))
        return rejected

    def _list_habits(self, mined: Mined, draft: Draft) -> None:
        """Put the habits into the next version."""
        dismissed = draft.version_list.dismissed
        before = [item for item in HABITS.items(draft.pages) if isinstance(item, dict)]
        earlier = [item.get("suggestion") for item in before]
        entries = [
            self.habits.entry(known, suggest=known.id in mined.suggested)
            for known in mined.habits
            if not any(known.habit.resembles(old.habit) for old in dismissed)
        ]
        HABITS.put(draft.pages, entries)
        SUGGESTIONS.put(
            draft.pages,
            [item for item in SUGGESTIONS.items(draft.pages) if item not in earlier]
            + [entry["suggestion"] for entry in entries if "suggestion" in entry],
        )
