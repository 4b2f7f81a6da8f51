"""SentencePiece's tokenizer, which multilingual models use."""

import base64
import hashlib
import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import batched
from typing import Any

import numpy as np
from numpy.typing import NDArray

_WORD_START = "▁"
_WORD = re.compile(rf"{_WORD_START}[^\s{_WORD_START}]*|[^\s{_WORD_START}]+")
_UNKNOWN_PENALTY = 10.0
_LONGEST_PIECE = 16
# Chinese has no spaces. This much of it is already more pieces than a model reads.
_LONGEST_WORD = 2048
_JOINERS = "\u200c\u200d\u0e33\u0eb3\uff9e\uff9f"
# The reference looks a cluster up as a whole only below this many bytes.
_LONG_CLUSTER = 6
# A piece's hash is the sum of its characters, each times the key of its place.
_KEYS = np.frombuffer(hashlib.shake_128().digest(8 * _LONGEST_PIECE), "<u8")

type Tables = Mapping[str, NDArray[Any]]


def pack(description: Mapping[str, Any]) -> dict[str, NDArray[Any]]:
    """Turn a quarter of a million pieces into arrays. Their hashes stand for them."""
    vocabulary = description["model"]["vocab"]
    ids = [
        number
        for number, (piece, _) in enumerate(vocabulary)
        if 0 < len(piece) <= _LONGEST_PIECE
    ]
    hashes = np.concatenate(
        [
            _hashes([vocabulary[number][0] for number in some])
            for some in batched(ids, 4096, strict=False)
        ]
    )
    order = np.argsort(hashes, kind="stable")
    charsmap = base64.b64decode(description["normalizer"]["precompiled_charsmap"])
    return {
        "hashes": hashes[order],
        "ids": np.array(ids, np.int32)[order],
        "scores": np.array([score for _, score in vocabulary], np.float32),
        "unknown": np.array(description["model"]["unk_id"]),
        "charsmap": np.frombuffer(charsmap, np.uint8),
    }


class Unigram:
    """Cuts each word into its likeliest run of pieces."""

    def __init__(self, tables: Tables) -> None:
        self._hashes, self._ids = tables["hashes"], tables["ids"]
        self._scores = tables["scores"]
        self._unknown = int(tables["unknown"])
        self._unknown_score = float(self._scores.min()) - _UNKNOWN_PENALTY
        self._normal = lru_cache(maxsize=8192)(
            _Charsmap(tables["charsmap"].tobytes()).normalize
        )

    def pieces(self, text: str) -> Iterator[int]:
        """Yield the ids of a text's pieces."""
        for word in _WORD.findall("".join(map(self._normal, _clusters(text)))):
            yield from self._cut(
                _WORD_START + word.removeprefix(_WORD_START)[:_LONGEST_WORD]
            )

    def _known_spans(self, word: str) -> Iterator[tuple[int, int, int, float]]:
        """Yield the start, end, id and score of each piece that a word could hold."""
        starts, lengths = np.ogrid[: len(word), :_LONGEST_PIECE]
        letters = _letters(word + " " * _LONGEST_PIECE)[starts + lengths]
        wanted = (letters * _KEYS).cumsum(axis=1)
        places = self._hashes.searchsorted(wanted).clip(max=len(self._hashes) - 1)
        known = (self._hashes[places] == wanted) & (starts + lengths < len(word))
        ids = np.where(known, self._ids[places], self._unknown)
        scores = np.where(known, self._scores[ids].astype(float), self._unknown_score)
        # A character on its own can always be passed as unknown.
        known[:, 0] = True
        starts, lengths = known.nonzero()
        found = starts, starts + lengths + 1, ids[known], scores[known]
        return zip(*(column.tolist() for column in found), strict=True)

    def _cut(self, word: str) -> list[int]:
        best = {0: (0.0, 0, 0)}
        for start, end, piece, score in self._known_spans(word):
            total = best[start][0] + score
            if end not in best or total > best[end][0]:
                best[end] = (total, start, piece)
        ids: list[int] = []
        end = len(word)
        while end:
            _, end, piece = best[end]
            if piece != self._unknown or ids[-1:] != [piece]:
                ids.append(piece)
        return ids[::-1]


def _letters(text: str) -> NDArray[np.uint64]:
    """Give a text's characters numbers from 1, so that each changes a hash."""
    return np.frombuffer(text.encode("utf-32-le"), "<u4").astype(np.uint64) + 1


def _hashes(pieces: list[str]) -> NDArray[np.uint64]:
    letters = _letters("".join(piece.ljust(_LONGEST_PIECE) for piece in pieces))
    sums = (letters.reshape(-1, _LONGEST_PIECE) * _KEYS).cumsum(axis=1)
    return np.asarray(sums[range(len(pieces)), [len(piece) - 1 for piece in pieces]])


class _Charsmap:
    """The model's own table of characters to replace."""

    def __init__(self, charsmap: bytes) -> None:
        end = 4 + int.from_bytes(charsmap[:4], "little")
        self._trie = memoryview(charsmap[4:end]).cast("I")
        self._replacements = charsmap[end:]

    def normalize(self, cluster: str) -> str:
        raw = cluster.encode()
        if len(raw) < _LONG_CLUSTER and (whole := self._replace(raw)) is not None:
            return whole
        return "".join(map(self.normalize, cluster)) if len(cluster) > 1 else cluster

    def _replace(self, raw: bytes) -> str | None:
        """Find the shortest prefix in the model's double-array trie."""
        node = _offset(self._trie[0])
        for byte in raw.partition(b"\0")[0]:
            node ^= byte
            unit = self._trie[node]
            if unit & 0x800000FF != byte:
                break
            node ^= _offset(unit)
            if unit & 0x100:
                start = self._trie[node] & 0x7FFFFFFF
                end = self._replacements.index(0, start)
                return self._replacements[start:end].decode()
        return None


def _offset(unit: int) -> int:
    return (unit >> 10) << ((unit & 0x200) >> 6)


def _clusters(text: str) -> list[str]:
    """Split a text into characters, each with the marks that sit on it."""
    clusters: list[str] = []
    for char in text:
        if (
            clusters
            and (char in _JOINERS or unicodedata.category(char).startswith("M"))
            and (clusters[-1][-1] in _JOINERS or not _is_control(clusters[-1][-1]))
        ):
            clusters[-1] += char
        else:
            clusters.append(char)
    return clusters


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in {"Cc", "Cf", "Zl", "Zp"}
