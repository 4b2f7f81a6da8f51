"""Sentences whose secret stands between angle brackets."""


def parts(said):
    """Return what stands before the secret, the secret, and what follows it."""
    before, _, rest = said.partition("<")
    value, _, after = rest.partition(">")
    return before, value, after
