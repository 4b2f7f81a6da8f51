"""What a part of Keepsake has to say in a briefing."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date

from ..language.words import Words
from ..memory.audience import Audience

MAX_NOTES = 12
"""No more lines of a section are used."""


@dataclass(frozen=True, slots=True)
class BriefingSection:
    """One topic of a briefing, with its most important line first."""

    heading: str
    lines: Sequence[str]
    rank: int = 50
    """Lower ranks come first."""
    verbatim: bool = False
    """Goes out as it is beside the model's text, where it can't be left out or bent."""
    sent: Callable[[], Awaitable[None]] | None = None
    """Called once the briefing is on its way, for things that are said once."""
    sources: Sequence[str] = ()
    """The memories and turns that its lines were made from."""
    for_all_users: Sequence[str] | None = None
    """The lines of a verbatim section in a notification, if its own aren't for all."""
    is_news: bool = True
    """With no news at all, a scheduled briefing is one line."""
    always: bool = False
    """Its lines are whole sentences, which even that one line includes."""


type BriefingSource = Callable[
    [date, Audience, Words], Awaitable[Sequence[BriefingSection]]
]
