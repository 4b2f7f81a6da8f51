"""An editor that was opened before a forgetting saves the persona or the insights."""

import pytest

from tests.features.weekly.test_compile import PLUMBER, STOCK_TONE, TONE, home  # noqa: F401
from tests.features.weekly.week import citing, edit_by_hand, files


@pytest.fixture
async def opened(home, ollama):  # noqa: F811
    ollama.queue(citing(TONE, PLUMBER))
    await home.call("weekly_compile")
    before = await files(home)
    for word in ("cheerful", "plumber"):
        await home.call("forget", id=home.ids[word])
    return home, before


@pytest.mark.parametrize("reload", [False, True])
async def test_the_edit_counts_and_the_forgotten_stays_gone(opened, reload):
    keepsake, before = opened
    if reload:
        await keepsake.reload()
    before["soul.json"]["name"] = "Jeeves"
    before["insights.json"]["pending_items"].append("Buy stamps")

    for _ in range(2):
        for name in ("soul.json", "insights.json"):
            keepsake.write(name, before[name])
        await keepsake.settle()

        now = await files(keepsake)
        assert now["soul.json"]["name"] == "Jeeves"
        assert now["soul.json"]["tone"] == STOCK_TONE
        assert now["insights.json"]["pending_items"] == ["Buy stamps"]
        assert keepsake.files_with("plumber") == []
        assert keepsake.files_with("Cheerful") == []


async def test_the_same_words_can_be_typed_again(opened):
    keepsake, _ = opened

    await edit_by_hand(keepsake, "soul.json", tone=TONE[1])
    await keepsake.reload()

    assert (await files(keepsake))["soul.json"]["tone"] == TONE[1]
