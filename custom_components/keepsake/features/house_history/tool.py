"""The tool by which an agent asks the house."""

from dataclasses import dataclass
from typing import Any

import probatio
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
from homeassistant.util.json import JsonObjectType

from ...assistant.tools import ToolRequest, ToolSpec, optional
from ...errors import RefusedError
from ...home import fields
from ...language.words import Words
from .actions import area_ids, end_time, start_time
from .core.matching import NameIndex
from .core.questions import load_question_reader
from .core.subjects import AskedEntity
from .core.timeline import Interval
from .core.wording import HistoryWording
from .reader import HistoryReader, absence_period
from .report import async_report, async_usual_period, period_between
from .visibility import VisibleHouse

MOST_CHANGES = 12
MOST_ENTITIES = 8


@dataclass(frozen=True, slots=True)
class HistoryTool:
    """Gives counted totals and a few changes, so that a model has nothing to add up."""

    reader: HistoryReader
    words: Words

    def spec(self) -> ToolSpec:
        """Return the tool."""
        parameters = {
            optional("name", "A device, sensor or person. Omit for a summary."): (
                fields.label()
            ),
            optional("area"): fields.label(),
            optional("start", "ISO date or time, or words like last night."): (
                fields.label()
            ),
            optional("end"): probatio.All(fields.label(), end_time),
            optional("while_out", "The speaker's last absence."): cv.boolean,
        }
        return ToolSpec(
            name="house_history",
            description=(
                "What happened at home and why: last time, how often, how long, "
                "lowest, highest, energy used."
            ),
            parameters=probatio.Schema(parameters),
            run=self._async_run,
            read_only=True,
        )

    async def _async_run(self, request: ToolRequest) -> JsonObjectType:
        reader, args = self.reader, request.args
        house = VisibleHouse(
            reader.hass, request.speaker.audience, request.context.assistant
        )
        house.check_listeners()
        words = request.turn.words if request.turn else self.words
        wording = HistoryWording(words, dt_util.now())
        if request.turn:
            request.turn.record.searchable = False
        entities = await self._async_entities(house, words, args)
        period = await self._async_period(words, args)
        if args.get("while_out"):
            if (person := house.entity(request.speaker.person)) is None:
                key = "not_here" if request.speaker.person else "no_person"
                return {"answer": wording.say(key)}
            if (absence := await reader.async_absence(person, period)) is None:
                return {"answer": wording.say("no_absence")}
            period = absence_period(absence)
        if "name" in args:
            period = period or await async_usual_period(reader, entities)
            result = await self._async_details(house, wording, entities, period)
        else:
            period = period or period_between(None, None)
            summary = await reader.async_summary(
                house, wording, entities, period, with_notes="area" not in args
            )
            if summary.has_notes and request.turn:
                request.turn.record.logged = False
            result = {"notable": summary.lines}
            if summary.known_from > period.start:
                result["unknown_before"] = wording.iso(summary.known_from)
        start, end = map(wording.iso, period)
        return {"start": start, "end": end, **result}

    async def _async_entities(
        self, house: VisibleHouse, words: Words, args: dict[str, Any]
    ) -> list[AskedEntity]:
        entities = await house.async_entities()
        if "area" in args:
            wanted = area_ids(house, args["area"])
            entities = [entity for entity in entities if entity.area_id in wanted]
        if "name" not in args:
            return entities
        named = await house.hass.async_add_executor_job(
            lambda: NameIndex(words, entities).named(args["name"])
        )
        if not named:
            raise RefusedError("unknown_device", name=args["name"])
        return named

    async def _async_period(
        self, words: Words, args: dict[str, Any]
    ) -> Interval | None:
        start, end = args.get("start"), args.get("end")
        if start is None:
            return period_between(None, end) if end else None
        try:
            begin = start_time(start)
        except probatio.Invalid as err:
            hass = self.reader.hass
            split = await hass.async_add_executor_job(
                lambda: load_question_reader(words, hass.config.country).periods.split(
                    start, dt_util.now()
                )
            )
            if split is None:
                raise RefusedError(
                    "invalid_field", field="start", reason=err.msg
                ) from err
            begin, stop = map(dt_util.utc_from_timestamp, split[0].interval)
            end = end or stop
        return period_between(begin, end)

    async def _async_details(
        self,
        house: VisibleHouse,
        wording: HistoryWording,
        entities: list[AskedEntity],
        period: Interval,
    ) -> dict[str, Any]:
        timelines = await self.reader.async_read(entities[:MOST_ENTITIES], period)
        report = await async_report(
            house, wording, timelines, MOST_CHANGES, list_readings=False
        )
        for change in report["changes"]:
            del change["entity_id"], change["cause_type"]
        report["totals"] = list(report["totals"].values())
        if len(entities) > MOST_ENTITIES:
            report["devices_left_out"] = len(entities) - MOST_ENTITIES
        return report
