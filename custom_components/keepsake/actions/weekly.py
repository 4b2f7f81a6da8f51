"""The actions of the weekly compile."""

from .action import Action

ACTIONS: tuple[Action, ...] = ()
