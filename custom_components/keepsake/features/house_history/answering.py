"""Reads what a question needs, and has it worded."""

from collections.abc import Sequence
from dataclasses import dataclass

from homeassistant.util import dt as dt_util

from .causes import async_causes
from .core.answers import HistoryAnswers
from .core.causes import CauseType, say_cause
from .core.matching import VERBS, SubjectMatch
from .core.periods import AskedPeriod
from .core.questions import Asked, HouseQuestion
from .core.runs import Stint
from .core.subjects import AskedEntity
from .core.timeline import DAY, Interval, Timeline
from .core.wording import HistoryWording
from .reader import HistoryReader, present
from .visibility import VisibleHouse

_LAST_TIME = {Asked.WHEN, Asked.SINCE, Asked.WHY}


@dataclass(frozen=True, slots=True)
class HistoryAnswering:
    """Answers one asker."""

    reader: HistoryReader
    house: VisibleHouse
    wording: HistoryWording

    async def async_answer(self, question: HouseQuestion, match: SubjectMatch) -> str:
        """Answer a question about some entities."""
        active = VERBS[question.verb].active if question.verb else True
        answers = HistoryAnswers(self.wording, active)
        period = question.period or self._usual_period(question)
        timelines = await self._async_read(answers, match.entities, period)
        work = self.house.hass.async_add_executor_job
        if match.behind_plug and not await work(any, map(answers.runs, timelines)):
            behind = await self._async_read(answers, match.behind_plug, period)
            if await work(any, map(answers.runs, behind)):
                timelines = behind
        if question.asked is Asked.WHY:
            return await self._async_why(answers, timelines, period)
        return await work(_worded, answers, question.asked, timelines, period)

    async def async_happened(
        self, question: HouseQuestion, entities: Sequence[AskedEntity]
    ) -> tuple[str, bool]:
        """Tell what is notable, and whether that repeats notes of the day log."""
        say, period = self.wording, question.period or self._today()
        start, end = period.interval
        summary = await self.reader.async_summary(
            self.house, say, entities, period.interval, with_notes=not question.subject
        )
        lines = summary.lines
        if summary.known_from >= end:
            lines = [*lines, say.say("from_notes" if lines else "nothing_known")]
        else:
            lines = lines or [say.say("quiet", period=period.said)]
            if summary.known_from > start:
                when = say.when(summary.known_from)
                lines = [*lines, say.say("known_from", when=when)]
        return say.sentences(*lines), summary.has_notes

    def _usual_period(self, question: HouseQuestion) -> AskedPeriod | None:
        """Choose the period of a question that names none. None is the last time."""
        is_about_a_run = question.asked is Asked.DURATION and question.verb == "run"
        if question.asked in _LAST_TIME or is_about_a_run:
            return None
        if question.asked is Asked.OFTEN:
            week = Interval(present() - 7 * DAY, present())
            return AskedPeriod(week, self.wording.say("past_week"))
        return self._today()

    def _today(self) -> AskedPeriod:
        today = Interval(dt_util.start_of_local_day().timestamp(), present())
        return AskedPeriod(today, self.wording.say("today"))

    async def _async_read(
        self,
        answers: HistoryAnswers,
        entities: Sequence[AskedEntity],
        period: AskedPeriod | None,
    ) -> list[Timeline]:
        if period:
            return await self.reader.async_read(entities, period.interval)
        return await self.reader.async_look_back(entities, answers.runs)

    async def _async_why(
        self,
        answers: HistoryAnswers,
        timelines: Sequence[Timeline],
        period: AskedPeriod | None,
    ) -> str:
        say, work = self.wording, self.house.hass.async_add_executor_job
        moment = period.moment if period and period.moment else present()

        def nearest() -> Stint | None:
            runs = (run for timeline in timelines for run in answers.runs(timeline))
            return min(runs, key=lambda run: abs(run.start - moment), default=None)

        if (run := await work(nearest)) is None or run.change is None:
            return await work(answers.nothing, timelines, period)
        (cause,) = await async_causes(self.house, [run.change])
        return say.about(
            "why_unknown" if cause.type is CauseType.UNKNOWN else "why",
            run.change.entity,
            answers.active,
            when=say.when(run.start, rough=run.is_rough),
            cause=say_cause(say.words, cause),
        )


def _worded(
    answers: HistoryAnswers,
    asked: Asked,
    timelines: Sequence[Timeline],
    period: AskedPeriod | None,
) -> str:
    if period is None:
        return answers.last(timelines, since=asked is Asked.SINCE)
    match asked:
        case Asked.WHEN:
            return answers.when(timelines, period)
        case Asked.COUNT | Asked.OFTEN:
            return answers.count(timelines, period)
        case Asked.DURATION | Asked.SINCE:
            return answers.duration(timelines, period)
    return answers.figures(timelines, period, asked)
