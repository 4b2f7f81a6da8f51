"""The copy of a downloaded model in 8 bits, which takes the original's place."""

import asyncio
import hashlib
import logging
import os
import shutil
from contextlib import suppress
from pathlib import Path

import aiofiles

from ...recall.encoder.weights import COMPACT, ORIGINAL, Weights

_LOGGER = logging.getLogger(__name__)

_CHUNK = 2**20


class CompactCopy:
    """It ends in a SHA-256 of the original's checksum and of its own contents."""

    def __init__(self, folder: Path, original_checksum: str) -> None:
        self._path, self._part = folder / COMPACT, folder / f"{COMPACT}.part"
        self._original = folder / ORIGINAL
        self._seed = original_checksum.encode()

    def verify(self) -> bool:
        """Keep only this copy if it is sound, or else delete it. Reads the disk."""
        if self._is_sound():
            self._drop_original()
            return True
        self._path.unlink(missing_ok=True)
        return False

    async def async_make(self, spare_disk: int) -> bool:
        """Convert the original, a megabyte at a time. Tell whether that was done.

        The original goes last, so a crash or a full disk leaves a model that works.
        """
        if not await asyncio.to_thread(self._original.exists):
            return False
        try:
            # A new file, since a cancelled attempt may still be writing to its own.
            await asyncio.to_thread(self._part.unlink, missing_ok=True)
            weights = await asyncio.to_thread(Weights, self._original)
            size, parts = weights.compact()
            disk = await asyncio.to_thread(shutil.disk_usage, self._part.parent)
            if disk.free < size + spare_disk:
                return False
            digest = hashlib.sha256(self._seed)
            async with aiofiles.open(self._part, "xb") as file:
                while part := await asyncio.to_thread(lambda: next(parts, b"")):
                    digest.update(part)
                    await file.write(part)
                await file.write(digest.digest())
            await asyncio.to_thread(_flush, self._part)
            await asyncio.to_thread(self._part.replace, self._path)
        except OSError as error:
            _LOGGER.debug("Could not write %s: %s", self._part, error)
            with suppress(OSError):
                await asyncio.to_thread(self._part.unlink, missing_ok=True)
            return False
        return await asyncio.to_thread(self.verify)

    def _is_sound(self) -> bool:
        if not self._path.is_file():
            return False
        digest = hashlib.sha256(self._seed)
        left = self._path.stat().st_size - digest.digest_size
        with self._path.open("rb") as file:
            while left > 0 and (chunk := file.read(min(left, _CHUNK))):
                digest.update(chunk)
                left -= len(chunk)
            return file.read() == digest.digest()

    def _drop_original(self) -> None:
        # Some network file systems can't flush a folder.
        with suppress(OSError):
            _flush(self._path.parent)
        self._original.unlink(missing_ok=True)
        self._original.with_name(f"{ORIGINAL}.part").unlink(missing_ok=True)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
