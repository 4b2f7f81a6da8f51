"""What Keepsake has seen of an agent's ways, which no agent declares."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace

from homeassistant.core import HomeAssistant

from ..compat.conversation import core_integration_of, get_agent
from ..errors import StorageError
from ..home.issues import clear_issue, show_issue
from ..home.names import entity_name
from ..storage.documents import Document, open_document
from ..storage.shape import Fields
from ..storage.store import Store

TRAITS_FILE = "journal/agents.json"
NO_MEMORIES = "agent_ignores_memories"
_MAX_AGENTS = 20
# These providers send a model's reasoning apart from its reply.
_REASONING_APART = {
    *("anthropic", "cloud", "google_generative_ai_conversation"),
    "openai_conversation",
}


@dataclass(frozen=True, slots=True)
class Traits:
    """One agent's."""

    agent_id: str
    ignores_prompt: bool = False
    has_answered: bool = False
    writes_reasoning: bool = False


def read_traits(stored: Fields) -> dict[str, Traits]:
    """Read what was stored."""
    return {
        (agent_id := each.required("agent_id")): Traits(
            agent_id,
            each.flag("ignores_prompt"),
            each.flag("has_answered"),
            each.flag("writes_reasoning"),
        )
        for each in stored.children("agents")
    }


class AgentTraits:
    """Works from memory, and stores what it learns for the next start."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._stored: Document[dict[str, Traits]] | None = None
        self._traits: dict[str, Traits] = {}
        self._unstored = False
        self._readers: set[str] = set()
        self._matchers: set[str] = set()
        self._unreached: str | None = None

    async def async_load(self, store: Store) -> None:
        """Take up what was learned before the last start."""
        self._stored = await open_document(store, TRAITS_FILE, read_traits)
        self._traits = dict(self._stored.value)
        clear_issue(self._hass, NO_MEMORIES)

    def may_write_reasoning(self, agent_id: str) -> bool:
        """Tell whether a reply may begin with reasoning that no tag announces."""
        traits = self._of(agent_id)
        return traits.writes_reasoning or not (
            traits.has_answered or self._integration(agent_id) in _REASONING_APART
        )

    def needs_memories_in_text(self, agent_id: str) -> bool:
        """Tell whether the message itself is the only way to an agent's model."""
        return (
            self._of(agent_id).ignores_prompt
            and agent_id not in self._matchers
            # Home Assistant's own that ignore the prompt take all text for a command.
            and self._integration(agent_id) is None
        )

    def note_no_match(self, agent_id: str) -> None:
        """Take note that an agent understood nothing with memories in the message."""
        self._matchers.add(agent_id)

    def note_answer(self, agent_id: str, *, read_prompt: bool, reasoned: bool) -> None:
        """Learn from a turn that an agent answered."""
        reached = read_prompt or self.needs_memories_in_text(agent_id)
        if read_prompt:
            self._readers.add(agent_id)
        old = self._of(agent_id)
        new = replace(
            old,
            # One that has read it before may answer some sentences without its model.
            ignores_prompt=agent_id not in self._readers,
            has_answered=True,
            writes_reasoning=old.writes_reasoning or reasoned,
        )
        self._traits[agent_id] = new
        self._unstored |= new != old
        if new.ignores_prompt and not reached:
            self._unreached = agent_id
            name = entity_name(self._hass, agent_id)
            show_issue(self._hass, NO_MEMORIES, {"agent": name})
        elif self._unreached == agent_id:
            self._unreached = None
            clear_issue(self._hass, NO_MEMORIES)

    def store_soon(self) -> None:
        """Store what is new, if anything is."""
        if self._unstored and self._stored:
            self._unstored = False
            self._stored.store.workers.start(self._async_store(self._stored))

    async def _async_store(self, stored: Document[dict[str, Traits]]) -> None:
        agents = [asdict(each) for each in self._traits.values()][-_MAX_AGENTS:]
        with suppress(StorageError):
            await stored.update(lambda data: data.update(agents=agents), lazy=True)

    def _of(self, agent_id: str) -> Traits:
        return self._traits.get(agent_id) or Traits(agent_id)

    def _integration(self, agent_id: str) -> str | None:
        return core_integration_of(get_agent(self._hass, agent_id))
