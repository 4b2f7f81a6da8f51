"""The Repairs flows of the weekly compile."""

from .flow import Flows

FLOWS: Flows = {}
