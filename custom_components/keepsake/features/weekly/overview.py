"""Habits and versions, as the panel shows them."""

from dataclasses import dataclass

from ...language.words import Words
from ...memory.audience import Audience
from ...storage.shape import Json, stamp
from ..habits.activity_record import ActivityRecord
from ..habits.core.known import KnownHabit
from ..habits.suggestions import HabitSuggestions
from .core.listed_habits import habits_in
from .core.versions import Versions


@dataclass(frozen=True, slots=True)
class Overview:
    """Plain text and numbers, in Home Assistant's language."""

    _words: Words
    _versions: Versions
    _habits: HabitSuggestions
    _record: ActivityRecord

    @property
    def days_recorded(self) -> int:
        """How many days there are to find habits in."""
        return self._record.days_recorded

    async def async_habits(self) -> list[Json]:
        """List the habits, those that are kept first."""
        return list(map(self._habit, habits_in((await self._versions.read()).pages)))

    def versions(self) -> list[Json]:
        """List the versions, newest first."""
        versions = self._versions.version_list.value.versions
        return [
            {
                "version": version.number,
                "when": stamp(version.when),
                "cause": version.cause.value,
                "title": version.title(self._words),
                "summary": self._words.say("weekly.summary", count=version.changes),
                "restored": version.restored,
                "current": age == 0,
                # The oldest has no version before it to differ from.
                "can_undo": bool(version.changes) and version is not versions[0],
            }
            for age, version in enumerate(versions[::-1])
        ]

    async def async_diff(self, version: int, audience: Audience) -> list[Json]:
        """List what a version changed, as far as an audience may see it."""
        changes = await self._versions.async_diff(version, audience)
        return [change.as_json(self._words) for change in changes]

    async def async_undo(self, version: int, audience: Audience) -> Json:
        """Undo one version, and tell the new version and what it changed."""
        done = await self._versions.undo(version)
        seen = (change for change in done.changes if audience.sees(change.owner))
        return {
            "version": done.version,
            "changes": [change.as_json(self._words) for change in seen],
        }

    def _habit(self, known: KnownHabit) -> Json:
        told, evidence = self._habits.told(known), known.evidence
        proposal = self._habits.proposal_for(known)
        return {
            "id": known.id,
            "kind": known.habit.kind.value,
            "text": told["habit"],
            "evidence": told["evidence"],
            "hits": evidence.hits,
            "chances": evidence.chances,
            "since": evidence.since.isoformat(),
            "last_seen": evidence.last_seen and evidence.last_seen.isoformat(),
            "first_found": known.first_found.isoformat(),
            "status": "fading" if known.fading_since else "kept",
            "entity_ids": list(known.habit.entity_ids),
            "grid": [list(row) for row in evidence.grid],
            "proposal_id": proposal and proposal.id,
        }
