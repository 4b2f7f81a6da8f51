"""One run of the weekly compile: read the week, then change everything at once."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from itertools import islice

from homeassistant.util import dt as dt_util

from ...home.scheduler import PostponedError
from ...language.words import Words
from ...memory.audience import Audience
from ...memory.forgetting import Erased
from ...storage.shape import Json
from .contradictions import Clash, Contradictions
from .core.changes import VersionChange
from .core.listed_habits import habits_in
from .core.version_files import VersionCause
from .core.versions import Versions
from .persona import PersonaChanges
from .reading import Rejection
from .review import WeekReview
from .revising import Reviser

MOST_QUESTIONS = 20


@dataclass(frozen=True, slots=True)
class Compiled:
    """What a run came to."""

    changes: Sequence[VersionChange]
    rejected: Sequence[Rejection]
    version: int | None
    clashes: Sequence[Clash] = ()

    def as_json(self, audience: Audience, words: Words) -> Json:
        """Return as much of it as an audience may see."""
        clashes = (c for c in self.clashes if audience.sees(c.newer.person))
        return {
            "changes": [
                c.as_json(words) for c in self.changes if audience.sees(c.owner)
            ],
            "rejected": [
                {
                    "edit": rejection.edit,
                    "reason": rejection.reason.value,
                    "text": words.say(f"weekly.reasons.{rejection.reason}"),
                }
                for rejection in self.rejected
                if audience.sees(rejection.person)
            ],
            "version": self.version,
            "questions": [c.question(words) for c in islice(clashes, MOST_QUESTIONS)],
        }


@dataclass(frozen=True, slots=True)
class WeeklyCompile:
    """The run itself."""

    review: WeekReview
    reviser: Reviser
    versions: Versions
    persona: PersonaChanges
    contradictions: Contradictions
    _running: asyncio.Lock = field(default_factory=asyncio.Lock, init=False)

    async def async_run_now(self, *, dry_run: bool) -> Compiled:
        """Run on request. Someone is awake, so the proposals go out at once."""
        async with self._running:
            compiled = await self._async_compile(days_back=6, dry_run=dry_run)
        if not dry_run:
            await self.async_propose()
        return replace(compiled, clashes=await self.contradictions.async_open())

    async def async_run(self, due: datetime) -> None:
        """Run on schedule, when today has hardly begun. The rest waits for morning."""
        async with self._running:
            # A run that was postponed still reads its week from the start.
            late = max(0, (dt_util.now().date() - due.date()).days)
            await self._async_compile(days_back=7 + late, dry_run=False)
            if resume_at := self.review.reader.resume_at:
                raise PostponedError(resume_at)

    async def async_wait(self) -> None:
        """Return once no run is under way."""
        async with self._running:
            pass

    async def async_propose(self) -> None:
        """Ask for the decisions that the last run left open."""
        async with self._running:
            await self.persona.async_propose()
            listed = habits_in((await self.versions.read()).pages)
            await self.review.habits.async_propose(listed)

    async def async_erase(self, erased: Erased) -> None:
        """Erase what was learned from a memory, also by a run that is under way."""
        self.review.withdrawn.forgotten.append(erased.ids)
        await self.persona.async_erase(erased)
        await self.versions.erase(erased)

    def follow_owner(self, old: str, _new: str | None) -> None:
        """Keep a run's profile edits from whoever has that entity id by then."""
        self.review.withdrawn.moved.add(old)

    async def _async_compile(self, *, days_back: int, dry_run: bool) -> Compiled:
        findings = await self.review.async_review(
            self.versions, days_back, dry_run=dry_run
        )
        outcome = await self.versions.change(
            VersionCause.WEEKLY_COMPILE,
            partial(self.reviser.revise, findings),
            dry_run=dry_run,
        )
        return Compiled(outcome.changes, outcome.result, outcome.version)
