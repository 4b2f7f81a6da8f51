import os
import shutil
from types import SimpleNamespace

import pytest
from aiohttp import web

from tests.scripted.waiting import until


async def halfway(home):
    """Wait until a good part of the weights is here."""

    async def begun():
        return (await home.progress()).downloaded > 100_000

    await until(begun, "the download")


async def test_keywords_serve_while_the_model_downloads(home, hub):
    hub.released.clear()
    await home.start(model_mirror=hub.url)
    await halfway(home)
    progress = await home.progress()
    assert (progress.encoder, progress.pending) == ("loading", 1)
    assert progress.downloaded < progress.download_size
    assert "downloading" in (await home.check("encoder")).detail
    assert await home.recalls_by() == "keyword"

    hub.released.set()
    await home.reaches("ready")
    assert await home.recalls_by() == "meaning"


@pytest.mark.parametrize("resumes", [True, False])
async def test_a_broken_download_goes_on_or_starts_over(home, hub, resumes):
    hub.released.clear()
    hub.resumes, hub.cuts = resumes, True
    await home.start(model_mirror=hub.url)
    await halfway(home)
    hub.released.set()
    await home.reaches("ready")
    first, second = (at for name, at in hub.requests if name == "model.safetensors")
    assert (first, second > 0) == (0, resumes)
    assert not home.repairs


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (lambda: web.Response(status=404), "404"),
        (lambda: web.Response(text="Sign in to this network"), "checksum"),
        (lambda: web.Response(body=bytes(3_000_000)), "checksum"),
    ],
)
async def test_a_bad_mirror_raises_a_repair_until_it_mends(home, hub, reply, reason):
    hub.reply = reply
    await home.start(model_mirror=hub.url)
    await home.reaches("failed")
    assert reason in home.reason("model_download_failed")
    assert not (await home.check("encoder")).ok
    assert await home.recalls_by() == "keyword"

    hub.reply = None
    await home.reaches("ready")
    assert not home.repairs


async def test_the_last_of_the_disk_is_left_alone(home, hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**8))
    await home.start(model_mirror=hub.url)
    await home.reaches("failed")
    assert "disk space" in home.reason("model_download_failed")
    assert not hub.requests


async def test_only_a_damaged_file_is_fetched_again(home, hub, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", hub.url)
    await home.start()
    await home.reaches("ready")
    hub.requests.clear()
    await home.keepsake.reload()
    await home.reaches("ready")
    assert not hub.requests

    config = home.cache / "models" / "tiny" / "config.json"
    config.write_bytes(config.read_bytes().replace(b"4", b"2"))
    await home.keepsake.reload()
    await home.reaches("ready")
    assert hub.requests == [("config.json", 0)]


async def test_a_deleted_cache_comes_back(home, hub):
    await home.start(model_mirror=hub.url)
    await home.reaches("ready")
    shutil.rmtree(home.cache)
    await home.keepsake.reload()
    await home.reaches("ready")
    assert await home.recalls_by() == "meaning"


async def test_a_model_that_breaks_in_use_has_its_files_checked_again(home, hub):
    await home.start(model_mirror=hub.url)
    await home.reaches("ready")
    weights = home.cache / "models" / "tiny" / "model.8bit"
    status = weights.stat()
    # As a failing card does it: neither the size nor the time changes.
    with weights.open("r+b") as file:
        file.seek(start := 8 + int.from_bytes(file.read(8), "little"))
        file.write(b"\xff" * (status.st_size - start))
    os.utime(weights, ns=(status.st_atime_ns, status.st_mtime_ns))
    hub.requests.clear()

    await until(lambda: home.keepsake.recall("heating"), "meaning to come back")

    assert hub.requests == [("model.safetensors", 0)]


async def test_a_signed_address_is_followed_as_it_was_written(home, hub):
    hub.signature = (
        "disposition=inline%3B+filename%2A%3DUTF-8%27%27m&Signature=a%7Eb%2F"
    )
    await home.start(model_mirror=hub.url)
    await home.reaches("ready")
    assert await home.recalls_by() == "meaning"


async def test_a_mirror_that_redirects_for_ever_raises_a_repair(home, hub):
    hub.reply = lambda: web.Response(status=307, headers={"Location": "/again"})
    await home.start(model_mirror=hub.url)
    await home.reaches("failed")
    assert "redirects" in home.reason("model_download_failed")
