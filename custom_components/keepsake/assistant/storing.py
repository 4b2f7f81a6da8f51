"""Stores what someone states, and asks where its audience or its effect is in doubt."""

from dataclasses import dataclass, field, replace
from functools import partial

from ..errors import RefusedError
from ..home.people import People
from ..language.words import Words
from ..memory.memories import Memories
from ..memory.records import Memory
from ..memory.remembering import Remembering, RememberStatus
from ..memory.sharing import Sharing
from ..memory.texts import shortened
from ..models.search import Search
from .doubted_changes import OpenDoubts
from .failures import excuse
from .outdated import Outdated, OutdatedFinder
from .speaker_label import ask_who, async_is_unlabelled
from .turn import Question, Reply, Step, Turn


@dataclass(frozen=True, slots=True)
class Storing:
    """Whoever calls it has settled who owns a draft."""

    memories: Memories
    remembering: Remembering
    search: Search
    people: People
    doubts: OpenDoubts = field(default_factory=OpenDoubts)

    @property
    def finder(self) -> OutdatedFinder:
        """Finds what a statement bears on."""
        return OutdatedFinder(self.memories, self.search)

    async def async_store(
        self, turn: Turn, draft: Memory, *, corrects: bool = False
    ) -> Reply:
        """Store a draft and say so. `corrects`: it was given as a correction."""
        draft, words = await self.remembering.prepare(draft), turn.words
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
        if await async_is_unlabelled(turn, new):
            return _joined(said, self.ask_whose(turn, new))
        asking = self.ask_to_replace(turn, doubted, new) if doubted else None
        return _joined(said, asking)

    async def async_outdated_by(
        self, turn: Turn, new: Memory, *, corrects: bool = False
    ) -> Outdated | None:
        """Find the memory of the same owner that a new one replaces, or may."""
        return await self.finder.async_find(turn, new, {new.person}, corrects=corrects)

    async def async_replace(self, turn: Turn, old: Memory, draft: Memory) -> Reply:
        """Store a draft in place of a memory, and say so."""
        draft = replace(draft, replaces=old.id)
        new = (await self.remembering.remember(draft, turn.audience)).memory
        turn.provenance.recalled += [new, old]
        said = turn.words.say(
            f"memory.replaced.{'private' if new.person else 'household'}",
            text=quoted(turn.words, new),
            old=quoted(turn.words, old),
        )
        return Reply(said, "sentence" if turn.id in new.derived_from else "answer")

    def ask_whose(self, turn: Turn, memory: Memory) -> Reply:
        """Ask whose "my" it is. That decides what it may replace, too."""

        async def on_name(answer: Turn, name: str) -> Reply:
            if not (stored := self.memories.get(memory.id, answer.audience)):
                raise RefusedError("unknown_memory", field="id", id=memory.id)
            labelled = replace(stored, speaker=name)
            await self.memories.save([labelled])
            answer.provenance.recalled.append(labelled)
            said = answer.words.say("fact_replies.labelled", name=name)
            outdated = await self.async_outdated_by(answer, labelled)
            old = outdated.memory if outdated else None
            asking = self.ask_to_replace(answer, old, labelled) if old else None
            return _joined(said, asking, "answer")

        return ask_who(turn, self.people, on_name)

    def ask_to_replace(self, turn: Turn, old: Memory, new: Memory) -> Reply:
        """Ask whether a stored memory replaces another."""

        async def on_yes(answer: Turn) -> Reply:
            self.doubts.settle(new)
            await self.remembering.supersede(old.id, new.id, answer.audience)
            return Reply(answer.words.say("memory.replaced_after_all"), "answer")

        async def on_no(answer: Turn) -> Reply:
            self.doubts.settle(new)
            return Reply(answer.words.say("memory.kept_both"), "answer")

        self.doubts.note(old, new, turn.words)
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
        replaces: bool = False,
    ) -> Reply:
        """Offer to share a memory, which may replace the private one `doubted`.

        After a model's reply, the offer `quotes` what a yes would share. If it
        `replaces`, the yes also ends the household's fact that it clearly outdates.
        """

        async def on_no(answer: Turn) -> Reply:
            said = answer.words.say("memory.kept_private")
            asking = self.ask_to_replace(answer, doubted, memory) if doubted else None
            return _joined(said, asking, "answer")

        on_yes = partial(self.async_share, memory.id, replaces=replaces)
        asked = turn.words.say("memory.share_offer")
        if quotes:
            turn.provenance.recalled.append(memory)
            said = turn.words.say(
                "memory.created.private", text=quoted(turn.words, memory)
            )
            asked = f"{said} {asked}"
        return Reply(asked, "sentence", _question(turn, on_yes, on_no))

    async def async_share(
        self, memory_id: str, turn: Turn, *, replaces: bool = False
    ) -> Reply:
        """Share a memory, and ask about one of the household's that it may replace."""
        sharing = Sharing(self.memories, self.remembering)
        shared = await sharing.share(memory_id, turn.audience)
        turn.provenance.recalled.append(shared)
        outdated = await self.async_outdated_by(turn, shared)
        if replaces and outdated and outdated.is_clear:
            await self.remembering.supersede(
                outdated.memory.id, shared.id, turn.audience
            )
            turn.provenance.recalled.append(outdated.memory)
            old = quoted(turn.words, outdated.memory)
            return Reply(
                turn.words.say("fact_replies.shared_instead", old=old), "answer"
            )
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
