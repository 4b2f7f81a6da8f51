import pytest

from benchmarks.recall.environments import PEER, model_folder
from scripts.live.process import Plan
from tests.recall.tiny_model import write_model
from tests.scripted.waiting import until

PLAN = Plan(demo_devices=False)


async def indexed(house):
    async def done():
        health = await house.admin.call("keepsake.doctor")
        return health["encoder"] == "ready" and not health["index_pending"]

    await until(done, "the index", timeout=300)


async def recall(house, query):
    found = await house.admin.call("keepsake.recall", query=query)
    return [memory["text"] for memory in found["memories"]]


async def test_a_local_model_takes_over_from_a_failed_download(house):
    async def repair():
        return "model_download_failed" in await house.admin.repairs()

    await house.set_options(encoder="builtin", model_folder=None)
    await house.admin.call("keepsake.remember", text="We drive a Volvo")
    await until(repair, "the Repair")
    assert await recall(house, "volvo") == ["We drive a Volvo"]
    assert await recall(house, "car") == []

    write_model(house.config / "tiny")
    await house.set_options(model_folder="tiny")
    await indexed(house)
    assert await recall(house, "car") == ["We drive a Volvo"]
    assert not await repair()


@pytest.mark.full
@pytest.mark.parametrize("encoder", ["builtin", "library"])
async def test_the_real_model_recalls_by_meaning(house, tmp_path, encoder):
    if encoder == "library":
        # Behind Home Assistant's own packages, as if it were installed beside them.
        (packages,) = PEER.glob("lib/python3.14/site-packages")
        (tmp_path / "sitecustomize.py").write_text(
            f"import sys; sys.path.append({str(packages)!r})"
        )
        house.process.plan.environment.update(
            PYTHONPATH=str(tmp_path), LD_LIBRARY_PATH=str(PEER / "lib")
        )
        await house.restart()
    await house.set_options(encoder=encoder, model_folder=str(model_folder("en")))
    beagle = "Our beagle is scared of thunder"
    await house.admin.call("keepsake.remember", text=beagle)
    await indexed(house)
    assert await recall(house, "Which dog fears storms?") == [beagle]
    assert await recall(house, "turn off the kitchen lights") == []
