"""The memories' vectors: a byte for each dimension, cached in one file."""

import hashlib
import json
import logging
import math
import os
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .catalog import NO_VECTOR
from .encoder.weights import Floats
from .pages import zeros

_LOGGER = logging.getLogger(__name__)

_FORMAT = 1
_HEADER_SIZE = 256
_LEAST_SPREAD = 0.01
_SLOTS_AT_ONCE = 8192


@dataclass(frozen=True, slots=True)
class Chance:
    """How alike a model finds unrelated texts. It puts all models on one scale."""

    mean: float
    spread: float
    width: int

    @classmethod
    def measure(cls, unrelated: Floats) -> Self:
        """Take it from the vectors of sentences that have nothing in common."""
        vectors = unit(unrelated)
        cosines = (vectors @ vectors.T)[np.triu_indices(len(vectors), 1)]
        spread = max(float(cosines.std()), _LEAST_SPREAD)
        return cls(float(cosines.mean()), spread, vectors.shape[1])


def unit(vectors: Floats) -> Floats:
    """Scale vectors to length one."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), np.float32)


def fingerprint(*parts: str) -> int:
    """Return a number that changes when any of the parts does. It is never 0."""
    raw = "\0".join(parts).encode(errors="surrogatepass")
    return int.from_bytes(hashlib.blake2b(raw, digest_size=8).digest()) | 1


class VectorCache:
    """Vectors in numbered slots. Each slot has a checksum, so damage stays local.

    A disk that is full or read-only costs only the next restart some time.
    """

    def __init__(self, path: Path, model: str, chance: Chance) -> None:
        self.chance = chance
        self._path = path
        self._header = _header(model, chance)
        layout = np.dtype(
            [
                ("key", "<u8"),
                ("scale", "<f4"),
                ("codes", "i1", (chance.width,)),
                ("crc", "<u4"),
            ]
        )
        self._records = np.zeros(0, layout)
        self._signs = _signs(self._records["codes"])
        self._free: list[int] = []

    @classmethod
    def open(cls, path: Path, model: str) -> Self | None:
        """Read the cache, if there is a sound one for this model."""
        try:
            with path.open("rb") as file:
                header = file.read(_HEADER_SIZE)
                chance = Chance(*json.loads(header)["chance"])
                if header == _header(model, chance):
                    cache = cls(path, model, chance)
                    cache._read(file)
                    return cache
        except OSError, ValueError, LookupError, TypeError:
            _LOGGER.debug("No usable vector cache at %s", path)
        return None

    @classmethod
    def create(cls, path: Path, model: str, chance: Chance) -> Self:
        """Start an empty cache in place of any other."""
        cache = cls(path, model, chance)
        cache._write_all()
        return cache

    def claim(self, keys: Iterable[int]) -> NDArray[np.intp]:
        """Return each key's slot, or `NO_VECTOR`, and erase every other slot."""
        wanted = np.fromiter(keys, np.uint64)
        slots = np.full(len(wanted), NO_VECTOR, np.intp)
        sound = np.flatnonzero(self._records["crc"] == _checksums(self._records))
        if len(sound):
            held = self._records["key"][sound]
            order = held.argsort()
            nearest = order.take(held[order].searchsorted(wanted), mode="clip")
            slots = np.where(held[nearest] == wanted, sound[nearest], NO_VECTOR)
        is_spare = np.ones(len(self._records), bool)
        is_spare[slots[slots != NO_VECTOR]] = False
        self._free = []
        self.erase(np.flatnonzero(is_spare).tolist())
        return slots

    def put(self, keys: Sequence[int], vectors: Floats) -> list[int]:
        """Keep some vectors, and return their slots."""
        if len(self._free) < len(keys):
            self._grow(len(keys))
        slots = [self._free.pop() for _ in keys]
        records = np.zeros(len(keys), self._records.dtype)
        vectors = unit(vectors)
        records["key"] = keys
        records["scale"] = np.maximum(np.abs(vectors).max(axis=1), 1e-12) / 127
        records["codes"] = np.rint(vectors / records["scale"][:, None])
        records["crc"] = _checksums(records)
        self._records[slots] = records
        self._signs[:, slots] = _signs(records["codes"])
        self._write(slots)
        return slots

    def erase(self, slots: Sequence[int]) -> None:
        """Overwrite some slots, on the disk too."""
        used = [slot for slot in slots if self._records[slot].tobytes().strip(b"\0")]
        self._records[used] = np.zeros(1, self._records.dtype)
        self._signs[:, used] = 0
        self._free += reversed(slots)
        if used:
            self._write(used, erasing=True)

    def products(self, query: Floats, slots: NDArray[np.integer]) -> Floats:
        """Multiply a query with the vector in each of some slots."""
        products = np.empty(len(slots), np.float32)
        # In parts that fit the processor's cache once they are floats.
        for start in range(0, len(slots), 128):
            part = slice(start, start + 128)
            records = self._records.take(slots[part])
            codes = records["codes"].astype(np.float32)
            products[part] = records["scale"] * (codes @ query)
        return products

    def differences(self, query: Floats) -> NDArray[np.uint16]:
        """Count the signs in which each slot's vector differs from a query.

        That reads a thirty-second of what comparing floats would.
        """
        # A sign that the query only just has says little.
        sizes = np.abs(query)
        firm = sizes >= np.sort(sizes)[math.ceil(0.3 * (len(sizes) - 1))]
        wanted, heeded = _signs(np.stack([query, firm])).T[..., None]
        counts = np.empty(len(self._records), np.uint16)
        for start in range(0, len(counts), _SLOTS_AT_ONCE):
            part = slice(start, start + _SLOTS_AT_ONCE)
            differing = self._signs[:, part] ^ wanted
            differing &= heeded
            np.bitwise_count(differing).sum(axis=0, dtype=np.uint16, out=counts[part])
        return counts

    def _read(self, file: BufferedReader) -> None:
        stored = os.fstat(file.fileno()).st_size - _HEADER_SIZE
        self._resize(stored // self._records.itemsize)
        file.readinto(self._records.view(np.uint8).data)
        for start in range(0, len(self._records), 256):
            part = slice(start, start + 256)
            self._signs[:, part] = _signs(self._records["codes"][part])

    def _resize(self, count: int) -> None:
        records, signs = self._records, self._signs
        self._records = zeros((count,), records.dtype)
        self._records[: len(records)] = records
        self._signs = zeros((len(signs), count), signs.dtype)
        self._signs[:, : len(records)] = signs

    def _grow(self, least: int) -> None:
        size = len(self._records)
        more = max(least, 64, size // 32)
        self._resize(size + more)
        self._free[:0] = reversed(range(size, size + more))

    def _write(self, slots: Sequence[int], *, erasing: bool = False) -> None:
        try:
            with self._path.open("r+b") as file:
                for slot in slots:
                    file.seek(self._offset(slot))
                    file.write(self._records[slot].tobytes())
        except FileNotFoundError:
            self._write_all()
        except OSError as error:
            _LOGGER.debug("Could not write %s: %s", self._path, error)
            if erasing:
                self._cut(min(slots))

    def _cut(self, slot: int) -> None:
        """End the file before a slot, which takes no room. Failing that, delete it."""
        try:
            os.truncate(self._path, min(self._offset(slot), self._path.stat().st_size))
        except OSError:
            discard(self._path)

    def _offset(self, slot: int) -> int:
        return _HEADER_SIZE + slot * self._records.itemsize

    def _write_all(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("wb") as file:
                file.write(self._header)
                file.write(self._records.view(np.uint8).data)
        except OSError as error:
            _LOGGER.debug("Could not write %s: %s", self._path, error)
            discard(self._path)


def discard(path: Path) -> None:
    """Delete a cache's file."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        _LOGGER.debug("Could not delete %s: %s", path, error)


def _header(model: str, chance: Chance) -> bytes:
    numbers = [chance.mean, chance.spread, chance.width]
    check = fingerprint(model, repr(numbers))
    text = json.dumps({"format": _FORMAT, "chance": numbers, "check": check})
    return text.encode().ljust(_HEADER_SIZE)


def _checksums(records: NDArray[Any]) -> NDArray[np.uint32]:
    raw = records.view(np.uint8).reshape(len(records), records.itemsize)
    return np.fromiter(map(zlib.crc32, raw[:, :-4]), np.uint32, len(records))


def _signs(vectors: NDArray[Any]) -> NDArray[np.uint64]:
    """Pack each vector's signs into a column of 64-bit words."""
    bits = np.packbits(vectors > 0, axis=1)
    if spare := -bits.shape[1] % 8:
        bits = np.pad(bits, ((0, 0), (0, spare)))
    return np.ascontiguousarray(bits.view(np.uint64).T)
