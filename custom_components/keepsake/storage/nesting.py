"""Measures how deep JSON goes without recursion, before a parser recurses into it.

A thread's stack is small under musl, and running out of it ends the process.
"""

import re

_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)


def nests_deeper(text: str, limit: int) -> bool:
    """Tell whether a JSON parser would go more than `limit` levels into a text."""
    depth = 0
    for found in _BRACKET.finditer(text):
        depth += bool(found[1]) - bool(found[2])
        if depth > limit:
            return True
    return False
