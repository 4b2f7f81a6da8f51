"""The options, as frozen dataclasses: one for each section of the form."""

from collections.abc import Mapping
from dataclasses import fields
from datetime import time
from typing import Any, ClassVar, Protocol


class Settings(Protocol):
    """A dataclass in which every field has a default."""

    SECTION: ClassVar[str]
    __dataclass_fields__: ClassVar[dict[str, Any]]


def read_settings[T: Settings](kind: type[T], options: Mapping[str, Any]) -> T:
    """Read one section. Each value takes the type of its field's default."""
    stored = options.get(kind.SECTION) or {}
    return kind(
        **{
            field.name: _like(field.default, stored[field.name])
            for field in fields(kind)
            if stored.get(field.name) is not None
        }
    )


def _like(default: object, value: Any) -> Any:
    if isinstance(default, time):
        return time.fromisoformat(value)
    if isinstance(default, int | float | tuple):
        return type(default)(value)
    return value
