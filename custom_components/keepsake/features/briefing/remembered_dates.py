"""The dates in memories, as a section of the briefing."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from hashlib import sha256

from ...channels.briefing_section import MAX_NOTES, BriefingSection
from ...errors import StorageError
from ...home.workers import HassWorkers
from ...language.words import Words
from ...memory.audience import Audience
from ...memory.memories import Memories
from ...memory.records import Bank
from ...memory.texts import one_line
from ...storage.documents import Document
from ...storage.shape import Fields
from .core.coming_dates import ComingDate, DateIndex
from .core.edition import Edition

_RANK = 15
_BANKS = (Bank.FACTS, Bank.PREFERENCES)
_MARKS_KEPT_FOR = timedelta(days=31)
_MAX_MARKS = 2_000


def read_notices(notices: Fields) -> dict[str, str]:
    """Read which briefing gave each early notice, by a digest of what and to whom."""
    given = notices.child("given")
    return {key: given.text(key) or "" for key in given.data}


@dataclass(frozen=True, slots=True)
class RememberedDates:
    """Gives each early notice once, in the first briefing that can.

    Briefings that are only asked for count apart, so they use up no sent one's notice.
    """

    workers: HassWorkers
    memories: Memories
    index: DateIndex
    notices: Document[dict[str, str]]

    async def async_sections(
        self, edition: Edition, audience: Audience, words: Words
    ) -> list[BriefingSection]:
        """Return the dates that are near, of the memories that an audience may see."""
        await self.memories.loaded.wait()
        near = await self.workers.run(
            partial(self.index.coming, self.memories.everything(_BANKS), edition)
        )
        this = f"{edition.today} {edition.kind}"
        due = [
            coming
            for coming in near
            if self.memories.get(coming.memory.id, audience)
            and self.notices.value.get(_key(coming, edition, audience), this) == this
        ]
        shown = due[:MAX_NOTES]
        early = {_key(c, edition, audience): this for c in shown if c.notice > 1}
        mark = partial(self._async_mark, early, edition)
        if not edition.is_sent:
            await mark()
        return [
            BriefingSection(
                words.say("briefing.headings.dates"),
                [self._line(coming, edition, words) for coming in due],
                _RANK,
                verbatim=True,
                sent=mark,
                sources=[coming.memory.id for coming in shown],
            )
        ]

    async def _async_mark(self, early: dict[str, str], edition: Edition) -> None:
        if early.items() <= self.notices.value.items():
            return
        oldest = str(edition.today - _MARKS_KEPT_FOR)
        kept = [m for m in (self.notices.value | early).items() if m[1] >= oldest]
        given = dict(kept[-_MAX_MARKS:])
        with suppress(StorageError):
            await self.notices.update(lambda data: data.update(given=given), lazy=True)

    def _line(self, coming: ComingDate, edition: Edition, words: Words) -> str:
        days = (coming.day - edition.today).days
        if coming.occasion.whole_month:
            key = "month"
        else:
            key = {0: "today", 1: "tomorrow"}.get(days, "in_days")
        return words.say(
            f"briefing.dates.{key}",
            text=one_line(coming.memory.text),
            count=days,
            month=words.data("times.say.months")[coming.day.month - 1],
        )


def _key(coming: ComingDate, edition: Edition, audience: Audience) -> str:
    what = (coming.memory.id, str(coming.day), coming.notice)
    told = (*what, audience.person, edition.is_sent)
    return sha256(repr(told).encode()).hexdigest()[:16]
