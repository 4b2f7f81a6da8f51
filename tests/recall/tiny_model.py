"""A sentence-transformers folder small enough to make in every test.

Its weights are random, but words of one topic start from one vector, so it knows
that a thermostat has to do with heating.
"""

import json
import re
import string

import numpy as np

from custom_components.keepsake.language.words import load_words

WIDTH = 96
TOPICS = (
    "heating thermostat degrees temperature warm",
    "car volvo drive vehicle",
    "dog puppy beagle",
    "doctor dentist physician",
)
_SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]


def describe_tokenizer(special, first, last, **parts):
    def mark(token):
        return {"SpecialToken": {"id": token, "type_id": 0}}

    flags = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False)
    single = [mark(first), {"Sequence": {"id": "A", "type_id": 0}}, mark(last)]
    return parts | {
        "version": "1.0",
        "added_tokens": [
            {"id": number, "content": token, "special": True, **flags}
            for number, token in enumerate(special)
        ],
        "post_processor": {
            "type": "TemplateProcessing",
            "single": single,
            "pair": [*single, {"Sequence": {"id": "B", "type_id": 1}}],
            "special_tokens": {
                token: {"id": token, "ids": [special.index(token)], "tokens": [token]}
                for token in (first, last)
            },
        },
    }


def wordpiece(words, *, lowercase=True):
    pieces = dict.fromkeys([*_SPECIAL, *words])
    return describe_tokenizer(
        _SPECIAL,
        "[CLS]",
        "[SEP]",
        normalizer={
            "type": "BertNormalizer",
            "clean_text": True,
            "handle_chinese_chars": True,
            "strip_accents": None,
            "lowercase": lowercase,
        },
        pre_tokenizer={"type": "BertPreTokenizer"},
        model={
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {piece: number for number, piece in enumerate(pieces)},
        },
    )


def write_model(folder, *, pooling="mean_tokens", dtype="F32", strength=0.02):
    """Write the model. At a `strength` near 0.2, its layers drown the words."""
    sentences = " ".join(load_words("en").data("recall.unrelated")).lower()
    tokenizer = wordpiece(
        [
            *" ".join(TOPICS).split(),
            *re.findall(r"\w+", sentences),
            *string.ascii_lowercase,
            *(f"##{letter}" for letter in string.ascii_lowercase),
        ]
    )
    vocabulary = tokenizer["model"]["vocab"]
    files = {
        "tokenizer.json": tokenizer,
        "tokenizer_config.json": {"tokenizer_class": "BertTokenizerFast"},
        "config.json": {
            "model_type": "bert",
            "hidden_act": "gelu",
            "hidden_size": WIDTH,
            "intermediate_size": 2 * WIDTH,
            "layer_norm_eps": 1e-12,
            "max_position_embeddings": 64,
            "num_attention_heads": 4,
            "num_hidden_layers": 2,
            "vocab_size": len(vocabulary),
        },
        "sentence_bert_config.json": {"max_seq_length": 48},
        "modules.json": [
            {"idx": n, "name": str(n), "path": path, "type": kind}
            for n, (path, kind) in enumerate(
                [
                    ("", "sentence_transformers.models.Transformer"),
                    ("1_Pooling", "sentence_transformers.models.Pooling"),
                ]
            )
        ],
        "1_Pooling/config.json": {
            "word_embedding_dimension": WIDTH,
            "pooling_mode_mean_tokens": False,
            f"pooling_mode_{pooling}": True,
        },
    }
    (folder / "1_Pooling").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    tensors = _tensors(vocabulary, strength)
    (folder / "model.safetensors").write_bytes(_safetensors(tensors, dtype))
    return folder


def _tensors(vocabulary, strength):
    # The legacy generator, because its numbers never change between releases.
    normal = np.random.RandomState(7).standard_normal
    words = normal((len(vocabulary), WIDTH))
    for topic in TOPICS:
        words[[vocabulary[word] for word in topic.split()]] = normal(WIDTH)
    shapes = {"embeddings.LayerNorm": (WIDTH,)}
    for layer in ("encoder.layer.0", "encoder.layer.1"):
        for part in ("self.query", "self.key", "self.value", "output.dense"):
            shapes[f"{layer}.attention.{part}"] = (WIDTH, WIDTH)
        shapes[f"{layer}.attention.output.LayerNorm"] = (WIDTH,)
        shapes[f"{layer}.intermediate.dense"] = (2 * WIDTH, WIDTH)
        shapes[f"{layer}.output.dense"] = (WIDTH, 2 * WIDTH)
        shapes[f"{layer}.output.LayerNorm"] = (WIDTH,)
    tensors = {
        "embeddings.word_embeddings.weight": words,
        "embeddings.position_embeddings.weight": strength * normal((64, WIDTH)),
        "embeddings.token_type_embeddings.weight": strength * normal((2, WIDTH)),
    }
    for name, shape in shapes.items():
        tensors[f"{name}.weight"] = strength * normal(shape) + (len(shape) == 1)
        tensors[f"{name}.bias"] = strength * normal(shape[0])
    return tensors


def _safetensors(tensors, dtype):
    header, data = {"__metadata__": {"format": "pt"}}, b""
    for name, tensor in tensors.items():
        raw = tensor.astype({"F32": "<f4", "F16": "<f2", "F64": "<f8"}[dtype]).tobytes()
        offsets = [len(data), len(data) + len(raw)]
        header[name] = {"dtype": dtype, "shape": tensor.shape, "data_offsets": offsets}
        data += raw
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + data
