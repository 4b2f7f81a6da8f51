"""Lays out what is added to a model's prompt, within a budget."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from homeassistant.util import dt as dt_util

from ..home.people import People, Speaker
from ..memory.files import Files
from ..memory.records import Bank, Memory
from ..memory.texts import shortened
from ..models.prompts import as_data, prompt
from ..models.tokens import TokenRoom, count_tokens
from ..recall.terms import terms
from ..storage.shape import Json, without_blanks
from .fact_lines import MAX_LINE, SENTENCE_END, fact_line
from .standing_facts import Standing
from .threads import Exchange
from .turn import STATED, Turn

_PERSONA_SHARE = 0.55
_TURN_TOKENS = 1_000
_LEAST_TURN_TOKENS = 120
_MAX_RESIDENTS = 20
_DETAILS = ("status", "due", "problem", "solution", "feeling")


@dataclass(frozen=True, slots=True)
class PromptFrame:
    """The stable part's text on either side of the facts."""

    before: str
    after: str
    tokens: float
    """What is left of the budget."""
    fact_tokens: int
    """How much of that standing facts may take."""


@dataclass(frozen=True, slots=True)
class FoundMemories:
    """What a turn's searches found, best first."""

    best: Sequence[Memory]
    nearby: Sequence[Memory]
    """The nearest facts, however far off, in a home where not all fit."""


@dataclass(frozen=True, slots=True)
class Prompt:
    """The text, and the memories that found room in it."""

    stable: str
    """What stays the same from turn to turn, so that a provider can cache it."""
    turn: str
    memories: list[Memory]
    nearby: Mapping[str, str]
    """The lines of the nearby facts, by id."""

    @property
    def text(self) -> str:
        """Both parts."""
        return f"{self.stable}\n\n{self.turn}"


def describe(memory: Memory, query: str, language: str, limit: int = MAX_LINE) -> Json:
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

    def __init__(self, files: Files, people: People) -> None:
        self._files = files
        self._people = people

    def frame(self, speaker: Speaker, budget: int) -> PromptFrame:
        """Write what stands around the facts, and share out the rest of a budget."""
        room = _persona_room(budget)
        head = [line for line in self._persona() if room.take(line)]
        # The persona's share doesn't depend on the speaker, so all share its cache.
        room.left += budget * 0.1
        who, *profile = self._about(speaker)
        room.take(who)
        if not speaker.audience.guests:
            head += filter(room.take, self._residents())
        tail = [who, *filter(room.take, profile)]
        before, after = prompt("stable", lines="\n".join(head)), "\n".join(tail)
        left = budget - count_tokens(f"{before}\n{_tagged('known', [''])}\n{after}\n\n")
        for_turn = min(_TURN_TOKENS, max(left / 5, _LEAST_TURN_TOKENS))
        return PromptFrame(before, after, left, int(max(0, left - for_turn)))

    def left_out(self, budget: int) -> int:
        """Count the household's guidelines and rules for which there is no room."""
        room = _persona_room(budget)
        return sum(not room.take(line) for line in self._persona())

    def _residents(self) -> Iterator[str]:
        names = sorted(shortened(state.name, 40) for state in self._people.residents())
        if names:
            yield f"Who lives here: {', '.join(map(as_data, names[:_MAX_RESIDENTS]))}"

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


def compose(
    turn: Turn,
    frame: PromptFrame,
    standing: Standing,
    found: FoundMemories,
    earlier: Sequence[Exchange],
) -> Prompt:
    """Fit in the best memories and the latest exchanges, beside the standing facts."""
    nearby_room = TokenRoom(
        standing.nearby_tokens - count_tokens(_tagged("known", [""]))
    )
    left = frame.tokens - standing.tokens - standing.nearby_tokens
    # What a turn adds stays in its conversation, so spare room is not filled.
    left = min(_TURN_TOKENS, max(left, _LEAST_TURN_TOKENS))
    today = f"{dt_util.now():%A %F}"
    bare = prompt("turn", today=today, memories="", rest=_tagged("earlier", [""]))
    lines, past, hints = _fit(
        turn, TokenRoom(left - count_tokens(bare)), found.best, earlier
    )
    shown = _in_time_order([m for m in found.best if m.id in lines])
    nearby = {
        memory.id: line
        for memory in found.nearby
        if memory.id not in lines
        and memory.id not in standing.lines
        and nearby_room.take(line := fact_line(memory, turn.speaker.name))
    }
    rest = (_tagged("known", [*nearby.values()]), _tagged("earlier", past), *hints)
    text = prompt(
        "turn",
        today=today,
        memories="\n".join(lines[memory.id] for memory in shown),
        rest="\n".join(filter(None, rest)),
    )
    known = _tagged("known", [standing.text]) if standing.text else ""
    stable = "\n".join(filter(None, (frame.before, known, frame.after)))
    return Prompt(stable, text.strip(), shown, nearby)


def _fit(
    turn: Turn, room: TokenRoom, memories: Sequence[Memory], earlier: Sequence[Exchange]
) -> tuple[dict[str, str], list[str], list[str]]:
    """Return the lines that find room: of memories by id, of exchanges, and hints."""
    days = Counter(map(_day, {memory.id: memory for memory in memories}.values()))

    def line(memory: Memory, limit: int = MAX_LINE) -> str:
        described = describe(memory, turn.text, turn.words.language, limit)
        if days[_day(memory)] > 1:
            described["date"] = f"{dt_util.as_local(memory.when):%F %H:%M}"
        return _line(described)

    # The best memory and the last exchange get in first, if need be cut short.
    shown: dict[str, str] = {}
    for best in memories[:1]:
        if found := room.first(line(best, n) for n in (MAX_LINE, 150, 50)):
            shown[best.id] = found
    past = [
        found
        for last in earlier[-1:]
        if (found := room.first(_exchange(last, n) for n in (500, 150, 50)))
    ]
    hints = list(filter(room.take, turn.draft.hints))
    reserved = min(room.left / 2, 60 * len(earlier[:-1]))
    room.left -= reserved
    shown |= {m.id: found for m in memories[1:] if room.take(found := line(m))}
    room.left += reserved
    for exchange in reversed(earlier[:-1]):
        if not room.take(found := _exchange(exchange, 160)):
            break
        past.insert(0, found)
    return shown, past, hints


def _day(memory: Memory) -> tuple[date, bool]:
    return dt_util.as_local(memory.when).date(), memory.bank in STATED


def _in_time_order(memories: Sequence[Memory]) -> list[Memory]:
    """Let those of one day swap places, so that the later one is read last."""
    days: dict[tuple[date, bool], deque[Memory]] = defaultdict(deque)
    for memory in sorted(memories, key=lambda each: each.when):
        days[_day(memory)].append(memory)
    return [days[_day(memory)].popleft() for memory in memories]


def _persona_room(budget: int) -> TokenRoom:
    bare = prompt("stable", lines="") + prompt("turn", today="", memories="", rest="")
    return TokenRoom(
        (budget - count_tokens(bare) - _LEAST_TURN_TOKENS / 2) * _PERSONA_SHARE
    )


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
        for sentence in SENTENCE_END.split(text)
        for at in range(0, len(sentence), limit - limit // 4)
    ]
    fits = [sum(map(len, wanted.intersection(terms(p, language)))) for p in pieces]
    best = fits.index(max(fits))
    return ("… " if best else "") + shortened(" ".join(pieces[best:]), limit)
