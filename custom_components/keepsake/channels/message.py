"""A message, as a part of Keepsake hands it in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from ..const import NAME
from .buttons import Button


@dataclass(frozen=True, slots=True)
class Message:
    """Plain text for the household, or for one person.

    Its text, title and labels go to each target in the language that is
    read there, as far as they are `Rewordable`.
    """

    text: str
    title: str = NAME
    person: str | None = None
    """Whose private content it holds. It then only goes where they alone read it."""
    buttons: Sequence[Button] = ()
    link: str | None = None
    """A path within Home Assistant, which a notification or a push opens."""
    thread_id: int | None = None
    expires: datetime | None = None
    """When it is no longer worth sending. By default, in six hours."""
    urgent: bool = False
    timely: bool = False
    """A phone is to show it at once, but with no alarm's sound even if `urgent`."""
    sources: Sequence[str] | None = ()
    """The memories and turns that it was made from, or None if that isn't known."""
    notification: str | None = None
    """What a notification says in its place, if not every user may read the text."""
    key: str | None = None
    """A message with a key that was sent before is dropped, also after a restart."""
    still_true: Callable[[], bool] | None = None
    """Asked before each attempt. Such a message doesn't outlast a restart."""
    is_reply: bool = False
    """It answers something that was just said or pressed."""
    quotable: str | None = None
    """What a model may be shown of it later, if not its text."""
