"""The Repairs flows of the household's assistant."""

from .flow import Flows

FLOWS: Flows = {}
