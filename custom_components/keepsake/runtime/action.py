"""The form of an action."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import probatio
from homeassistant.core import Context

from ..assistant.turn import Turn
from ..home.people import Speaker
from ..language.words import Words


class Access(Enum):
    """Who may call an action."""

    ANYONE = auto()
    ADMIN_OR_NO_USER = auto()
    ADMIN = auto()

    def allows(self, caller: Speaker, context: Context) -> bool:
        """Tell whether a caller may."""
        if self is Access.ADMIN_OR_NO_USER and context.user_id is None:
            return True
        return self is Access.ANYONE or caller.is_admin


@dataclass(frozen=True, slots=True)
class ActionCall:
    """A call that is valid and allowed."""

    data: dict[str, Any]
    caller: Speaker
    context: Context
    turn: Turn | None
    """The turn during which it was made, by a model's script."""
    words: Words


@dataclass(frozen=True, slots=True)
class Action[T]:
    """An action. `run` fails by raising KeepsakeError or HomeAssistantError."""

    name: str
    schema: probatio.Schema
    run: Callable[[T, ActionCall], Awaitable[dict[str, Any]]]
    access: Access = Access.ANYONE
