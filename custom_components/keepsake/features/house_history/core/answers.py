"""Words the answer to each kind of question, from timelines."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .amounts import Amounts, Extreme, amounts
from .periods import AskedPeriod
from .questions import Asked
from .runs import Stint, begun_in, seconds_in, seconds_offline, stints
from .subjects import Behaviour
from .timeline import HOUR, Timeline
from .wording import HistoryWording

MOST_NAMED = 5
_NOTABLE_OUTAGE = 15 * 60
_TIMED = {Behaviour.SWITCH, Behaviour.APPLIANCE, Behaviour.STATUS, Behaviour.POWER}


@dataclass(frozen=True, slots=True)
class HistoryAnswers:
    """Answers about the active state (on, open, at home), or about its opposite."""

    wording: HistoryWording
    active: bool = True

    def runs(self, timeline: Timeline) -> list[Stint]:
        """Return the runs that began in a timeline's period."""
        return begun_in(stints(timeline, active=self.active), timeline.period)

    def last(self, timelines: Sequence[Timeline], *, since: bool = False) -> str:
        """Tell when something last happened or, with `since`, how long ago it began."""
        found = [(run, t) for t in timelines for run in self.runs(t)[-1:]]
        if not found:
            return self.nothing(timelines, None)
        run, timeline = max(found, key=lambda pair: pair[0].start)
        say, entity = self.wording, timeline.entity
        when = say.when(run.start, rough=run.is_rough)
        if since and run.is_ongoing:
            ago = say.length(say.now.timestamp() - run.start)
            return say.about("ongoing", entity, self.active, when=when, length=ago)
        after = ""
        if (since or (self.active and entity.behaviour in _TIMED)) and run.pieces:
            key = "still" if run.is_ongoing else "lasted"
            after = say.about(
                key,
                entity,
                self.active,
                length=say.length(run.seconds),
                when=say.when(run.end),
            )
        is_noted = run.start < timeline.known_from and not run.is_rough
        return say.sentences(
            say.about("last", entity, self.active, when=when),
            after,
            say.say("from_notes") if is_noted else "",
        )

    def when(self, timelines: Sequence[Timeline], period: AskedPeriod) -> str:
        """List the times at which something happened in a period."""
        say = self.wording

        def line(timeline: Timeline) -> str:
            runs = self.runs(timeline)
            times = [say.when(r.start, rough=r.is_rough) for r in runs[-MOST_NAMED:]]
            if len(runs) > MOST_NAMED:
                return say.about(
                    "count_and_last",
                    timeline.entity,
                    self.active,
                    times=say.times(len(runs)),
                    when=times[-1],
                )
            when = say.words.join(list(dict.fromkeys(times)))
            return say.about("at", timeline.entity, self.active, when=when)

        busy = [timeline for timeline in timelines if self.runs(timeline)]
        return self._lines(busy, line) if busy else self.nothing(timelines, period)

    def count(self, timelines: Sequence[Timeline], period: AskedPeriod) -> str:
        """Tell how often something happened."""
        say = self.wording
        counts = {timeline: len(self.runs(timeline)) for timeline in timelines}

        def line(timeline: Timeline) -> str:
            times = say.times(counts[timeline])
            return say.about(
                "count", timeline.entity, self.active, times=times, period=period.said
            )

        busy = [timeline for timeline in timelines if counts[timeline]]
        busy.sort(key=lambda timeline: -counts[timeline])
        return self._lines(busy, line) if busy else self.nothing(timelines, period)

    def duration(self, timelines: Sequence[Timeline], period: AskedPeriod) -> str:
        """Tell for how long something was so."""
        say, interval = self.wording, period.interval
        runs = {t: stints(t, active=self.active) for t in timelines}
        seconds = {key: seconds_in(each, interval) for key, each in runs.items()}

        def line(timeline: Timeline) -> str:
            length = say.length(seconds[timeline])
            return say.about(
                "duration",
                timeline.entity,
                self.active,
                length=length,
                period=period.said,
            )

        busy = [timeline for timeline in timelines if seconds[timeline]]
        busy.sort(key=lambda timeline: -seconds[timeline])
        if not busy:
            return self.nothing(timelines, period, lasting=True)
        overall = ""
        if len(busy) > 1:
            union = seconds_in((r for each in runs.values() for r in each), interval)
            overall = say.say("overall", length=say.length(union), period=period.said)
        return say.sentences(overall, self._lines(busy, line))

    def figures(
        self, timelines: Sequence[Timeline], period: AskedPeriod, asked: Asked
    ) -> str:
        """Tell a lowest, a highest, a mean, or what was used."""
        lines = [
            (*line, figures.known_from)
            for timeline in timelines
            if (
                line := self._figure(
                    timeline, figures := amounts(timeline), period, asked
                )
            )
        ]
        if not lines:
            return self._unknown(timelines[0])
        lines.sort()
        shown = lines[:MOST_NAMED]
        known_from = max(known_from for _, _, known_from in shown)
        say = self.wording
        return say.sentences(
            *(text for _, text, _ in shown),
            self._more(len(lines)),
            say.say("known_from", when=say.when(known_from))
            if known_from > period.interval.start + HOUR
            else "",
        )

    def nothing(
        self,
        timelines: Sequence[Timeline],
        period: AskedPeriod | None,
        *,
        lasting: bool = False,
    ) -> str:
        """Say that it didn't happen, or that it isn't known: they are not the same."""
        say = self.wording
        known = [t for t in timelines if _has_states(t)]
        if not known:
            return self._unknown(timelines[0])

        def line(timeline: Timeline) -> str:
            entity = timeline.entity
            if period:
                key = "never_was" if lasting else "never_did"
                return say.about(key, entity, self.active, period=period.said)
            runs = stints(timeline, active=self.active)
            key = "all_along" if runs and runs[-1].is_ongoing else "not_since"
            return say.about(
                key, entity, self.active, when=say.when(timeline.known_from)
            )

        if period:
            return self._lines(known, line)
        return say.sentences(*map(line, known[:MOST_NAMED]), self._more(len(known)))

    def _figure(
        self, timeline: Timeline, figures: Amounts, period: AskedPeriod, asked: Asked
    ) -> tuple[float, str] | None:
        """Return a sentence, and what to sort it by."""
        say, entity = self.wording, timeline.entity

        def sentence(key: str, value: float, unit: str | None, **more: str) -> str:
            amount = say.amount(value, unit)
            return say.say(
                key, name=entity.name, amount=amount, period=period.said, **more
            )

        def extreme(key: str, found: Extreme) -> str:
            when = say.when(found.time, rough=found.is_rough)
            return sentence(key, found.value, entity.unit, when=when)

        low, high = figures.lowest, figures.highest
        match asked:
            case Asked.USED if figures.used is not None:
                return -figures.used, sentence("used", figures.used, figures.used_unit)
            case Asked.MEAN if figures.mean is not None:
                return 0, sentence("mean", figures.mean, entity.unit)
            case Asked.LOWEST if low:
                return low.value, extreme("lowest", low)
            case Asked.HIGHEST if high:
                return -high.value, extreme("highest", high)
            case Asked.RANGE if low and high:
                return 0, say.sentences(
                    extreme("lowest", low), extreme("highest", high)
                )
        return None

    def _lines(
        self, timelines: Sequence[Timeline], line: Callable[[Timeline], str]
    ) -> str:
        shown = timelines[:MOST_NAMED]
        gaps = dict.fromkeys(self._gap(timeline) for timeline in shown)
        return self.wording.sentences(
            *map(line, shown), self._more(len(timelines)), *gaps
        )

    def _more(self, count: int) -> str:
        more = count - MOST_NAMED
        return self.wording.say("more", count=more) if more > 0 else ""

    def _gap(self, timeline: Timeline) -> str:
        """Say which part of the period the answer can't vouch for."""
        say = self.wording
        if timeline.known_from >= timeline.period.end:
            return say.say("from_hours" if timeline.hours else "from_notes")
        if not timeline.is_complete:
            return say.say("known_from", when=say.when(timeline.known_from))
        offline = seconds_offline(timeline)
        if offline >= _NOTABLE_OUTAGE:
            name, length = timeline.entity.name, say.length(offline)
            return say.say("offline", name=name, length=length)
        return ""

    def _unknown(self, timeline: Timeline) -> str:
        key = "unknown" if timeline.entity.is_recorded else "not_recorded"
        return self.wording.say(key, name=timeline.entity.name)


def _has_states(timeline: Timeline) -> bool:
    never_pressed = timeline.entity.behaviour is Behaviour.MOMENT
    return any(
        state not in {"unavailable", ""} and (never_pressed or state != "unknown")
        for _, state, _ in timeline.samples
    )
