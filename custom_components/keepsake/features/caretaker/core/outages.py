"""Gathers entities that failed together, so that one cause is one finding."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .findings import Finding, FindingKind, Phrasing, Severity
from .roles import VITAL, Watched

_MANY = 3


class Lapse(NamedTuple):
    """An entity that is unavailable or silent."""

    watch: Watched
    since: float
    overdue: bool = True


def gather(
    kind: FindingKind, lapses: Iterable[Lapse], sizes: Counter[str], phrasing: Phrasing
) -> Iterator[Finding]:
    """Report by integration if much of one is gone, and otherwise by device.

    `sizes` counts the watched entities of each integration.
    """
    by_integration: dict[str, dict[str, list[Lapse]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for lapse in lapses:
        watch = lapse.watch
        by_integration[watch.integration][watch.device or watch.entity_id].append(lapse)
    for integration, devices in by_integration.items():
        lost = [lapse for device in devices.values() for lapse in device]
        much = 2 * len(lost) >= sizes[integration] or len(devices) >= 10
        if len(devices) >= _MANY and much:
            if any(lapse.overdue for lapse in lost):
                yield _of_integration(kind, integration, lost, phrasing)
            continue
        for device in devices.values():
            if any(lapse.overdue for lapse in device):
                yield _of_device(kind, device, phrasing)


def _of_integration(
    kind: FindingKind, integration: str, lost: list[Lapse], phrasing: Phrasing
) -> Finding:
    names = list(
        dict.fromkeys(lapse.watch.device or lapse.watch.name for lapse in lost)
    )
    down = kind is FindingKind.UNAVAILABLE
    return Finding(
        kind=FindingKind.INTEGRATION_DOWN if down else kind,
        subject=integration or "several",
        severity=Severity.WARNING if down else Severity.NOTICE,
        name=integration or phrasing.some(names),
        text=phrasing.say(
            f"{kind}.{'integration' if integration else 'several'}",
            name=integration,
            names=phrasing.some(names),
        ),
        entity_ids=tuple(lapse.watch.entity_id for lapse in lost),
        measure=len(names),
        step=max(len(names), 10),
    )


def _of_device(kind: FindingKind, lost: list[Lapse], phrasing: Phrasing) -> Finding:
    first = min(lost, key=lambda lapse: lapse.watch.entity_id).watch
    name = first.name if len(lost) == 1 else first.device
    vital = any(lapse.watch.role in VITAL for lapse in lost)
    since = phrasing.moment(min(lapse.since for lapse in lost))
    return Finding(
        kind=kind,
        subject=first.entity_id,
        severity=Severity.WARNING if vital else Severity.NOTICE,
        name=name,
        text=phrasing.say(f"{kind}.device", name=name, since=since),
        entity_ids=tuple(lapse.watch.entity_id for lapse in lost),
    )
