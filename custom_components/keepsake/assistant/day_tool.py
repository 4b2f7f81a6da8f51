"""The tools that tell of a day and choose what is watched. Both keep to exposure."""

from dataclasses import dataclass
from datetime import date, timedelta

import probatio
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util
from homeassistant.util.json import JsonObjectType

from ..errors import RefusedError
from ..features.caretaker.monitoring import CHOICES, async_monitor
from ..home.names import entity_name
from ..home.requests import validate
from ..memory.daylog import DayLog
from ..memory.days import WEEKDAYS, Entry, EntryKind
from ..memory.monitored import Watches
from ..memory.texts import shortened
from ..recall.terms import terms
from ..storage.documents import Document
from ..storage.shape import Json, without_blanks
from .tools import ToolRequest, ToolSpec, optional, required

MAX_ENTRIES = 40
_MAX_LISTED = 60


@dataclass(frozen=True, slots=True)
class DayTool:
    """An entity that isn't exposed to the assistant doesn't exist for them."""

    hass: HomeAssistant
    daylog: DayLog
    monitored: Document[Watches]

    def specs(self) -> list[ToolSpec]:
        """Return the tools."""
        day = {
            optional("date", "YYYY-MM-DD, today, yesterday or a weekday."): cv.string,
            optional("about", "A word to look for, on a busy day."): cv.string,
        }
        monitor = {
            required("operation"): probatio.In(["list", "start", "stop"]),
            optional("name", "The device's name."): cv.string,
            optional("area"): cv.string,
            optional("state", "Only this state, such as on."): cv.string,
            optional("above"): probatio.Coerce(float),
            optional("below"): probatio.Coerce(float),
            optional("minutes", "Only once it has lasted."): probatio.Coerce(float),
            optional("notify", "Send a message each time."): cv.boolean,
        }
        return [
            ToolSpec(
                name="day",
                description="Read what happened at home on a day.",
                parameters=probatio.Schema(day),
                run=self._async_day,
                read_only=True,
            ),
            ToolSpec(
                name="monitor",
                description="List the watched devices, or start or stop watching one.",
                parameters=probatio.Schema(monitor),
                run=self._async_monitor,
            ),
        ]

    async def _async_day(self, request: ToolRequest) -> JsonObjectType:
        day = _read_day(request.args.get("date", "today"))
        language = request.context.language or ""
        wanted = set(terms(request.args.get("about", "")[:200], language))
        entries = [
            entry
            for entry in await self.daylog.read(day, request.speaker.audience)
            if entry.entity_id is None or self._is_exposed(request, entry.entity_id)
        ]
        shown = await self.hass.async_add_executor_job(
            _select, entries, wanted, language
        )
        if request.turn:
            request.turn.recalled += filter(None, map(Entry.as_memory, shown))
        return {
            "date": day.isoformat(),
            "entries": [_shown(entry) for entry in shown],
            "left_out": len(entries) - len(shown),
        }

    async def _async_monitor(self, request: ToolRequest) -> JsonObjectType:
        args = request.args
        if args["operation"] == "list":
            names = [
                entity_name(self.hass, watch.entity_id)
                for watch in self.monitored.value.values()
                if watch.monitor and self._is_exposed(request, watch.entity_id)
            ]
            return {
                "watched": [*names[:_MAX_LISTED]],
                "total": len(names),
                "changed": False,
            }
        state, start = self._find(request), args["operation"] == "start"
        choices: Json = {k: args[k] for k in ("above", "below", "notify") if k in args}
        if "state" in args:
            choices["events"] = [args["state"]]
        if args.get("minutes"):
            choices["for"] = {"minutes": args["minutes"]}
        valid = validate(CHOICES, choices if start else {"monitor": False})
        await async_monitor(
            self.hass, self.monitored, [state.entity_id], valid, exposed_only=True
        )
        return {"name": state.name, "watched": start}

    def _find(self, request: ToolRequest) -> State:
        if not (name := request.args.get("name")):
            raise RefusedError("missing_field", field="name")
        wanted = intent.MatchTargetsConstraints(
            name=name,
            area_name=request.args.get("area"),
            assistant=request.context.assistant,
        )
        match = intent.async_match_targets(self.hass, wanted)
        if match.no_match_reason is intent.MatchFailedReason.DUPLICATE_NAME:
            raise RefusedError("ambiguous_entity", name=shortened(name, 80))
        if not match.is_match:
            raise RefusedError("unknown_device", name=shortened(name, 80))
        return match.states[0]

    def _is_exposed(self, request: ToolRequest, entity_id: str) -> bool:
        return async_should_expose(self.hass, request.context.assistant, entity_id)


def _read_day(given: str) -> date:
    given, today = given.strip().lower(), dt_util.now().date()
    back = {"today": 0, "yesterday": 1} | {
        name: (today.weekday() - number) % 7 for number, name in enumerate(WEEKDAYS)
    }
    if given in back:
        return today - timedelta(days=back[given])
    if (day := dt_util.parse_date(given[:10])) is None:
        raise RefusedError("invalid_field", field="date", reason="expected YYYY-MM-DD")
    return day


def _select(entries: list[Entry], wanted: set[str], language: str) -> list[Entry]:
    """Keep a busy day's notes and talk, and then its latest events."""
    if wanted:
        entries = [e for e in entries if wanted.intersection(terms(e.text, language))]
    ranked = sorted(
        entries, key=lambda e: e.kind is not EntryKind.EVENT and not e.no_search
    )
    return sorted(ranked[-MAX_ENTRIES:], key=lambda entry: entry.time)


def _shown(entry: Entry) -> JsonObjectType:
    shown = {
        "time": f"{dt_util.as_local(entry.time):%H:%M}",
        "kind": entry.kind.value,
        "from": entry.speaker,
        "text": shortened(entry.text, 200),
    }
    return without_blanks(shown)
