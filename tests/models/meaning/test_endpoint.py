from unittest.mock import ANY

import pytest
from aiohttp import InvalidURL, web

from custom_components.keepsake.models.meaning import server
from tests.scripted.waiting import until


@pytest.mark.parametrize("path", ["", "/v1/", "/v1/embeddings"])
async def test_an_endpoint_recalls_by_meaning(home, endpoint, path):
    more = {"embeddings_url": endpoint.url + path, "embeddings_key": "sample-key"}
    await home.start(**endpoint.options | more)
    await home.remember("We have a beagle")
    await home.reaches("ready")
    assert await home.recalls_by() == "meaning"
    assert endpoint.authorization == "Bearer sample-key"


async def test_a_restart_embeds_no_memory_again(home, endpoint):
    await home.start(**endpoint.options)
    await home.reaches("ready")
    await home.keepsake.reload()
    await home.reaches("ready")
    assert endpoint.texts.count(home.liking) == 1
    assert await home.recalls_by() == "meaning"


async def test_an_outage_falls_back_to_keywords_and_says_so(home, endpoint):
    await home.start(**endpoint.options)
    await home.reaches("ready")
    await endpoint.stop()
    assert await home.recalls_by() == "keyword"
    assert home.repairs == ["embeddings_endpoint_down"]
    await home.remember("We have a beagle")
    assert await home.keepsake.recall("beagle") == ["We have a beagle"]

    await endpoint.start()
    await home.reaches("ready")
    assert await home.keepsake.recall("puppy") == ["We have a beagle"]
    assert not home.repairs


async def test_a_missed_deadline_is_answered_by_keyword(home, endpoint, monkeypatch):
    await home.start(**endpoint.options)
    await home.reaches("ready")
    endpoint.released.clear()
    endpoint.texts.clear()
    with monkeypatch.context() as patch:
        patch.setattr("custom_components.keepsake.models.search.DEADLINE", 0.05)
        for _ in range(3):
            assert await home.recalls_by() == "keyword"
    assert len(endpoint.texts) <= 2
    assert not home.repairs

    endpoint.released.set()
    await until(lambda: home.keepsake.recall("heating"), "meaning to come back")


async def test_a_text_too_long_for_the_server_holds_nothing_up(home, endpoint):
    await home.start(**endpoint.options)
    await home.remember("A long story. " * 500)
    await home.reaches("ready")
    assert not home.repairs


@pytest.mark.parametrize(
    "reply",
    [
        lambda: web.Response(status=401),
        lambda: web.Response(status=307, headers={"Location": "/elsewhere"}),
        lambda: web.Response(text="<html>"),
        lambda: web.json_response({"data": 3}),
        lambda: web.json_response({"data": []}),
        lambda: web.json_response({"data": [{"embedding": [None]}] * 24}),
    ],
)
async def test_a_senseless_reply_is_an_outage(home, endpoint, reply):
    endpoint.reply = reply
    await home.start(**endpoint.options)
    await home.reaches("failed")
    assert home.repairs == ["embeddings_endpoint_down"]
    assert await home.recalls_by() == "keyword"


async def test_a_model_swapped_on_the_server_is_indexed_afresh(home, endpoint):
    await home.start(**endpoint.options)
    await home.reaches("ready")
    endpoint.width = 80
    await home.keepsake.recall("heating")
    await home.reaches("ready")
    assert endpoint.texts.count(home.liking) == 2
    assert await home.recalls_by() == "meaning"


async def test_texts_compared_again_are_not_encoded_again(home, endpoint):
    await home.start(**endpoint.options)
    await home.reaches("ready")
    compare = home.keepsake.runtime.models.search.async_similarities
    first = await compare("car", ["volvo", "dentist", "volvo"])
    assert await compare("car", ["dentist", "puppy"]) == [pytest.approx(first[1]), ANY]
    assert endpoint.texts[-4:] == ["car", "volvo", "dentist", "puppy"]


async def test_a_query_asked_of_two_banks_is_encoded_once(home, endpoint):
    await home.start(**endpoint.options)
    await home.reaches("ready")
    assert await home.keepsake.recall("heating", bank="goals") == []
    assert await home.keepsake.recall("heating", bank="facts") == [home.liking]
    assert endpoint.texts.count("heating") == 1


async def test_an_endless_reply_is_cut_off(home, endpoint, monkeypatch):
    monkeypatch.setattr(server, "_LARGEST_REPLY", 1000)
    await home.start(**endpoint.options)
    await home.reaches("failed")
    assert "too large" in home.reason("embeddings_endpoint_down")


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (TimeoutError(), "no answer in time"),
        (InvalidURL("http://me:secret@"), "the address isn't valid"),
    ],
)
def test_trouble_is_described_without_the_address(error, said):
    assert server.describe(error) == said


async def test_a_refused_batch_is_halved(home, endpoint):
    endpoint.largest_batch = 3
    await home.start(**endpoint.options)
    await home.remember("We have a beagle")
    await home.reaches("ready")
    assert await home.keepsake.recall("puppy") == ["We have a beagle"]
    assert not home.repairs
