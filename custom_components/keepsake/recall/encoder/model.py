"""A sentence-transformers folder, loaded as something that encodes texts."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from .bert import Bert, Offer
from .tokenizer import load_tokenizer
from .weights import COMPACT, ORIGINAL, Floats, Weights

_MODULES = {"Transformer", "Pooling", "Normalize"}


class ModelError(Exception):
    """The folder doesn't hold a model that can be run here."""


class SentenceModel:
    """Encodes texts as sentence-transformers does. Safe to share between threads."""

    def __init__(self, folder: Path, packed_tokenizer: Path) -> None:
        try:
            self._load(folder, packed_tokenizer)
            self.encode([""])
        except (OSError, ValueError, ArithmeticError, RuntimeError) as error:
            raise ModelError(str(error)) from error
        except (LookupError, TypeError, AttributeError) as error:
            raise ModelError(f"the model's files are incomplete: {error}") from error

    def _load(self, folder: Path, packed_tokenizer: Path) -> None:
        def read(name: str) -> Any:
            return json.loads((folder / name).read_bytes())

        config = read("config.json")
        if (config["model_type"], config.get("hidden_act")) != ("bert", "gelu"):
            raise ValueError(f"this {config['model_type']} model isn't plain BERT")
        modules = {module["type"].rpartition(".")[2] for module in read("modules.json")}
        if unknown := modules - _MODULES:
            raise ValueError(f"the module {min(unknown)} isn't supported")
        self._first_token_only = _pools_first_token(read("1_Pooling/config.json"))
        settings = read("sentence_bert_config.json")
        longest = config["max_position_embeddings"]
        self._limit = min(settings.get("max_seq_length") or longest, longest)
        self._lowers = bool(settings.get("do_lower_case"))
        self._tokenizer = load_tokenizer(folder / "tokenizer.json", packed_tokenizer)
        compact = folder / COMPACT
        self._bert = Bert(
            Weights(compact if compact.exists() else folder / ORIGINAL),
            layers=config["num_hidden_layers"],
            heads=config["num_attention_heads"],
            epsilon=config["layer_norm_eps"],
        )

    def encode(self, texts: Sequence[str], offer: Offer | None = None) -> Floats:
        """Return a vector for each of one or more texts, with help if it is given."""
        ids = [
            self._tokenizer.ids(text.lower() if self._lowers else text, self._limit)
            for text in texts
        ]
        vectors = self._bert.run(ids, offer)
        return np.stack(
            [
                tokens[0] if self._first_token_only else tokens.mean(axis=0)
                for tokens in vectors
            ]
        )


def _pools_first_token(pooling: dict[str, Any]) -> bool:
    modes = [
        value if key == "pooling_mode" else key.removeprefix("pooling_mode_")
        for key, value in pooling.items()
        if key.startswith("pooling_mode") and value
    ]
    if modes not in (["mean"], ["mean_tokens"], ["cls"], ["cls_token"]):
        raise ValueError(f"pooling by {modes} isn't supported")
    return modes[0] in {"cls", "cls_token"}
