"""The three ways to turn texts into vectors."""

import asyncio
import importlib
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Protocol

import numpy as np

from ...recall.encoder.bert import Offer
from ...recall.encoder.model import ModelError, SentenceModel
from ...recall.encoder.weights import Floats
from ...storage.own_threads import OwnThreads
from .download import Download
from .server import Server, ServerRefusedError, describe
from .trouble import SearchPart, TroubleError

type Encode = Callable[[Sequence[str], Offer], Floats]

# Servers refuse a text that is too long for their model, each at its own length.
_LENGTHS = (2000, 500, 120)
_MAYBE_TOO_LONG = {400, 413, 422, 500}


class Encoder(Protocol):
    """Turns texts into vectors, or raises `TroubleError`."""

    part: SearchPart

    async def async_identify(self) -> str:
        """Return a name that changes whenever the vectors would."""

    async def async_load(self) -> None:
        """Get ready, however long that takes."""

    async def async_encode(self, texts: Sequence[str]) -> Floats:
        """Return a vector for each of one or more texts."""

    def unload(self) -> None:
        """Free whatever loading took."""


@dataclass(frozen=True, slots=True)
class LoadedModel:
    """A model in memory, and what it was loaded from."""

    source: str
    encode: Encode


class LocalEncoder:
    """A model in a folder on this machine."""

    part = SearchPart.MODEL

    def __init__(
        self,
        folder: Path,
        download: Download | None,
        load: Callable[[Path], Encode],
        threads: OwnThreads,
        loaded: LoadedModel | None = None,
    ) -> None:
        self._folder, self._download, self._load = folder, download, load
        self.loaded = loaded
        self._threads = threads

    async def async_identify(self) -> str:
        """Name a downloaded model by its revision, and another by its files."""
        if self._download:
            return self._download.revision
        return await asyncio.to_thread(_describe_files, self._folder)

    async def async_load(self) -> None:
        """Download the model if need be, and open it."""
        if self._download:
            await self._download.async_complete()
        source = await asyncio.to_thread(_describe_files, self._folder)
        if self.loaded is None or self.loaded.source != source:
            self.loaded = None
            encode = await self._async_run(self._load, self._folder)
            self.loaded = LoadedModel(source, encode)

    async def async_encode(self, texts: Sequence[str]) -> Floats:
        """Run the model in a thread."""
        if self.loaded is None:
            raise TroubleError(self.part, "the model isn't loaded")
        encode, offer = self.loaded.encode, self._threads.offer
        return await self._async_run(_finite, encode, texts, offer)

    def unload(self) -> None:
        """Let go of the model."""
        self.loaded = None

    async def _async_run[*A, T](self, job: Callable[[*A], T], *arguments: *A) -> T:
        try:
            return await self._threads.run(partial(job, *arguments))
        except (ModelError, OSError, ValueError, RuntimeError) as error:
            self.loaded = None
            if self._download:
                with suppress(OSError):
                    await asyncio.to_thread(self._download.distrust)
            raise TroubleError(self.part, str(error)) from error


class EndpointEncoder:
    """An OpenAI-compatible embeddings endpoint."""

    part = SearchPart.ENDPOINT

    def __init__(self, server: Server, model: str) -> None:
        self._server, self._model = server, model

    async def async_identify(self) -> str:
        """Name the model and where it runs."""
        return f"{self._server.url} {self._model}"

    async def async_load(self) -> None:
        """Do nothing: the server loads its own model."""

    async def async_encode(self, texts: Sequence[str]) -> Floats:
        """Ask the server, for half as much at a time whenever it refuses a batch."""
        if len(texts) <= 1:
            return await self._async_ask_shortening(texts)
        try:
            return await self._async_ask(texts, _LENGTHS[0])
        except ServerRefusedError as error:
            if error.status not in _MAYBE_TOO_LONG:
                raise
        half = len(texts) // 2
        first = await self.async_encode(texts[:half])
        second = await self.async_encode(texts[half:])
        if first.shape[1] != second.shape[1]:
            raise TroubleError(self.part, "the model has changed")
        return np.concatenate([first, second])

    async def _async_ask_shortening(self, texts: Sequence[str]) -> Floats:
        """One text that is too long mustn't hold up the rest."""
        for length in _LENGTHS[:-1]:
            try:
                return await self._async_ask(texts, length)
            except ServerRefusedError as error:
                if error.status not in _MAYBE_TOO_LONG or all(
                    len(text) <= _LENGTHS[-1] for text in texts
                ):
                    raise
        return await self._async_ask(texts, _LENGTHS[-1])

    def unload(self) -> None:
        """Do nothing: nothing was loaded."""

    async def _async_ask(self, texts: Sequence[str], length: int) -> Floats:
        cut = [text[:length].encode(errors="ignore").decode() or "." for text in texts]
        reply = await self._server.async_ask(
            "POST", "", {"model": self._model, "input": cut}, patience=15 + 5 * len(cut)
        )
        try:
            items = sorted(reply["data"], key=lambda item: item.get("index", 0))
            vectors = np.array([item["embedding"] for item in items], np.float32)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise TroubleError(self.part, describe(error)) from error
        if vectors.ndim != 2 or len(vectors) != len(texts) or not vectors.size:
            raise TroubleError(self.part, "the reply lacks a vector for some text")
        if not np.isfinite(vectors).all():
            raise TroubleError(self.part, "the reply's vectors aren't numbers")
        return vectors


def load_builtin(packed_tokenizer: Path, folder: Path) -> Encode:
    """Open a model with Keepsake's own encoder."""
    return SentenceModel(folder, packed_tokenizer).encode


def load_library(folder: Path) -> Encode:
    """Open a model with the sentence-transformers library."""
    if isinstance(library := _import_library(), str):
        raise ModelError(library)
    # Given anything but a folder, the library would go looking on the internet.
    if not folder.is_dir():
        raise ModelError(f"{folder} isn't a folder")
    model = library.SentenceTransformer(str(folder), local_files_only=True)
    # Its tokenizer can't be shared between threads.
    lock = threading.Lock()

    def encode(texts: Sequence[str], _offer: Offer) -> Floats:
        whole = [text.encode(errors="ignore").decode() for text in texts]
        with lock:
            return np.asarray(model.encode(whole, show_progress_bar=False), np.float32)

    return encode


@cache
def _import_library() -> ModuleType | str:
    """Try once: importing torch again after a failure crashes the process."""
    try:
        return importlib.import_module("sentence_transformers")
    except (ImportError, OSError, RuntimeError, AttributeError) as error:
        return f"sentence-transformers isn't installed properly: {error}"


def _finite(encode: Encode, texts: Sequence[str], offer: Offer) -> Floats:
    vectors = encode(texts, offer)
    if not np.isfinite(vectors).all():
        raise ModelError("the model's weights are damaged")
    return vectors


def _describe_files(folder: Path) -> str:
    marks = []
    with suppress(OSError):
        for path in sorted(folder.glob("*.*")):
            status = path.stat()
            marks.append((path.name, status.st_size, status.st_mtime_ns))
    return f"{folder} {marks}"
