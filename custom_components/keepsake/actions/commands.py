"""The actions of learned commands."""

from .action import Action

ACTIONS: tuple[Action, ...] = ()
