"""Answers the common questions about the house, with no model."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ...assistant.turn import Reply, Turn
from .answering import HistoryAnswering
from .core.matching import NameIndex, SubjectMatch
from .core.periods import AskedPeriod
from .core.questions import Asked, HouseQuestion, load_question_reader, may_be_question
from .core.subjects import AskedEntity
from .core.wording import HistoryWording
from .reader import HistoryReader, absence_period
from .visibility import VisibleHouse

_LOGGER = logging.getLogger(__name__)

_COMING_AND_GOING = {"arrive", "leave"}
_ABOUT_A_MOMENT = {Asked.WHY, Asked.WHEN, Asked.HAPPENED}


@dataclass(frozen=True, slots=True)
class HistorySentences:
    """A question whose subject is not in the house is left to the next step."""

    reader: HistoryReader

    async def async_step(self, turn: Turn) -> Reply | None:
        """Answer, if the turn is a question about the house."""
        if not may_be_question(turn.words, turn.text):
            return None
        hass, now = self.reader.hass, dt_util.now()
        questions = await hass.async_add_executor_job(
            lambda: load_question_reader(turn.words, hass.config.country).read(
                turn.text, now
            )
        )
        if not questions:
            return None
        house = VisibleHouse(hass, turn.audience)
        entities = await house.async_entities()
        found = await hass.async_add_executor_job(
            _first_in_house, turn, questions, entities, _area_of(hass, turn)
        )
        if found is None:
            return None
        question, match = found
        _LOGGER.debug("Asked %s of %d entities", question.asked, len(match.entities))
        turn.record.searchable = False
        if turn.audience.guests:
            return Reply(turn.words.say("house_history.say.guests"), "sentence")
        answering = HistoryAnswering(
            self.reader, house, HistoryWording(turn.words, now)
        )
        return Reply(await _async_answer(answering, turn, question, match), "sentence")


async def _async_answer(
    answering: HistoryAnswering,
    turn: Turn,
    question: HouseQuestion,
    match: SubjectMatch,
) -> str:
    say, opening = answering.wording, ""
    if question.while_out:
        if (person := answering.house.entity(turn.speaker.person)) is None:
            return say.say("not_here" if turn.speaker.is_resident else "no_person")
        within = question.period.interval if question.period else None
        if (absence := await answering.reader.async_absence(person, within)) is None:
            return say.say("no_absence")
        period = AskedPeriod(absence_period(absence), say.say("while_out"))
        question = replace(question, period=period)
        others = [e for e in match.entities if e.entity_id != person.entity_id]
        if question.asked is Asked.HAPPENED:
            match = SubjectMatch(others)
            key = "absence_ongoing" if absence.is_ongoing else "absence"
            left, back = say.when(absence.start), say.when(absence.end)
            opening = say.say(key, left=left, back=back) if absence.change else ""
    match = replace(match, entities=_told_apart(say, match.entities))
    if question.asked is not Asked.HAPPENED:
        return await answering.async_answer(question, match)
    text, has_notes = await answering.async_happened(question, match.entities)
    if has_notes:
        # A copy of a note in the day log would outlive its being forgotten.
        turn.record.logged = False
    return say.sentences(opening, text)


def _first_in_house(
    turn: Turn,
    questions: Sequence[HouseQuestion],
    entities: Sequence[AskedEntity],
    area_id: str | None,
) -> tuple[HouseQuestion, SubjectMatch] | None:
    index = NameIndex(turn.words, entities)
    for question in questions:
        is_moment = question.period and question.period.moment
        if is_moment and question.asked not in _ABOUT_A_MOMENT:
            continue
        # The house doesn't know people's reasons, though a memory may.
        if question.asked is Asked.WHY and question.verb in _COMING_AND_GOING:
            continue
        match: SubjectMatch | None = None
        if question.about_self:
            own = [e for e in entities if e.entity_id == turn.speaker.person]
            if own and question.verb in _COMING_AND_GOING:
                match = SubjectMatch(own)
        elif question.asked is not Asked.HAPPENED:
            match = index.match(question, area_id)
        elif question.subject:
            inside = index.in_area(question.subject)
            match = SubjectMatch(inside) if inside else None
        elif question.about_home or question.while_out or _is_ours(turn, question):
            match = SubjectMatch(entities)
        if match:
            return question, match
    return None


def _is_ours(turn: Turn, question: HouseQuestion) -> bool:
    """Leave "what happened yesterday" to a model, if any: it may be about the news."""
    has_model = turn.progress.agent_id != conversation.HOME_ASSISTANT_AGENT
    return question.period is not None and not has_model


def _told_apart(
    wording: HistoryWording, entities: Sequence[AskedEntity]
) -> list[AskedEntity]:
    """Add the area to names that several entities share."""
    uses = Counter(entity.name for entity in entities)
    return [
        replace(e, name=wording.say("in_area", name=e.name, area=e.area_names[0]))
        if uses[e.name] > 1 and e.area_names
        else e
        for e in entities
    ]


def _area_of(hass: HomeAssistant, turn: Turn) -> str | None:
    """Return the area of the satellite or device that was spoken to."""
    if entry := er.async_get(hass).async_get(turn.input.satellite_id or ""):
        return er.async_get_effective_area_id(hass, entry)
    device = dr.async_get(hass).async_get(turn.input.device_id or "")
    return dr.async_get_effective_area_id(hass, device) if device else None
