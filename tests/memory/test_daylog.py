"""The week of day files, and the archive behind it."""

from unittest.mock import patch

import pytest
from homeassistant.exceptions import HomeAssistantError

from custom_components.keepsake.memory import daylog
from custom_components.keepsake.storage.folder import Folder
from tests.fixtures.disk import crash, failing_disk


async def texts(keepsake, name):
    day = await keepsake.read(name)
    return day["date"], [entry["text"] for entry in day["entries"]]


async def test_a_day_is_archived_before_its_file_is_reused_after_weeks_off(
    keepsake, clock
):
    await keepsake.start()
    await keepsake.call(
        "append_daily", text="Talked about the orchard", kind="interaction"
    )
    await keepsake.stop()
    clock.set("2026-03-23 09:00")
    await keepsake.reload()

    added = await keepsake.call("append_daily", text="Three weeks on")
    await crash(keepsake)
    await keepsake.reload()

    assert added["date"] == "2026-03-23"
    assert await texts(keepsake, "daily/monday.json") == (
        "2026-03-23",
        ["Three weeks on"],
    )
    assert await texts(keepsake, "archive/2026-03-02.json") == (
        "2026-03-02",
        ["Talked about the orchard"],
    )
    assert await keepsake.recall("orchard", bank="history") == [
        "Talked about the orchard"
    ]


async def test_a_day_of_25_hours_is_one_day(keepsake, clock):
    clock.set("2026-10-25 00:10")
    await keepsake.start()
    await keepsake.call("append_daily", text="Summer time")
    await clock.advance(hours=24, minutes=30)
    await keepsake.call("append_daily", text="Winter time")
    await clock.advance(minutes=30)
    await keepsake.call("append_daily", text="Monday")

    assert await texts(keepsake, "daily/sunday.json") == (
        "2026-10-25",
        ["Summer time", "Winter time"],
    )
    assert await texts(keepsake, "daily/monday.json") == ("2026-10-26", ["Monday"])


async def test_a_clock_set_back_a_week_loses_neither_day(keepsake, clock):
    await keepsake.start()
    await keepsake.call("append_daily", text="Real")
    clock.set("2026-02-23 12:00")
    await keepsake.call("append_daily", text="Under a wrong clock")
    clock.set("2026-03-02 13:00")
    await keepsake.call("append_daily", text="Real again")

    message = (await keepsake.call("briefing", send=False))["message"]

    assert "Real (12:00)" in message
    assert "Real again (13:00)" in message
    assert await texts(keepsake, "archive/2026-02-23.json") == (
        "2026-02-23",
        ["Under a wrong clock"],
    )


async def test_days_past_keeping_go_and_imported_turns_stay(keepsake, clock, alex):
    await keepsake.start({"memory": {"archive_days": 10}})
    await keepsake.call(
        "append_daily", text="Talked about the orchard", kind="interaction"
    )
    old = {
        "text": "The orchard was planted",
        "speaker": "Alex",
        "when": "2019-05-01T10:00",
    }
    await keepsake.call("import_memories", alex, memories=[old])
    daylog = keepsake.runtime.memory.daylog

    clock.set("2026-03-10 12:00")
    await daylog.tidy(10)
    assert (await texts(keepsake, "daily/monday.json")) == (None, [])
    assert len(await keepsake.recall("orchard")) == 2

    clock.set("2026-03-14 12:00")
    await daylog.tidy(10)
    assert await keepsake.recall("orchard") == ["The orchard was planted"]
    assert keepsake.files_with("Talked about") == []


async def test_a_line_added_by_hand_reaches_the_briefing(keepsake, clock):
    await keepsake.start()
    entry = {"time": "8:05", "text": "The sweep came"}
    keepsake.write("daily/monday.json", {"date": "2026-03-02", "entries": [entry]})

    assert (
        "The sweep came (08:05)"
        in (await keepsake.call("briefing", send=False))["message"]
    )


async def test_a_secret_is_masked(keepsake, clock):
    await keepsake.start()
    await keepsake.call("append_daily", text="The wifi password is hunter2secret")
    await keepsake.settle()

    assert keepsake.files_with("hunter2secret") == []
    assert "daily/monday.json" in keepsake.files_with("wifi password")


async def test_an_edit_to_the_archive_is_noticed_by_the_next_action_or_in_time(
    keepsake, clock
):
    await keepsake.start()
    name = "archive/2026-02-01.json"
    turn = {"kind": "interaction", "text": "Talked about the orchard"}
    keepsake.write(name, {"entries": [turn]})
    assert await keepsake.recall("orchard") == [turn["text"]]

    keepsake.write(name, "{oops")
    for _ in range(30):
        await clock.advance(seconds=10)
    assert f"broken_file:{name}" in keepsake.repairs


async def test_events_that_a_full_disk_refuses_cost_no_reading_and_no_room(
    keepsake, monkeypatch
):
    monkeypatch.setattr(daylog, "MAX_ENTRIES_A_DAY", 3)
    await keepsake.start()
    await keepsake.call("append_daily", text="Before")

    with failing_disk(), patch.object(Folder, "load") as load:
        for _ in range(5):
            with pytest.raises(HomeAssistantError) as caught:
                await keepsake.call("append_daily", text="Refused", kind="event")
            assert caught.value.translation_key == "disk_full"

    assert not load.called
    assert await keepsake.call("append_daily", text="After")
