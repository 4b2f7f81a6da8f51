"""Buttons under a message, and a press of one, on any channel."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from ..home.people import Speaker
from ..language.rewording import reworded
from ..language.words import Words

MAX_BUTTON_DATA = 64
_PREFIX = "ks"


@dataclass(frozen=True, slots=True)
class Button:
    """A button under a message. Pressing it calls the handler named `topic`."""

    label: str
    topic: str
    value: str
    needs_unlock: bool = False
    """It can't be pressed on a phone's lock screen."""

    def __post_init__(self) -> None:
        if len(self.data.encode()) > MAX_BUTTON_DATA:
            raise ValueError("Telegram allows a button 64 bytes of data")

    @property
    def data(self) -> str:
        """What the channel hands back."""
        return f"{_PREFIX}:{self.topic}:{self.value}"


def labelled_in(words: Words, buttons: Sequence[Button]) -> list[Button]:
    """Return buttons with their labels in a language, where those are rewordable."""
    return [replace(each, label=reworded(each.label, words)) for each in buttons]


@dataclass(frozen=True, slots=True)
class Press:
    """Someone pressed a button. The channel has checked that they really did."""

    value: str
    speaker: Speaker
    account: int | None = None
    """On Telegram, which tells apart the members of a group who aren't linked."""


@dataclass(frozen=True, slots=True)
class Pressed:
    """What came of a press. What is `Rewordable` is shown in the reader's language."""

    text: str
    settled: bool = True
    """The text takes the place of the buttons. Otherwise they go on working."""
    buttons: Sequence[Button] = ()


type PressHandler = Callable[[Press], Awaitable[Pressed]]


class Buttons:
    """Routes each press to the handler of its topic."""

    def __init__(self) -> None:
        self.handlers: dict[str, PressHandler] = {}

    def knows(self, data: str) -> bool:
        """Tell one of our buttons from those of the household's automations."""
        prefix, _, rest = data.partition(":")
        return prefix == _PREFIX and rest.partition(":")[0] in self.handlers

    async def async_press(
        self, data: str, speaker: Speaker, account: int | None = None
    ) -> Pressed:
        """Act on a known button."""
        topic, _, value = data.partition(":")[2].partition(":")
        return await self.handlers[topic](Press(value, speaker, account))
