"""SentencePiece's tokenizer, which multilingual models use."""

import base64
import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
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

type Tables = Mapping[str, NDArray[Any]]


def pack(description: Mapping[str, Any]) -> dict[str, NDArray[Any]]:
    """Turn a quarter of a million pieces into arrays, a sixth the size of a dict."""
    vocabulary = description["model"]["vocab"]
    pieces = np.array([piece.encode() for piece, _ in vocabulary])
    order = np.argsort(pieces, kind="stable")
    charsmap = base64.b64decode(description["normalizer"]["precompiled_charsmap"])
    return {
        "pieces": pieces[order],
        "ids": order.astype(np.int32),
        "scores": np.array([score for _, score in vocabulary])[order],
        "unknown": np.array(description["model"]["unk_id"]),
        "charsmap": np.frombuffer(charsmap, np.uint8),
    }


class Unigram:
    """Cuts each word into its likeliest run of pieces."""

    def __init__(self, tables: Tables) -> None:
        self._pieces, self._ids = tables["pieces"], tables["ids"]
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

    def _known_spans(self, word: str) -> dict[tuple[int, int], tuple[int, float]]:
        spans = [
            (start, end)
            for start in range(len(word))
            for end in range(start + 1, min(start + _LONGEST_PIECE, len(word)) + 1)
        ]
        wanted = [word[start:end].encode() for start, end in spans]
        places = self._pieces.searchsorted(np.array(wanted, self._pieces.dtype))
        places = places.clip(max=len(self._pieces) - 1)
        return {
            span: (int(self._ids[place]), float(self._scores[place]))
            for span, place, raw, piece in zip(
                spans, places, wanted, self._pieces[places].tolist(), strict=True
            )
            if raw == piece
        }

    def _cut(self, word: str) -> list[int]:
        spans = self._known_spans(word)
        for start in range(len(word)):
            spans.setdefault((start, start + 1), (self._unknown, self._unknown_score))
        best = {0: (0.0, 0, 0)}
        for (start, end), (piece, score) in sorted(spans.items()):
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
