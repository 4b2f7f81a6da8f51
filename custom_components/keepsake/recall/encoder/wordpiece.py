"""BERT's tokenizer, which English models use."""

import hashlib
import json
import re
import string
import unicodedata
from array import array
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

_HAN = re.compile(
    "([\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002a6df"
    "\U0002a700-\U0002b81f\U0002b920-\U0002ceaf\U0002f800-\U0002fa1f])"
)


def pack(description: Mapping[str, Any]) -> dict[str, NDArray[Any]]:
    """Turn the pieces into arrays. Their hashes stand for them."""
    model = description["model"]
    vocabulary: dict[str, int] = model["vocab"]
    hashes = np.fromiter(map(_hash, vocabulary), np.uint64)
    order = np.argsort(hashes)
    settings = description["normalizer"] | {
        "unknown": vocabulary[model["unk_token"]],
        "prefix": model["continuing_subword_prefix"],
        "longest_word": model["max_input_chars_per_word"],
    }
    return {
        "hashes": hashes[order],
        "ids": np.fromiter(vocabulary.values(), np.int32)[order],
        "settings": np.array(json.dumps(settings)),
    }


class WordPiece:
    """Cuts each word into the longest pieces that the vocabulary has."""

    def __init__(self, tables: Mapping[str, NDArray[Any]]) -> None:
        self._hashes = array("Q", tables["hashes"].tobytes())
        self._ids = array("i", tables["ids"].tobytes())
        settings = json.loads(tables["settings"].item())
        self._unknown: int = settings["unknown"]
        self._prefix: str = settings["prefix"]
        self._longest_word: int = settings["longest_word"]
        lowers, strips = settings["lowercase"], settings["strip_accents"]
        self._normal = lru_cache(maxsize=4096)(
            partial(
                _normalize,
                spaces_han=settings["handle_chinese_chars"],
                strips=lowers if strips is None else strips,
                lowers=lowers,
            )
        )

    def pieces(self, text: str) -> Iterator[int]:
        """Yield the ids of a text's pieces."""
        for word in "".join(map(self._normal, text)).split():
            yield from self._cut(word)

    def _cut(self, word: str) -> list[int]:
        if len(word) > self._longest_word:
            return [self._unknown]
        ids: list[int] = []
        while word:
            prefix = self._prefix if ids else ""
            for end in range(len(word), 0, -1):
                if (piece := self._id_of(prefix + word[:end])) is not None:
                    break
            else:
                return [self._unknown]
            ids.append(piece)
            word = word[end:]
        return ids

    def _id_of(self, piece: str) -> int | None:
        place = bisect_right(self._hashes, wanted := _hash(piece)) - 1
        return self._ids[place] if self._hashes[place] == wanted else None


def _hash(piece: str) -> int:
    return int.from_bytes(hashlib.blake2b(piece.encode(), digest_size=8).digest())


def _normalize(char: str, *, spaces_han: bool, strips: bool, lowers: bool) -> str:
    if char in "\t\n\r":
        return " "
    if char == "\ufffd" or unicodedata.category(char) in {"Cc", "Cf", "Co", "Cs"}:
        return ""
    text = _HAN.sub(r" \1 ", char) if spaces_han else char
    if strips:
        apart = unicodedata.normalize("NFD", text)
        text = "".join(c for c in apart if unicodedata.category(c) != "Mn")
    if lowers:
        text = text.lower()
    return "".join(f" {c} " if _is_punctuation(c) else c for c in text)


def _is_punctuation(char: str) -> bool:
    return char in string.punctuation or unicodedata.category(char).startswith("P")
