"""The panel in a real Chromium, over the sample week."""

import asyncio
import json
import re

import pytest
import pytest_asyncio
from aiohttp import web
from playwright.async_api import expect

from custom_components.keepsake.recall.encoder.model import SentenceModel
from scripts.live.browser import PHONE, chromium, settled, sign_in
from scripts.live.client import PATIENCE
from scripts.live.sample_week import furnish
from tests.models.meaning.servers import Endpoint
from tests.recall.tiny_model import write_model
from tests.scripted.waiting import until

OPTIONS = {"encoder": "off"}
MARKUP = '<img src=x onerror="window.hacked=1"> **bold** {{ 1 + 1 }}'
VIEWS = {
    "Today": "Doorbell battery",
    "Memory": "The water stopcock",
    "Decisions": "Tried on your recent history",
    "Learning": "Bed Light goes on",
    "Why?": "The route it took",
}
TAP_TWICE = """async (button, pause) => {
  const box = button.getBoundingClientRect();
  const place = [box.x + box.width / 2, box.y + box.height / 2];
  const tap = () => {
    let under = document.elementFromPoint(...place), inner;
    while ((inner = under.shadowRoot?.elementFromPoint(...place)) && inner !== under)
      under = inner;
    const how = { bubbles: true, composed: true, cancelable: true, detail: 1 };
    under.dispatchEvent(new MouseEvent("click", how));
  };
  tap();
  await new Promise((done) => setTimeout(done, pause));
  tap();
}"""

expect.set_options(timeout=PATIENCE * 1000 / 2)
shared = pytest_asyncio.fixture(scope="module", loop_scope="session")


@shared
async def browser(shared_house):
    await furnish(shared_house)
    async with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def faults():
    """Uncaught errors of the bundle, and requests to anywhere but the house."""
    return []


async def window(browser, house, user, faults, **how):
    page = await sign_in(browser, user, house.now(), **how)
    page.on("pageerror", lambda e: "keepsake" in str(e.stack) and faults.append(e))
    page.on("request", lambda r: user.url in r.url or faults.append(r.url))
    await page.goto("/keepsake")
    await settled(page)
    return page


@shared
async def alexs_window(browser, shared_house, faults):
    return await window(browser, shared_house, shared_house.admin, faults)


@shared
async def sams_phone(browser, shared_house, faults):
    how = {"viewport": PHONE, "color_scheme": "dark"}
    return await window(browser, shared_house, shared_house.resident, faults, **how)


@pytest.fixture
def alex(house, alexs_window, faults):
    yield alexs_window.locator("keepsake-panel")
    assert not faults


@pytest.fixture
def sam(house, sams_phone, faults):
    yield sams_phone.locator("keepsake-panel")
    assert not faults


async def go(panel, view):
    await panel.get_by_role("navigation").get_by_role("link", name=view).click()
    await settled(panel.page)


async def press(within, name):
    await within.get_by_role("button", name=name, exact=True).click()


async def tap_twice(button, pause):
    """Tap a place twice. The page times it, so a busy machine can't stretch the gap."""
    await button.click(trial=True)
    await button.evaluate(TAP_TWICE, pause)


async def agree(panel, name):
    await press(panel.locator("keepsake-confirm"), name)


async def test_the_sample_week_fills_every_view_and_says_what_it_is(alex):
    for view, text in VIEWS.items():
        await go(alex, view)
        await expect(alex.get_by_text(text).first).to_be_visible()
        await expect(alex.get_by_text("Sample week")).to_be_visible()
        await expect(alex.get_by_role("alert").filter(has_text="Try")).to_have_count(0)


async def test_today_follows_the_house_and_shows_markup_as_text(house, alex):
    await go(alex, "Today")
    await house.admin.call("keepsake.append_daily", text=MARKUP)
    await expect(alex.get_by_text(MARKUP)).to_be_visible()
    await expect(alex.locator("img")).to_have_count(0)

    pause = alex.get_by_role("switch", name="Pause Keepsake")
    await pause.click()
    await house.wait_for_state("switch.keepsake_pause", "on")
    await house.admin.call("switch.turn_off", entity_id="switch.keepsake_pause")
    await expect(pause).not_to_be_checked()

    await press(alex, "Unmute")
    await press(alex.locator("keepsake-toast"), "Undo")
    await expect(alex.get_by_text("Undone.", exact=True)).to_be_visible()
    await press(alex, "Unmute")
    finding = alex.locator(".finding", has_text="Shed sensor")
    await press(finding, "Snooze a day")
    await expect(alex.get_by_text("Ends: Tomorrow")).to_be_visible()

    await tap_twice(alex.get_by_role("button", name="Never tell me").first, 600)
    await expect(alex.locator("keepsake-toast")).to_contain_text("Muted")
    await press(alex.locator("keepsake-toast"), "Undo")
    await expect(alex.get_by_text("Undone.", exact=True)).to_be_visible()
    assert len((await house.admin.ws("keepsake/status"))["mutes"]) == 1


