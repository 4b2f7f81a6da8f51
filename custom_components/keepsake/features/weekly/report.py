"""The morning after a compile: the proposals, the report and the questions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from ...approvals.approvals import Approvals
from ...approvals.translations import as_read_in
from ...channels.delivery import Delivery, Message
from ...language.words import Words
from ...memory.audience import Audience
from ...memory.erased import text_id
from ...memory.memories import Memories
from ...memory.records import Bank, Memory
from ...memory.texts import shortened
from ..habits.suggestions import ASKER
from .compile import WeeklyCompile
from .core.changes import BANKS, VersionChange
from .core.failures import TAG
from .core.pages import HABITS, SUGGESTIONS
from .core.version_files import Version, VersionCause
from .core.versions import Versions
from .persona import KIND

MOST_LINES = 4
_LONGEST_LINE = 200


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """Tells each audience what it may know of the week, if there is anything."""

    words: Words
    versions: Versions
    memories: Memories
    weekly: WeeklyCompile
    approvals: Approvals
    delivery: Delivery
    wanted: bool

    async def async_run(self, due: datetime) -> None:
        """Run every morning, and do nothing unless a compile came before."""
        # After a night without power, the missed compile starts at the same moment.
        await self.weekly.async_wait()
        version_list = self.versions.version_list.value
        fresh = [
            version
            for version in version_list.versions
            if version.number > version_list.reported
        ]
        if not (runs := [v for v in fresh if v.cause is VersionCause.WEEKLY_COMPILE]):
            return
        await self.weekly.async_propose()
        # What has been rolled back in the meantime is no news.
        for version in fresh:
            runs = [run for run in runs if run.number != version.undid]
            if version.restored:
                runs = [
                    r for r in runs if not version.restored < r.number < version.number
                ]
        messages = []
        targets = self.delivery.targets if self.wanted and runs else ()
        read = await self.delivery.languages.async_words(targets)
        for target, words in read.items():
            audience = self.delivery.audience_of(target)
            if message := await replace(self, words=words).async_message(
                runs, audience
            ):
                message = replace(message, key=f"weekly:{due.date()}:{target}")
                messages.append((message, target))
        # Noted first: on a full disk it then waits, instead of coming every morning.
        await self.versions.note(lambda old: replace(old, reported=fresh[-1].number))
        for message, target in messages:
            await self.delivery.async_send(message, [target])
        await self.weekly.contradictions.async_ask()

    async def async_message(
        self, runs: Sequence[Version], audience: Audience
    ) -> Message | None:
        """Write the report of some compiles, unless there is nothing to tell."""
        changes = [
            change
            for run in runs
            for change in await self.versions.async_diff(run.number, audience)
            if change.place != SUGGESTIONS and change.what != "noted"
        ]
        learned = [change for change in changes if change.kind == "added"]
        waiting = [
            as_read_in(self.words, p)
            for p in self.approvals.waiting()
            if p.asker.via == ASKER.via
        ]
        failures = self._failures(runs[0].when, audience)
        sections = {
            "learned": [self._learned(change) for change in learned],
            "changed": self._changed([c for c in changes if c not in learned]),
            "suggested": [
                proposal.plan.summary if proposal.kind == KIND else proposal.plan.title
                for proposal in waiting
            ],
            "failures": [
                self.words.say(
                    "weekly.report.failure",
                    problem=memory.details.get("problem", memory.text),
                    times=memory.details["times"],
                )
                for memory in failures
            ],
        }
        if not any(sections.values()):
            return None
        texts = [text for change in changes for text in (change.before, change.after)]
        texts += (proposal.content.get("text") for proposal in waiting)
        counted = [self.words.say("approvals.notice.count", count=len(waiting))]
        return Message(
            self._text(sections, runs[-1]),
            title=self.words.say("weekly.report.title"),
            person=audience.person,
            link="/keepsake/learning",
            notification=self._text(sections | {"suggested": counted}, runs[-1])
            if waiting
            else None,
            sources=(
                *(text_id(str(text)) for text in texts if text),
                *(memory.id for memory in failures),
            ),
        )

    def _text(self, sections: dict[str, list[str]], last: Version) -> str:
        parts = [self._section(*section) for section in sections.items() if section[1]]
        closing = self.words.say("weekly.report.undo", version=last.number)
        return "\n\n".join((self.words.say("weekly.report.title"), *parts, closing))

    def _learned(self, change: VersionChange) -> str:
        return str(change.after) if change.place == HABITS else change.line(self.words)

    def _changed(self, changes: Sequence[VersionChange]) -> list[str]:
        lines = [c.line(self.words) for c in changes if c.place.file != BANKS]
        tidied = Counter(c.what for c in changes if c.place.file == BANKS)
        return lines + [
            self.words.say(f"weekly.report.{what}", count=tidied[what])
            for what in ("faded", "returned", "merged")
            if tidied[what]
        ]

    def _failures(self, compiled: datetime, audience: Audience) -> list[Memory]:
        return [
            memory
            for memory in self.memories.visible(audience, [Bank.EXPERIENCE])
            if TAG in memory.tags
            and "times" in memory.details
            and (memory.last_reinforced or memory.when) > compiled - timedelta(hours=1)
        ]

    def _section(self, name: str, lines: Sequence[str]) -> str:
        shown = [f"• {shortened(line, _LONGEST_LINE)}" for line in lines[:MOST_LINES]]
        if more := len(lines) - len(shown):
            shown.append(f"• {self.words.say('weekly.report.more', count=more)}")
        return "\n".join((self.words.say(f"weekly.report.{name}"), *shown))
