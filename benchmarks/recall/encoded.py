"""The default models' vectors, kept beside the environments so as to be made once."""

from collections.abc import Sequence
from itertools import batched

import numpy as np

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.models.meaning.releases import release_for
from custom_components.keepsake.recall.encoder.model import SentenceModel
from custom_components.keepsake.recall.vectors import Chance, unit

from .environments import ENVIRONMENTS, compact_folder


class EncodedTexts:
    """Encodes texts with a language's default model."""

    def __init__(self, language: str) -> None:
        self._language = language
        name = f"{release_for(language).revision}-8bit.npz"
        self._path = ENVIRONMENTS / "vectors" / name
        self._known: dict[str, np.ndarray] = {}
        if self._path.exists():
            with np.load(self._path) as stored:
                texts = stored["texts"].tolist()
                self._known = dict(zip(texts, stored["vectors"], strict=True))
        self.chance = Chance.measure(
            self.vectors(load_words(language).data("recall.unrelated"))
        )

    def vectors(self, texts: Sequence[str]) -> np.ndarray:
        """Return a vector of length one for each text."""
        if missing := sorted(set(texts).difference(self._known), key=len):
            self._path.parent.mkdir(exist_ok=True)
            packed = self._path.with_suffix(".tokenizer.npz")
            model = SentenceModel(compact_folder(self._language), packed)
            for some in batched(missing, 16, strict=False):
                self._known.update(zip(some, model.encode(some), strict=True))
            vectors = np.stack(list(self._known.values()))
            np.savez_compressed(self._path, texts=list(self._known), vectors=vectors)
        return unit(np.stack([self._known[text] for text in texts]))
