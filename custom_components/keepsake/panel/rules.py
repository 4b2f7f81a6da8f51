"""WebSocket commands for learned rules."""

from .command import Command

COMMANDS: tuple[Command, ...] = ()
