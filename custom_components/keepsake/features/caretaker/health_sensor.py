"""`sensor.keepsake_health`."""

from collections import Counter
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass, SensorEntityDescription

from ...runtime.hooks import SensorSpec
from ...storage.store import Store
from .core.findings import Severity
from .open_findings import Health, OpenFindings


def health_sensor(findings: OpenFindings, store: Store) -> SensorSpec:
    """Sum up the open findings, and the state of Keepsake's own files."""

    def health() -> str:
        if findings.health in (Health.OK, Health.NOT_CHECKED) and store.problems:
            return Health.ATTENTION.value
        return findings.health.value

    def counts() -> dict[str, Any]:
        found = Counter(case.finding.severity for case in findings.open_cases())
        return {severity.value: found[severity] for severity in Severity} | {
            "file_problems": len(store.problems)
        }

    description = SensorEntityDescription(
        key="health",
        device_class=SensorDeviceClass.ENUM,
        options=[each.value for each in Health],
    )
    return SensorSpec(
        description, health, [findings.changed, store.problems_changed], counts
    )
