"""The ways in which a request or a file goes wrong."""

from dataclasses import dataclass
from enum import StrEnum


class KeepsakeError(Exception):
    """An error with a translation key, so that any floor can raise one."""

    def __init__(self, key: str, /, **placeholders: object) -> None:
        super().__init__(key, placeholders)
        self.key = key
        self.placeholders = {name: str(item) for name, item in placeholders.items()}


class RefusedError(KeepsakeError):
    """The request is at fault, and nothing was changed."""


class StorageError(KeepsakeError):
    """The request was fine, but could not be stored."""


class ShapeError(ValueError):
    """A value in a file is not what belongs there.

    `cause` is a key under `files.causes` in the language files.
    """

    def __init__(self, path: tuple[str | int, ...], cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    @property
    def field(self) -> str:
        """The place as a person would write it: `entities[2].above`."""
        steps = (f"[{s}]" if isinstance(s, int) else f".{s}" for s in self.path)
        return "".join(steps).removeprefix(".")


class UnreadableError(ValueError):
    """A file is not JSON, even by generous standards."""

    def __init__(self, line: int, cause: str, detail: str = "") -> None:
        super().__init__(line, cause, detail)
        self.line = line
        self.cause = cause
        self.detail = detail


class Trouble(StrEnum):
    """What can be wrong with a file."""

    BROKEN = "broken_file"
    NEWER = "newer_file"
    UNWRITABLE = "unwritable_file"
    OVERWRITTEN = "overwritten_file"
    MISSING = "missing_folder"


@dataclass(frozen=True, slots=True)
class FileProblem:
    """Something about a file that only a person can mend."""

    name: str
    trouble: Trouble
    cause: str
    detail: str = ""
    line: int = 1
    count: int = 0
    """How many records it concerns."""
