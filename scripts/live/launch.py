"""Start `hass` on a loopback port: `launch.py CONFIG PORT [CLOCK_OFFSET]`.

This file runs alone in Home Assistant's environment, with no checkout on its path.
"""

import json
import sys
import time
from pathlib import Path

from homeassistant.__main__ import main
from homeassistant.components.http import config as http


def bind_to_loopback(config: Path, port: int) -> None:
    """Store the address as confirmed: in YAML it would be a five-minute trial."""
    settings = http.HTTP_STORAGE_SCHEMA(
        {"server_host": "127.0.0.1", "server_port": port, "ip_ban_enabled": False}
    )
    trial = {"created_at": "2026-01-01T00:00:00+00:00", "error": None}
    stored = {
        "key": http.STORAGE_KEY,
        "version": http.STORAGE_VERSION,
        "minor_version": http.STORAGE_MINOR_VERSION,
        "data": {
            "stable": {**settings, **trial, "error_message": None},
            "pending": None,
            "yaml_migration_done": True,
        },
    }
    (config / ".storage" / http.STORAGE_KEY).write_text(json.dumps(stored))
    # If the port is taken, recovery mode tries the default: every interface.
    http._DEFAULT_CONFIG.update(settings)  # noqa: SLF001


def shift_clock(seconds: float) -> None:
    """Move the wall clock of this process, and let it run on from there."""
    import time_machine  # noqa: PLC0415 - the demo runs on the real clock

    time_machine.travel(time.time() + seconds, tick=True).start()
    time.time()  # The moved clock starts to run when it is first read.


if __name__ == "__main__":
    folder, port, *offset = sys.argv[1:]
    bind_to_loopback(Path(folder), int(port))
    if offset:
        shift_clock(float(offset[0]))
    sys.argv[1:] = ["--config", folder, "--skip-pip", "--log-no-color"]
    sys.exit(main())
