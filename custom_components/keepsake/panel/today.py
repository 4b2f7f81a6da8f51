"""WebSocket commands for the frame around the views, and for Today."""

from dataclasses import asdict
from datetime import date
from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..features.briefing.briefings import Briefings
from ..features.caretaker.core.alert_decision import AlertPreferences
from ..features.caretaker.settings import AlertSettings
from ..features.caretaker.setup import Caretaker
from ..memory.days import Entry, EntryKind
from ..runtime import Runtime
from ..runtime.paging import PAGE, page_of
from ..runtime.panel_command import PanelCommand, PanelRequest
from ..storage.shape import stamp

SAMPLE_NOTICE = "keepsake-sample-week"
"""While there is a memory with this id, the panel says that it shows samples."""


async def _async_overview(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    caller = request.caller
    people = [
        {"person": state.entity_id, "name": state.name}
        for state in sorted(
            runtime.home.people.residents(), key=lambda state: state.name
        )
        if caller.is_admin or state.entity_id == caller.person
    ]
    if caller.person and not caller.is_resident:
        people.insert(0, {"person": caller.person, "name": caller.name or "?"})
    return {
        "admin": caller.is_admin,
        "person": caller.person,
        "people": people,
        "waiting": len(runtime.approvals.waiting()) if caller.is_admin else 0,
        "sample": bool(runtime.memory.memories.get(SAMPLE_NOTICE, caller.audience)),
    }


async def _async_status(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    caretaker = runtime.features[Caretaker]
    briefing = runtime.features[Briefings].last.value
    runs = sorted(runtime.home.scheduler.next_runs().items(), key=lambda run: run[1])
    return {
        "paused": runtime.home.scheduler.paused,
        "next_runs": [{"job": job, "at": stamp(at)} for job, at in runs],
        "briefing": briefing
        and {
            "message": briefing.message,
            "when": stamp(briefing.when),
            "written_by": briefing.written_by,
        },
        "quiet_hours": _quiet_hours(runtime.host.settings(AlertSettings)),
        "checked": caretaker.open_findings.checked,
        "findings": [
            case.as_dict(request.words) for case in caretaker.open_findings.open_cases()
        ],
        "mutes": [mute.as_dict() for mute in caretaker.muting.current()],
        "search": asdict(await runtime.models.search.async_progress()),
    }


def _quiet_hours(settings: AlertSettings) -> dict[str, Any] | None:
    start, end = settings.quiet_start, settings.quiet_end
    if not start or not end or start == end:
        return None
    return {
        "start": f"{start:%H:%M}",
        "end": f"{end:%H:%M}",
        "now": AlertPreferences(quiet=(start, end)).is_quiet(dt_util.now()),
    }


async def _async_day(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    data, today = request.data, dt_util.now().date()
    day: date = data.get("date", today)
    entries = await runtime.memory.daylog.read(day, request.caller.audience)
    if kind := data.get("kind"):
        entries = [entry for entry in entries if entry.kind is kind]
    return {
        "date": day.isoformat(),
        "today": today.isoformat(),
        "entries": list(map(_shown, page_of(entries[::-1], data))),
        "total": len(entries),
    }


def _shown(entry: Entry) -> dict[str, Any]:
    return {
        "id": entry.id,
        "time": stamp(entry.time),
        "kind": entry.kind.value,
        "text": entry.text,
        "source": entry.source,
        "person": entry.person,
        "speaker": entry.speaker,
        "reply": entry.reply,
    }


async def _async_pause(runtime: Runtime, request: PanelRequest) -> dict[str, Any]:
    await runtime.home.scheduler.async_pause(request.data["paused"])
    return {}


_DAY = {
    probatio.Optional("date"): probatio.All(
        cv.date, probatio.Range(date(1970, 1, 2), date(2999, 1, 1))
    ),
    probatio.Optional("kind"): probatio.Coerce(EntryKind),
    **PAGE,
}
COMMANDS = (
    PanelCommand("overview", _async_overview),
    PanelCommand("status", _async_status),
    PanelCommand("day", _async_day, _DAY),
    PanelCommand("pause", _async_pause, {probatio.Required("paused"): bool}),
)
