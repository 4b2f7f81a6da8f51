"""Lays out what is added to a model's prompt, within a budget."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from homeassistant.util import dt as dt_util

from ..home.people import Speaker
from ..memory.files import Files
from ..memory.records import Bank, Memory
from ..memory.texts import shortened
from ..models.prompts import as_data, prompt
from ..recall.terms import terms
from ..storage.shape import Json, without_blanks
from .threads import Exchange
from .turn import Turn

_STABLE_SHARE = 0.55
_MAX_LINE = 400
_DETAILS = ("status", "due", "problem", "solution", "feeling")
_SENTENCE = re.compile(r"(?<=[.!?])\s+|(?<=[。！？\n])")


@dataclass(frozen=True, slots=True)
class Prompt:
    """The text, and the memories that found room in it."""

    stable: str
    """What stays the same from turn to turn, so that a provider can cache it."""
    turn: str
    memories: list[Memory]

    @property
    def text(self) -> str:
        """Both parts."""
        return f"{self.stable}\n\n{self.turn}"


def count_tokens(text: str) -> float:
    """Estimate on the safe side: digits and Chinese cost far more than English."""
    dear = len(re.findall(r"[\d\u2e80-\U0010ffff]", text))
    return dear + (len(text) - dear) / 3.6


def describe(memory: Memory, query: str, language: str, limit: int = _MAX_LINE) -> Json:
    """Return a memory as a model is shown it: with its date, and how it is known."""
    described = {
        "text": _excerpt(memory.text, query, language, limit),
        "date": dt_util.as_local(memory.when).date().isoformat(),
        "source": memory.source[:40],
        "kind": None if memory.bank is Bank.FACTS else memory.bank.value,
        "from": memory.speaker and memory.speaker[:40],
        "inferred": memory.inferred,
        "private": memory.person is not None,
    }
    details = {
        key: shortened(str(memory.details[key]), limit // 3)
        for key in _DETAILS
        if key in memory.details
    }
    return without_blanks(described | details)


class Prompting:
    """Stable parts first, so that a provider can cache them; then this turn's."""

    def __init__(self, files: Files, budget: int) -> None:
        self._files = files
        self._budget = budget

    def compose(
        self, turn: Turn, memories: Sequence[Memory], earlier: Sequence[Exchange]
    ) -> Prompt:
        """Fit in the best memories and the latest exchanges."""
        stable = prompt("stable", lines=self._stable(turn.speaker))
        today = f"{dt_util.now():%A %F}"
        frame = stable + prompt("turn", today=today, memories="", rest="\n\n")
        room = _Room(self._budget - count_tokens(frame + _tagged("earlier", [""])))

        def line(memory: Memory, limit: int = _MAX_LINE) -> str:
            return _line(describe(memory, turn.text, turn.words.language, limit))

        # The best memory and the last exchange get in first, if need be cut short.
        shown: dict[str, str] = {}
        for best in memories[:1]:
            if found := room.first(line(best, n) for n in (_MAX_LINE, 150, 50)):
                shown[best.id] = found
        past = [
            found
            for last in earlier[-1:]
            if (found := room.first(_exchange(last, n) for n in (500, 150, 50)))
        ]
        hints = [hint for hint in turn.draft.hints if room.first([hint])]
        reserved = min(room.left / 2, 60 * len(earlier[:-1]))
        room.left -= reserved
        shown |= {m.id: found for m in memories[1:] if (found := room.first([line(m)]))}
        room.left += reserved
        for exchange in reversed(earlier[:-1]):
            if not (found := room.first([_exchange(exchange, 160)])):
                break
            past.insert(0, found)
        text = prompt(
            "turn",
            today=today,
            memories="\n".join(shown.values()),
            rest="\n".join(filter(None, (_tagged("earlier", past), *hints))),
        )
        return Prompt(stable, text.strip(), [m for m in memories if m.id in shown])

    def left_out(self) -> int:
        """Count the household's guidelines and rules for which there is no room."""
        room = self._stable_room()
        return sum(not room.first([line]) for line in self._persona())

    def _stable(self, speaker: Speaker) -> str:
        room = self._stable_room()
        lines = [line for line in self._persona() if room.first([line])]
        # The persona's share doesn't depend on the speaker, so all share its cache.
        room.left += self._budget * 0.1
        lines += (line for line in self._about(speaker) if room.first([line]))
        return "\n".join(lines)

    def _stable_room(self) -> _Room:
        frame = prompt("stable", lines="") + prompt(
            "turn", today="", memories="", rest=""
        )
        return _Room((self._budget - count_tokens(frame)) * _STABLE_SHARE)

    def _persona(self) -> Iterator[str]:
        soul = self._files.soul.value
        yield f"Your name: {as_data(soul.name)}"
        yield f"Your tone: {as_data(soul.tone)}"
        yield from (f"Rule: {as_data(r)}" for r in self._files.guidelines.value.rules)
        traits = {"mission": soul.mission, "values": soul.values}
        yield from (f"Your {k}: {as_data(v)}" for k, v in traits.items() if v)
        yield from (f"Rule: {as_data(rule)}" for rule in soul.behavior_rules)
        yield from (f"About you: {as_data({k: v})}" for k, v in soul.extra.items())

    def _about(self, speaker: Speaker) -> Iterator[str]:
        name = as_data(shortened(speaker.name, 40)) if speaker.name else "unknown"
        yield f"Speaker: {name}" + (", in a group chat" if speaker.overheard else "")
        if profile := self._files.users.value.of(speaker.audience):
            for key, value in profile.traits.items():
                if value not in ("", [], None):
                    shown = value[-8:] if isinstance(value, list) else value
                    yield f"Speaker's profile: {as_data({key: shown})}"


@dataclass(slots=True)
class _Room:
    left: float

    def first(self, lines: Iterable[str]) -> str | None:
        """Take the first of some lines that still fits."""
        for line in lines:
            if (cost := count_tokens(f"{line}\n")) <= self.left:
                self.left -= cost
                return line
        return None


def _line(described: Json) -> str:
    """Lead with the text. Small models lose it in JSON, and take ids for facts."""
    text = as_data(described.pop("text"))
    notes = (k if v is True else f"{k} {as_data(v)}" for k, v in described.items())
    return f"- {text} ({', '.join(notes)})"


def _exchange(exchange: Exchange, limit: int) -> str:
    described = {
        "time": f"{dt_util.as_local(exchange.when):%a %H:%M}",
        "they_said": shortened(exchange.said, limit),
        "tools_you_called": list(dict.fromkeys(exchange.tools))[:5],
        "you_said": shortened(exchange.answered, limit),
    }
    return as_data(without_blanks(described))


def _tagged(tag: str, lines: Sequence[str]) -> str:
    return "\n".join([f"<{tag}>", *lines, f"</{tag}>"]) if lines else ""


def _excerpt(text: str, query: str, language: str, limit: int) -> str:
    """Cut a long text down to the part that the query is about."""
    if len(text) <= limit:
        return text
    wanted = set(terms(query[:500], language))
    pieces = [
        sentence[at : at + limit]
        for sentence in _SENTENCE.split(text)
        for at in range(0, len(sentence), limit - limit // 4)
    ]
    fits = [sum(map(len, wanted.intersection(terms(p, language)))) for p in pieces]
    best = fits.index(max(fits))
    return ("… " if best else "") + shortened(" ".join(pieces[best:]), limit)
