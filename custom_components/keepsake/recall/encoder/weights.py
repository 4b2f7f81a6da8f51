"""Reads a safetensors file without loading it."""

import json
import math
import mmap
import os
import weakref
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float32]

_TYPES: dict[str, np.dtype[np.floating]] = {
    "F32": np.dtype("<f4"),
    "F16": np.dtype("<f2"),
}


class Weights:
    """A model's tensors, mapped so that the system can drop them when short of RAM."""

    def __init__(self, path: Path) -> None:
        self._descriptor = os.open(path, os.O_RDONLY)
        weakref.finalize(self, os.close, self._descriptor)
        self._map = mmap.mmap(self._descriptor, 0, access=mmap.ACCESS_READ)
        self._start = 8 + int.from_bytes(self._map[:8], "little")
        if self._start > len(self._map):
            raise ValueError(f"{path.name} isn't a safetensors file")
        self._header = {
            name.removeprefix("bert."): entry
            for name, entry in json.loads(self._map[8 : self._start]).items()
        }

    def tensor(self, name: str) -> Floats:
        """Return a whole tensor."""
        offset, dtype, shape = self._locate(name)
        values = np.frombuffer(self._map, dtype, math.prod(shape), offset)
        return np.require(values.reshape(shape), np.float32, "A")

    def rows(self, name: str, rows: Iterable[int]) -> Floats:
        """Return some rows of a table.

        They are read, because touching the map brings in their neighbours too, and
        in time the whole vocabulary: 384 MB of the multilingual model.
        """
        offset, dtype, (_, width) = self._locate(name)
        size = width * dtype.itemsize
        raw = b"".join(
            os.pread(self._descriptor, size, offset + row * size) for row in rows
        )
        return np.frombuffer(raw, dtype).reshape(-1, width).astype(np.float32)

    def _locate(self, name: str) -> tuple[int, np.dtype[np.floating], list[int]]:
        entry = self._header[name]
        if entry["dtype"] not in _TYPES:
            raise ValueError(f"weights of type {entry['dtype']} aren't supported")
        start, end = entry["data_offsets"]
        if self._start + end > len(self._map):
            raise ValueError("the weights file is cut short")
        return self._start + start, _TYPES[entry["dtype"]], entry["shape"]
