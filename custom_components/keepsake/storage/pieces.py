"""Handles large data a piece at a time, so that the event loop can run in between.

A thread is not enough for that. One call into C, be it to parse a day's file or to
free a table, keeps the interpreter's lock until it is done.
"""

import re
from collections.abc import Iterable
from itertools import batched
from typing import Any

import orjson

_ITEMS = 500
_BYTES = 128 * 1024
_BETWEEN = b",\n    "
_HEAD = re.compile(rb'\{\n(?:  "\w+": [^\n\[{]*,\n)*+  "(\w+)": \[\n')
_TAIL = b"\n  ]\n}\n"


def loads(content: bytes) -> Any:
    """Parse JSON: in pieces if it ends in a long list with an item on each line."""
    head = _HEAD.match(content) if len(content) > _BYTES else None
    if not head or not content.endswith(_TAIL):
        return orjson.loads(content)
    start, stop = head.end(), len(content) - len(_TAIL)
    try:
        data = orjson.loads(head[0] + _TAIL)
        items = data[head[1].decode()]
        while (cut := content.find(_BETWEEN + b"{", start + _BYTES, stop)) > 0:
            # The filler makes a comma too many or too few an error, as in the whole.
            items += orjson.loads(b"[%b,0]" % content[start:cut])[:-1]
            start = cut + 1
        items += orjson.loads(b"[%b]" % content[start:stop])
    except orjson.JSONDecodeError:
        # A cut fell inside an item, or there is a mistake, to be told with its line.
        return orjson.loads(content)
    return data


def lines(items: Iterable[Any], between: bytes = _BETWEEN) -> bytes:
    """Write the items of a list, without its brackets."""
    return between.join(
        between.join(map(orjson.dumps, some))
        for some in batched(items, _ITEMS, strict=False)
    )


def dump(data: dict[str, Any], *, terse: bool = False) -> bytes:
    """Write JSON for people to read and diff. If terse, a list's item takes a line."""
    if not terse:
        return orjson.dumps(data, option=orjson.OPT_INDENT_2) + b"\n"

    def value(item: Any) -> bytes:
        if isinstance(item, list) and item:
            return b"[\n    %b\n  ]" % lines(item)
        return orjson.dumps(item)

    rows = (b"  " + orjson.dumps(key) + b": " + value(v) for key, v in data.items())
    return b"{\n" + b",\n".join(rows) + b"\n}\n"


def clone[T](value: T) -> T:
    """Copy JSON, many times faster than deepcopy."""
    copy: T = orjson.loads(orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS))
    return copy


def clone_file(data: dict[str, Any]) -> dict[str, Any]:
    """Copy a file's JSON, whose lists may be long."""
    lists = {k: v for k, v in data.items() if type(k) is str and isinstance(v, list)}
    copy: dict[str, Any] = clone(data | {key: [] for key in lists})
    for key, items in lists.items():
        for some in batched(items, _ITEMS, strict=False):
            copy[key] += clone(some)
    return copy


def drain(*tables: dict[Any, Any]) -> None:
    """Empty some tables."""
    for table in tables:
        while table:
            table.popitem()
