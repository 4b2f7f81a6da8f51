"""WebSocket commands for proposals and the audit trail."""

from .command import Command

COMMANDS: tuple[Command, ...] = ()
