"""The fields with which a command is asked for one page of a list."""

from collections.abc import Mapping, Sequence
from typing import Any

import probatio

LIMIT = {
    probatio.Optional("limit", default=50): probatio.All(int, probatio.Range(1, 200))
}
PAGE = {
    **LIMIT,
    probatio.Optional("offset", default=0): probatio.All(int, probatio.Range(0)),
}


def page_of[T](items: Sequence[T], data: Mapping[str, Any]) -> Sequence[T]:
    """Return the page that a request with the `PAGE` fields asks for."""
    return items[data["offset"] : data["offset"] + data["limit"]]
