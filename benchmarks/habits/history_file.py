"""Reads a `time,entity_id,state` file into days."""

import codecs
import csv
from collections.abc import Iterable, Iterator
from datetime import datetime, tzinfo
from pathlib import Path

from custom_components.keepsake.features.habits.core.activity import (
    ActivityDay,
    DayBuilder,
)

from .household import Row

COLUMNS = ("time", "entity_id", "state")
# Home Assistant's own history download calls the time `last_changed`.
ALIASES = {"last_changed": "time", "timestamp": "time"}


class BadFileError(ValueError):
    """The file can't be read; the message says where and why."""


def read_rows(path: Path, zone: tzinfo | None = None) -> list[Row]:
    """Return the rows on the wall clock, oldest first."""
    rows = sorted(_rows(path, zone), key=lambda row: row[0])
    if not rows:
        raise BadFileError(f"{path}: no rows under a header of {','.join(COLUMNS)}")
    return rows


def fold(rows: list[Row]) -> list[ActivityDay]:
    """Make the compact record. A state that is a number is a sensor's reading."""
    tally = DayBuilder()
    for when, entity_id, state in rows:
        try:
            tally.reading(when, entity_id, float(state.replace(",", ".")))
        except ValueError:
            tally.change(when, entity_id, state)
    return list(tally.days(rows[0][0].date(), rows[-1][0].date()))


def _rows(path: Path, zone: tzinfo | None) -> Iterator[Row]:
    with path.open("rb") as file:
        wide = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    encoding = "utf-16" if wide else "utf-8-sig"
    with path.open(encoding=encoding, errors="replace") as file:
        lines = enumerate(file, 1)
        delimiter, columns = _header(line for _, line in lines)
        for number, line in lines:
            try:
                cells = next(csv.reader([line], delimiter=delimiter), [])
                if not "".join(cells).strip():
                    continue
                time, entity_id, state = (cells[column].strip() for column in columns)
                when = datetime.fromisoformat(time)
            except (IndexError, ValueError, csv.Error) as err:
                raise BadFileError(
                    f"{path}, line {number}: expected a time like 2026-01-31 22:00:00, "
                    f"an entity and a state, not {line.strip()[:80]!r}"
                ) from err
            if zone and when.tzinfo:
                when = when.astimezone(zone)
            yield when.replace(tzinfo=None), entity_id, state.lower()


def _header(lines: Iterable[str]) -> tuple[str, list[int]]:
    for line in lines:
        for delimiter in ",;\t|":
            cells = [cell.strip(' "\n').lower() for cell in line.split(delimiter)]
            names = [ALIASES.get(cell, cell.replace(" ", "_")) for cell in cells]
            if set(COLUMNS) <= set(names):
                return delimiter, [names.index(column) for column in COLUMNS]
    return ",", []
