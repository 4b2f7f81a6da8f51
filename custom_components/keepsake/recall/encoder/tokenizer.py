"""Reads a model's `tokenizer.json`, and turns texts into token ids."""

import json
import re
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from . import unigram, wordpiece
from .unigram import Tables, Unigram
from .wordpiece import WordPiece


class Tokenizer:
    """Gives the ids that the `tokenizers` library would."""

    def __init__(self, cutter: WordPiece | Unigram, frame: Mapping[str, Any]) -> None:
        self._cutter = cutter
        self._special: dict[str, int] = frame["special"]
        self._first: int = frame["first"]
        self._last: int = frame["last"]
        self._at_special = re.compile(f"({'|'.join(map(re.escape, self._special))})")

    def ids(self, text: str, limit: int) -> list[int]:
        """Return at most `limit` ids, the opening and closing marks included."""
        text = text.encode(errors="ignore").decode()
        return [self._first, *islice(self._pieces(text), limit - 2), self._last]

    def _pieces(self, text: str) -> Iterator[int]:
        for part in self._at_special.split(text):
            if part in self._special:
                yield self._special[part]
            else:
                yield from self._cutter.pieces(part)


def load_tokenizer(path: Path, packed: Path) -> Tokenizer:
    """Read a tokenizer. Its vocabulary is kept at `packed` for the next time."""
    status = path.stat()
    stamp = f"{path} {status.st_size} {status.st_mtime_ns}"
    damage = OSError, ValueError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile
    with suppress(*damage), packed.open("rb") as file, np.load(file) as tables:
        if tables["stamp"] == stamp:
            return _unpack(tables)

    description = json.loads(path.read_bytes())
    frame = _frame(description)
    match description["model"].get("type"), description["normalizer"]["type"]:
        case "WordPiece" | None, "BertNormalizer":
            arrays = wordpiece.pack(description)
        case "Unigram", "Precompiled":
            arrays = unigram.pack(description)
        case kind, normalizer:
            raise ValueError(f"a {kind} tokenizer with {normalizer} isn't supported")
    arrays |= {"stamp": np.array(stamp), "frame": np.array(json.dumps(frame))}
    with suppress(OSError):
        packed.parent.mkdir(parents=True, exist_ok=True)
        np.savez(packed, allow_pickle=False, **arrays)
    return _unpack(arrays)


def _unpack(tables: Tables) -> Tokenizer:
    cutter = Unigram(tables) if "charsmap" in tables else WordPiece(tables)
    return Tokenizer(cutter, json.loads(tables["frame"].item()))


def _frame(description: Mapping[str, Any]) -> dict[str, Any]:
    special = {token["content"]: token["id"] for token in description["added_tokens"]}
    first, _, last = description["post_processor"]["single"]
    return {
        "special": special,
        "first": special[first["SpecialToken"]["id"]],
        "last": special[last["SpecialToken"]["id"]],
    }
