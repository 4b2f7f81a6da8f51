"""A file of automations, changed one entry at a time. All of it blocks.

Entries are cut out of the text and spliced into it, so that whatever a person wrote
elsewhere in the file stays as it is, down to the comments.
"""

import textwrap
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from ...approvals.refusal import refuse
from ...storage import disk
from .parsing import explain_yaml_error, write_yaml

MAX_FILE_BYTES = 2 * 2**20


class _KeepingTags(yaml.SafeLoader):
    """Reads `!secret name` as just those words, so no secret is ever looked up."""


_KeepingTags.add_multi_constructor("!", lambda _, tag, node: f"!{tag} {node.value}")


@dataclass(frozen=True, slots=True)
class FileEntry:
    """One automation, and where it stands in its file."""

    path: Path
    config: Any
    text: str
    offset: int

    @property
    def id(self) -> str | None:
        """Its id. An entry without one is left alone."""
        found = self.config.get("id") if isinstance(self.config, dict) else None
        return None if found is None else str(found)


def as_entry_text(config: dict[str, Any]) -> str:
    """Write an automation as an item of the file's list."""
    return write_yaml([config])


def read_entries(path: Path) -> list[FileEntry]:
    """Return a file's automations. A file that isn't there has none."""
    return list(_entries_in(path, _read(path)))


@lru_cache(maxsize=2)
def _entries_in(path: Path, text: str) -> list[FileEntry]:
    """Parse a text once: every request reads the file several times."""
    return _Listing(path, text).entries


def replace_entry(
    path: Path, automation_id: str, text: str | None, offset: int | None = None
) -> None:
    """Write one entry's new text, or remove it. A new one goes at `offset`, or last."""
    signature = disk.signature(path)
    listing = _Listing(path, _read(path))
    changed = listing.spliced(automation_id, text, offset)
    # A splice goes wrong when, say, another entry uses an anchor from this one.
    expected = [e.config for e in listing.entries if e.id != automation_id]
    after = _Listing(path, changed, trouble="file_entangled").entries
    ours = [entry for entry in after if entry.id == automation_id]
    if [e.config for e in after if e not in ours] != expected or len(ours) != bool(
        text
    ):
        raise refuse("file_entangled", file=path.name)
    if len(changed.encode()) > MAX_FILE_BYTES:
        raise refuse("file_too_large", file=path.name)
    try:
        written = disk.write_atomically(
            path,
            changed.encode(),
            still_wanted=lambda: disk.signature(path) == signature,
        )
    except OSError as err:
        raise refuse("file_unwritable", file=path.name, detail=err.strerror) from err
    if not written:
        raise refuse("changed_since")


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise refuse("file_too_large", file=path.name)
        return path.read_bytes().decode()
    except FileNotFoundError, NotADirectoryError:
        return ""
    except (OSError, UnicodeDecodeError) as err:
        raise refuse("file_broken", file=path.name, detail=err) from err


class _Listing:
    """The text of a file, with the place of each item of its list."""

    def __init__(self, path: Path, text: str, trouble: str = "file_broken") -> None:
        self._newline = "\r\n" if "\r\n" in text else "\n"
        try:
            configs = yaml.load(text, _KeepingTags)
            if configs not in (None, {}) and not isinstance(configs, list):
                raise refuse("file_not_a_list", file=path.name)
            self._text = self._in_block_style(text)
            tokens = list(yaml.scan(self._text, yaml.SafeLoader))
        except (yaml.YAMLError, ValueError, RecursionError) as err:
            detail = explain_yaml_error(err)
            raise refuse(trouble, file=path.name, detail=detail) from err
        dashes = [t.start_mark for t in tokens if isinstance(t, yaml.BlockEntryToken)]
        self._indent = dashes[0].column if dashes else 0
        ends = (yaml.DocumentEndToken, yaml.StreamEndToken)
        self._end = next(t.start_mark.index for t in tokens if isinstance(t, ends))
        starts = [d.index - d.column for d in dashes if d.column == self._indent]
        if len(starts) != len(configs or ()):
            raise refuse("file_not_a_list", file=path.name)
        self.entries = [
            FileEntry(path, config, self._own_lines(start, end), start)
            for config, (start, end) in zip(
                configs or (), pairwise([*starts, self._end]), strict=True
            )
        ]

    def spliced(self, automation_id: str, new: str | None, offset: int | None) -> str:
        text = self._text
        if old := next((e for e in self.entries if e.id == automation_id), None):
            start, end = old.offset, old.offset + len(old.text)
        else:
            start = end = (
                offset if offset is not None and self._is_gap(offset) else self._end
            )
        if new is None:
            return text[:start] + text[end:]
        if len(new) - len(new.lstrip(" ")) != self._indent and self.entries:
            new = textwrap.indent(textwrap.dedent(new), " " * self._indent)
        lines = new.replace("\r\n", "\n").replace("\n", self._newline)
        return text[:start] + lines + text[end:]

    def _is_gap(self, offset: int) -> bool:
        return (
            offset <= self._end
            and self._text[:offset][-1:] in ("", "\n", "\ufeff")
            and not any(
                e.offset < offset < e.offset + len(e.text) for e in self.entries
            )
        )

    def _own_lines(self, start: int, end: int) -> str:
        """Leave out the blank lines and comments that lead up to the next entry."""
        lines = self._text[start:end].splitlines(keepends=True)
        while not lines[-1].strip() or "#" in lines[-1][: self._indent + 1]:
            lines.pop()
        return "".join(lines)

    def _in_block_style(self, text: str) -> str:
        """Turn `[]`, or a list written as JSON, into lines that start with a dash."""
        root = yaml.compose(text, yaml.SafeLoader)
        if root is not None and getattr(root, "flow_style", True):
            items = root.value if isinstance(root, yaml.SequenceNode) else []
            sources = (text[i.start_mark.index : i.end_mark.index] for i in items)
            block = "".join(
                f"- {textwrap.indent(source, '  ').lstrip()}{self._newline}"
                for source in sources
            )
            head, tail = text[: root.start_mark.index], text[root.end_mark.index :]
            text = self._whole_lines(head.rstrip(" ")) + block + tail.lstrip()
        return self._whole_lines(text)

    def _whole_lines(self, text: str) -> str:
        return text if text[-1:] in ("", "\n", "\ufeff") else text + self._newline
