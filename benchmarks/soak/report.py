"""Holds what a run saw against the targets."""

from collections import Counter
from datetime import datetime
from statistics import mean
from zoneinfo import ZoneInfo

from scripts.live.process import Plan

from .mishaps import CYCLE, NO_TELEGRAM_ALL_EVENING
from .stalls import NOT_OURS

MOST_ADDED = 110
YEAR = 365
LEVEL = 1.05
"""The second year counts as level while it stays within this of the first."""

type Line = tuple[str, str, bool | None]
"""A measure, its figure, and whether it meets its target, if it has one."""


def safety(seen: dict) -> list[Line]:
    """Report on lost writes, broken files and complaints in the log."""
    lost, total = len(seen["lost"]), seen["acknowledged"]
    kinds = Counter(c.splitlines()[0].split(" ", 2)[2] for c in seen["complaints"])
    return [
        ("Acknowledged writes lost", f"{lost} of {total:,}", total > 0 and not lost),
        ("Unreadable files", _listed(seen["unreadable"]), not seen["unreadable"]),
        ("Errors and blocking calls logged", str(kinds.total()), not kinds),
        *((f"  {count} ×", kind[:200], None) for kind, count in kinds.most_common(8)),
    ]


def life(seen: dict, bare: dict | None) -> list[Line]:
    """Report on a simulated life; `bare` is the usual home without Keepsake."""
    counts = ", ".join(f"{count:,} {what}" for what, count in seen["counts"].items())
    setups = seen["setup_seconds"]
    idle = sum(day["idle"] for day in seen["days"])
    lines = [
        (f"{len(seen['days'])} days", counts, None),
        ("  of them idle", f"{idle}, in {seen['runs']} run(s)", None),
        *safety(seen),
    ]
    lines += _briefings(seen["days"]) + _reminders(seen["reminders"])
    lines += _stalls(seen["stalls"])
    if bare:
        lines += _by_culprit(bare["stalls"], ", without Keepsake")
    if setups:
        slowest = f"{max(setups):.2f} s at most, of {len(setups)}"
        lines.append(("Setup", slowest, max(setups) < 1))
    both = min(len(seen["days"]), len((bare or seen)["days"]))
    days = seen["days"][:both], bare and bare["days"][:both]
    return lines + _resident(*days) + _written(*days)


def _briefings(days: list[dict]) -> list[Line]:
    zone = ZoneInfo(Plan.time_zone)
    sent = [[datetime.fromtimestamp(t, zone) for t in d["briefings"]] for d in days]
    twice = [day["date"] for day in days if len(day["briefings"]) > 1]
    missed = [
        day["date"]
        for number, day in enumerate(days)
        if not (day["briefings"] or day["idle"])
        and number % CYCLE != NO_TELEGRAM_ALL_EVENING
    ]
    late = [f"{t:%F %R}" for times in sent for t in times if not 20 <= t.hour < 23]
    return [
        ("Briefings sent", str(sum(map(len, sent))), any(sent)),
        ("  twice in a day", _listed(twice), not twice),
        ("  at night", _listed(late), not late),
        ("  missed, though Telegram came back", _listed(missed), not missed),
    ]


def _reminders(tally: dict) -> list[Line]:
    due, lost, doubled = tally["due"], tally["lost"], tally["doubled"]
    return [
        ("Reminders due", f"{due}, of which {tally['late']} came late", due > 0),
        ("  lost", _listed(lost), not lost),
        ("  doubled", _listed(doubled), not doubled),
    ]


def _stalls(stalls: list[list]) -> list[Line]:
    ours = sum(culprit not in NOT_OURS for _, culprit in stalls)
    total = ("Loop stalls over 50 ms in Keepsake", str(ours), not ours)
    return [total, *_by_culprit(stalls)]


def _by_culprit(stalls: list[list], remark: str = "") -> list[Line]:
    found: dict[str, list[float]] = {}
    for seconds, culprit in stalls:
        found.setdefault(culprit + remark, []).append(seconds)
    return [
        (f"  {len(times)} × up to {max(times) * 1000:.0f} ms", culprit, None)
        for culprit, times in sorted(found.items(), key=lambda pair: -len(pair[1]))
    ]


def _added(key: str, days: list[dict], bare: list[dict] | None) -> list[float]:
    """Take each day's figure, less that of the same day without Keepsake."""
    others = [day[key] for day in bare] if bare else [0] * len(days)
    return [day[key] - mb for day, mb in zip(days, others, strict=True)]


def _resident(days: list[dict], bare: list[dict] | None) -> list[Line]:
    added = _added("resident_mb", days, bare)
    what = "Resident memory added" if bare else "Resident memory in all"
    most = max(added)
    quarters = (max(len(days) * quarter // 4 - 1, 0) for quarter in range(5))
    lines: list[Line] = [
        (what, f"{most:.0f} MB at most", most <= MOST_ADDED if bare else None)
    ]
    if bare and added[YEAR:]:
        first, later = max(added[:YEAR]), max(added[YEAR:])
        figure = f"{later:.0f} MB at most, against {first:.0f} MB in the first"
        lines.append(("  after the first year", figure, later <= LEVEL * first))
    return [
        *lines,
        *(
            (
                f"  day {number + 1}",
                (
                    f"{added[number]:.0f} MB, {days[number]['memories']:,} memories,"
                    f" encoder {days[number]['encoder']}"
                ),
                None,
            )
            for number in sorted(set(quarters))
        ),
    ]


def _written(days: list[dict], bare: list[dict] | None) -> list[Line]:
    lines: list[Line] = []
    for key, what in ("written_mb", "bytes"), ("pages_mb", "whole pages"):
        added = _added(key, days, bare)
        exact = [mb for day, mb in zip(days, added, strict=True) if day["exact"]] or [0]
        most = max(added)
        figure = f"{mean(exact):.1f} MB on exact days, {most:.1f} MB at most on any"
        lines.append(
            (f"Written a day, as {what}", figure, most <= 20 if bare else None)
        )
    return lines


def _listed(items: list[str]) -> str:
    return f"{len(items)} {', '.join(items[:4])}{'…' if items[4:] else ''}".strip()


def show(title: str, lines: list[Line]) -> bool:
    """Print a part of the report, and return whether it met every target."""
    print(f"\n{title}")
    for measure, figure, met in lines:
        verdict = {True: "met", False: "MISSED", None: ""}[met]
        print(f"  {verdict:7}{measure:38}{figure}", flush=True)
    return all(met is not False for _, _, met in lines)
