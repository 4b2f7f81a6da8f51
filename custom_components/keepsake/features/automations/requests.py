"""What can be asked about automations. Every change becomes a proposal."""

import asyncio
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import count
from typing import Any

from homeassistant.core import HomeAssistant

from ...approvals.approvals import Approvals
from ...approvals.proposal import AUTOMATION, Asker, Proposal, fingerprint
from ...approvals.refusal import Refused, refuse
from ...language.words import Words
from ...memory.texts import one_line
from .changes import Operation, async_validated, names_for, title_of
from .description import AutomationDescription
from .effects import Reach
from .file import FileEntry
from .installed import LoadedAutomation, async_read_installed
from .parsing import read_automation, write_yaml
from .steps import Config
from .values import MASK, masked


@dataclass(frozen=True, slots=True, kw_only=True)
class Listed:
    """One of Keepsake's automations."""

    id: str
    alias: str
    entity_id: str | None
    enabled: bool
    loaded: bool
    summary: str
    yaml: str


class AutomationRequests:
    """The one way in, for the action, the tools and the cycles alike."""

    def __init__(self, hass: HomeAssistant, words: Words, approvals: Approvals) -> None:
        self._hass = hass
        self._words = words
        self._approvals = approvals

    async def list(
        self, asker: Asker, words: Words | None = None
    ) -> tuple[Listed, ...]:
        """Return the automations that Keepsake looks after."""
        entries = (await async_read_installed(self._hass)).entries
        return tuple(
            [
                await self._listed(*pair, asker, words or self._words)
                for pair in entries.items()
            ]
        )

    async def create(
        self, config: object, asker: Asker, *, idea: str = "", reason: str | None = None
    ) -> Proposal:
        """Propose a new automation."""
        parsed = await self._parse(config)
        parsed.pop("id", None)
        if not parsed.get("alias"):
            validated = await async_validated(self._hass, parsed, asker)
            parsed["alias"] = AutomationDescription(
                self._hass, self._words, validated.config
            ).name()
        # Never the asker's id, which could be that of one of the household's own.
        entries = (await async_read_installed(self._hass)).entries
        ids = (f"keepsake_{fingerprint(parsed, n)[:10]}" for n in count())
        free = next(
            i
            for i in ids
            if i not in entries and not LoadedAutomation(self._hass, i).config
        )
        content = _content(Operation.CREATE, free, parsed)
        return await self._approvals.propose(
            AUTOMATION, content, asker, idea=idea, reason=reason
        )

    async def change(
        self, operation: Operation, reference: str | None, config: object, asker: Asker
    ) -> Proposal:
        """Propose any operation. `reference` is an id, an entity id or a name."""
        if operation is Operation.CREATE:
            return await self.create(config, asker)
        parsed = await self._parse(config) if operation is Operation.UPDATE else None
        entry = await self._find(reference or (parsed or {}).get("id"))
        if asker.by_model and await self._is_hidden(entry, asker):
            raise refuse("uses_hidden", name=title_of(entry))
        if parsed is not None and not parsed.get("alias"):
            parsed["alias"] = title_of(entry)
        content = _content(operation, str(entry.id), parsed)
        if content.get("config") == entry.config:
            raise refuse("unchanged")
        return await self._approvals.propose(AUTOMATION, content, asker)

    async def _parse(self, config: object) -> dict[str, Any]:
        if config is None:
            raise refuse("no_config")
        parsed = await self._hass.async_add_executor_job(read_automation, config)
        if f": '{MASK}'" in str(parsed):
            raise refuse("masked", mask=MASK)
        return parsed

    async def _find(self, reference: object) -> FileEntry:
        if not reference:
            raise refuse("no_id")
        entries = (await async_read_installed(self._hass)).entries
        if entry := entries.get(str(reference)):
            return entry
        wanted = str(reference).strip().casefold()
        found = [
            entry
            for key, entry in entries.items()
            if wanted
            in (title_of(entry).casefold(), LoadedAutomation(self._hass, key).entity_id)
        ]
        if len(found) == 1:
            return found[0]
        labels = [
            f"{title_of(entry)} ({entry.id})" for entry in found or entries.values()
        ]
        close = get_close_matches(wanted[:100], labels, n=5, cutoff=0)
        reason = "ambiguous" if found else "not_ours" if close else "none_yet"
        raise refuse(reason, name=one_line(reference), close=", ".join(close))

    async def _is_hidden(self, entry: FileEntry, asker: Asker) -> bool:
        """Tell whether describing it would name what the asker may not know of."""
        try:
            config = (await async_validated(self._hass, entry.config)).config
        except Refused:
            return names_for(self._hass, asker).hides(entry.config)
        return self._reaches_hidden(config, asker)

    def _reaches_hidden(self, validated: Config, asker: Asker) -> bool:
        reached = Reach(self._hass, validated["actions"]).entities
        return names_for(self._hass, asker).hides([validated, *reached])

    async def _listed(
        self, automation_id: str, entry: FileEntry, asker: Asker, words: Words
    ) -> Listed:
        hass = self._hass
        running = LoadedAutomation(hass, automation_id)
        # Validating doesn't give way by itself, and there may be hundreds.
        await asyncio.sleep(0)
        text = write_yaml(masked(entry.config))
        try:
            config = (await async_validated(hass, entry.config)).config
        except Refused:
            summary = words.say("automations.summary.unreadable")
            text = "" if asker.by_model else text
        else:
            summary = AutomationDescription(hass, words, config).text()
            if asker.by_model and self._reaches_hidden(config, asker):
                summary, text = words.say("automations.summary.hidden"), ""
        return Listed(
            id=automation_id,
            alias=title_of(entry),
            entity_id=running.entity_id,
            enabled=bool(running.is_on),
            loaded=running.is_on is not None,
            summary=summary,
            yaml=text,
        )


def _content(
    operation: Operation, automation_id: str, config: dict[str, Any] | None
) -> dict[str, Any]:
    content: dict[str, Any] = {"operation": operation.value, "id": automation_id}
    if config is not None:
        first = {"id": automation_id, "alias": one_line(config["alias"], 80)}
        content["config"] = first | config | first
    return content
