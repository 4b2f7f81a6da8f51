"""A description as a tree, and as text whose nesting needs no leading spaces.

Only the text is stored, since an approval's digest covers it. The panel's tree is read
back from it, so the two can't differ.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

# Phones and web pages drop leading spaces, and Telegram's font makes them too narrow.
_RULE = "│ "
_BULLET = "• "
_LINE = re.compile(rf"((?:{_RULE}|  )*)({_BULLET})?(.*)")


@dataclass(frozen=True, slots=True)
class OutlineNode:
    """One line of a description, and those that belong under it."""

    text: str
    children: list[OutlineNode] = field(default_factory=list)


def write_outline(nodes: Iterable[OutlineNode]) -> str:
    """Write a tree as text. No node's text may hold a line break."""
    return "\n".join(
        line for node in nodes for line in (node.text, *_bulleted(node.children, ""))
    )


def read_outline(text: str) -> list[OutlineNode]:
    """Read the tree of a text that is nested with rules or with spaces."""
    top: list[OutlineNode] = []
    parents = [(-1, top)]
    for rules, bullet, words in _LINE.findall(text):
        if not words.strip():
            continue
        depth = len(rules) + bool(bullet)
        while parents[-1][0] >= depth:
            parents.pop()
        node = OutlineNode(words)
        parents[-1][1].append(node)
        parents.append((depth, node.children))
    return top


def with_rules(text: str) -> str:
    """Mark the nesting of a text that was stored with leading spaces."""
    return re.sub(r"(?m)^(?:  )+", lambda spaces: spaces[0].replace("  ", _RULE), text)


def _bulleted(nodes: Iterable[OutlineNode], rules: str) -> Iterator[str]:
    for node in nodes:
        yield rules + _BULLET + node.text
        yield from _bulleted(node.children, rules + _RULE)