async def test_a_memory_is_added_corrected_and_forgotten_by_keyboard(house, alex):
    keys = alex.page.keyboard

    async def enter(name, within=alex):
        await within.get_by_role("button", name=name).press("Enter")

    async def write(text):
        await expect(alex.get_by_label("What to remember")).to_be_focused()
        await keys.press("Control+A")
        await keys.insert_text(text)
        await enter("Save")

    async def save(text):
        await write(text)
        # Until the form closes it takes every key, wherever that was aimed.
        await expect(alex.locator("keepsake-memory-form")).to_have_count(0)

    await go(alex, "Memory")
    await enter("Add")
    await write("The wifi password is hunter2hunter2")
    await expect(alex.get_by_role("alert")).to_contain_text("looks like a password")
    await keys.press("Escape")
    await expect(alex.locator("keepsake-memory-form")).to_have_count(0)
    await expect(alex.get_by_role("button", name="Add")).to_be_focused()
    await enter("Add")
    await save("The ladder is in the garage")
    await alex.get_by_role("searchbox").fill("ladder")
    await expect(alex.get_by_text("stopcock")).to_be_hidden()
    await enter("The ladder is in the garage")

    story = alex.locator("keepsake-story")
    await enter("Edit", story)
    await save(f"The ladder is {MARKUP}")
    await expect(story.get_by_text(MARKUP)).to_be_visible()
    await expect(story.get_by_role("listitem")).to_contain_text("in the garage")
    await expect(alex.locator("img")).to_have_count(0)

    await enter("Forget", story)
    await expect(alex.get_by_role("button", name="Cancel")).to_be_focused()
    await keys.press("Tab")
    await keys.press("Enter")
    await expect(alex.get_by_text("Nothing found")).to_be_visible()
    assert (await house.admin.call("keepsake.recall", query="ladder"))["memories"] == []


async def test_a_vital_fact_has_a_badge_and_a_box_that_overrules_it(house, alex):
    text = "The vet says the tortoise is allergic to clover"
    await house.admin.call("keepsake.remember", text=text)
    await go(alex, "Today")
    await go(alex, "Memory")
    row, story = alex.get_by_role("button", name=text), alex.locator("keepsake-story")
    await expect(row).to_contain_text("Vital")

    await row.click()
    await story.get_by_role("button", name="Edit").click()
    await expect(alex.get_by_role("checkbox", name="Vital")).to_be_checked()
    await alex.get_by_role("checkbox", name="Vital").uncheck()
    await alex.get_by_role("button", name="Save").click()
    await expect(alex.locator("keepsake-memory-form")).to_have_count(0)
    await alex.page.keyboard.press("Escape")

    await expect(row).not_to_contain_text("Vital")
    found = await house.admin.call("keepsake.recall", query="tortoise")
    assert found["memories"][0]["vital"] is False


async def test_notes_are_imported_in_private_and_one_changes_hands(
    house, alex, tmp_path
):
    async def seen_by_sam():
        page = await house.resident.ws("keepsake/memories/list", query="kayak")
        return [memory["text"] for memory in page["memories"]]

    path = tmp_path / "notes.csv"
    rows = "Note;Owner\nThe kayak is in Zoë’s shed;\nMy PIN is 4821;\nOars;Jo\n"
    path.write_text(rows, encoding="cp1252")
    await go(alex, "Today")
    await go(alex, "Memory")
    await alex.get_by_label("Who sees it").select_option(label="Private to me")
    transfer = alex.locator("keepsake-transfer")
    await expect(transfer).to_contain_text("will be private to Alex")
    async with alex.page.expect_file_chooser() as choosing:
        await press(alex, "Import")
    chooser = await choosing.value
    assert {".txt", ".md", ".csv"} <= set(
        (await chooser.element.get_attribute("accept")).split(",")
    )
    await chooser.set_files(path)
    for said in ("They are private to Alex", "card number: 1.", "People: Jo."):
        await expect(transfer.get_by_role("status")).to_contain_text(said)
    assert await seen_by_sam() == []

    await alex.get_by_role("button", name="The kayak is in").click()
    await press(alex.locator("keepsake-story"), "Edit")
    form = alex.locator("keepsake-memory-form")
    await form.get_by_label("Who sees it").select_option(value="")
    await press(form, "Save")
    await expect(alex.get_by_text("Changed who sees it.")).to_be_visible()
    await expect(alex.locator("keepsake-story")).to_have_count(0)
    assert await seen_by_sam() == ["The kayak is in Zoë’s shed"]


