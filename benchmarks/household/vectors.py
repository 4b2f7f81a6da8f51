"""The built-in encoder, with its vectors kept on disk from one run to the next."""

import os
import tempfile
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import batched
from pathlib import Path

import numpy as np

from custom_components.keepsake.recall.encoder.model import SentenceModel

CACHE = Path(tempfile.gettempdir()) / "keepsake-household-vectors"


class CachedEncoder:
    """Runs a model only on the texts that it hasn't met."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._file = folder, CACHE / f"{folder.name}.npz"
        CACHE.mkdir(exist_ok=True)
        self._known = self._read()

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """Return a vector for each text."""
        new = dict.fromkeys(text for text in texts if text not in self._known)
        for some in batched(new, 32, strict=False):
            self._known.update(zip(some, self._model.encode(some), strict=True))
        return np.stack([self._known[text] for text in texts])

    def nearest(self, query: str, texts: Sequence[str], count: int) -> list[str]:
        """Return the texts with the highest cosine to a query."""
        vectors = self.encode(texts)
        cosines = vectors @ self.encode([query])[0] / np.linalg.norm(vectors, axis=1)
        return [texts[place] for place in np.argsort(-cosines)[:count]]

    def save(self) -> None:
        """Write the cache, with what another run has added meanwhile."""
        known = self._read() | self._known
        draft = self._file.with_suffix(f".{os.getpid()}.npz")
        np.savez(draft, texts=list(known), vectors=np.stack(list(known.values())))
        draft.replace(self._file)

    @cached_property
    def _model(self) -> SentenceModel:
        return SentenceModel(self._folder, CACHE / f"{self._folder.name}-tokenizer.npz")

    def _read(self) -> dict[str, np.ndarray]:
        if not self._file.exists():
            return {}
        with np.load(self._file) as stored:
            return dict(zip(stored["texts"].tolist(), stored["vectors"], strict=True))


@cache
def encoder_in(folder: Path) -> CachedEncoder:
    """Return the one encoder of a model's folder."""
    return CachedEncoder(folder)
