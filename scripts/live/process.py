"""A `hass` process and its configuration folder."""

import asyncio
import json
import os
import random
import signal
import socket
import subprocess
import sys
import time
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from datetime import time as time_of_day
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

CHECKOUT = Path(__file__).parents[2]
INTEGRATION = CHECKOUT / "custom_components" / "keepsake"
CONFIGURATION = """\
homeassistant:
  name: Sample home
  latitude: 52.52
  longitude: 13.40
  elevation: 30
  unit_system: metric
  country: DE
  time_zone: {plan.time_zone}
  language: {plan.language}
assist_pipeline:
config:
history:
logbook:
logger:
  default: warning
  logs:  # The demo's cameras miss programs that nothing here needs.
    haffmpeg: critical
    homeassistant.components.camera.img_util: critical
recorder:
  commit_interval: {plan.commit_interval}
{demo}
{plan.yaml}
"""


@dataclass(frozen=True)
class Plan:
    """How a house is built. The defaults suit most tests."""

    language: str = "en"
    time_zone: str = "Europe/Berlin"
    clock: str | None = "10:05"
    """The local time at the first start, or None for the real time."""
    demo_devices: bool = True
    yaml: str = ""
    """More of configuration.yaml."""
    files: dict[str, str] = field(default_factory=dict)
    """Files to put in the configuration folder before the first start."""
    integration: Path | None = INTEGRATION
    environment: dict[str, str] = field(default_factory=dict)
    port: int | None = None
    commit_interval: int = 5
    """Seconds between the recorder's writes."""


def live_python() -> Path:
    """Find the newer Home Assistant's environment, which lies beside this one."""
    python = Path(sys.prefix).with_name("live") / "bin" / "python"
    if not python.exists():
        raise FileNotFoundError(f"There is no {python}. Run scripts/setup first.")
    return python


def local_time_zone() -> str:
    """Name this machine's time zone, or UTC if it can't be told."""
    name = os.environ.get("TZ") or str(Path("/etc/localtime").resolve())
    name = name.rpartition("zoneinfo/")[2]
    return name if name in available_timezones() else "UTC"


def is_free(port: int) -> bool:
    """Tell whether a server could listen on a loopback port."""
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def free_port() -> int:
    """Pick a port below those the system hands out, so that restarts keep it."""
    return next(filter(is_free, random.sample(range(20000, 32000), 100)))


class Process:
    """Starts, stops and kills `hass`."""

    def __init__(self, config: Path, plan: Plan) -> None:
        self.config = config
        self.plan = plan
        self.port = plan.port or free_port()
        self.log_file = config / "console.log"
        self._offset = timedelta()
        self._child: subprocess.Popen[bytes] | None = None
        self._lay_out()

    @property
    def pid(self) -> int | None:
        """The process id, while it runs."""
        running = self._child is not None and self._child.poll() is None
        return self._child.pid if running else None

    def now(self) -> datetime:
        """Return the time as Home Assistant sees it."""
        zone = ZoneInfo(self.plan.time_zone)
        return datetime.fromtimestamp(time.time() + self._offset.total_seconds(), zone)

    def set_clock(self, clock: str | datetime) -> None:
        """From the next start, move on to a moment, or to the next such time of day."""
        now = self.now()
        if isinstance(clock, str):
            clock = datetime.combine(now, time_of_day.fromisoformat(clock), now.tzinfo)
            if clock < now:
                clock += timedelta(days=1)
        self._offset += timedelta(seconds=clock.timestamp() - now.timestamp())

    def spawn(self) -> None:
        """Start the process without waiting for it to be ready."""
        launch = Path(__file__).with_name("launch.py")
        command = [live_python(), "-P", launch, self.config, str(self.port)]
        if self._offset:
            command.append(str(self._offset.total_seconds()))
        with self.log_file.open("ab") as log:
            self._child = subprocess.Popen(
                command,
                cwd=self.config,
                env=os.environ | self.plan.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def ended(self) -> int:
        """Wait for the process to exit by itself, and return its exit code."""
        while (code := self._child.poll()) is None:  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        return code

    async def end(self, how: signal.Signals) -> None:
        """Signal the process and wait until it has gone."""
        if (child := self._child) is None:
            return
        child.send_signal(how)
        try:
            await asyncio.to_thread(child.wait, 120)
        finally:
            child.kill()
            self._child = None

    def _lay_out(self) -> None:
        demo = "demo:" if self.plan.demo_devices else ""
        # The steps marked done would add integrations that call out.
        onboarding = {"done": ["core_config", "analytics", "integration"]}
        entries = [_disabled_entry("analytics"), _disabled_entry("marketplace")]
        files = {
            "configuration.yaml": CONFIGURATION.format(plan=self.plan, demo=demo),
            **_stored("onboarding", 4, onboarding),
            **_stored("core.config_entries", 1, {"entries": entries}),
            **self.plan.files,
        }
        for name, text in files.items():
            (self.config / name).parent.mkdir(parents=True, exist_ok=True)
            (self.config / name).write_text(text, encoding="utf-8")
        if self.plan.integration is not None:
            (self.config / "custom_components").mkdir(exist_ok=True)
            link = self.config / "custom_components" / "keepsake"
            link.symlink_to(self.plan.integration)


def _stored(key: str, version: int, data: object) -> dict[str, str]:
    stored = {"key": key, "version": version, "minor_version": 1, "data": data}
    return {f".storage/{key}": json.dumps(stored)}


def _disabled_entry(domain: str) -> dict[str, object]:
    """Keep off an integration that Home Assistant adds by itself and that calls out."""
    return {
        "entry_id": domain,
        "domain": domain,
        "title": domain,
        "version": 1,
        "source": "system",
        "data": {},
        "disabled_by": "user",
    }
