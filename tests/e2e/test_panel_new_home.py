"""The panel of a new install, on a phone, in a real Chromium."""

import json
from datetime import timedelta

import pytest
import pytest_asyncio
from playwright.async_api import expect

from scripts.live.browser import PHONE, chromium
from tests.scripted.waiting import until

from .test_panel import MARKUP, go, press, tap_twice, window

OPTIONS = {"encoder": "off"}
LIGHT_ON = {"action": "light.turn_on", "target": {"entity_id": "light.bed_light"}}
LIGHT_OFF = LIGHT_ON | {"action": "light.turn_off"}
# A double click at once, and a slow one whose second half finds the list redrawn.
PAUSES = (50, 600)


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def phones(shared_house):
    house, faults = shared_house, []
    async with chromium() as browser:
        pages = [
            await window(browser, house, user, faults, viewport=PHONE)
            for user in (house.admin, house.resident)
        ]
        yield [page.locator("keepsake-panel") for page in pages]
    assert not faults


@pytest.fixture
def alex(house, phones):
    return phones[0]


@pytest.fixture
def sam(house, phones):
    return phones[1]


async def undo(panel):
    await press(panel.locator("keepsake-toast"), "Undo")
    await expect(panel.locator("keepsake-toast")).to_contain_text("Undone.")


async def propose(house, hour, actions):
    config = {
        "alias": f"At {hour}",
        "triggers": [{"trigger": "time", "at": f"{hour}:00:00"}],
        "actions": actions,
    }
    await house.resident.call(
        "keepsake.manage_automations", operation="create", config=config
    )


async def statuses(house):
    proposals = (await house.admin.ws("keepsake/proposals/list"))["proposals"]
    return sorted(proposal["status"] for proposal in proposals)


async def test_the_checklist_tests_a_channel_and_can_be_hidden(alex, sam, telegram):
    step = alex.get_by_role("listitem").filter(has_text="Messages tested")
    await expect(step.get_by_role("img", name="Still to do")).to_be_visible()
    await press(step, "Send a test message")
    await expect(step.get_by_role("img", name="Done")).to_be_visible()
    await until(lambda: telegram.sent, "the test message")

    await expect(sam.get_by_text("Try saying to Assist")).to_be_visible()
    await expect(sam.get_by_text("Assist connected")).to_have_count(0)
    await press(alex, "Hide")
    await expect(alex.get_by_text("Assist connected")).to_have_count(0)
    await undo(alex)
    await expect(alex.get_by_text("Assist connected")).to_be_visible()


async def test_today_has_quiet_hours_whole_entries_and_a_date_picker(house, sam):
    await expect(sam.get_by_role("listitem").filter(has_text="Quiet")).to_contain_text(
        "10:00"
    )
    await house.admin.call("keepsake.append_daily", text="A long story. " * 60)
    entry = sam.get_by_text("A long story.")
    is_cut = "each => each.scrollHeight > each.clientHeight"
    assert await entry.evaluate(is_cut)
    await press(sam, "Show all")
    assert not await entry.evaluate(is_cut)

    await sam.get_by_label("Choose a day").fill("2020-02-03")
    await expect(sam.get_by_role("heading", name="Feb 3, 2020")).to_be_visible()
    await expect(entry).to_have_count(0)


async def test_a_reminder_is_added_snoozed_done_and_cancelled(house, alex, sam):
    async def due():
        listed = await house.resident.ws("keepsake/reminders/list")
        return [reminder["due"][:16] for reminder in listed["reminders"]]

    day = house.now().date() + timedelta(days=1)
    toast = sam.locator("keepsake-toast")
    await go(sam, "Reminders")
    await press(sam, "Add")
    await sam.get_by_label("Remind of what").fill(MARKUP)
    await sam.get_by_label("Day", exact=True).fill(str(day))
    await sam.get_by_label("Time").fill("17:30")
    await sam.get_by_label("Repeat").select_option(label="Every day")
    await press(sam, "Save")
    await expect(toast).to_contain_text("5:30")
    row = sam.get_by_role("listitem").filter(has_text=MARKUP)
    await go(alex, "Reminders")
    await expect(alex.get_by_text("No reminders")).to_be_visible()

    await press(row, "Snooze")
    await press(row, "An hour")
    await expect(toast).to_contain_text("Snoozed")
    assert await due() == [f"{day}T18:30"]
    await undo(sam)
    await tap_twice(row.get_by_role("button", name="Done"), PAUSES[1])
    await expect(toast).to_contain_text("Done")
    assert await due() == [f"{day + timedelta(days=1)}T17:30"]
    await press(row, "Cancel")
    await expect(sam.get_by_text("No reminders")).to_be_visible()
    await undo(sam)
    await expect(row).to_be_visible()


