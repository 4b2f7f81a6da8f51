"""The actions of the household's assistant."""

from .action import Action

ACTIONS: tuple[Action, ...] = ()
