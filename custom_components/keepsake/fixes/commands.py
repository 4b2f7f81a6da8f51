"""The Repairs flows of learned commands."""

from .flow import Flows

FLOWS: Flows = {}
