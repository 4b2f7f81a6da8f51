"""BERT's tokenizer, which English models use."""

import re
import string
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

_HAN = re.compile(
    "([\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002a6df"
    "\U0002a700-\U0002b81f\U0002b920-\U0002ceaf\U0002f800-\U0002fa1f])"
)


class WordPiece:
    """Cuts each word into the longest pieces that the vocabulary has."""

    def __init__(self, description: Mapping[str, Any]) -> None:
        model, normalizer = description["model"], description["normalizer"]
        self._vocabulary: dict[str, int] = model["vocab"]
        self._unknown = self._vocabulary[model["unk_token"]]
        self._prefix: str = model["continuing_subword_prefix"]
        self._longest_word: int = model["max_input_chars_per_word"]
        self._spaces_han: bool = normalizer["handle_chinese_chars"]
        self._lowers: bool = normalizer["lowercase"]
        strips = normalizer["strip_accents"]
        self._strips: bool = self._lowers if strips is None else strips
        self._normal = lru_cache(maxsize=4096)(self._normalize)

    def pieces(self, text: str) -> Iterator[int]:
        """Yield the ids of a text's pieces."""
        for word in "".join(map(self._normal, text)).split():
            yield from self._cut(word)

    def _normalize(self, char: str) -> str:
        if char in "\t\n\r":
            return " "
        if char == "\ufffd" or unicodedata.category(char) in {"Cc", "Cf", "Co", "Cs"}:
            return ""
        text = _HAN.sub(r" \1 ", char) if self._spaces_han else char
        if self._strips:
            apart = unicodedata.normalize("NFD", text)
            text = "".join(c for c in apart if unicodedata.category(c) != "Mn")
        if self._lowers:
            text = text.lower()
        return "".join(f" {c} " if _is_punctuation(c) else c for c in text)

    def _cut(self, word: str) -> list[int]:
        if len(word) > self._longest_word:
            return [self._unknown]
        ids: list[int] = []
        while word:
            prefix = self._prefix if ids else ""
            for end in range(len(word), 0, -1):
                if (piece := self._vocabulary.get(prefix + word[:end])) is not None:
                    break
            else:
                return [self._unknown]
            ids.append(piece)
            word = word[end:]
        return ids


def _is_punctuation(char: str) -> bool:
    return char in string.punctuation or unicodedata.category(char).startswith("P")
