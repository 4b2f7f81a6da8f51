"""Turns the errors that were logged into findings, and tells whose each one is."""

import re
from collections.abc import Collection
from dataclasses import replace

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.loader import IntegrationNotLoaded, async_get_loaded_integration

from ...const import DOMAIN, NAME
from ...home.names import entity_name
from ...language.rewording import rewordable
from ...language.words import Words
from ...memory.audience import HOUSEHOLD
from ...memory.memories import Memories
from ...memory.records import Bank, Memory
from ...memory.texts import shortened
from ...models.search import Search
from ...recall.terms import terms
from .core.baselines import DAY
from .core.errors import Blame, ErrorGroup, ErrorOrigin, error_finding
from .core.findings import Finding, Phrasing
from .entities import integration_name
from .error_log import ErrorLog, name_entities

_LOGGER_NAME = re.compile(
    r"(?:homeassistant\.components|custom_components)\.(\w+)(?:\.(\w+))?"
)
_OUR_AUTOMATIONS = ("keepsake_", "permear_agent_", "agent_auto_")
_MOST_FINDINGS = 30
_MOST_LOOKUPS = 10
_COMMONPLACE = frozenset(
    terms("error failed while with from that unable could exception", "en")
)


class ErrorReview:
    """The last day's errors."""

    def __init__(
        self,
        hass: HomeAssistant,
        log: ErrorLog,
        providers: Collection[str],
        memories: Memories,
        search: Search,
    ) -> None:
        self._hass = hass
        self._log = log
        self._providers = providers
        self._memories = memories
        self._search = search

    async def async_findings(self, phrasing: Phrasing) -> list[Finding]:
        """Give one finding for each signature, or for the gravest of very many."""
        groups = [
            group for group in self._log.groups() if phrasing.now - group.last < DAY
        ]
        groups = [group for group in groups if not _is_passed_on(group, groups)]
        # An automation's first error names the step that failed; its second doesn't.
        groups.sort(key=lambda group: group.first)
        newest = groups[-_MOST_LOOKUPS:]
        providers = self._provider_loggers()
        findings: dict[str, Finding] = {}
        for group in groups:
            blame = self._blame(group, providers, phrasing.words)
            error = f"{blame.name} {group.sample}"
            if group in newest and (known := await self._async_fix(error)):
                fix = shortened(str(known.details["solution"]), 200)
                blame = replace(blame, fix=fix, fix_from=known.id)
            finding = error_finding(
                group, blame, phrasing, lambda text: name_entities(self._hass, text)
            )
            findings.setdefault(finding.key, finding)
        # The sort is stable, so the same ones are kept from one pass to the next.
        return sorted(
            findings.values(), key=lambda f: (-f.severity.rank, not f.actionable)
        )[:_MOST_FINDINGS]

    def _blame(
        self, group: ErrorGroup, providers: dict[str, str], words: Words
    ) -> Blame:
        match = _LOGGER_NAME.match(group.source)
        domain = match[1] if match else group.source.partition(".")[0]
        if domain == DOMAIN or group.place:
            where = f"{group.place} {group.source.replace('.', '/')}"
            tasks = (
                f"doing.{part}"
                for part in words.data("caretaker.doing")
                if part in where
            )
            doing = rewordable(words, f"caretaker.{next(tasks, 'working')}")
            return Blame(ErrorOrigin.KEEPSAKE, NAME, doing)
        if domain in providers:
            return Blame(
                ErrorOrigin.PROVIDER, integration_name(self._hass, providers[domain])
            )
        if (
            match
            and domain in ("automation", "script")
            and (state := self._hass.states.get(f"{domain}.{match[2]}"))
        ):
            ours = str(state.attributes.get("id")).startswith(_OUR_AUTOMATIONS)
            return Blame(
                ErrorOrigin.AUTOMATION if ours else ErrorOrigin.HOME,
                entity_name(self._hass, state.entity_id),
                run=domain,
            )
        if domain == "homeassistant":
            return Blame(ErrorOrigin.HOME, "Home Assistant")
        return Blame(ErrorOrigin.HOME, integration_name(self._hass, domain))

    def _provider_loggers(self) -> dict[str, str]:
        """Map the models' and messengers' loggers, and their libraries', to domains."""
        loggers: dict[str, str] = {}
        for entity_id in self._providers:
            if entry := er.async_get(self._hass).async_get(entity_id):
                try:
                    libraries = async_get_loaded_integration(
                        self._hass, entry.platform
                    ).loggers
                except IntegrationNotLoaded:
                    libraries = None
                loggers |= dict.fromkeys(
                    (entry.platform, *(libraries or ())), entry.platform
                )
        return loggers

    async def _async_fix(self, error: str) -> Memory | None:
        if not self._memories.count(Bank.EXPERIENCE):
            return None
        for match in await self._search.async_search(
            error, HOUSEHOLD, banks=[Bank.EXPERIENCE]
        ):
            details = match.memory.details
            about = (details.get(field, "") for field in ("problem", "applies_to"))
            known = " ".join(map(str, (match.memory.text, *about)))
            # Any two faults are close in meaning; a wrong fix is worse than none.
            shared = set(terms(error, "en")) & set(terms(known, "en")) - _COMMONPLACE
            if (
                details.get("solution")
                and sum(len(term) > 3 or not term.isascii() for term in shared) >= 2
            ):
                return match.memory
        return None


def _is_passed_on(group: ErrorGroup, groups: Collection[ErrorGroup]) -> bool:
    """Tell whether a script's error is also that of the automation which ran it."""
    return group.source.startswith("homeassistant.components.script.") and any(
        other.source.startswith("homeassistant.components.automation.")
        and other.sample == group.sample
        and abs(other.last - group.last) <= 1
        for other in groups
    )
