"""Logged errors, grouped by signature and counted, in bounded memory."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import yaml

from ....memory.secrets import redact
from .baselines import DAY
from .findings import Finding, FindingKind, Phrasing, Severity
from .log_masking import mask_personal
from .mutes import short_id

MOST_SIGNATURES = 200
_MOST_PER_SOURCE = 12
_LONGEST_READ = 2000
_LONGEST_SAMPLE = 200
_STORM = 100
_VARYING = re.compile(
    r"(?<!\w)'[^']*'|\"[^\"]*\"|\b\w+://\S+|(?<![\w.])[a-z_]+\.[a-z0-9_.]+|[\w-]*\d[\w.:-]*"
)
_LONG_WORD = re.compile(r"[\w+/=-]{24,}")
RUN_LOGGER = re.compile(r"homeassistant\.components\.(automation|script)\.(\w+)")
_STEP_FAILED = re.compile(
    r"(.*?(?:Error executing script\. .*? at pos \d+"
    r"|while executing automation \S+)):? (.+)",
    re.IGNORECASE | re.DOTALL,
)
_WORDING = yaml.load(
    Path(__file__).with_name("log_wording.yaml").read_bytes(), yaml.CSafeLoader
)


class ErrorOrigin(StrEnum):
    """Whose error it is."""

    HOME = "home"
    KEEPSAKE = "keepsake"
    AUTOMATION = "automation"
    """One of the automations that Keepsake made."""
    PROVIDER = "provider"
    """A model or a messenger that Keepsake depends on."""


@dataclass(slots=True)
class ErrorGroup:
    """All the errors with one signature."""

    signature: str
    source: str
    """The logger's name."""
    sample: str
    """The first message, without its secrets."""
    place: str
    """The part of Keepsake in which it was raised, if any."""
    first: float
    last: float
    count: int = 0
    """How many in the current run, which a day without any ends."""
    at_startup: bool = False
    """It has been seen only while Home Assistant was starting."""
    step: str = ""
    """Tells the step that logs a failed run first from those around it."""


@dataclass(frozen=True, slots=True)
class Blame:
    """Whose an error is, in the household's terms."""

    origin: ErrorOrigin
    name: str
    doing: str = ""
    run: str = ""
    """`automation` or `script`, if a run of one failed."""
    fix: str | None = None
    fix_from: str | None = None
    """The id of the memory that has the fix."""


class ErrorBook:
    """The signatures seen lately."""

    def __init__(self, groups: Iterable[ErrorGroup] = ()) -> None:
        self.groups = {g.signature: g for g in list(groups)[-MOST_SIGNATURES:]}

    def add(
        self,
        source: str,
        message: str,
        now: float,
        *,
        place: str = "",
        starting: bool = False,
    ) -> None:
        """Count one error."""
        message = message[:_LONGEST_READ].strip()
        step = ""
        if RUN_LOGGER.match(source) and (failed := _STEP_FAILED.match(message)):
            # Each `if` and `choose` around a failed step logs the same cause again.
            step, message = short_id(failed[1]), failed[2]
        shape = _VARYING.sub("#", message.partition("\n")[0][:300])
        signature = short_id(source, shape)
        self._forget(signature, now)
        if signature not in self.groups:
            # A message that never repeats itself must not push out all the others.
            kin = sum(
                g.source == source and now - g.last < DAY for g in self.groups.values()
            )
            if kin >= _MOST_PER_SOURCE:
                signature = short_id(source)
        group = self.groups.get(signature) or ErrorGroup(
            signature, source, _sample(message), place, now, now, at_startup=starting
        )
        if not group.count or now - group.last > 1 or step == group.step:
            group.count = 1 if now - group.last > DAY else group.count + 1
            group.step = step
        group.last = now
        group.at_startup &= starting
        self.groups[signature] = group
        if len(self.groups) > MOST_SIGNATURES:
            del self.groups[min(self.groups.values(), key=lambda g: g.last).signature]

    def _forget(self, signature: str, now: float) -> None:
        """Let an error that has been gone for a week come back as a new one."""
        if (group := self.groups.get(signature)) and now - group.last > 7 * DAY:
            del self.groups[signature]


def error_finding(
    group: ErrorGroup,
    blame: Blame,
    phrasing: Phrasing,
    name_entities: Callable[[str], str],
) -> Finding:
    """Word a group of errors, and weigh it."""
    chronic = group.last - group.first > DAY
    ours = blame.origin in (ErrorOrigin.KEEPSAKE, ErrorOrigin.AUTOMATION)
    actionable = bool(ours or blame.run or blame.fix) or _says(group, "actionable")
    if (
        blame.origin is ErrorOrigin.PROVIDER
        or (group.at_startup and not _says(group, "actionable"))
        or (chronic and not ours)
    ):
        severity = Severity.INFO
    elif ours or group.count >= _STORM:
        severity = Severity.WARNING
    elif not actionable and _says(group, "passing"):
        severity = Severity.INFO
    else:
        severity = Severity.NOTICE
    form = "chronic" if chronic and blame.origin is ErrorOrigin.HOME else blame.origin
    text = phrasing.say(
        f"error.run.{blame.run}" if blame.run and not ours else f"error.{form}",
        name=blame.name,
        doing=blame.doing,
        times=phrasing.say("error.times", count=group.count),
        sample=name_entities(group.sample),
    )
    return Finding(
        kind=_KINDS[blame.origin],
        # One outage, or one failed run, is logged in several wordings.
        subject=blame.name
        if blame.run or blame.origin is ErrorOrigin.PROVIDER
        else group.signature,
        severity=severity,
        name=blame.name,
        text=text,
        actionable=actionable,
        advice=phrasing.say("error.fix", fix=redact(blame.fix)) if blame.fix else "",
        advice_from=blame.fix_from,
    )


_KINDS = {
    ErrorOrigin.HOME: FindingKind.ERROR,
    ErrorOrigin.KEEPSAKE: FindingKind.OWN_ERROR,
    ErrorOrigin.AUTOMATION: FindingKind.AUTOMATION_ERROR,
    ErrorOrigin.PROVIDER: FindingKind.PROVIDER_OUTAGE,
}


def _says(group: ErrorGroup, kind: str) -> bool:
    sample = group.sample.casefold()
    return any(phrase in sample for phrase in _WORDING[kind])


def _sample(message: str) -> str:
    """Shorten a message. Unlabelled keys look like any long id, so those go too."""
    line = " ".join(redact(message).partition("\nTraceback")[0].split())
    line = mask_personal(line)
    line = _LONG_WORD.sub(
        lambda word: "…" if sum(map(str.isdigit, word[0])) >= 3 else word[0], line
    )
    line = line.encode(errors="replace").decode()
    return line if len(line) <= _LONGEST_SAMPLE else f"{line[:_LONGEST_SAMPLE]}…"
