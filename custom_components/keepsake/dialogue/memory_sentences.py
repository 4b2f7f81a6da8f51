"""Remember, recall and forget, understood with no model."""

from dataclasses import replace
from functools import partial
from itertools import islice

from homeassistant.util import dt as dt_util

from ..language.sentences import Heard, hear
from ..language.words import Words
from ..memory.forgetting import Forgetting
from ..memory.memories import Memories
from ..memory.records import Bank, Memory
from ..memory.remembering import Remembering, Status
from ..memory.texts import repeats, shortened
from ..models.search import Search
from .failures import excuse
from .turn import STATED, Question, Reply, Turn

ROUTE = "sentence"
_READ_BACK = 3


class MemorySentences:
    """The step that answers them. In doubt it passes, and the model has the turn."""

    def __init__(
        self,
        memories: Memories,
        remembering: Remembering,
        forgetting: Forgetting,
        search: Search,
    ) -> None:
        self._memories = memories
        self._remembering = remembering
        self._forgetting = forgetting
        self._search = search

    async def async_step(self, turn: Turn) -> Reply | None:
        """Answer a memory sentence."""
        if not (heard := understand(turn.words, turn.text)):
            return None
        subject = heard.slots.get("text", "")
        if heard.name == "recall_self":
            return self._about_speaker(turn)
        if heard.name == "recall":
            return await self._async_recall(turn, subject)
        if heard.name == "forget":
            return await self._async_offer_to_forget(turn, subject)
        return await self._async_remember(
            turn, subject, private=heard.name == "private"
        )

    async def _async_remember(self, turn: Turn, text: str, *, private: bool) -> Reply:
        words, speaker = turn.words, turn.speaker
        if private and not turn.audience.person:
            turn.logged = False
            key = "private_in_group" if speaker.overheard else "private_unknown"
            return Reply(excuse(words, key), ROUTE)
        is_preference = _matches(words, "preference", text)
        draft = self._memories.draft(
            text,
            Bank.PREFERENCES if is_preference else Bank.FACTS,
            speaker.channel.value,
            person=speaker.person if private else None,
            speaker=speaker.name,
            derived_from=(turn.id,),
        )
        outdated = await self._async_outdated_by(self._remembering.check(draft), turn)
        if outdated and _matches(words, "correction", turn.text):
            draft = replace(draft, replaces=outdated.id)
        stored = await self._remembering.remember(draft, turn.audience)
        turn.recalled += [stored.memory, outdated] if outdated else [stored.memory]
        scope = "private" if private else "household"
        said = words.say(
            f"memory.{stored.status}.{scope}",
            text=_quoted(words, stored.memory),
            old=_quoted(words, outdated) if outdated else "",
        )
        if not outdated or stored.status is not Status.CREATED:
            return Reply(said, ROUTE)
        asked = words.say("memory.replace_question", old=_quoted(words, outdated))
        on_yes = partial(self._async_replace, outdated.id, stored.memory.id)
        question = Question(on_yes, _async_keep_both, needs_person=False)
        return Reply(f"{said} {asked}", ROUTE, question)

    async def _async_outdated_by(self, draft: Memory, turn: Turn) -> Memory | None:
        restating = self._remembering.restating
        matches = await self._search.async_search(
            draft.text, turn.audience, limit=10, banks=[draft.bank], min_relevance=0
        )
        return next(
            (
                old
                for match in matches
                if (old := match.memory).person == draft.person
                and (
                    old.speaker == draft.speaker or not restating.is_personal(old.text)
                )
                and restating.conflict(old.text, draft.text)
            ),
            None,
        )

    async def _async_replace(self, old_id: str, new_id: str, turn: Turn) -> Reply:
        await self._remembering.supersede(old_id, new_id, turn.audience)
        return Reply(turn.words.say("memory.replaced_after_all"), "answer")

    async def _async_recall(self, turn: Turn, topic: str) -> Reply:
        found = await self._async_find(turn, topic, _READ_BACK)
        if not found:
            return Reply(
                turn.words.say("memory.nothing", topic=shortened(topic, 80)), ROUTE
            )
        return _read_back(turn, found)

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
        turn.logged = False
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

        turn.recalled.append(memory)
        asked = turn.words.say(
            "memory.forget_question", text=_quoted(turn.words, memory)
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


async def _async_keep_both(turn: Turn) -> Reply:
    return Reply(turn.words.say("memory.kept_both"), "answer")


def understand(words: Words, said: str) -> Heard | None:
    """Return the memory sentence that was really meant, with its bare subject."""
    heard = hear(words, "memory.sentences", said)
    if heard is None or (text := heard.slots.get("text")) is None:
        return heard
    if _matches(words, "second_request", text):
        return None
    if heard.name in {"recall", "forget"}:
        is_idiom = heard.name == "forget" and _matches(words, "not_forgetting", said)
        return None if is_idiom or _matches(words, "not_a_topic", text) else heard
    fact = _without(words, "secrecy", text)
    form = heard.name if fact == text else "private"
    fact = _without(words, "lead_in", fact)
    return Heard(form, {"text": fact}) if _is_fact(words, said, form, fact) else None


def _is_fact(words: Words, said: str, form: str, text: str) -> bool:
    """Tell a fact from a reminder, a reminiscence or a question."""
    if said.rstrip().endswith(("?", "？")) and not _matches(words, "request", said):
        return False
    if _matches(words, "reminder", said):
        return False
    if _matches(words, "not_a_fact", text) or not _matches(words, "long_enough", text):
        return False
    needs_verb = form == "remember_bare" or _matches(words, "pointing", said)
    return not needs_verb or _matches(words, "verb", text)


def _read_back(turn: Turn, found: list[Memory]) -> Reply:
    turn.recalled += found
    words = turn.words
    lines = [
        words.say("memory.said_by", text=_quoted(words, m), name=m.speaker)
        if m.speaker and m.speaker != turn.speaker.name
        else _quoted(words, m)
        for m in found
    ]
    return Reply(words.say("memory.recalled", memories=words.join(lines)), ROUTE)


def _matches(words: Words, pattern: str, text: str) -> bool:
    return words.find(f"memory.patterns.{pattern}", text) is not None


def _without(words: Words, pattern: str, text: str) -> str:
    return words.pattern(f"memory.patterns.{pattern}").sub("", text)


def _quoted(words: Words, memory: Memory) -> str:
    return words.say("common.quoted", text=shortened(memory.text, 300).rstrip(".。"))
