"""Cues are found by meaning, wherever the vectors are kept."""


async def cue_is_found_until_it_goes(home):
    async def score():
        await home.reaches("ready")
        found = await home.keepsake.call("recall", query="vehicle", min_relevance=0)
        return {memory["id"]: memory["score"] for memory in found["memories"]}

    plain = await home.remember("Leads are in the boot", bank="preferences")
    cued = await home.remember("Leads are in the boot", cues=["volvo"])
    scores = await score()
    assert scores[cued] > scores[plain] + 0.05
    for memory_id in (plain, cued):
        await home.keepsake.call("forget", id=memory_id)
    assert list(await score()) == [home.liking_id]


async def test_with_the_built_in_encoder(home, model_folder):
    await home.start(encoder="builtin", model_folder=str(model_folder))
    await cue_is_found_until_it_goes(home)


async def test_with_an_embeddings_server_and_chroma(home, endpoint, chroma):
    await home.start(**endpoint.options, chroma_url=chroma.url)
    await cue_is_found_until_it_goes(home)
    assert await chroma.ids() == {home.liking_id}