async def test_a_file_is_imported_paged_and_exported(alex, tmp_path):
    path = tmp_path / "parcels.jsonl"
    lines = [json.dumps({"text": f"Parcel {n}", "bank": "history"}) for n in range(45)]
    path.write_text("\n".join(lines))
    await go(alex, "Today")
    await go(alex, "Memory")
    async with alex.page.expect_file_chooser() as choosing:
        await press(alex, "Import")
    await (await choosing.value).set_files(path)
    await expect(alex.get_by_text("Imported 45, skipped 0.")).to_be_visible()

    await alex.get_by_role("searchbox").fill("parcel")
    await expect(alex.get_by_text("1–20 of 45")).to_be_visible()
    await press(alex, "Next page")
    await expect(alex.get_by_text("21–40 of 45")).to_be_visible()

    async with alex.page.expect_download() as downloading:
        await press(alex, "Export")
    exported = (await (await downloading.value).path()).read_text()
    assert "Parcel 44" in exported
    assert "radio" not in exported


async def test_a_linked_proposal_is_approved_and_undone(house, alex):
    proposals = (await house.admin.ws("keepsake/proposals/list"))["proposals"]
    lock = next(p for p in proposals if p["sensitive"])
    entity_id = "automation.lock_the_front_door_at_night_sample"
    await alex.page.goto(f"/keepsake/decisions?proposal={lock['id']}")
    card = alex.get_by_role("article").first
    await expect(card.get_by_role("alert")).to_contain_text("security")
    await expect(card.locator(".replay .run")).to_have_count(lock["backtest"]["count"])
    await card.get_by_text("Show the YAML").click()
    await expect(card.locator("pre")).to_contain_text("lock.lock")

    await press(card, "Approve")
    await agree(alex, "Approve")
    await house.wait_for_state(entity_id, "on")
    await press(card, "Undo")
    await agree(alex, "Undo")
    await expect(alex.locator("keepsake-audit li").first).to_contain_text("Undone")
    assert await house.admin.state(entity_id) is None

    other = alex.get_by_role("article").filter(has_text="Bed Light")
    await press(other, "Decline")
    await expect(other.get_by_role("button", name="Propose again")).to_be_visible()


async def test_a_rule_is_switched_off_and_a_change_rolled_back(house, alex):
    def is_formal():
        return "Very formal" in (house.memory / "soul.json").read_text()

    await go(alex, "Memory")
    await press(alex, "Edit: The assistant's persona")
    await alex.get_by_label("Tone").fill("Very formal")
    await press(alex, "Save")
    await expect(alex.locator("dd", has_text="Very formal")).to_be_visible()
    await house.admin.call("keepsake.weekly_compile")

    await go(alex, "Learning")
    await alex.get_by_role("switch", name="movie time").click()
    await expect(alex.get_by_role("switch", name="movie time")).not_to_be_checked()
    await alex.get_by_role("button", name="Edited by hand").first.click()
    await expect(alex.locator("ins", has_text="Very formal")).to_be_visible()
    await press(alex, "Undo these changes")
    await expect(alex.locator("keepsake-toast")).to_contain_text("Later ones stay")
    await until(lambda: not is_formal(), "the undoing")
    await press(alex.locator("keepsake-toast"), "Undo")
    await expect(alex.get_by_text("Undone.", exact=True)).to_be_visible()
    await until(is_formal, "the undoing to be undone")
    await alex.get_by_role("button", name="The beginning").click()
    await press(alex, "Go back to this version")
    await agree(alex, "Go back")
    await until(lambda: not is_formal(), "the rollback")


