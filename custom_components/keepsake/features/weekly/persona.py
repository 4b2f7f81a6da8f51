"""A change to the persona that a person has to approve."""

import logging
from dataclasses import replace
from functools import partial
from typing import Any

from ...approvals.approvals import Approvals
from ...approvals.proposal import Asker, Content, Plan, fingerprint
from ...approvals.refusal import Note, Refused
from ...language.rewording import rewordable
from ...language.words import Words
from ...memory.forgetting import Erased
from ..habits.suggestions import ASKER
from .core.erasure import Erasure
from .core.lessons import Lesson
from .core.pages import RULES, SOUL, TONE, Place
from .core.version_files import VersionCause, VersionList
from .core.versions import Draft, Versions

_LOGGER = logging.getLogger(__name__)

KIND = "behavior_rule"
_PLACES = {place.field: place for place in (RULES, TONE)}


class PersonaChanges:
    """A new behaviour rule, or a new tone in place of one that a person wrote."""

    def __init__(self, words: Words, versions: Versions, approvals: Approvals) -> None:
        self._words, self._versions, self._approvals = words, versions, approvals

    async def async_propose(self) -> None:
        """Ask about each lesson that is waiting. One that finds no room waits on."""
        for lesson in self._versions.version_list.value.lessons:
            if not lesson.to_propose:
                continue
            content = {"field": lesson.place.field, "text": lesson.text}
            try:
                if not self._approvals.has_seen(_idea(lesson)):
                    reason = rewordable(self._words, "weekly.persona.why")
                    await self._approvals.propose(KIND, content, ASKER, reason=reason)
            except Refused as err:
                _LOGGER.debug("A change to the persona was not proposed: %s", err)
            else:
                await self._versions.note(partial(_asked, lesson=lesson))

    async def async_erase(self, erased: Erased) -> None:
        """Withdraw the proposals that came from something forgotten."""
        now = await self._versions.read()
        for lesson in Erasure(erased, now.version_list.lessons, now.pages).gone:
            if lesson.place.file == SOUL:
                await self._approvals.erase(_idea(lesson))

    async def check(self, content: Content, asker: Asker) -> Plan:
        """Describe the change."""
        place, text = _read(content)
        draft = await self._versions.read()
        if SOUL in draft.locked:
            raise Refused(Note("weekly.persona.unwritable"))
        key = f"weekly.persona.{place.field}"
        return Plan(
            title=rewordable(self._words, f"{key}.title"),
            summary=rewordable(self._words, f"{key}.summary", text=text),
            undo=rewordable(self._words, f"{key}.undo"),
            idea=fingerprint(KIND, place.field, text),
            previous=str(TONE.value(draft.pages) or "") if place == TONE else "",
        )

    async def snapshot(self, content: Content) -> Any:
        """Return the tone that it replaces. A rule replaces nothing."""
        pages = (await self._versions.read()).pages
        return str(TONE.value(pages) or "") if _read(content)[0] == TONE else ""

    async def apply(self, content: Content) -> None:
        """Write it into soul.json, as a version."""
        place, text = _read(content)

        def add(draft: Draft) -> None:
            others = [item for item in place.items(draft.pages) if item != text]
            place.put(draft.pages, text if place == TONE else [*others, text])

        await self._versions.change(VersionCause.APPROVAL, add)

    async def undo(self, content: Content, before: Any) -> None:
        """Take it out again, if it is still there."""
        place, text = _read(content)
        if text in place.items((await self._versions.read()).pages):
            await self._versions.change(
                VersionCause.APPROVAL,
                lambda draft: place.take_out(draft.pages, text, str(before or "")),
            )


def _read(content: Content) -> tuple[Place, str]:
    place, text = _PLACES.get(str(content.get("field"))), content.get("text")
    if place is None or not isinstance(text, str):
        raise Refused(Note("weekly.persona.invalid"))
    return place, text


def _idea(lesson: Lesson) -> str:
    return fingerprint(KIND, lesson.place.field, lesson.text)


def _asked(version_list: VersionList, lesson: Lesson) -> VersionList:
    lessons = (
        replace(old, to_propose=False) if _idea(old) == _idea(lesson) else old
        for old in version_list.lessons
    )
    return replace(version_list, lessons=tuple(lessons))
