"""Automations that anyone may ask for, and that an admin approves."""

from ...runtime.feature import Feature
from .actions import ACTIONS
from .include_flow import FLOWS
from .setup import Automations, async_setup

FEATURE = Feature(parts=Automations, setup=async_setup, actions=ACTIONS, repairs=FLOWS)
