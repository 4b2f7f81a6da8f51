"""Has a model read the week, a part at a time, and collects its edits."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

import probatio
from homeassistant.util import dt as dt_util

from ...memory.secrets import redact
from ...memory.texts import printable, shortened
from ...models.answers import json_value
from ...models.prompts import as_data, prompt
from ...models.writer import NoAnswerError, Writer
from ...storage.shape import Json
from .core.edits import (
    LONGEST_TEXT,
    Edit,
    Reason,
    RejectedError,
    fields_for,
    place_of,
    read_edit,
)
from .core.pages import Pages
from .core.week import Vocabulary, WeekPart

MOST_EDITS_AN_ANSWER = 12
NOTES_BYTES_A_FIELD = 500
_ATTEMPTS = 2
_FIRST_WAIT = timedelta(minutes=30)
_LONGEST_WAIT = timedelta(hours=12)


@dataclass(frozen=True, slots=True)
class Rejection:
    """An edit, or a whole answer, that changed nothing."""

    reason: Reason
    person: str | None
    edit: Json | None = None

    @classmethod
    def of(cls, reason: Reason, person: str | None, raw: object) -> Rejection:
        """Keep only as much of what a model sent as is fit to show."""
        sent = raw if isinstance(raw, dict) else {"text": raw}
        shown = {
            key: shortened(redact(printable(str(sent[key]))), LONGEST_TEXT)
            for key in ("op", "field", "text")
            if key in sent
        }
        return cls(reason, person, shown)


@dataclass(slots=True)
class WeekReading:
    """What came of reading a week."""

    edits: list[Edit] = field(default_factory=list)
    rejected: list[Rejection] = field(default_factory=list)


class WeekReader:
    """Asks for edits. Nothing that it returns has been written anywhere."""

    def __init__(self, writer: Writer, vocabulary: Vocabulary, language: str) -> None:
        self._writer = writer
        self._vocabulary = vocabulary
        self._language = language
        self._already_read: set[tuple[str | None, str]] = set()
        self._wait = _FIRST_WAIT
        self.resume_at: datetime | None = None
        """When to go on, if the model went out of reach during the last reading."""

    def has_model(self) -> bool:
        """Tell whether there is anyone to ask, now or later."""
        if self._writer.model.obstacle() != "no_model":
            return True
        self._note_finished()
        return False

    async def async_read(
        self,
        parts: Iterable[WeekPart],
        residents: Mapping[str, str],
        pages: Pages,
        *,
        dry_run: bool,
    ) -> WeekReading:
        """Read each part. Once the model is out of reach, the rest waits for later."""
        reading = WeekReading()
        done = set() if dry_run else self._already_read
        ask = partial(self._async_ask, residents, pages, dry_run)
        for whole in parts:
            waiting = [_without(whole, done)]
            while waiting and (part := waiting.pop()).sources:
                try:
                    self._collect(await ask(part), part, reading)
                except NoAnswerError as err:
                    if err.reason == "cut_off":
                        waiting += reversed(_halves(part))
                        continue
                    reading.rejected.append(Rejection(Reason.NO_ANSWER, part.person))
                    if err.reason != "wrong_shape":
                        if not dry_run:
                            self._note_interrupted()
                        return reading
                done.update((part.person, s.id) for s in part.sources.values())
        if not dry_run:
            self._note_finished()
        return reading

    def _note_interrupted(self) -> None:
        self.resume_at = self._writer.paused_until or dt_util.utcnow() + self._wait
        self._wait = min(2 * self._wait, _LONGEST_WAIT)

    def _note_finished(self) -> None:
        self._already_read, self._wait, self.resume_at = set(), _FIRST_WAIT, None

    async def _async_ask(
        self, residents: Mapping[str, str], pages: Pages, dry_run: bool, part: WeekPart
    ) -> list[object]:
        return await self._writer.async_ask(
            "weekly_compile",
            self._prompt(part, residents, pages),
            _edits_in,
            _structure(part.person),
            attempts=_ATTEMPTS,
            store_count=not dry_run,
            divisible=len(part.sources) > 1,
        )

    def _collect(
        self, answer: Sequence[object], part: WeekPart, reading: WeekReading
    ) -> None:
        for raw in answer[:MOST_EDITS_AN_ANSWER]:
            try:
                reading.edits.append(read_edit(raw, part, self._vocabulary))
            except RejectedError as err:
                reading.rejected.append(Rejection.of(err.reason, part.person, raw))
        if len(answer) > MOST_EDITS_AN_ANSWER:
            reading.rejected.append(Rejection(Reason.SIZE, part.person))

    def _prompt(
        self, part: WeekPart, residents: Mapping[str, str], pages: Pages
    ) -> str:
        notes = {
            name: _latest(place_of(name, part.person, pages).items(pages))
            for name in fields_for(part.person)
        }
        return prompt(
            "weekly",
            subject=as_data(residents[part.person]) if part.person else "the household",
            fields=prompt("weekly_resident" if part.person else "weekly_household"),
            language=self._language,
            notes="\n".join(
                f"{name}: {as_data(items)}" for name, items in notes.items()
            ),
            entries="\n".join(
                f"{label} {source.day} {source.kind} {as_data(source.text)}"
                for label, source in part.sources.items()
            ),
        )


def _without(part: WeekPart, done: set[tuple[str | None, str]]) -> WeekPart:
    sources = part.sources.items()
    return WeekPart(
        part.person, {k: s for k, s in sources if (part.person, s.id) not in done}
    )


def _halves(part: WeekPart) -> list[WeekPart]:
    sources, half = list(part.sources.items()), len(part.sources) // 2
    return [
        WeekPart(part.person, dict(each)) for each in (sources[:half], sources[half:])
    ]


def _latest(items: Sequence[object]) -> list[str]:
    """Return as many of the newest items as there is room for."""
    shown: list[str] = []
    room = NOTES_BYTES_A_FIELD
    for item in reversed(items):
        if room <= 0:
            break
        shown.insert(0, redact(shortened(str(item), LONGEST_TEXT)))
        room -= len(shown[0].encode())
    return shown


def _edits_in(answer: str) -> list[object]:
    data = json_value(answer)
    edits = data.get("edits") if isinstance(data, dict) else data
    if not isinstance(edits, list):
        raise ValueError("no list of edits")  # noqa: TRY004 - the model door's contract
    return edits


def _structure(person: str | None) -> probatio.Schema:
    edit = {
        probatio.Required("op"): probatio.In(["add", "remove"]),
        probatio.Required("field"): probatio.In(fields_for(person)),
        probatio.Required("text"): str,
        probatio.Required("evidence"): [str],
    }
    return probatio.Schema({probatio.Required("edits"): [edit]})
