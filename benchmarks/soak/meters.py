"""What this process holds and has written, as Linux counts it."""

from pathlib import Path

MB = 1e6


def _counters(path: str) -> dict[str, int]:
    rows = (line.split() for line in Path(path).read_text().splitlines())
    return {row[0]: int(row[1]) for row in rows if row[1:] and row[1].isdigit()}


def resident_mb() -> float:
    """Return the resident memory, mapped files included."""
    return _counters("/proc/self/status")["VmRSS:"] * 1024 / MB


def written_mb(but_by_thread: int) -> tuple[float, float]:
    """Return what was handed to `write`, and the whole pages that it dirtied."""
    everyone = _counters("/proc/self/io")
    thread = _counters(f"/proc/self/task/{but_by_thread}/io")
    handed, pages = ((everyone[k] - thread[k]) / MB for k in ("wchar:", "write_bytes:"))
    return handed, pages
