import base64
import json
import string
import struct

import pytest
import tokenizers
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.recall.encoder.tokenizer import load_tokenizer
from tests.recall.texts import AWKWARD
from tests.recall.tiny_model import describe_tokenizer, wordpiece

LETTERS = [*string.ascii_letters, *"éçσςеи客厅温度の안ᄋ.,!'😀"]
REPLACED = {"Ａ": "A", "ﬁ": "fi", "e\u0301": "é", "\n": " ", "\t": " ", "\x07": ""}


def charsmap():
    """Lay the replacements out as a double-array trie, a block for each node."""
    keys = {key.encode(): text for key, text in REPLACED.items()}
    nodes = sorted({key[:end] for key in keys for end in range(len(key) + 1)})
    block = {node: 256 * number for number, node in enumerate(nodes, 1)}
    units, texts = [0] * 256 * (len(nodes) + 1), b""
    for node in nodes:
        label, place = (node[-1], block[node[:-1]] ^ node[-1]) if node else (0, 0)
        units[place] = (place ^ block[node]) << 10 | (node in keys) << 8 | label
        if node in keys:
            units[block[node]] = 1 << 31 | len(texts)
            texts += keys[node].encode() + b"\0"
    raw = struct.pack(f"<{len(units) + 1}I", 4 * len(units), *units) + texts
    return base64.b64encode(raw).decode()


def unigram():
    special = ["<s>", "<pad>", "</s>", "<unk>"]
    pieces = ["▁the", "▁", "ing", "▁heat", "he", "at", "客厅", "▁a", "aa", *LETTERS]
    return describe_tokenizer(
        special,
        "<s>",
        "</s>",
        normalizer={"type": "Precompiled", "precompiled_charsmap": charsmap()},
        pre_tokenizer={
            "type": "Sequence",
            "pretokenizers": [
                {"type": "WhitespaceSplit"},
                {"type": "Metaspace", "replacement": "▁", "add_prefix_space": True},
            ],
        },
        model={
            "type": "Unigram",
            "unk_id": 3,
            "vocab": [[piece, 0.0] for piece in special]
            + [[piece, -2 - n / 8] for n, piece in enumerate(pieces)],
        },
    )


PIECES = ["heat", "##ing", "the", *LETTERS, *(f"##{letter}" for letter in LETTERS)]
DESCRIPTIONS = {
    "uncased": wordpiece(PIECES),
    "cased": wordpiece(PIECES, lowercase=False),
    "unigram": unigram(),
}


def write(folder, description):
    (folder / "tokenizer.json").write_text(json.dumps(description))
    return folder / "tokenizer.json", folder / "packed.npz"


@pytest.fixture(scope="module", params=DESCRIPTIONS)
def pair(request, tmp_path_factory):
    path, packed = write(tmp_path_factory.mktemp("t"), DESCRIPTIONS[request.param])
    library = tokenizers.Tokenizer.from_file(str(path))
    library.truncation = tokenizers.Truncation(max_length=200)
    return load_tokenizer(path, packed), library.compile()


def test_awkward_texts_get_the_librarys_ids(pair):
    ours, library = pair
    for text in AWKWARD:
        assert ours.ids(text, 200) == list(library.encode(text).ids), text[:50]


@seed(3)
@settings(deadline=None)
@given(st.text([*LETTERS, *" \n\t\x07\u0301\u200dＡﬁ▁ÉΣ。"], max_size=30))
def test_random_texts_get_the_librarys_ids(pair, text):
    ours, library = pair
    assert ours.ids(text, 200) == list(library.encode(text).ids)


def test_half_an_emoji_is_passed_over(pair):
    assert pair[0].ids("the\ud83d", 9) == pair[0].ids("the", 9)


@pytest.mark.parametrize(
    "damage",
    [
        lambda raw: raw,
        lambda raw: b"",
        lambda raw: raw[: len(raw) // 2],
        lambda raw: raw[:200] + bytes(300) + raw[500:],
    ],
)
def test_the_packed_vocabulary_is_reused_or_rebuilt(tmp_path, damage):
    path, packed = write(tmp_path, unigram())
    expected = load_tokenizer(path, packed).ids("the heating", 20)
    packed.write_bytes(damage(packed.read_bytes()))
    assert load_tokenizer(path, packed).ids("the heating", 20) == expected


def test_another_vocabulary_is_packed_afresh(tmp_path):
    before = load_tokenizer(*write(tmp_path, unigram())).ids("the", 20)
    changed = unigram()
    changed["model"]["vocab"][4][0] = "▁those"
    assert load_tokenizer(*write(tmp_path, changed)).ids("the", 20) != before
