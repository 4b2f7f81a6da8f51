"""Proposals, the decisions on them, and their audit trail."""
