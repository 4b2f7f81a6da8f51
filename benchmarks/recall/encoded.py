"""The default models' vectors, kept beside the environments so as to be made once."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import batched

import numpy as np

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.models.meaning.releases import release_for
from custom_components.keepsake.recall.encoder.model import SentenceModel
from custom_components.keepsake.recall.vectors import Chance, unit

from .environments import ENVIRONMENTS, ask_peer, compact_folder, model_folder
from .journal import PRODUCT, digest


class EncodedTexts:
    """Encodes texts with a language's default model, as Keepsake does."""

    def __init__(self, language: str) -> None:
        self.asked: set[str] = set()
        self._language = language
        name = f"{release_for(language).revision}-{self._maker()}.npz"
        self._path = ENVIRONMENTS / "vectors" / name
        self._known: dict[str, np.ndarray] = {}
        if self._path.exists():
            with np.load(self._path) as stored:
                texts = stored["texts"].tolist()
                self._known = dict(zip(texts, stored["vectors"], strict=True))

    @cached_property
    def chance(self) -> Chance:
        """How alike the model finds unrelated texts."""
        unrelated = load_words(self._language).data("recall.unrelated")
        return Chance.measure(self.vectors(unrelated))

    def vectors(self, texts: Sequence[str]) -> np.ndarray:
        """Return a vector of length one for each text."""
        self.asked.update(texts)
        if missing := sorted(set(texts).difference(self._known), key=len):
            self._path.parent.mkdir(exist_ok=True)
            self._known.update(zip(missing, self._encode(missing), strict=True))
            vectors = np.stack(list(self._known.values()))
            draft = self._path.with_suffix(".draft.npz")
            np.savez_compressed(draft, texts=list(self._known), vectors=vectors)
            draft.replace(self._path)
        return unit(np.stack([self._known[text] for text in texts]))

    def _maker(self) -> str:
        return digest([PRODUCT / "recall" / "encoder"])

    def _encode(self, texts: list[str]) -> np.ndarray:
        packed = self._path.with_suffix(".tokenizer.npz")
        model = SentenceModel(compact_folder(self._language), packed)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            parts = pool.map(model.encode, batched(texts, 16, strict=False))
            return np.vstack(list(parts))


class ExactTexts(EncodedTexts):
    """Encodes them with sentence-transformers instead, in 32 bits."""

    def _maker(self) -> str:
        return "library"

    def _encode(self, texts: list[str]) -> np.ndarray:
        model = model_folder(self._language)
        return np.array(ask_peer("encode", model=model, texts=texts), np.float32)
