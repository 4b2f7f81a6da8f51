"""How many secrets are missed, and how many harmless sentences are taken for one."""
