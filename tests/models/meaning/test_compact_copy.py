import errno
import shutil
from types import SimpleNamespace

import pytest

from custom_components.keepsake.models.meaning import compact_copy, encoders, releases
from custom_components.keepsake.recall.encoder.model import SentenceModel
from tests.scripted.waiting import until


def weights(home):
    return sorted(path.name for path in home.cache.glob("models/tiny/model.*"))


def as_the_first_release_left_it(home, model_folder):
    folder = home.cache / "models" / "tiny"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(model_folder, folder)
    found = ((folder / name).stat() for name in releases.ENGLISH.files)
    marks = [(status.st_size, status.st_mtime_ns) for status in found]
    (folder / "verified").write_text(f"abc123 {marks}")
    return folder


@pytest.fixture
async def ready(home, hub):
    await home.start(model_mirror=hub.url)
    await home.reaches("ready")
    hub.requests.clear()
    return home


async def restart(home):
    await home.keepsake.reload()
    await home.reaches("ready")
    assert await home.recalls_by() == "meaning"


async def test_only_the_small_copy_is_kept(ready, model_folder):
    assert weights(ready) == ["model.8bit"]
    size = (ready.cache / "models" / "tiny" / "model.8bit").stat().st_size
    assert size < 0.35 * (model_folder / "model.safetensors").stat().st_size


async def test_an_earlier_download_and_its_vectors_carry_over(ready, hub, model_folder):
    as_the_first_release_left_it(ready, model_folder)
    written = (ready.cache / "vectors").stat().st_mtime_ns
    await restart(ready)
    assert (weights(ready), hub.requests) == (["model.8bit"], [])
    assert (ready.cache / "vectors").stat().st_mtime_ns == written


@pytest.mark.parametrize(
    ("name", "share"),
    [("model.8bit.part", 0.5), ("model.8bit", 0.5), ("model.8bit", 1)],
)
async def test_a_crash_while_converting_needs_no_download(
    ready, hub, model_folder, name, share
):
    whole = (ready.cache / "models" / "tiny" / "model.8bit").read_bytes()
    folder = as_the_first_release_left_it(ready, model_folder)
    (folder / name).write_bytes(whole[: int(share * len(whole))])
    await restart(ready)
    assert (weights(ready), hub.requests) == (["model.8bit"], [])
    assert (folder / "model.8bit").read_bytes() == whole


@pytest.mark.parametrize("foreseen", [True, False])
async def test_on_a_full_disk_the_original_serves_until_there_is_room(
    ready, hub, model_folder, monkeypatch, foreseen
):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    as_the_first_release_left_it(ready, model_folder)
    with monkeypatch.context() as full:
        if foreseen:
            full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**8))
        else:
            full.setattr(compact_copy, "_flush", refuse)
        await restart(ready)
        assert (weights(ready), ready.repairs) == (["model.safetensors"], [])
    await restart(ready)
    assert (weights(ready), hub.requests) == (["model.8bit"], [])


async def test_a_damaged_copy_is_made_again(ready, hub):
    path = ready.cache / "models" / "tiny" / "model.8bit"
    whole = path.read_bytes()
    path.write_bytes(whole[:-5000] + bytes(100) + whole[-4900:])
    await restart(ready)
    assert (path.read_bytes(), hub.requests) == (whole, [("model.safetensors", 0)])


async def test_a_copy_that_is_damaged_while_in_use_comes_back_by_itself(ready):
    path = ready.cache / "models" / "tiny" / "model.8bit"
    whole = path.read_bytes()
    path.write_bytes(whole[:100])
    await ready.keepsake.recall("something that has not been asked yet")
    await until(lambda: path.exists() and path.read_bytes() == whole, "a new copy")
    await ready.reaches("ready")
    assert await ready.recalls_by() == "meaning"


async def test_a_folder_of_ones_own_is_left_as_it_is(home, model_folder):
    before = sorted(model_folder.rglob("*"))
    await home.start(model_folder=str(model_folder))
    await home.reaches("ready")
    assert sorted(model_folder.rglob("*")) == before


async def test_the_library_gets_the_original_back(ready, hub, monkeypatch):
    def transformer(name, **_):
        model = SentenceModel(ready.cache / name, ready.cache / "packed")
        return SimpleNamespace(encode=lambda texts, **_: model.encode(texts))

    library = SimpleNamespace(SentenceTransformer=transformer)
    monkeypatch.setattr(encoders, "_import_library", lambda: library)
    await ready.change(encoder="library", model_mirror=hub.url)
    await ready.reaches("ready")
    assert "model.safetensors" in weights(ready)

    await ready.change(model_mirror=hub.url)
    await ready.reaches("ready")
    assert weights(ready) == ["model.8bit"]
    assert hub.requests == [("model.safetensors", 0)]
