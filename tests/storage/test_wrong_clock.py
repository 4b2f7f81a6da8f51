"""A clock that is years off, and a house that really was off for months."""

import errno
from unittest.mock import patch

import pytest

from custom_components.keepsake.storage.journal import Journal
from tests.fixtures.repair_flows import fix
from tests.scripted.waiting import until

OLD_DAY = "archive/2026-02-01.json"
ORCHARD = "Talked about the orchard"


async def jobs_done(hass):
    (entry,) = hass.config_entries.async_entries("keepsake")
    await until(lambda: not entry.runtime_data.home.scheduler._running)  # noqa: SLF001
    await hass.async_block_till_done()


async def live(hass, clock, *times):
    for local in times:
        await clock.reach(local)
        await jobs_done(hass)


async def boot_at(home, clock, local):
    await home.stop()
    clock.set(local)
    await home.reload()
    await jobs_done(home.hass)


@pytest.fixture
async def home(keepsake, clock):
    keepsake.write(OLD_DAY, {"entries": ["The sweep came"]})
    await keepsake.start({"memory": {"archive_days": 60}})
    await keepsake.settle()
    return keepsake


@pytest.mark.parametrize("how", ["at boot", "after an upgrade", "while running"])
async def test_a_year_ahead_nothing_is_deleted_or_faded(hass, home, clock, alex, how):
    guess = {"text": "Sam likes jazz", "inferred": True, "when": "2026-03-01"}
    home.write("banks/facts.json", {"memories": [guess]})
    if how != "while running":
        await home.stop()
        if how == "after an upgrade":
            (home.folder / "journal/clock.json").unlink()
        clock.set("2027-03-02 12:00")
        await home.reload()
    await live(hass, clock, "2027-03-03 04:00", "2027-03-04 04:00")
    await home.call("weekly_compile", alex)
    await home.call("append_daily", text=ORCHARD, kind="interaction")
    assert "clock_doubted" in home.repairs

    clock.set("2026-03-03 12:00")
    await home.runtime.memory.store.tend()
    await live(hass, clock, "2026-03-04 04:00")

    assert "clock_doubted" not in home.repairs
    assert (home.folder / OLD_DAY).exists()
    assert "faded" not in (await home.read("banks/facts.json"))["memories"][0]
    assert await home.recall("orchard", bank="history") == [ORCHARD]
    await live(hass, clock, "2026-03-20 04:00", "2026-04-10 04:00")
    assert not (home.folder / OLD_DAY).exists()


@pytest.mark.parametrize(
    ("wrong", "repair"),
    [("1970-01-01 01:00", "clock_unset"), ("2024-06-03 12:00", "clock_doubted")],
)
async def test_a_turn_under_a_clock_far_behind_is_kept(
    hass, home, clock, wrong, repair
):
    await boot_at(home, clock, wrong)
    await home.call("append_daily", text=ORCHARD, kind="interaction")
    assert repair in home.repairs

    await live(hass, clock, "2026-03-02 13:00", "2026-03-03 04:00", "2026-03-12 04:00")

    assert repair not in home.repairs
    assert await home.recall("orchard", bank="history") == [ORCHARD]


async def test_in_1970_a_memory_gets_the_last_trusted_date(home, clock):
    await boot_at(home, clock, "1970-01-01 01:00")
    await clock.advance(minutes=5)
    await home.call("remember", text="The ladder is in the loft")

    (ladder,) = (await home.read("banks/facts.json"))["memories"]
    assert ladder["when"] == "2026-03-02T12:05:00+01:00"


async def test_a_first_start_in_1970_keeps_its_turn(hass, keepsake, clock):
    clock.set("1970-01-01 01:00")
    await keepsake.start()
    await keepsake.call("append_daily", text=ORCHARD, kind="interaction")
    await live(hass, clock, "2026-03-02 13:00", "2026-03-03 04:00")

    assert await keepsake.recall("orchard", bank="history") == [ORCHARD]
    assert not [name for name in keepsake.repairs if name.startswith("clock")]


@pytest.mark.parametrize("by", ["a person", "a steady week"])
async def test_a_house_that_was_off_for_months_recovers(hass, home, clock, by):
    await boot_at(home, clock, "2026-09-01 12:00")
    await live(hass, clock, "2026-09-01 21:00")
    assert (await home.read("journal/briefing.json"))["when"].startswith("2026-09-01")
    assert (home.folder / OLD_DAY).exists()

    if by == "a person":
        await fix(hass, "clock_doubted")
        await live(hass, clock, "2026-09-02 04:00")
    else:
        await boot_at(home, clock, "2026-09-05 12:00")
        await live(hass, clock, "2026-09-09 04:00")

    assert "clock_doubted" not in home.repairs
    assert not (home.folder / OLD_DAY).exists()


async def test_a_full_disk_and_a_restart_send_one_briefing(hass, home, clock):
    with (
        patch.object(Journal, "append", side_effect=OSError(errno.ENOSPC, "Full")),
        patch("homeassistant.components.persistent_notification.async_create") as sent,
    ):
        await live(hass, clock, "2026-03-02 21:00")
        assert sent.call_count == 1
        await home.stop()
        hass.data.pop("keepsake_unstored_runs")
        clock.set("2026-03-02 21:10")
        await home.reload()
        await live(hass, clock, "2026-03-02 21:20")
        assert sent.call_count == 1

        await live(hass, clock, "2026-03-03 21:00")
        assert sent.call_count == 2
