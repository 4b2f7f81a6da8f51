import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.recall.encoder.model import ModelError, SentenceModel
from custom_components.keepsake.recall.encoder.weights import COMPACT, ORIGINAL, Weights
from custom_components.keepsake.recall.vectors import unit
from tests.recall.texts import AWKWARD
from tests.recall.tiny_model import WIDTH, write_model


def load(folder):
    return SentenceModel(folder, folder / "packed.npz")


@pytest.mark.parametrize(
    ("pooling", "dtype", "expected"),
    [
        ("mean_tokens", "F32", [0.5965, -1.2316, -1.2545, 0.5798, 0.2868]),
        ("mean_tokens", "F16", [0.5965, -1.2316, -1.2545, 0.5798, 0.2868]),
        ("cls_token", "F32", [0.3324, -2.0722, -1.1166, 0.3798, -1.1569]),
    ],
)
def test_vectors_are_those_that_sentence_transformers_gave(
    tmp_path, pooling, dtype, expected
):
    model = load(write_model(tmp_path, pooling=pooling, dtype=dtype, strength=0.2))
    vector = model.encode(["Please warm the car"])[0]
    assert vector[:5] == pytest.approx(expected, abs=0.03)


def test_a_text_has_one_vector_whatever_it_is_encoded_with(tmp_path):
    model = load(write_model(tmp_path, strength=0.2))
    alone = np.vstack([model.encode([text]) for text in AWKWARD])
    assert model.encode(AWKWARD) == pytest.approx(alone, abs=1e-3)


@pytest.mark.parametrize(
    ("name", "change", "reason"),
    [
        ("config.json", lambda c: c | {"model_type": "mpnet"}, "mpnet"),
        ("config.json", lambda c: c | {"num_hidden_layers": 3}, "incomplete"),
        ("config.json", lambda c: c | {"num_attention_heads": 5}, "5 heads"),
        ("modules.json", lambda m: [*m, {"type": "models.Dense"}], "Dense"),
        ("1_Pooling/config.json", lambda p: p | {"pooling_mode_max": 1}, "pooling"),
        ("tokenizer.json", lambda t: t | {"model": {"type": "BPE"}}, "BPE"),
    ],
)
def test_a_model_that_cannot_be_run_says_why(tmp_path, name, change, reason):
    path = write_model(tmp_path) / name
    path.write_text(json.dumps(change(json.loads(path.read_text()))))
    with pytest.raises(ModelError, match=reason):
        load(tmp_path)


def test_weights_of_another_type_are_refused(tmp_path):
    with pytest.raises(ModelError, match="F64"):
        load(write_model(tmp_path, dtype="F64"))


def test_weights_that_are_cut_short_are_refused(tmp_path):
    path = write_model(tmp_path) / "model.safetensors"
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(ModelError, match="cut short"):
        load(tmp_path)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = write_model(tmp_path_factory.mktemp("model"))
    return {p.relative_to(folder): p.read_bytes() for p in sorted(folder.rglob("*.*"))}


@seed(3)
@settings(deadline=None, max_examples=60)
@given(data=st.data(), place=st.integers(0, 300), junk=st.binary(max_size=6))
def test_a_damaged_file_is_refused_or_harmless(
    files, tmp_path_factory, data, place, junk
):
    folder = tmp_path_factory.mktemp("damaged")
    (folder / "1_Pooling").mkdir()
    victim = data.draw(st.sampled_from(list(files)))
    for name, raw in files.items():
        damaged = raw[:place] + junk + raw[place + len(junk) :]
        (folder / name).write_bytes(damaged if name == victim else raw)
    try:
        model = load(folder)
    except ModelError:
        return
    assert model.encode(["warm"]).shape == (1, WIDTH)


def test_threads_that_share_a_model_get_the_same_vectors(tmp_path):
    model = load(write_model(tmp_path, strength=0.2))
    with ThreadPoolExecutor(3) as pool:
        # While all threads are busy, no half that is offered is taken.
        helped = partial(model.encode, offer=pool.submit)
        results = list(pool.map(helped, [AWKWARD] * 9))
        results.append(helped(AWKWARD))
    assert all(np.array_equal(each, model.encode(AWKWARD)) for each in results)


@pytest.mark.parametrize("dtype", ["F32", "F16"])
def test_the_copy_in_8_bits_gives_the_originals_vectors(tmp_path, dtype):
    before = load(write_model(tmp_path, dtype=dtype, strength=0.1)).encode(AWKWARD)
    size, parts = Weights(tmp_path / ORIGINAL).compact()
    assert (tmp_path / COMPACT).write_bytes(b"".join(parts)) == size
    (tmp_path / ORIGINAL).unlink()
    after = load(tmp_path).encode(AWKWARD)
    assert (unit(before) * unit(after)).sum(axis=1).min() > 0.999


@pytest.mark.parametrize(
    ("name", "shape", "reason"),
    [
        ("encoder.layer.1.output.dense.weight", [WIDTH, WIDTH], "wrong shape"),
        ("encoder.layer.0.attention.self.key.bias", [8], "wrong shape"),
        ("embeddings.LayerNorm.weight", [8], "wrong shape"),
        ("embeddings.word_embeddings.weight", [2, WIDTH], "tokenizer"),
    ],
)
def test_a_tensor_that_is_too_small_is_refused(tmp_path, name, shape, reason):
    path = write_model(tmp_path) / ORIGINAL
    raw = path.read_bytes()
    start = 8 + int.from_bytes(raw[:8], "little")
    header = json.loads(raw[8:start])
    header[name]["shape"] = shape
    text = json.dumps(header).encode()
    path.write_bytes(len(text).to_bytes(8, "little") + text + raw[start:])
    with pytest.raises(ModelError, match=reason):
        load(tmp_path)
