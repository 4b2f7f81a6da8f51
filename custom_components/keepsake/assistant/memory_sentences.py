"""Remember, recall and forget, understood with no model."""

from itertools import islice

from homeassistant.components import conversation
from homeassistant.util import dt as dt_util

from ..language.clauses import standing_alone
from ..language.sentences import MAX_LENGTH, Heard, hear
from ..language.words import Words
from ..memory.forgetting import Forgetting
from ..memory.records import Bank, Memory
from ..memory.sensitivity import may_be_private, sounds_private, without_asides
from ..memory.texts import repeats, shortened
from ..recall.terms import terms
from .storing import Storing, quoted
from .turn import STATED, Question, Reply, Turn

ROUTE = "sentence"
_READ_BACK = 3


class MemorySentences:
    """The step that answers them. In doubt it passes, and the model has the turn."""

    def __init__(self, storing: Storing, forgetting: Forgetting) -> None:
        self._memories = storing.memories
        self._remembering = storing.remembering
        self._forgetting = forgetting
        self._search = storing.search
        self.storing = storing

    async def async_step(self, turn: Turn) -> Reply | None:
        """Answer a memory sentence."""
        if not (heard := understand(turn.words, turn.text)):
            return None
        subject = heard.slots.get("text", "")
        if heard.name == "recall_if_known":
            return await self._async_recall_if_known(turn, subject)
        if turn.audience.guests and heard.name in {"recall_self", "recall", "forget"}:
            turn.record.logged &= heard.name != "forget"
            return Reply(turn.words.say("fact_replies.guests"), ROUTE)
        if heard.name == "recall_self":
            return self._about_speaker(turn)
        if heard.name == "recall":
            return await self._async_recall(turn, subject)
        if heard.name == "forget":
            return await self._async_offer_to_forget(turn, subject)
        return await _async_remember(
            self.storing, turn, subject, private=heard.name == "private"
        )

    async def _async_recall(self, turn: Turn, topic: str) -> Reply:
        found = await self._async_find(turn, topic, _READ_BACK)
        if not found:
            return Reply(
                turn.words.say("memory.nothing", topic=shortened(topic, 80)), ROUTE
            )
        return _read_back(turn, found)

    async def _async_recall_if_known(self, turn: Turn, topic: str) -> Reply | None:
        """Answer what may ask about the world, if a memory names its whole subject."""
        language = turn.words.language
        named = set(terms(topic, language))
        named -= set(terms(turn.words.data("recall.stop_words"), language))
        if turn.audience.guests or not named:
            return None
        matches = await self._search.async_search(
            topic, turn.audience, limit=_READ_BACK, banks=STATED
        )
        found = [
            m.memory for m in matches if named <= {*terms(m.memory.text, language)}
        ]
        return _read_back(turn, found) if found else None

    def _about_speaker(self, turn: Turn) -> Reply:
        name, person = turn.speaker.name, turn.audience.person
        if name is None:
            return Reply(turn.words.say("memory.unknown_speaker"), ROUTE)
        is_personal, now = self._remembering.restating.is_personal, dt_util.now()
        found = (
            memory
            for memory in reversed(self._memories.visible(turn.audience, STATED))
            if memory.is_current(now)
            and (
                (person and memory.person == person)
                or repeats(memory.text, name)
                or (memory.speaker == name and is_personal(memory.text))
            )
        )
        if not (latest := list(islice(found, 5))):
            return Reply(turn.words.say("memory.nothing_on_you"), ROUTE)
        return _read_back(turn, latest)

    async def _async_offer_to_forget(self, turn: Turn, topic: str) -> Reply:
        # The request repeats what is to be forgotten, so it is never written down.
        turn.record.logged = False
        if not (found := await self._async_find(turn, topic, 1)):
            return Reply(
                turn.words.say("memory.nothing", topic=shortened(topic, 80)), ROUTE
            )
        return self.ask_to_forget(turn, found[0], needs_person=False)

    def ask_to_forget(self, turn: Turn, memory: Memory, *, needs_person: bool) -> Reply:
        """Read a memory back, and erase it if the next turn is a yes."""

        async def forget(answer: Turn) -> Reply:
            await self._forgetting.forget(memory.id, answer.audience)
            return Reply(answer.words.say("memory.forgotten"), "answer")

        turn.provenance.recalled.append(memory)
        asked = turn.words.say(
            "memory.forget_question", text=quoted(turn.words, memory)
        )
        return Reply(asked, ROUTE, Question(forget, needs_person=needs_person))

    async def _async_find(self, turn: Turn, topic: str, limit: int) -> list[Memory]:
        """Look in what was stated, and only then in what was merely said."""
        for banks in (STATED, (Bank.HISTORY, Bank.EMOTIONS, Bank.SESSIONS)):
            matches = await self._search.async_search(
                topic, turn.audience, limit=limit, banks=banks
            )
            if matches:
                return [match.memory for match in matches]
        return []


