"""A finding: something about the home that may be worth saying."""

from dataclasses import dataclass
from datetime import datetime, tzinfo
from enum import StrEnum

from ....language.rewording import Rewordable, rewordable, reworded
from ....language.words import Words


class FindingKind(StrEnum):
    """What was found."""

    SAFETY = "safety"
    THRESHOLD = "threshold"
    LEFT_OPEN = "left_open"
    LEFT_ON = "left_on"
    LOW_BATTERY = "low_battery"
    TOO_WARM = "too_warm"
    FREEZING = "freezing"
    ENTRY = "entry"
    PROBLEM = "problem"
    UNAVAILABLE = "unavailable"
    INTEGRATION_DOWN = "integration_down"
    SILENT = "silent"
    UNUSUAL_HOUR = "unusual_hour"
    UNUSUAL_VALUE = "unusual_value"
    ERROR = "error"
    OWN_ERROR = "own_error"
    AUTOMATION_ERROR = "automation_error"
    PROVIDER_OUTAGE = "provider_outage"
    UPDATE = "update"


ERRORS = frozenset(
    (
        FindingKind.ERROR,
        FindingKind.OWN_ERROR,
        FindingKind.AUTOMATION_ERROR,
        FindingKind.PROVIDER_OUTAGE,
    )
)


class Severity(StrEnum):
    """How much it matters, least first."""

    INFO = "info"
    NOTICE = "notice"
    WARNING = "warning"
    CRITICAL = "critical"

    @property
    def rank(self) -> int:
        """Its place in that order."""
        return _RANKS[self]


_RANKS = {severity: rank for rank, severity in enumerate(Severity)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """One thing that is wrong or unusual right now."""

    kind: FindingKind
    subject: str
    """An entity id, a device, an integration or an error's signature."""
    severity: Severity
    name: str
    text: str
    entity_ids: tuple[str, ...] = ()
    occasion: str = ""
    """Tells one event from the next on the same subject: a time, or a version."""
    measure: float = 0
    """How bad it is. It counts as worse once this has risen by `step`."""
    step: float | None = None
    requested: bool = False
    """The household set this limit itself."""
    urgent: bool = False
    """It can't wait for the next check, or for the quiet hours to end."""
    actionable: bool = False
    """It is an error that a householder can put right."""
    topics: tuple[str, ...] = ()
    """What the memories that would help with it are about."""
    advice: str = ""
    """A fix from the experience bank. It is a memory, so it is never stored here."""
    advice_from: str | None = None
    """The id of the memory that the advice quotes."""

    def full_text(self, words: Words) -> str:
        """Return the text with its advice. One that was stored keeps its language."""
        return f"{reworded(self.text, words)} {reworded(self.advice, words)}".strip()

    @property
    def key(self) -> str:
        """What stays the same for as long as this is the same matter."""
        return f"{self.kind}:{self.subject}"

    @property
    def entity_id(self) -> str | None:
        """The entity that it is about, if it is about one."""
        return self.entity_ids[0] if len(self.entity_ids) == 1 else None


@dataclass(frozen=True, slots=True)
class Phrasing:
    """Words a finding for a household, at a moment. All of it is rewordable."""

    words: Words
    zone: tzinfo
    now: float

    def say(self, key: str, /, **values: object) -> str:
        """Fill in one of the findings' messages."""
        return rewordable(self.words, f"findings.{key}", **values)

    def moment(self, timestamp: float) -> str:
        """Name a time as a person would: "14:05", "yesterday 14:05"."""
        then = datetime.fromtimestamp(timestamp, self.zone)
        days = (datetime.fromtimestamp(self.now, self.zone).date() - then.date()).days
        form = "today" if days <= 0 else "yesterday" if days == 1 else "earlier"
        return self.say(f"moment.{form}", time=f"{then:%H:%M}", days=days)

    def amount(self, value: float, unit: str) -> str:
        """Write a number with its unit."""
        number = f"{value:.2f}".rstrip("0").rstrip(".")
        after = unit if unit in ("", "%") else f" {unit}"
        return Rewordable(
            self.words, lambda w: number.replace(".", w.say("findings.point")) + after
        )

    def some(self, names: list[str], most: int = 3) -> str:
        """List the first few names, and count the rest."""
        if len(names) > most + 1:
            names = [*names[:most], self.say("more", count=len(names) - most)]
        return Rewordable(self.words, lambda w: w.join([reworded(n, w) for n in names]))
