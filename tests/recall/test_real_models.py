"""The real models against the real library. They run in `scripts/test --full`."""

import numpy as np
import pytest

from benchmarks.recall.environments import ask_peer, compact_folder, model_folder
from custom_components.keepsake.recall.encoder.model import SentenceModel
from custom_components.keepsake.recall.encoder.tokenizer import load_tokenizer
from custom_components.keepsake.recall.vectors import unit
from tests.recall.texts import AWKWARD


@pytest.mark.full
@pytest.mark.parametrize(("language", "limit"), [("en", 256), ("zh-Hans", 128)])
def test_ids_and_vectors_are_the_librarys(tmp_path, language, limit):
    folder = model_folder(language)
    reference = ask_peer("reference", model=folder, texts=AWKWARD)
    ids, vectors = zip(*reference, strict=True)

    tokenizer = load_tokenizer(folder / "tokenizer.json", tmp_path / "packed.npz")
    assert [tokenizer.ids(text, limit) for text in AWKWARD] == list(ids)
    for each in (folder, compact_folder(language)):
        ours = SentenceModel(each, tmp_path / "packed.npz").encode(AWKWARD)
        cosines = (unit(ours) * unit(np.array(vectors))).sum(axis=1)
        assert cosines.min() > 0.995
        assert np.median(cosines) > 0.999
