"""Fetches the default models: one revision of each, checked byte for byte."""

import asyncio
import errno
import hashlib
import os
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

import aiofiles
import aiohttp
from yarl import URL

from ...recall.encoder.weights import COMPACT, ORIGINAL
from .compact_copy import CompactCopy
from .server import describe
from .trouble import SearchPart, TroubleError

_TIMEOUT = aiohttp.ClientTimeout(total=None, sock_connect=30, sock_read=120)
_CHUNK = 2**20
_REDIRECTS = {301, 302, 303, 307, 308}
_MOST_REDIRECTS = 10
# Home Assistant needs room too.
_SPARE_DISK = 200 * 2**20


@dataclass(frozen=True, slots=True)
class Release:
    """One revision of a model on the Hugging Face hub."""

    repository: str
    revision: str
    files: Mapping[str, tuple[int, str]]
    """Each file's size and SHA-256."""

    @property
    def name(self) -> str:
        """The model's name, without its publisher."""
        return self.repository.rpartition("/")[2]


class Download:
    """Brings a folder up to a release, going on from wherever it last stopped.

    If `compact`, a copy in 8 bits takes the place of the weights.
    """

    def __init__(
        self,
        session: aiohttp.ClientSession,
        hub: str,
        release: Release,
        folder: Path,
        *,
        compact: bool,
    ) -> None:
        self._session, self._files, self._folder = session, release.files, folder
        self._url = f"{hub.rstrip('/')}/{release.repository}/resolve/{release.revision}"
        _, checksum = release.files[ORIGINAL]
        self._copy = CompactCopy(folder, checksum) if compact else None
        self.revision = release.revision
        self.size = sum(size for size, _ in release.files.values())
        self.done = 0

    async def async_complete(self) -> None:
        """Fetch whatever is missing or damaged."""
        try:
            missing = await asyncio.to_thread(self._missing)
            self.done = self.size - sum(self._files[name][0] for name in missing)
            for name in missing:
                await self._async_fetch(name)
            if missing:
                await asyncio.to_thread(self._seal)
            if self._copy and await self._copy.async_make(_SPARE_DISK):
                await asyncio.to_thread(self._seal)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            raise TroubleError(SearchPart.DOWNLOAD, describe(error)) from error

    def distrust(self) -> None:
        """Have the next attempt check every byte again. Blocks on the disk."""
        (self._folder / "verified").unlink(missing_ok=True)

    async def _async_fetch(self, name: str) -> None:
        size, _ = self._files[name]
        part, before = self._folder / f"{name}.part", self.done
        have = await asyncio.to_thread(_make_room, part, size)
        self.done += have
        if have < size:
            headers = {"Accept-Encoding": "identity"}
            if have:
                headers["Range"] = f"bytes={have}-"
            async with await self._async_open(name, headers) as response:
                response.raise_for_status()
                resumed = response.status == HTTPStatus.PARTIAL_CONTENT
                self.done = before + have * resumed
                async with aiofiles.open(part, "ab" if resumed else "wb") as file:
                    async for chunk in response.content.iter_chunked(_CHUNK):
                        await file.write(chunk)
                        self.done += len(chunk)
                        if self.done > before + size:
                            break
        if not await asyncio.to_thread(self._accept, part, name):
            self.done = before
            raise TroubleError(SearchPart.DOWNLOAD, f"{name} has the wrong checksum")

    async def _async_open(
        self, name: str, headers: Mapping[str, str]
    ) -> aiohttp.ClientResponse:
        """Follow redirects to the letter: aiohttp would re-encode a signed address."""
        url = URL(f"{self._url}/{name}")
        for _ in range(_MOST_REDIRECTS):
            response = await self._session.get(
                url, headers=headers, timeout=_TIMEOUT, allow_redirects=False
            )
            if response.status not in _REDIRECTS or "Location" not in response.headers:
                return response
            response.release()
            url = url.join(URL(response.headers["Location"], encoded=True))
        raise TroubleError(SearchPart.DOWNLOAD, "too many redirects")

    def _accept(self, part: Path, name: str) -> bool:
        if not self._is_sound(part, name):
            part.unlink()
            return False
        # A rename leaves a model that is running on the old file undisturbed.
        part.replace(self._folder / name)
        return True

    def _missing(self) -> list[str]:
        """Hash the files only if they were touched: an SD card needs many seconds."""
        seal = self._folder / "verified"
        if seal.is_file() and seal.read_bytes() == self._state():
            return []
        replaced = {ORIGINAL} if self._copy and self._copy.verify() else set()
        missing = [
            name
            for name in self._files
            if name not in replaced and not self._is_sound(self._folder / name, name)
        ]
        if not missing:
            self._seal()
        return missing

    def _is_sound(self, path: Path, name: str) -> bool:
        size, checksum = self._files[name]
        if not path.is_file() or path.stat().st_size != size:
            return False
        with path.open("rb") as file:
            os.fsync(file.fileno())
            return hashlib.file_digest(file, "sha256").hexdigest() == checksum

    def _seal(self) -> None:
        (self._folder / "verified").write_bytes(self._state())

    def _state(self) -> bytes:
        paths = (self._folder / name for name in (*self._files, COMPACT))
        found = (path.stat() for path in paths if path.exists())
        marks = [(status.st_size, status.st_mtime_ns) for status in found]
        return f"{self.revision} {bool(self._copy)} {marks}".encode()


def _make_room(part: Path, size: int) -> int:
    """Return how much of a file is here already."""
    part.parent.mkdir(parents=True, exist_ok=True)
    have = part.stat().st_size if part.exists() else 0
    if shutil.disk_usage(part.parent).free < size - have + _SPARE_DISK:
        raise OSError(errno.ENOSPC, "not enough free disk space")
    return min(have, size)
