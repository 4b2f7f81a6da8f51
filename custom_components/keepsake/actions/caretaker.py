"""The actions of the caretaker."""

from .action import Action

ACTIONS: tuple[Action, ...] = ()
