"""The tool that tells of a day."""

from dataclasses import dataclass
from datetime import date, timedelta

import probatio
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
from homeassistant.util.json import JsonObjectType

from ..errors import RefusedError
from ..memory.daylog import DayLog
from ..memory.days import WEEKDAYS, Entry, EntryKind
from ..memory.texts import shortened
from ..recall.terms import terms
from ..storage.shape import without_blanks
from .tools import ToolRequest, ToolSpec, optional

MAX_ENTRIES = 40


@dataclass(frozen=True, slots=True)
class DayTool:
    """An entity that isn't exposed to the assistant doesn't exist for it."""

    hass: HomeAssistant
    daylog: DayLog

    def spec(self) -> ToolSpec:
        """Return the tool."""
        day = {
            optional("date", "YYYY-MM-DD, today, yesterday or a weekday."): cv.string,
            optional("about", "A word to look for, on a busy day."): cv.string,
        }
        return ToolSpec(
            name="day",
            description="Read what happened at home on a day.",
            parameters=probatio.Schema(day),
            run=self._async_day,
            read_only=True,
        )

    async def _async_day(self, request: ToolRequest) -> JsonObjectType:
        day = _read_day(request.args.get("date", "today"))
        language = request.context.language or ""
        wanted = set(terms(request.args.get("about", "")[:200], language))
        entries = [
            entry
            for entry in await self.daylog.read(day, request.speaker.audience)
            if entry.entity_id is None
            or async_should_expose(
                self.hass, request.context.assistant, entry.entity_id
            )
        ]
        shown = await self.hass.async_add_executor_job(
            _select, entries, wanted, language
        )
        if request.turn:
            request.turn.provenance.recalled += filter(
                None, map(Entry.as_memory, shown)
            )
        return {
            "date": day.isoformat(),
            "entries": [_shown(entry) for entry in shown],
            "left_out": len(entries) - len(shown),
        }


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
