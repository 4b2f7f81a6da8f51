"""The gate: proposals, the decisions on them, and their audit trail."""
