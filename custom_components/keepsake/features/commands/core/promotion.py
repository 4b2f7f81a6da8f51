"""Keeps what the model was seen to do, and makes a rule of three alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import takewhile

from ....language.command_wording import CommandWording, Tokens, running_text
from ....storage.shape import Fields, Json, stamp, without_blanks
from .lessons import ObservedCommand, names_its_targets
from .rule import AREA, NO_ROOM, NUMBER, Rule, RuleCall, RuleOrigin, read_calls, rule_id
from .rule_index import SpeakerPlace
from .slots import Rooms, Shape, as_number, shapes

TIMES_TO_LEARN = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Sighting:
    """One outcome of a phrase. With no calls, it speaks against any rule."""

    id: str
    """The id of the turn."""
    when: datetime
    tokens: Tokens
    place: SpeakerPlace
    calls: tuple[RuleCall, ...] = ()
    names_targets: bool = False
    """The phrase says what it works on, so it means the same in every room."""
    reached_away: bool = False
    """It was said in a room, and touched nothing there."""
    overheard: bool = False

    def as_json(self) -> Json:
        """Return the form that the file keeps."""
        return without_blanks(
            {
                "id": self.id,
                "when": stamp(self.when),
                "phrase": " ".join(self.tokens),
                "room": self.place.room,
                "person": self.place.person,
                "calls": [call.as_json() for call in self.calls],
                "names_targets": self.names_targets,
                "reached_away": self.reached_away,
                "overheard": self.overheard,
            }
        )


def read_sighting(fields: Fields) -> Sighting:
    """Read one sighting."""
    if (when := fields.moment("when")) is None:
        raise fields.wrong("when", "missing")
    return Sighting(
        id=fields.required("id"),
        when=when,
        tokens=tuple(fields.required("phrase").split()),
        place=SpeakerPlace(fields.text("room") or NO_ROOM, fields.text("person")),
        calls=read_calls(fields),
        names_targets=fields.flag("names_targets"),
        reached_away=fields.flag("reached_away"),
        overheard=fields.flag("overheard"),
    )


def sighting_of(
    lesson: ObservedCommand, turn_id: str, now: datetime, wording: CommandWording
) -> Sighting:
    """Note what a turn did."""
    phrase, room, run = lesson.phrase, lesson.place.room, lesson.run
    free = not wording.has("here", phrase)
    return Sighting(
        id=turn_id,
        when=now,
        tokens=phrase.tokens,
        place=lesson.place,
        calls=run.calls,
        names_targets=free and names_its_targets(phrase, run.calls),
        reached_away=free and room != NO_ROOM and room not in run.rooms,
        overheard=lesson.overheard,
    )


def promote(
    lesson: ObservedCommand,
    sightings: Sequence[Sighting],
    rooms: Rooms,
    wording: CommandWording,
) -> Rule | None:
    """Return the rule that a lesson, the last of the sightings, has earned."""
    latest = sightings[-1]
    personal = wording.has("personal", lesson.phrase)
    for shape in sorted(shapes(latest.tokens, rooms), key=lambda s: -len(s.values)):
        seen = list(_outcomes(shape, sightings, rooms))
        if not seen[-1].calls:
            continue
        if earned := _earned(seen, personal=personal):
            streak, room, person = earned
            exact = not shape.values and not lesson.phrase.polite
            said = lesson.text.strip().rstrip(".!?。！？").strip()
            name = said if exact else running_text(shape.tokens)
            speaker = _only_speaker(seen)
            return Rule(
                id=rule_id(shape.key, room, person),
                phrases=(name,),
                calls=seen[-1].calls,
                origin=RuleOrigin.LEARNED,
                room=room,
                person=person,
                language=wording.words.language,
                created=latest.when,
                turns=tuple(outcome.sighting.id for outcome in streak[:TIMES_TO_LEARN]),
                private={name: speaker} if speaker and not person else {},
            )
    return None


@dataclass(frozen=True, slots=True)
class _Outcome:
    """A sighting seen through one shape: its calls have that shape's slots."""

    sighting: Sighting
    shape: Shape
    calls: tuple[RuleCall, ...]

    @property
    def effect(self) -> list[tuple[str, str, str]]:
        """What happened, however the model spelled it or ordered separate devices."""
        steps = []
        for call in self.calls:
            given = call.args if call.args.get("area") == AREA else call.settings
            values = {key: _canonical(value) for key, value in given.items()}
            steps.append(
                (repr(sorted(call.entities)), call.tool, repr(sorted(values.items())))
            )
        return sorted(steps, key=lambda step: step[0])