async def test_emptying_the_last_page_turns_back(house, alex):
    at = house.now() + timedelta(days=3)
    for number in range(16):
        when = (at + timedelta(minutes=number)).isoformat()
        await house.admin.call("keepsake.remind", text=f"Job {number}", at=when)
    await go(alex, "Reminders")
    await expect(alex.get_by_text("1–15 of 16")).to_be_visible()
    await press(alex, "Next page")
    await press(alex.get_by_role("listitem").filter(has_text="Job 15"), "Done")
    await expect(alex.get_by_text("Job 0")).to_be_visible()


async def test_a_double_tap_decides_one_proposal_and_undo_takes_it_back(house, alex):
    for hour in (11, 12, 13):
        await propose(house, hour, [LIGHT_ON])
    await go(alex, "Decisions")
    for pause in PAUSES:
        await tap_twice(alex.get_by_role("button", name="Decline").first, pause)
        await expect(alex.locator("keepsake-toast")).to_contain_text("Declined")
        assert await statuses(house) == ["declined", "pending", "pending"]
        await undo(alex)
        assert await statuses(house) == ["pending"] * 3


async def test_a_step_inside_an_if_stands_further_in_than_one_after_it(house, alex):
    is_on = {"condition": "state", "entity_id": "light.bed_light", "state": "on"}
    await propose(house, 14, [{"if": [is_on], "then": [LIGHT_OFF]}, LIGHT_ON])
    await go(alex, "Decisions")
    card = alex.get_by_role("article", name="At 14").locator(".description")
    inside = await card.get_by_text("turn off").bounding_box()
    after = await card.get_by_text("turn on").bounding_box()
    assert inside["x"] > after["x"] + 10


async def test_going_back_keeps_a_half_written_memory(house, sam):
    await go(sam, "Memory")
    await press(sam, "Add")
    await sam.get_by_label("What to remember").fill("The boiler lost pressure")
    await sam.locator("keepsake-memory-form [name=bank]").select_option("experience")
    await sam.get_by_label("Solution").fill("Top it up")
    await sam.page.go_back()
    await expect(sam.locator("keepsake-toast")).to_contain_text("Not saved yet")

    await press(sam, "Add")
    await expect(sam.get_by_label("Solution")).to_have_value("Top it up")
    await press(sam, "Save")
    await sam.get_by_role("button", name="The boiler lost pressure").click()
    await press(sam, "Edit")
    await sam.get_by_label("Solution").fill("Bleed the radiators")
    await press(sam, "Save")
    await expect(sam.locator("keepsake-story dd").last).to_have_text("Top it up")
    await expect(sam.get_by_text("Bleed the radiators")).to_be_visible()
    await press(sam.locator("keepsake-story"), "Close")


async def test_an_admin_corrects_a_role_and_takes_that_back(house, alex):
    def roles():
        stored = json.loads((house.memory / "monitored_entities.json").read_text())
        return [each["role"] for each in stored["entities"] if each.get("role")]

    sensor = "sensor.outside_temperature"
    await house.admin.call("keepsake.monitor_entity", entity_id=sensor)
    await go(alex, "Learning")
    card = alex.locator("keepsake-roles")
    if await card.get_by_role("searchbox").count():
        await card.get_by_role("searchbox").fill(sensor)
    choice = card.get_by_label("Outside Temperature").first
    await choice.select_option(label="Freezer")
    await until(lambda: roles() == ["freezer"], "the role")
    await undo(alex)
    await until(lambda: not roles(), "the role to go")
    await expect(choice).to_have_value("")
