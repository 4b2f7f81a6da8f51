"""The actions of the gate and automations."""

from .action import Action

ACTIONS: tuple[Action, ...] = ()
