"""Stores what someone states, and asks where its audience or its effect is in doubt."""

from dataclasses import dataclass, replace
from functools import partial

from ..language.words import Words
from ..memory.memories import Memories
from ..memory.records import Bank, Memory
from ..memory.remembering import Remembering, RememberStatus
from ..memory.restating import restating_for
from ..memory.sharing import Sharing
from ..memory.superseding import Relation
from ..memory.texts import shortened
from ..models.search import Search
from .failures import excuse
from .turn import Question, Reply, Step, Turn

_CHANGING = (Bank.FACTS, Bank.PREFERENCES)
_COMPARED = 20


@dataclass(frozen=True, slots=True)
class Outdated:
    """The memory that a new one bears on most."""

    memory: Memory
    is_clear: bool
    """It is certainly no longer true."""


@dataclass(frozen=True, slots=True)
class Storing:
    """Whoever calls it has settled who owns a draft."""

    memories: Memories
    remembering: Remembering
    search: Search

    async def async_store(
        self, turn: Turn, draft: Memory, *, corrects: bool = False
    ) -> Reply:
        """Store a draft and say so. `corrects`: it was given as a correction."""
        draft, words = self.remembering.check(draft), turn.words
        outdated = await self.async_outdated_by(turn, draft, corrects=corrects)
        if outdated and outdated.is_clear:
            draft = replace(draft, replaces=outdated.memory.id)
        stored = await self.remembering.remember(draft, turn.audience)
        new, old = stored.memory, outdated.memory if outdated else None
        turn.provenance.recalled += [new, old] if old else [new]
        said = words.say(
            f"memory.{stored.status}.{'private' if draft.person else 'household'}",
            text=quoted(words, new),
            old=quoted(words, old) if old else "",
        )
        doubted = old if stored.status is not RememberStatus.REPLACED else None
        if draft.person:
            return _joined(said, self.offer_to_share(turn, new, doubted))
        asking = self.ask_to_replace(turn, doubted, new) if doubted else None
        return _joined(said, asking)

    async def async_outdated_by(
        self, turn: Turn, new: Memory, *, corrects: bool = False
    ) -> Outdated | None:
        """Find the memory of the same owner that a new one replaces, or may."""
        if new.bank not in _CHANGING:
            return None
        matches = await self.search.async_search(
            new.text, turn.audience, limit=_COMPARED, banks=_CHANGING, min_relevance=0
        )
        known = [m.memory for m in matches if m.memory.id != new.id]

        def judge() -> list[tuple[Relation, Memory]]:
            restating = restating_for(turn.words)
            return [
                (restating.judge(old, new, corrects=corrects), old)
                for old in known
                if old.person == new.person
            ]

        judged = await turn.chat_log.hass.async_add_executor_job(judge)
        clear, doubtful, same = (
            [old for relation, old in judged if relation is wanted]
            for wanted in (Relation.REPLACES, Relation.MAY_REPLACE, Relation.SAME)
        )
        if same or not (clear or doubtful):
            return None
        # Of two that were both kept before, nothing tells which one is meant.
        return Outdated((clear or doubtful)[0], is_clear=len(clear) == 1)

    def ask_to_replace(self, turn: Turn, old: Memory, new: Memory) -> Reply:
        """Ask whether a stored memory replaces another."""

        async def on_yes(answer: Turn) -> Reply:
            await self.remembering.supersede(old.id, new.id, answer.audience)
            return Reply(answer.words.say("memory.replaced_after_all"), "answer")

        async def on_no(answer: Turn) -> Reply:
            return Reply(answer.words.say("memory.kept_both"), "answer")

        if old not in turn.provenance.recalled:
            turn.provenance.recalled.append(old)
        asked = turn.words.say("memory.replace_question", old=quoted(turn.words, old))
        return Reply(asked, "sentence", _question(turn, on_yes, on_no))

    def offer_to_share(
        self,
        turn: Turn,
        memory: Memory,
        doubted: Memory | None = None,
        *,
        quotes: bool = False,
    ) -> Reply:
        """Offer to share a memory, which may replace the private one `doubted`.

        After a model's reply, the offer `quotes` what a yes would share.
        """

        async def on_no(answer: Turn) -> Reply:
            said = answer.words.say("memory.kept_private")
            asking = self.ask_to_replace(answer, doubted, memory) if doubted else None
            return _joined(said, asking, "answer")

        on_yes = partial(self.async_share, memory.id)
        asked = turn.words.say("memory.share_offer")
        if quotes:
            turn.provenance.recalled.append(memory)
            said = turn.words.say(
                "memory.created.private", text=quoted(turn.words, memory)
            )
            asked = f"{said} {asked}"
        return Reply(asked, "sentence", _question(turn, on_yes, on_no))

    async def async_share(self, memory_id: str, turn: Turn) -> Reply:
        """Share a memory, and ask about one of the household's that it may replace."""
        sharing = Sharing(self.memories, self.remembering)
        shared = await sharing.share(memory_id, turn.audience)
        turn.provenance.recalled.append(shared)
        outdated = await self.async_outdated_by(turn, shared)
        asking = (
            self.ask_to_replace(turn, outdated.memory, shared) if outdated else None
        )
        return _joined(turn.words.say("discretion.shared"), asking, "answer")

    def ask_before_storing(self, turn: Turn, draft: Memory) -> Reply:
        """With no private place for a draft, store it for everyone after a yes."""

        async def on_yes(answer: Turn) -> Reply:
            agreed = replace(draft, person=None, derived_from=(answer.id,))
            return await self.async_store(answer, agreed)

        async def on_no(answer: Turn) -> Reply:
            return Reply(answer.words.say("memory.not_stored"), "answer")

        turn.record.logged = False
        self.remembering.check(draft)
        asked = turn.words.say("memory.household_offer")
        return Reply(asked, "sentence", _question(turn, on_yes, on_no))

    def decline(self, turn: Turn, draft: Memory) -> Reply:
        """Say why a draft can't be private here, and ask whether everyone may know."""
        key = "private_in_group" if turn.speaker.overheard else "private_unknown"
        return _joined(excuse(turn.words, key), self.ask_before_storing(turn, draft))


def quoted(words: Words, memory: Memory) -> str:
    """Put a memory's text into quotation marks."""
    return words.say("common.quoted", text=shortened(memory.text, 300).rstrip(".。"))


def _question(turn: Turn, on_yes: Step, on_no: Step) -> Question:
    # What a person said, no automation or model may answer for.
    return Question(on_yes, on_no, needs_person=turn.by_person)


def _joined(said: str, asking: Reply | None, route: str = "sentence") -> Reply:
    if asking is None:
        return Reply(said, route)
    return Reply(f"{said} {asking.text}", route, asking.question)
