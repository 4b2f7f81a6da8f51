"""How the assistant answers and learns."""

from dataclasses import dataclass
from typing import ClassVar

LEAST_PROMPT_TOKENS = 400


@dataclass(frozen=True, slots=True)
class AssistantSettings:
    """A turn, and what follows it."""

    SECTION: ClassVar[str] = "assistant"

    prompt_tokens: int = 8000
    """Enough for 250 facts in any language. Fewer facts cost fewer tokens."""
    fallback_agent: str | None = None
    reply_timeout: int = 180
    learn_from_talk: bool = True
    learn_after: int = 120
    """Seconds of silence after which a conversation is learned from."""
    telegram_chat: bool = True
    telegram_chats: tuple[str, ...] = ()
    """Notify entities to answer in, besides those that messages are sent to."""