def _outcomes(
    shape: Shape, sightings: Sequence[Sighting], rooms: Rooms
) -> Iterator[_Outcome]:
    fixed = set(shape.tokens) - {NUMBER, AREA}
    for sighting in sightings:
        if fixed.issubset(sighting.tokens):
            alike = (s for s in shapes(sighting.tokens, rooms) if s.key == shape.key)
            if own := next(alike, None):
                yield _Outcome(sighting, own, _with_slots(sighting.calls, own, rooms))


def _with_slots(
    calls: Sequence[RuleCall], shape: Shape, rooms: Rooms
) -> tuple[RuleCall, ...]:
    """Put slots where the phrase's values went. If one went nowhere, return nothing."""
    slotted = []
    for call in calls:
        args = dict(call.args)
        for key, value in call.settings.items():
            if NUMBER in shape.values and as_number(value) == shape.values[NUMBER]:
                args[key] = NUMBER
        area = shape.values.get(AREA)
        if area and "area" in args and rooms.id_of(args["area"]) == rooms.id_of(area):
            slotted.append(RuleCall(call.tool, args | {"area": AREA}))
        else:
            slotted.append(replace(call, args=args))
    used = [value for call in slotted for value in call.args.values()]
    return tuple(slotted) if all(slot in used for slot in shape.values) else ()


def _earned(
    seen: list[_Outcome], *, personal: bool
) -> tuple[list[_Outcome], str | None, str | None] | None:
    """Find the widest room and person for which the latest outcome holds."""
    latest = seen[-1]
    place, effect = latest.sighting.place, latest.effect
    if personal:
        seen = [one for one in seen if one.sighting.place.person == place.person]
    for room in (None, place.room):
        there = [one for one in seen if room in (None, one.sighting.place.room)]
        last_word = {one.sighting.place: one.effect for one in there}
        dissent = [other for other, theirs in last_word.items() if theirs != effect]
        if any(other.person == place.person for other in dissent):
            continue
        person = place.person if personal or dissent else None
        if dissent and person is None:
            continue
        theirs = [one for one in there if person in (None, one.sighting.place.person)]
        streak = list(takewhile(lambda one: one.effect == effect, reversed(theirs)))
        if _is_enough(streak) and (room or _holds_anywhere(streak)):
            return streak, room, person
    return None


def _only_speaker(seen: list[_Outcome]) -> str | None:
    """Return the one person who has said a phrase, if it was always in private."""
    speakers = {
        None if one.sighting.overheard else one.sighting.place.person for one in seen
    }
    return speakers.pop() if len(speakers) == 1 else None


def _is_enough(streak: list[_Outcome]) -> bool:
    return len(streak) >= TIMES_TO_LEARN and all(
        len({str(one.shape.values[slot]) for one in streak}) > 1
        for slot in streak[0].shape.values
    )


def _holds_anywhere(streak: list[_Outcome]) -> bool:
    sightings = [one.sighting for one in streak]
    return sightings[0].names_targets or (
        len({sighting.place.room for sighting in sightings}) > 1
        and any(sighting.reached_away for sighting in sightings)
    )


def _canonical(value: object) -> object:
    if isinstance(value, list):
        return " ".join(sorted(map(str, value)))
    number = as_number(value)
    return str(value).casefold() if number is None else number
