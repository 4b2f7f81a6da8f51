"""Setup, the options and help in a real Chromium, at the size of a phone."""

from playwright.async_api import expect

from scripts.live.browser import PHONE, chromium, sign_in
from scripts.live.client import PATIENCE

SETUP = None
CLEAR = "ha-icon-button[label=clear]"

expect.set_options(timeout=PATIENCE * 1000 / 2)


async def test_a_householder_sets_up_and_clears_the_quiet_hours(house):
    async with chromium() as browser:
        page = await sign_in(browser, house.admin, house.now(), viewport=PHONE)
        submit = page.get_by_role("button", name="Submit")
        await page.goto("/config/integrations/dashboard/add?domain=keepsake")
        await page.get_by_role("button", name="OK", exact=True).click()
        async with page.expect_popup() as popup:
            await page.locator("ha-markdown").get_by_role("link", name="Help").click()
        await expect(await popup.value).to_have_title("Keepsake help")
        await (await popup.value).close()
        await submit.click()
        await page.get_by_role("button", name="Finish").wait_for()

        await page.goto("/config/integrations/integration/keepsake")
        await page.get_by_role("button", name="Configure").click()
        times = page.locator("ha-selector-time")
        start = times.filter(has_text="Quiet hours from")
        await start.wait_for()
        await start.locator(CLEAR).click()
        await submit.click()
        await expect(
            page.get_by_text("“Quiet hours from” is empty")
        ).to_be_in_viewport()
        await times.filter(has_text="Quiet hours until").locator(CLEAR).click()
        await submit.click()
        await page.get_by_role("button", name="Finish").click()
        await page.get_by_role("button", name="Configure").click()
        await expect(start.locator("input").first).to_have_value("")
        await page.get_by_text("Advanced: Schedule").click()
        await (
            page.locator("ha-selector-number")
            .filter(has_text="Time between check-ups")
            .locator("input")
            .fill("2")
        )
        await submit.click()
        await expect(page.get_by_text("from 5 to 720 min")).to_be_in_viewport()

        await page.goto("/keepsake-help#troubleshooting")
        manual = page.frame_locator("iframe")
        await expect(manual.locator("#troubleshooting h1")).to_be_in_viewport()