async def async_bare_remember(storing: Storing, turn: Turn) -> Reply | None:
    """With no model to judge it, take "remember" and a clause, whatever its verb."""
    if turn.progress.agent_id != conversation.HOME_ASSISTANT_AGENT:
        return None
    heard = understand(turn.words, turn.text, any_verb=True)
    if heard is None or heard.name != "remember_bare":
        return None
    return await _async_remember(storing, turn, heard.slots["text"], private=False)


async def _async_remember(
    storing: Storing, turn: Turn, text: str, *, private: bool
) -> Reply:
    words, speaker = turn.words, turn.speaker
    private = (
        private or turn.record.confided or sounds_private(words, text, speaker.name)
    )
    is_preference = _matches(words, "preference", text)
    draft = storing.memories.draft(
        text,
        Bank.PREFERENCES if is_preference else Bank.FACTS,
        speaker.channel.value,
        person=turn.audience.person if private else None,
        speaker=speaker.name,
        derived_from=(turn.id,),
    )
    if private and not draft.person:
        return storing.decline(turn, draft)
    corrects = _matches(words, "correction", turn.text)
    return await storing.async_store(turn, draft, corrects=corrects)


def understand(words: Words, said: str, *, any_verb: bool = False) -> Heard | None:
    """Return the memory sentence that was really meant, with its bare subject."""
    whole, said = said, _from_request(words, said)
    heard = hear(words, "memory.sentences", said)
    if heard is None or (text := heard.slots.get("text")) is None:
        return heard
    if _matches(words, "second_request", text):
        return None
    if heard.name in {"recall", "recall_if_known", "forget"}:
        is_idiom = heard.name == "forget" and _matches(words, "not_forgetting", said)
        return None if is_idiom or _matches(words, "not_a_topic", text) else heard
    fact = _without(words, "lead_in", without_asides(words, text))
    is_private = any(may_be_private(words, part) for part in (whole, text))
    # An aside shows that something is being told, whatever its verb.
    form = "private" if is_private else heard.name
    is_clause = any_verb and _matches(words, "clause", fact)
    needs_verb = form == "remember_bare" and not is_clause
    is_fact = _is_fact(words, said, fact, needs_verb=needs_verb)
    return Heard(form, {"text": standing_alone(words, said, fact)}) if is_fact else None


def _from_request(words: Words, said: str) -> str:
    """Skip a plea for secrecy that comes before "remember that"."""
    if len(said) > MAX_LENGTH or hear(words, "memory.sentences", said):
        return said
    opening = words.find("memory.patterns.opening", said)
    if opening and may_be_private(words, said[: opening.start()]):
        return said[opening.start() :]
    return said


def _is_fact(words: Words, said: str, text: str, *, needs_verb: bool) -> bool:
    """Tell a fact from a reminder, a reminiscence or a question."""
    if said.rstrip().endswith(("?", "？")) and not _matches(words, "request", said):
        return False
    if _matches(words, "reminder", said):
        return False
    if _matches(words, "not_a_fact", text) or not _matches(words, "long_enough", text):
        return False
    needs_verb = needs_verb or _matches(words, "pointing", said)
    return not needs_verb or _matches(words, "verb", text)


def _read_back(turn: Turn, found: list[Memory]) -> Reply:
    turn.provenance.recalled += found
    words = turn.words
    lines = [
        words.say("memory.said_by", text=quoted(words, m), name=m.speaker)
        if m.speaker and m.speaker != turn.speaker.name
        else quoted(words, m)
        for m in found
    ]
    return Reply(words.say("memory.recalled", memories=words.join(lines)), ROUTE)


def _matches(words: Words, pattern: str, text: str) -> bool:
    return words.find(f"memory.patterns.{pattern}", text) is not None


def _without(words: Words, pattern: str, text: str) -> str:
    return words.pattern(f"memory.patterns.{pattern}").sub("", text)
