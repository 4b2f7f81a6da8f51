"""Diagnostics for a bug report. They hold counts and settings, and no free text."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from homeassistant.components.diagnostics import REDACTED
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from .const import CONF_AGENT, CONF_AI_TASK
from .features.caretaker.setup import Caretaker
from .memory.records import Bank
from .runtime import KeepsakeConfigEntry

_CHOICES = frozenset(("encoder", "sensitivity", "weekly_day"))
_TIMES = ("_time", "_start", "_end")


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: KeepsakeConfigEntry
) -> dict[str, Any]:
    """Describe the entry."""
    runtime = entry.runtime_data
    caretaker = runtime.features[Caretaker]
    watches = caretaker.home_feed.watcher.watches.values()

    def platform(entity_id: str | None) -> str | None:
        found = er.async_get(hass).async_get(entity_id) if entity_id else None
        return found.platform if found else entity_id and entity_id.partition(".")[0]

    return {
        "agent": platform(entry.data.get(CONF_AGENT)),
        "ai_task": platform(entry.data.get(CONF_AI_TASK)),
        "notify": [platform(target) for target in runtime.home.delivery.targets],
        "options": _without_text("", entry.options),
        "language": runtime.locale.words.language,
        "paused": runtime.home.scheduler.paused,
        "next_runs": {
            name: at.isoformat()
            for name, at in runtime.home.scheduler.next_runs().items()
        },
        "memories": {bank.value: runtime.memory.memories.count(bank) for bank in Bank},
        "file_problems": [
            {
                "file": problem.name,
                "trouble": problem.trouble.value,
                "line": problem.line,
            }
            for problem in runtime.memory.store.problems
        ],
        "model": {
            "available": runtime.models.writer.has_model(),
            "calls_today": runtime.models.writer.calls_today,
            "last_failure": runtime.models.writer.last_failure,
        },
        "search": asdict(await runtime.models.search.async_progress()),
        "messages_waiting": runtime.home.delivery.waiting,
        "watched": dict(Counter(watch.role.value for watch in watches)),
        "findings": dict(
            Counter(
                case.finding.kind.value for case in caretaker.open_findings.open_cases()
            )
        ),
        "mutes": len(caretaker.muting.current()),
        "checks": {
            check.name: check.ok for check in await runtime.features.async_examine()
        },
    }


def _without_text(key: str, value: Any) -> Any:
    """Keep what is known to be harmless, so that a new option is private by default."""
    if isinstance(value, Mapping):
        return {name: _without_text(name, item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [REDACTED] * len(value)
    if (
        isinstance(value, str)
        and value
        and key not in _CHOICES
        and not key.endswith(_TIMES)
    ):
        return REDACTED
    return value
