from aiohttp import web

from tests.scripted.waiting import until


async def test_chroma_holds_the_vectors_for_as_long_as_it_should(
    home, chroma, endpoint, alex, sam
):
    keepsake = home.keepsake
    await chroma.ask("POST", "", {"name": "somebody-elses"})
    await home.start(**endpoint.options, chroma_url=chroma.url)
    private = await home.remember("Dentist", sam, person=sam.person)
    await home.reaches("ready")
    assert await chroma.ids() == {home.liking_id, private}
    assert "Dentist" not in str(await chroma.contents())
    assert (await home.check("chroma")).ok
    assert await home.recalls_by() == "meaning"
    assert await keepsake.recall("doctor", sam, bank="facts") == ["Dentist"]
    assert await keepsake.recall("doctor", sam, bank="goals") == []
    assert await keepsake.recall("doctor", alex) == []

    await keepsake.reload()
    await home.reaches("ready")
    assert endpoint.texts.count(home.liking) == 1

    await endpoint.stop()
    await keepsake.reload()
    await home.reaches("failed")
    await keepsake.call("forget", sam, id=private)
    assert await chroma.ids() == {home.liking_id}
    await endpoint.start()

    await home.change(**endpoint.options)

    async def left():
        return list(await chroma.contents()) == ["somebody-elses"]

    await until(left, "the collection to go")
    await home.reaches("ready")
    assert await home.recalls_by() == "meaning"


async def test_what_changed_during_an_outage_reaches_chroma_afterwards(
    home, chroma, model_folder
):
    await home.start(model_folder=str(model_folder), chroma_url=chroma.url)
    regretted = await home.remember("We drive a Volvo")
    await home.reaches("ready")
    await chroma.stop()
    assert await home.keepsake.call("forget", id=regretted) == {"forgotten": True}
    added = await home.remember("We have a beagle")
    assert await home.recalls_by() == "keyword"
    assert home.repairs == ["chroma_down"]
    assert not (await home.check("chroma")).ok

    await home.keepsake.reload()
    await chroma.start()
    await home.reaches("ready")
    assert await chroma.ids() == {home.liking_id, added}
    assert await home.recalls_by() == "meaning"
    assert not home.repairs


async def test_a_server_that_is_not_chroma_raises_the_repair(home, hub, model_folder):
    hub.reply = lambda: web.json_response({"hello": "world"})
    await home.start(model_folder=str(model_folder), chroma_url=hub.url)
    await home.reaches("failed")
    assert home.repairs == ["chroma_down"]
