"""Asks an unknown speaker who they are. The answer is a label, and grants nothing."""

from collections.abc import Awaitable, Callable

from ..home.people import People
from ..language.sentences import hear
from ..memory.facts.lexicon import lexicon_for
from ..memory.facts.outline import outline
from ..memory.records import Memory
from ..memory.texts import repeats
from ..recall.terms import fold
from .questions import plain_answer
from .turn import Question, Reply, Turn

_LONGEST_ANSWER = 40


async def async_is_unlabelled(turn: Turn, memory: Memory) -> bool:
    """Tell whether a memory is about whoever said it, and nobody knows who that was."""
    if memory.speaker or turn.nested or turn.audience.guests:
        return False

    def is_personal() -> bool:
        said = outline(lexicon_for(turn.words), memory.text)
        # It doesn't matter who moved the tent.
        is_chore = said.having("keeping", "holding") and said.having("placed")
        return bool(said.having("own") or (said.having("self") and not is_chore))

    return await turn.chat_log.hass.async_add_executor_job(is_personal)


def ask_who(
    turn: Turn, people: People, on_name: Callable[[Turn, str], Awaitable[Reply]]
) -> Reply:
    """Ask who is speaking. Anything but a name is a new subject."""

    async def on_words(answer: Turn) -> Reply | None:
        if len(answer.text) > _LONGEST_ANSWER:
            return None
        residents = [state.name for state in people.residents()]
        hass = answer.chat_log.hass
        if name := await hass.async_add_executor_job(_name_in, answer, residents):
            answer.record.searchable = False
            return await on_name(answer, name)
        if plain_answer(answer.words, answer.text) is False:
            return Reply(answer.words.say("answers.left"), "answer")
        return None

    question = Question(on_words, needs_person=turn.by_person, takes_words=True)
    return Reply(turn.words.say("fact_replies.who"), "sentence", question)


def _name_in(answer: Turn, residents: list[str]) -> str | None:
    heard = hear(answer.words, "fact_replies.sentences", answer.text)
    said = heard.slots["name"] if heard else answer.text.strip(" .!。！")
    known = [name for name in residents if fold(name) == fold(said)] or [
        name for name in residents if repeats(fold(name), fold(said))
    ]
    if len(known) == 1:
        return known[0]
    # A child has no person in Home Assistant, but "lights" is nobody's name.
    lexicon = lexicon_for(answer.words)
    parts = list(lexicon.entries(said))
    is_name = (
        0 < len(parts) <= (2 if lexicon.is_spaced else 3)
        and all(part.text.isalpha() and part.roles <= {"kin"} for part in parts)
        and (heard is not None or (len(parts) == 1 and said.istitle()))
        and plain_answer(answer.words, said) is None
        and not answer.words.find("learning.patterns.courtesy", said)
    )
    return said.title() if is_name else None
