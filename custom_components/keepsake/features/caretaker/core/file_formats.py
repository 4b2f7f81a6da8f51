"""The formats of `mutes.json`, and of the findings that outlast a restart."""

from datetime import UTC, datetime

from ....storage.shape import Fields, Json, stamp, without_blanks
from .finding_history import Case
from .findings import ERRORS, Finding, FindingKind, Severity
from .log_masking import mask_personal
from .mutes import Mute, Mutes

MUTES = "mutes"
FINDINGS = "findings"


def parse_mutes(fields: Fields) -> Mutes:
    """Read the mutes."""
    return Mutes(map(parse_mute, fields.children(MUTES)))


def parse_cases(fields: Fields) -> tuple[Case, ...]:
    """Read the findings."""
    return tuple(map(_parse_case, fields.children(FINDINGS)))


def parse_mute(fields: Fields) -> Mute:
    """Read one mute."""
    if not (subjects := fields.texts("subjects")):
        raise fields.wrong("subjects", "missing")
    return Mute(
        name=fields.text("name") or ", ".join(subjects),
        subjects=tuple(subject.strip() for subject in subjects),
        kind=FindingKind(fields.choice("kind", list(FindingKind), ""))
        if fields.text("kind")
        else None,
        until=fields.moment("until"),
        source=fields.text("source") or "file",
    )


def dump_mute(mute: Mute) -> Json:
    """Write one mute."""
    return without_blanks(
        {
            "name": mute.name,
            "subjects": list(mute.subjects),
            "kind": mute.kind and mute.kind.value,
            "until": stamp(mute.until),
            "source": mute.source,
        }
    )


def dump_case(case: Case) -> Json:
    """Write one case."""
    finding = case.finding
    return without_blanks(
        {
            "id": case.id,
            "kind": finding.kind.value,
            "subject": finding.subject,
            "severity": finding.severity.value,
            "name": str(finding.name),
            "text": str(finding.text),
            "entity_ids": list(finding.entity_ids),
            "occasion": finding.occasion or None,
            "opened": _stamp(case.opened),
            "closed": case.closed and _stamp(case.closed),
            "earlier": list(map(_stamp, case.earlier)),
            "alerts": list(map(_stamp, case.alerts)),
            "told": case.told and not case.undelivered,
            "briefed": case.briefed,
            "said_severity": case.said_severity.value,
            "said_measure": case.said_measure or None,
            "acknowledged": case.acknowledged,
            "declined": case.declined,
        }
    )


def _parse_case(fields: Fields) -> Case:
    if (opened := fields.moment("opened")) is None:
        raise fields.wrong("opened", "missing")
    closed = fields.moment("closed")
    kind = FindingKind(fields.choice("kind", list(FindingKind), ""))
    text = fields.text("text") or ""
    finding = Finding(
        kind=kind,
        subject=fields.required("subject"),
        severity=Severity(fields.choice("severity", list(Severity), "info")),
        name=fields.text("name") or "",
        text=mask_personal(text) if kind in ERRORS else text,
        entity_ids=fields.texts("entity_ids"),
        occasion=fields.text("occasion") or "",
    )
    return Case(
        finding,
        opened.timestamp(),
        closed=closed.timestamp() if closed else None,
        # Nothing is said on the file's word: the next pass has to confirm it.
        current=False,
        restored=closed is None,
        earlier=_times(fields, "earlier"),
        alerts=_times(fields, "alerts"),
        told=fields.flag("told"),
        briefed=fields.flag("briefed"),
        said_severity=Severity(fields.choice("said_severity", list(Severity), "info")),
        said_measure=fields.number("said_measure") or 0,
        acknowledged=fields.flag("acknowledged"),
        declined=fields.flag("declined"),
    )


def _stamp(time: float) -> str | None:
    return stamp(datetime.fromtimestamp(time, UTC))


def _times(fields: Fields, key: str) -> list[float]:
    moments = (
        Fields({key: text}, fields.zone, fields.path).moment(key)
        for text in fields.texts(key)
    )
    return [moment.timestamp() for moment in moments if moment]
