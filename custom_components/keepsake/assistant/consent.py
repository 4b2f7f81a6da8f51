"""Forgetting and sharing can't be undone, so the person is asked first."""

from homeassistant.core import Context
from homeassistant.util.json import JsonObjectType
from lru import LRU

from ..compat.conversation import open_chat_log
from ..errors import RefusedError
from ..home.people import People, Speaker
from ..language.sentences import hear
from ..language.words import Languages
from ..memory.change_history import is_change
from ..memory.forgetting import Forgetting
from ..memory.memories import Memories
from ..memory.records import Memory
from ..memory.sharing import Sharing
from ..memory.texts import shortened
from ..models.search import Search
from ..recall.terms import terms
from .memory_sentences import MemorySentences
from .questions import plain_answer
from .turn import STATED, Question, Reply, Turn

_MAX_ASKED = 100


class Consent:
    """Asks, and reads the yes itself."""

    def __init__(
        self,
        languages: Languages,
        people: People,
        memories: Memories,
        search: Search,
        sentences: MemorySentences,
        forgetting: Forgetting,
        sharing: Sharing,
    ) -> None:
        self._languages = languages
        self._people = people
        self._memories = memories
        self._search = search
        self._sentences = sentences
        self._forgetting = forgetting
        self._sharing = sharing
        self._asked: LRU[str, tuple[str, int]] = LRU(_MAX_ASKED)

    async def async_forget(
        self, memory: Memory, speaker: Speaker, turn: Turn | None, context: Context
    ) -> JsonObjectType:
        """Handle a model's wish to forget something, and tell it how things stand."""
        if is_change(memory) and not speaker.is_admin:
            raise RefusedError("change_needs_admin")
        if turn:
            turn.record.logged = False
            if not any(remark.question for remark in turn.draft.remarks):
                asking = self._sentences.ask_to_forget(turn, memory, needs_person=True)
                turn.draft.remarks.append(asking)
            return _not_yet("Keepsake is asking the person. Say nothing more.")
        if self._has_agreed(memory, context):
            await self._forgetting.forget(memory.id, speaker.audience)
            return {"forgotten": True}
        return _not_yet(
            "Read this memory out and ask whether to forget it for good. "
            "After a plain yes, call this tool again.",
            memory=shortened(memory.text, 300),
        )

    def _has_agreed(self, memory: Memory, context: Context) -> bool:
        """With an agent that we don't wrap, look for the yes in its own chat log."""
        if (chat_log := open_chat_log(context)) is None or chat_log.llm_api is None:
            raise RefusedError("nobody_to_ask")
        content = chat_log.content
        said = [i for i, item in enumerate(content) if item.role == "user"]
        asked = self._asked.get(chat_log.conversation_id)
        self._asked[chat_log.conversation_id] = (memory.id, len(said))
        if asked != (memory.id, len(said) - 1) or self._people.is_relayed(context):
            return False
        words = self._languages.get(chat_log.llm_api.llm_context.language or "")
        question, answer = (
            getattr(item, "content", None) or ""
            for item in content[said[-1] - 1 : said[-1] + 1]
        )
        own = set(terms(memory.text[:300], words.language))
        read_out = own.intersection(terms(question, words.language))
        return plain_answer(words, answer) is True and 2 * len(read_out) >= len(own)

    async def async_step(self, turn: Turn) -> Reply | None:
        """Answer "share … with everyone"."""
        if not (heard := hear(turn.words, "discretion.sentences", turn.text)):
            return None
        turn.record.searchable = False
        if turn.audience.person is None:
            return Reply(turn.words.say("discretion.share_elsewhere"), "sentence")
        if topic := heard.slots.get("text"):
            matches = await self._search.async_search(topic, turn.audience, limit=10)
            found = sorted(
                (m.memory for m in matches), key=lambda m: m.bank not in STATED
            )
        else:
            visible = self._memories.visible(turn.audience, STATED)
            found = sorted(visible, key=lambda memory: memory.when)[::-1]
        if memory := next((memory for memory in found if memory.person), None):
            return self.ask_to_share(turn, memory)
        return Reply(turn.words.say("discretion.nothing_to_share"), "sentence")

    def ask_to_share(self, turn: Turn, memory: Memory) -> Reply:
        """Read a memory back, and share it if the next turn is a yes."""

        async def share(answer: Turn) -> Reply:
            answer.provenance.recalled.append(
                await self._sharing.share(memory.id, answer.audience)
            )
            return Reply(answer.words.say("discretion.shared"), "answer")

        turn.provenance.recalled.append(memory)
        text = turn.words.say("common.quoted", text=shortened(memory.text, 300))
        asked = turn.words.say("discretion.share_question", text=text)
        return Reply(asked, "sentence", Question(share))


def _not_yet(next_step: str, **more: str) -> JsonObjectType:
    return {"forgotten": False, "changed": False, "next": next_step, **more}
