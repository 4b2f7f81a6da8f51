import asyncio
import gc
from pathlib import Path
from types import SimpleNamespace

import pytest

from custom_components.keepsake.models.meaning import encoders
from custom_components.keepsake.recall.encoder.model import SentenceModel
from custom_components.keepsake.recall.encoder.weights import Weights
from custom_components.keepsake.recall.encoder.wordpiece import WordPiece
from custom_components.keepsake.recall.vectors import VectorCache
from tests.recall.tiny_model import write_model
from tests.scripted.waiting import until


@pytest.fixture
async def ready(home, model_folder):
    await home.start(model_folder=str(model_folder))
    await home.reaches("ready")
    return home


async def test_a_memory_found_by_meaning_reaches_the_prompt(home, model_folder, ollama):
    options = {"search": {"model_folder": str(model_folder)}}
    await home.keepsake.start(options, agent=ollama.agent)
    # Facts are in the prompt in any case, but an experience has to be found.
    await home.remember(home.liking, bank="experience")
    await home.remember("We have a beagle", bank="experience")
    await home.reaches("ready")
    await home.keepsake.say("heating temperature?")
    assert home.liking in ollama.requests[0].text
    assert "beagle" not in ollama.requests[0].text


async def test_an_experience_is_found_by_the_meaning_of_its_solution(ready):
    await ready.remember("Sore", bank="experience", solution="Dentist")
    await ready.reaches("ready")
    assert await ready.keepsake.recall("doctor") == ["Sore"]


async def test_many_searches_at_once_all_go_by_meaning(ready):
    found = await asyncio.gather(*(ready.keepsake.recall("heating") for _ in range(8)))
    assert found == [[ready.liking]] * 8


async def test_forgetting_erases_the_vector_before_it_answers(ready):
    await ready.keepsake.call("forget", id=ready.liking_id)
    assert not (ready.cache / "vectors").read_bytes()[256:].strip(b"\0")
    assert await ready.keepsake.recall("heating", min_relevance=0) == []


async def test_a_damaged_vector_cache_rebuilds_itself(ready):
    (ready.cache / "vectors").write_bytes(b"\xff" * 999)
    await ready.keepsake.reload()
    await ready.reaches("ready")
    assert await ready.recalls_by() == "meaning"


async def test_switching_off_leaves_keywords_and_no_vectors(ready):
    await ready.change(encoder="off")
    assert await ready.recalls_by() == "keyword"
    progress = await ready.progress()
    assert (progress.encoder, progress.pending) == ("off", 0)
    assert (await ready.check("encoder")).ok
    assert not (ready.cache / "vectors").exists()
    search = ready.keepsake.runtime.models.search
    assert await search.async_similarities("car", ["volvo"]) is None


async def test_unloading_frees_the_model_and_the_index_at_once(home, model_folder):
    def big_things():
        return sum(
            type(o) in {Weights, WordPiece, VectorCache} for o in gc.get_objects()
        )

    gc.collect()
    gc.disable()
    try:
        before = big_things()
        await home.start(model_folder=str(model_folder))
        await home.reaches("ready")
        assert big_things() == before + 3
        await home.keepsake.stop()
        await until(lambda: big_things() == before, "them to be freed")
    finally:
        gc.enable()


async def test_a_reload_keeps_the_model_unless_its_files_changed(home, tmp_path):
    def loaded():
        return [o for o in gc.get_objects() if type(o) is SentenceModel]

    others = loaded()
    await home.start(model_folder=str(write_model(tmp_path)))
    await home.reaches("ready")
    (model,) = (each for each in loaded() if each not in others)
    await home.keepsake.reload()
    await home.reaches("ready")
    assert set(loaded()) == {*others, model}
    assert await home.recalls_by() == "meaning"

    write_model(tmp_path, strength=0.03)
    await home.keepsake.reload()
    await home.reaches("ready")
    assert len(set(loaded()) - {*others, model}) == 1


async def test_what_was_just_searched_for_is_not_encoded_again(home, endpoint):
    await home.start(**endpoint.options)
    await home.reaches("ready")
    await home.keepsake.recall("volvo")
    search = home.keepsake.runtime.models.search
    assert await search.async_similarities("volvo", ["car"]) > [0.95]
    assert endpoint.texts.count("volvo") == 1


async def test_short_texts_can_be_compared(ready):
    search = ready.keepsake.runtime.models.search
    alike, unlike = await search.async_similarities("car", ["volvo", "dentist"])
    assert alike > 0.95 > unlike


async def test_a_folder_with_no_model_raises_a_repair_until_it_has_one(home, hass):
    await home.start(model_folder="my_model")
    await home.reaches("failed")
    assert "No such file" in home.reason("model_unusable")
    write_model(home.keepsake.folder.with_name("my_model"))
    await home.reaches("ready")
    assert await home.recalls_by() == "meaning"


async def test_a_library_that_has_gone_raises_a_repair(home, model_folder):
    await home.start(encoder="library", model_folder=str(model_folder))
    await home.reaches("failed")
    assert "installed" in home.reason("model_unusable")
    await home.keepsake.stop()
    assert not home.repairs


async def test_the_library_is_only_ever_given_a_folder(home, model_folder, monkeypatch):
    opened = []

    class Transformer:
        """Stands in for the library, which the full tests run for real."""

        def __init__(self, name, **how):
            opened.append((name, how))
            self._model = SentenceModel(Path(name), home.cache / "packed")

        def encode(self, texts, show_progress_bar):
            return self._model.encode(texts)

    library = SimpleNamespace(SentenceTransformer=Transformer)
    monkeypatch.setattr(encoders, "_import_library", lambda: library)
    await home.start(encoder="library", model_folder="maker/model")
    await home.reaches("failed")
    assert "isn't a folder" in home.reason("model_unusable").replace("\\", "")

    await home.change(encoder="library", model_folder=str(model_folder))
    await home.reaches("ready")
    assert await home.recalls_by() == "meaning"
    assert opened == [(str(model_folder), {"local_files_only": True})]


async def test_emotions_are_not_searched_once_switched_off(keepsake, hass, sam):
    await keepsake.start()
    await keepsake.call("remember", sam, text="Sad about the move", bank="emotions")
    assert await keepsake.recall("move", sam) == ["Sad about the move"]
    options = keepsake.entry.options | {"memory": {"emotions": False}}
    hass.config_entries.async_update_entry(keepsake.entry, options=options)
    await keepsake.reload()
    assert await keepsake.recall("move", sam) == []


async def submit(keepsake, **search):
    flows = keepsake.hass.config_entries.options
    step = await flows.async_init(keepsake.entry.entry_id)
    return await flows.async_configure(step["flow_id"], {"search": search})


@pytest.mark.parametrize(
    ("search", "error"),
    [
        ({"chroma_url": "localhost:8000"}, "search_address"),
        ({"model_mirror": "http://[::1"}, "search_address"),
        ({"encoder": "endpoint"}, "search_endpoint_incomplete"),
        ({"encoder": "library"}, "search_library_missing"),
        ({"encoder": "builtin", "model_folder": "nowhere"}, "search_model_folder"),
    ],
)
async def test_the_form_says_what_is_wrong(keepsake, search, error):
    await keepsake.start()
    assert (await submit(keepsake, **search))["errors"] == {"base": error}


async def test_the_form_switches_meaning_on(home, model_folder, hass):
    await home.start(encoder="off")
    await submit(home.keepsake, encoder="builtin", model_folder=str(model_folder))
    await hass.async_block_till_done()
    await home.reaches("ready")
    assert await home.recalls_by() == "meaning"
