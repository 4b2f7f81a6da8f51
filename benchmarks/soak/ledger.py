"""Keeps what a home's runs have seen, so that the next can go on from there."""

import json
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path

from custom_components.keepsake.settings.general import MemorySettings

from .folder import lost_writes, unreadable_files
from .order import Order

_CHECKED_EVERY = 100
_KEPT_DAYS = MemorySettings().archive_days - 1


class Ledger:
    """The days of one home, and what went wrong in them."""

    def __init__(self, order: Order, seen: dict | None = None) -> None:
        self._order = order
        self._folder = Path(order.config) / "memory"
        self.seen = seen or {
            **{key: [] for key in ("days", "stalls", "setup_seconds", "complaints")},
            "counts": {},
            "reminders": {"due": 0, "late": 0, "lost": [], "doubled": []},
            "acknowledged": 0,
            "lost": [],
            "runs": 0,
        }

    @classmethod
    def open(cls, config: Path) -> Ledger:
        """Read a home's ledger. Only a run that ended in order leaves one."""
        kept = json.loads((config / "ledger.json").read_bytes())
        return cls(Order(**kept["order"]), kept["seen"])

    def next_order(self, **changes: int) -> Order:
        """Return the order for a run that begins where the last one ended."""
        days = self.seen["days"]
        first = days[0]["date"] if days else None
        return replace(self._order, lived=len(days), first_day=first, **changes)

    def begin(self) -> None:
        """Note that the home is about to get ahead of what is written down."""
        self._path.unlink(missing_ok=True)

    def add_day(self, day: dict) -> None:
        """Take in a day, and now and then look for the writes of those long past."""
        days = self.seen["days"]
        days.append(day)
        self.seen["acknowledged"] += sum(map(len, day["acknowledged"].values()))
        if not len(days) % _CHECKED_EVERY:
            # They are in the archive by now, and not yet past keeping.
            self._check(days[-3 * _CHECKED_EVERY : -_CHECKED_EVERY], "append_daily")

    def end(self, run: dict, complaints: list[str]) -> None:
        """Take in the totals of a run that has shut down, and check the folder."""
        seen = self.seen
        seen["runs"] += 1
        seen["complaints"] += complaints
        seen["stalls"] += run["stalls"]
        seen["setup_seconds"] += run["setup_seconds"]
        seen["counts"] = dict(Counter(seen["counts"]) + Counter(run["counts"]))
        for key, more in run["reminders"].items():
            seen["reminders"][key] += more
        seen["unreadable"] = unreadable_files(self._folder)
        self._check(seen["days"][-_KEPT_DAYS:], "append_daily")
        self._check(seen["days"], "remember")
        self.save()

    def save(self) -> None:
        """Write the ledger down."""
        kept = {"order": asdict(self._order), "seen": self.seen}
        self._path.write_text(json.dumps(kept))

    @property
    def _path(self) -> Path:
        return Path(self._order.config) / "ledger.json"

    def _check(self, days: list[dict], action: str) -> None:
        writes = {
            name: text
            for day in days
            for name, text in day["acknowledged"].get(action, {}).items()
        }
        lost = lost_writes(self._folder, writes)
        self.seen["lost"] = sorted({*self.seen["lost"], *lost})
