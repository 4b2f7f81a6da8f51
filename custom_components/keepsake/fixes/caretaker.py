"""The Repairs flows of the caretaker."""

from .flow import Flows

FLOWS: Flows = {}
