"""Reads a model's tensors, from a safetensors file or from its copy in 8 bits.

The copy has the same layout, with one more type. Each row of a `Q8` matrix holds a
scale for every 64 of its numbers, and then a byte for each number.
"""

import json
import math
import os
import weakref
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float32]
type Rounded = tuple[NDArray[np.int8], Floats]
"""A matrix's bytes, and what each block of a row was multiplied by to get them."""

ORIGINAL = "model.safetensors"
COMPACT = "model.8bit"
BLOCK = 64
WORDS = "embeddings.word_embeddings.weight"

_FLOATS = {"F32": "<f4", "F16": "<f2"}
_ROUNDED = "Q8"
_NUMBERS_AT_ONCE = 2**18
_LONGEST_HEADER = 2**24


class Weights:
    """A file of tensors. It is read and never mapped, so it takes no memory."""

    def __init__(self, path: Path) -> None:
        self._descriptor = os.open(path, os.O_RDONLY)
        weakref.finalize(self, os.close, self._descriptor)
        self._size = os.fstat(self._descriptor).st_size
        length = int.from_bytes(self._read(0, 8), "little")
        if length > _LONGEST_HEADER:
            raise ValueError(f"{path.name} isn't a safetensors file")
        self._start = 8 + length
        self._header = {
            name.removeprefix("bert."): entry
            for name, entry in json.loads(self._read(8, length)).items()
        }

    def shape(self, name: str) -> tuple[int, ...]:
        """Return a tensor's shape."""
        return tuple(self._header[name]["shape"])

    def tensor(self, name: str, rows: int | None = None) -> Floats:
        """Return a whole tensor, or its first rows."""
        return _floats(self._records(name, slice(rows)))

    def rows(self, name: str, rows: Iterable[int]) -> Floats:
        """Return some rows of a table."""
        offset, layout, count = self._locate(name)
        size, parts = layout.itemsize, []
        for row in rows:
            if not 0 <= row < count:
                raise ValueError("the tokenizer doesn't fit the weights")
            parts.append(self._read(offset + row * size, size))
        return _floats(np.frombuffer(b"".join(parts), layout))

    def rounded(self, name: str, rows: slice, columns: slice) -> Rounded:
        """Return part of a matrix in 8 bits, whichever way it is stored."""
        records = self._records(name, rows)
        if records.dtype.names is None or columns.start % BLOCK:
            return _round(_floats(records)[:, columns])
        blocks = slice(columns.start // BLOCK, math.ceil(columns.stop / BLOCK))
        return records["codes"][:, columns], records["scales"][:, blocks]

    def compact(self) -> tuple[int, Iterator[bytes]]:
        """Return the size of a copy in 8 bits, and its contents in small parts."""
        header: dict[str, dict[str, Any]] = {}
        end = 0
        for name, entry in self._header.items():
            if name.startswith(("embeddings.", "encoder.")) and name.endswith(
                (".weight", ".bias")
            ):
                shape = entry["shape"]
                is_large = len(shape) == 2 and (name == WORDS or "encoder." in name)
                kind = _ROUNDED if is_large else "F32"
                start, end = end, end + shape[0] * _layout(kind, shape).itemsize
                header[name] = entry | {"dtype": kind, "data_offsets": [start, end]}
        text = json.dumps(header).encode()

        def parts() -> Iterator[bytes]:
            yield len(text).to_bytes(8, "little") + text
            for name, entry in header.items():
                count, *width = entry["shape"]
                step = max(1, _NUMBERS_AT_ONCE // math.prod(width))
                for start in range(0, count, step):
                    some = _floats(self._records(name, slice(start, start + step)))
                    yield _stored(some, entry["dtype"])

        return 8 + len(text) + end, parts()

    def _records(self, name: str, rows: slice = slice(None)) -> NDArray[Any]:
        offset, layout, count = self._locate(name)
        start, stop, _ = rows.indices(count)
        size = layout.itemsize
        raw = self._read(offset + start * size, (stop - start) * size)
        return np.frombuffer(raw, layout)

    def _locate(self, name: str) -> tuple[int, np.dtype[Any], int]:
        """Return where a tensor starts, the type of its rows, and their count."""
        entry = self._header[name]
        layout, count = _layout(entry["dtype"], entry["shape"]), entry["shape"][0]
        offset = self._start + entry["data_offsets"][0]
        if offset + count * layout.itemsize > self._size:
            raise ValueError("the weights file is cut short")
        return offset, layout, count

    def _read(self, offset: int, size: int) -> bytes:
        if len(raw := os.pread(self._descriptor, size, offset)) < size:
            raise ValueError("the weights file is cut short")
        return raw


def _layout(kind: str, shape: list[int]) -> np.dtype[Any]:
    if kind == _ROUNDED:
        blocks = math.ceil(shape[1] / BLOCK)
        return np.dtype([("scales", "<f4", (blocks,)), ("codes", "i1", (shape[1],))])
    if kind not in _FLOATS:
        raise ValueError(f"weights of type {kind} aren't supported")
    return np.dtype((_FLOATS[kind], tuple(shape[1:])))


def _floats(records: NDArray[Any]) -> Floats:
    if records.dtype.names is None:
        return records.astype(np.float32, copy=False)
    codes = records["codes"]
    with np.errstate(all="ignore"):
        return np.asarray(codes / _spread(records["scales"], codes.shape[1]))


def _stored(numbers: Floats, kind: str) -> bytes:
    if kind != _ROUNDED:
        return numbers.tobytes()
    records = np.empty(len(numbers), _layout(kind, list(numbers.shape)))
    records["codes"], records["scales"] = _round(numbers)
    return records.tobytes()


def _round(matrix: Floats) -> Rounded:
    width = matrix.shape[1]
    peaks = np.maximum.reduceat(np.abs(matrix), np.arange(0, width, BLOCK), axis=1)
    if not np.isfinite(peaks).all():
        raise ValueError("the model's weights are damaged")
    scales = 127 / np.maximum(peaks, np.float32(1e-12))
    return np.rint(matrix * _spread(scales, width)).astype(np.int8), scales


def _spread(scales: Floats, width: int) -> Floats:
    return scales.repeat(BLOCK, axis=1)[:, :width]
