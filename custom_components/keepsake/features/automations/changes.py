"""Changes to automations, as a kind of proposal: checked, applied and undone."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant

from ...approvals.policy import Policy
from ...approvals.proposal import Asker, Content, Plan
from ...approvals.refusal import Refused, refuse
from ...compat.automations import InvalidAutomationError, Validated, async_validate
from ...home.pacing import paced
from ...language.rewording import Rewordable, rewordable
from ...language.words import Words
from ...memory.texts import one_line
from .backtest.replay import async_backtest
from .breaches import breaches
from .description import AutomationDescription
from .effects import TEMPLATED, Reach
from .existence import MAX_PROBLEMS, Names
from .existing import Workings, async_read_existing
from .file import FileEntry, as_entry_text, replace_entry
from .identity import idea_of
from .include import OWN_FILE, PERMEAR_FILE
from .installed import LoadedAutomation, async_read_installed
from .parsing import write_yaml
from .steps import Config
from .targets import name_of
from .template_choices import known_values
from .values import ValueWording


class Operation(StrEnum):
    """What can be proposed."""

    CREATE = "create"
    UPDATE = "update"
    ENABLE = "enable"
    DISABLE = "disable"
    REMOVE = "remove"


SWITCHES = (Operation.ENABLE, Operation.DISABLE)


async def async_validated(
    hass: HomeAssistant, config: dict[str, Any], asker: Asker | None = None
) -> Validated:
    """Validate with Home Assistant, and refuse with its reason.

    An asker is told of wrong entities too, as a model has only one more try.
    """
    try:
        return await async_validate(hass, config)
    except InvalidAutomationError as err:
        invalid = refuse("invalid", detail=one_line(err, 600))
        unknown = await names_for(hass, asker).async_unknown_in(config) if asker else []
        raise Refused(*invalid.notes, *unknown) from err


def names_for(hass: HomeAssistant, asker: Asker) -> Names:
    """Return the names that an asker may use."""
    return Names(hass, exposed_only=asker.by_model, person=asker.person)


def title_of(entry: FileEntry) -> str:
    """Return the name of an automation in the file."""
    return one_line(entry.config.get("alias") or entry.id, 80)


class AutomationChanges:
    """Content is `operation`, `id` and, to create or update, `config`."""

    def __init__(
        self, hass: HomeAssistant, words: Words, policy: Callable[[], Policy]
    ) -> None:
        self._hass = hass
        self._words = words
        self._policy = policy

    async def check(self, content: Content, asker: Asker) -> Plan:
        """Check a change against the home as it is now, and describe it."""
        hass, operation = self._hass, Operation(content["operation"])
        installed = await async_read_installed(hass)
        entry = installed.entries.get(content["id"])
        self._check_subject(operation, content["id"], entry)
        old = await self._async_readable(entry)
        raw: dict[str, Any] = content.get("config") or (entry.config if entry else {})
        new: Config | None = None
        warnings: list[str] = []
        reach = Reach(hass, [])
        if operation not in (Operation.DISABLE, Operation.REMOVE):
            new = (await async_validated(hass, raw, asker)).config
            reach = Reach(hass, new["actions"])
            warnings = await self._async_vet(content["id"], new, reach, asker)
        likely = [Reach(hass, c["actions"], known_values(c)) for c in (new, old) if c]
        possible = reach.entities | Reach(hass, old["actions"] if old else []).entities
        touches, danger = await self._async_touches(
            possible, {e for each in likely for e in each.entities}, reach
        )
        if new and likely[0].open_domains:
            warnings.insert(0, self._open_target(likely[0].open_domains))
        name = one_line(raw.get("alias") or content["id"], 80)
        unloaded = installed.file_for(content["id"]) not in installed.loaded
        return Plan(
            title=self._say(f"title.{operation}", name=name),
            summary=self._summary(operation, new, old),
            undo=self._say(f"undo.{operation}"),
            idea=idea_of(hass, new) if new and "config" in content else "",
            touches=touches,
            warnings=(*danger, *warnings),
            sensitive=bool(danger),
            quotable=True,
            preview=write_yaml(raw),
            previous=write_yaml(entry.config) if entry else "",
            blocked=self._say("needs_include")
            if unloaded and "config" in content
            else None,
        )

    async def backtest(self, content: Content) -> Mapping[str, Any] | None:
        """Replay a new or changed automation on the recorder's history."""
        if "config" not in content:
            return None
        config = (await async_validated(self._hass, content["config"])).config
        return (await async_backtest(self._hass, self._words, config)).to_json()

    async def snapshot(self, content: Content) -> dict[str, Any]:
        """Note the entry's text and place, and whether it is switched on."""
        installed = await async_read_installed(self._hass)
        entry = installed.entries.get(content["id"])
        return {
            "in_own_file": installed.file_for(content["id"]) == installed.own,
            "text": entry and entry.text,
            "offset": entry and entry.offset,
            "yaml": entry and write_yaml(entry.config),
            "on": LoadedAutomation(self._hass, content["id"]).is_on,
        }

    async def apply(self, content: Content) -> None:
        """Make the change, and confirm that Home Assistant has really taken it."""
        running = LoadedAutomation(self._hass, content["id"])
        if content["operation"] in SWITCHES:
            await running.async_switch(content["operation"] == Operation.ENABLE)
            return
        config, was_on = content.get("config"), running.is_on
        path = (await async_read_installed(self._hass)).file_for(content["id"])
        await self._hass.async_add_executor_job(
            replace_entry, path, content["id"], config and as_entry_text(config)
        )
        await running.async_reload()
        if config is None:
            running.clear_away()
            return
        expected = await async_validated(self._hass, config)
        if running.config is None or running.config != expected.raw:
            raise refuse("not_loaded")
        # Left alone, it would take on the state of any earlier one of the same name.
        await running.async_switch(
            expected.config.get("initial_state", was_on is not False)
        )
        running.label()

    async def undo(self, content: Content, before: Any) -> None:
        """Put back the earlier version, unless somebody has changed it since."""
        running = LoadedAutomation(self._hass, content["id"])
        on = before["on"]
        if content["operation"] == Operation.UPDATE and running.is_on is not None:
            on = running.is_on
        if content["operation"] not in SWITCHES:
            await self._async_restore(content, before, running)
        if before["on"] is not None:
            await running.async_switch(on)

    async def _async_restore(
        self, content: Content, before: Any, running: LoadedAutomation
    ) -> None:
        hass = self._hass
        entry = (await async_read_installed(hass)).entries.get(content["id"])
        if (entry and write_yaml(entry.config)) != before["yaml"]:
            if (entry and entry.config) != content.get("config"):
                raise refuse("changed_since")
            path = Path(
                hass.config.path(OWN_FILE if before["in_own_file"] else PERMEAR_FILE)
            )
            await hass.async_add_executor_job(
                replace_entry, path, content["id"], before["text"], before["offset"]
            )
        try:
            await running.async_reload()
        except Refused:
            # If reloading is what failed in the first place, nothing needs reloading.
            if await self._async_runs(content, running):
                raise
        if before["text"] is None:
            running.clear_away()

    async def _async_runs(self, content: Content, running: LoadedAutomation) -> bool:
        """Tell whether Home Assistant has the changed version, not the earlier one."""
        if "config" not in content:
            return running.config is None
        return (
            running.config == (await async_validated(self._hass, content["config"])).raw
        )

    def _say(self, key: str, /, **values: object) -> str:
        return rewordable(self._words, f"automations.{key}", **values)

    def _check_subject(
        self, operation: Operation, automation_id: str, entry: FileEntry | None
    ) -> None:
        running = LoadedAutomation(self._hass, automation_id)
        if operation is Operation.CREATE:
            if entry or running.config:
                raise refuse("exists")
        elif entry is None:
            raise refuse("gone")
        elif operation in SWITCHES:
            if running.is_on is None:
                raise refuse("not_loaded")
            if running.is_on is (operation is Operation.ENABLE):
                raise refuse(f"already_{operation}d", name=title_of(entry))

    async def _async_readable(self, entry: FileEntry | None) -> Config | None:
        if entry:
            with suppress(InvalidAutomationError):
                return (await async_validate(self._hass, entry.config)).config
        return None

    async def _async_vet(
        self, automation_id: str, config: Config, reach: Reach, asker: Asker
    ) -> list[str]:
        """Refuse what is forbidden or not there, and return the warnings."""
        hass = self._hass
        if not config["triggers"] or not config["actions"]:
            raise refuse("empty")
        await asyncio.sleep(0)
        problems = await names_for(hass, asker).async_problems(config, reach)
        await asyncio.sleep(0)
        # A script that isn't there is unreadable too; saying so as well would confuse.
        known = [
            e for e in reach.effects if not e.through or hass.states.get(e.through)
        ]
        problems[:0] = breaches(
            self._policy(), hass, config, known if problems else reach.effects
        )
        if problems:
            raise Refused(*problems[:MAX_PROBLEMS])
        household = await async_read_existing(hass)
        notes = household.warnings(
            hass, Workings.of(hass, config, reach), automation_id
        )
        return list(dict.fromkeys(Rewordable(self._words, note.say) for note in notes))

    async def _async_touches(
        self, possible: set[str], likely: set[str], reach: Reach
    ) -> tuple[dict[str, str], list[str]]:
        """Return the entities' names, and a warning if any of them is sensitive."""
        hass, policy = self._hass, self._policy()
        touches: dict[str, str] = {}
        risky: list[str] = []
        # An area or a label can stand for thousands.
        async for entity_id in paced(sorted(possible)):
            if policy.is_sensitive(hass, entity_id):
                touches[entity_id] = name_of(hass, entity_id)
                risky.append(touches[entity_id])
            elif entity_id in likely:
                touches[entity_id] = name_of(hass, entity_id)
        if risky:
            names = Rewordable(self._words, lambda words: words.join(sorted(risky)))
            return touches, [self._say("warning.sensitive", names=names)]
        unknown = any(effect.action == TEMPLATED for effect in reach.effects)
        return touches, [self._say("warning.unknown_reach")] if unknown else []

    def _open_target(self, domains: set[str]) -> str:
        def tell(words: Words) -> str:
            kinds = ValueWording(self._hass, words).table("domain")
            return words.join([kinds.get(each, each) for each in sorted(domains)])

        return self._say("warning.open_target", kinds=Rewordable(self._words, tell))

    def _summary(
        self, operation: Operation, new: Config | None, old: Config | None
    ) -> str:
        def tell(config: Config | None) -> str:
            if config is None:
                return self._say("summary.unreadable")
            return Rewordable(
                self._words,
                lambda words: AutomationDescription(self._hass, words, config).text(),
            )

        return self._say(f"summary.{operation}", new=tell(new), old=tell(old))