async def test_why_shows_the_prompt_that_the_model_got(house, alex, ollama):
    await go(alex, "Why?")
    ollama.queue("Behind the washing machine.")
    await house.admin.say("Where is the water stopcock?")
    trace = alex.locator("#trace")
    await expect(trace.locator(".bubble").last).to_contain_text("Behind the washing")
    await expect(trace.get_by_role("button", name="stopcock is behind")).to_be_visible()
    prompt = await trace.locator("pre").text_content()
    assert any(prompt in request.system for request in ollama.requests)

    (old, *_) = (await house.admin.call("keepsake.recall", query="stopcock"))[
        "memories"
    ]
    text = "The water stopcock is in the cellar"
    await house.admin.call("keepsake.remember", text=text, replaces=old["id"])
    await expect(trace.get_by_role("button", name="Corrected since")).to_be_visible()


async def test_a_plain_user_sees_only_their_own_and_may_share_it(house, sam):
    await expect(sam.get_by_role("link", name="Decisions")).to_have_count(0)
    await go(sam, "Why?")
    await expect(sam.get_by_text("No recent requests")).to_be_visible()
    await go(sam, "Memory")
    await sam.get_by_role("button", name=re.compile("^Facts")).click()
    await expect(sam.get_by_text("stopcock")).to_be_visible()
    await expect(sam.get_by_text("birthday present")).to_have_count(0)
    await expect(sam.get_by_role("button", name="Export")).to_have_count(0)

    await sam.get_by_role("button", name=re.compile("^Preferences")).click()
    await sam.get_by_role("button", name="radio").click()
    await press(sam, "Share")
    await agree(sam, "Share")
    await expect(sam.get_by_text("Shared with the household.")).to_be_visible()
    assert (await house.admin.call("keepsake.recall", query="radio"))["memories"]


async def test_on_a_dark_phone_every_view_fits(sam):
    for view in ("Today", "Reminders", "Memory", "Learning", "Why?"):
        await go(sam, view)
        width = await sam.page.evaluate("document.documentElement.scrollWidth")
        assert width <= PHONE["width"]
        card = sam.locator(".card").first
        colour = await card.evaluate("card => getComputedStyle(card).backgroundColor")
        assert max(map(int, re.findall(r"\d+", colour))) < 64


async def test_it_speaks_the_users_language(house, sam):
    async def choose(language):
        locale = {"language": language, "time_format": "language"}
        await house.resident.ws("frontend/set_user_data", key="language", value=locale)

    for language, memory in (
        ("zh-Hans", "记忆"),
        ("pt-BR", "Memória"),
        ("en", "Memory"),
    ):
        await choose(language)
        await expect(sam.get_by_role("link", name=memory)).to_be_visible()


class SlowServer(Endpoint):
    """A hub that keeps a download waiting, and an endpoint with a ration of answers."""

    def __init__(self, model):
        super().__init__(model)
        self.allowed = asyncio.Semaphore(0)

    async def answer(self, request):
        if request.method == "GET":
            await self.released.wait()
            raise web.HTTPNotFound
        await self.allowed.acquire()
        return await super().answer(request)


async def test_today_shows_the_download_and_the_indexing(house, alex, tmp_path):
    model = SentenceModel(write_model(tmp_path / "tiny"), tmp_path / "packed")
    server = await SlowServer(model).start()
    server.released.clear()
    await go(alex, "Today")
    await house.set_options(encoder="builtin", model_mirror=server.url)
    bar = alex.get_by_role("progressbar")
    await expect(bar).to_have_accessible_name("Downloading: 0 of 91 MB")

    await house.set_options(
        encoder="endpoint", embeddings_url=server.url, embeddings_model="tiny"
    )
    server.released.set()
    server.allowed.release()
    await expect(bar).to_have_accessible_name(re.compile("memories: 0 of [1-9]"))
    for _ in range(1000):
        server.allowed.release()
    await expect(bar).to_have_count(0)
    await house.set_options(encoder="off")
    await server.stop()


async def test_it_says_when_keepsake_is_not_running_and_comes_back_by_itself(
    house, alex, expected_errors
):
    expected_errors.append("Error setting up entry")
    journal = house.memory / "journal" / "pending.jsonl"
    await go(alex, "Today")
    await house.stop()
    journal.write_text('{"format_version": 99}\n')
    await house.start()
    await expect(alex.get_by_role("alert")).to_contain_text("Keepsake is not running")

    journal.unlink()
    await house.reload()
    await expect(alex.get_by_text("Coming up")).to_be_visible()
    await house.admin.call("keepsake.append_daily", text="Back again")
    await expect(alex.get_by_text("Back again")).to_be_visible()
