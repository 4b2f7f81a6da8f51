"""The Repairs flows of the gate and automations."""

from .flow import Flows

FLOWS: Flows = {}
