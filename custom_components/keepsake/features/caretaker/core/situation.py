"""What every check is given, and how it makes a finding."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .findings import Finding, FindingKind, Phrasing, Severity
from .roles import Watched


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    """What is true of the whole home during one pass."""

    phrasing: Phrasing
    home_since: float | None = None
    """Since when somebody is known to be at home."""
    empty_since: float | None = None
    """Since when everybody is known to be out."""
    starting: bool = False
    """Home Assistant has only just started, and devices are still coming back."""
    last_report: Callable[[str], float] = lambda _entity_id: 0

    @property
    def now(self) -> float:
        """The time of the pass."""
        return self.phrasing.now


def about(
    watch: Watched, kind: FindingKind, severity: Severity, text: str, **more: Any
) -> Finding:
    """Make a finding about one entity."""
    return Finding(
        kind=kind,
        subject=watch.entity_id,
        severity=severity,
        name=watch.name,
        text=text,
        entity_ids=(watch.entity_id,),
        **more,
    )
