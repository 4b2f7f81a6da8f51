"""Each reminder arrives once, at its person, whatever happens in between."""

import pytest
from homeassistant.components import persistent_notification
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from homeassistant.util.async_ import get_scheduled_timer_handles

from custom_components.keepsake.features.reminders import dispatching
from tests.fixtures.devices import add_satellite
from tests.fixtures.disk import crash, failing_disk
from tests.fixtures.phones import actions
from tests.scripted.telegram import ALEX, FAMILY, SAM
from tests.scripted.waiting import until

from .conftest import linked


async def remind(home, by, at="2026-03-02 13:00", text="feed the cat", **more):
    data = {"text": text, "at": at, "person": by and by.person} | more
    made = await home.call("remind", by, **{k: v for k, v in data.items() if v})
    return made["reminder"]["id"]


def cats(bot, chat=SAM):
    return [text for text in bot.texts(chat) if text.startswith("Reminder:")]


async def start_again(home):
    assert await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.hass.async_block_till_done()


async def test_the_pause_switch_and_the_night_hold_nothing_back(
    hass, home, bot, clock, sam
):
    await hass.services.async_call(
        "switch", "turn_on", {"entity_id": "switch.keepsake_pause"}, blocking=True
    )
    await remind(home, sam, "2026-03-03 03:00")
    await clock.reach("2026-03-03 03:00")
    assert cats(bot) == ["Reminder: feed the cat"]


async def test_those_missed_come_as_one_and_say_so(home, bot, clock, sam, waiting):
    await remind(home, sam, repeat="FREQ=DAILY")
    await crash(home)
    clock.set("2026-03-05 08:00")
    await start_again(home)
    await crash(home)
    await start_again(home)

    assert cats(bot) == [
        "Reminder: feed the cat\nThis is late: it was due on Monday 2 March at 1 pm."
    ]
    assert await waiting(sam) == [("feed the cat", "03-05T13:00")]


@pytest.mark.parametrize(
    ("eve", "times"),
    [
        ("2026-03-28", ["03-29 03:30", "03-30 02:30"]),
        ("2026-10-24", ["10-25 02:30", "10-26 02:30"]),
    ],
)
async def test_a_daily_one_comes_once_when_the_clocks_change(
    keepsake, bot, clock, alex, sam, waiting, eve, times
):
    clock.set(f"{eve} 02:00")
    await keepsake.start(linked(bot, alex, sam))
    await remind(keepsake, sam, f"{eve} 02:30", repeat="FREQ=DAILY")
    await clock.advance(minutes=30)
    await keepsake.reload()

    for count, time in enumerate(times, 2):
        assert await waiting(sam) == [("feed the cat", time.replace(" ", "T"))]
        await clock.reach(f"2026-{time}")
        await clock.advance(hours=1)
        assert cats(bot) == ["Reminder: feed the cat"] * count


async def test_an_outage_delays_it_across_a_restart(home, bot, clock, sam):
    await remind(home, sam)
    bot.down = True
    await clock.reach("2026-03-02 13:00")
    await clock.advance(seconds=5)
    await home.reload()
    await clock.reach("2026-03-02 20:00")
    bot.down = False
    for _ in range(3):
        await clock.advance(minutes=1)

    assert cats(bot) == [
        "Reminder: feed the cat\nThis is late: it was due today at 1 pm."
    ]


async def test_a_full_disk_neither_stops_nor_repeats_it(home, bot, clock, sam):
    await remind(home, sam)
    await home.settle()
    with failing_disk():
        await clock.reach("2026-03-02 13:00")
        await clock.advance(minutes=1)
    await home.reload()
    assert cats(bot) == ["Reminder: feed the cat"]


async def test_a_full_disk_does_not_repeat_one_that_waited_for_a_device(
    home, bot, clock, sam, set_state
):
    await set_state("switch.washer", "on", exposed=True)
    await remind(home, sam, None, entity_id="switch.washer", state="off")
    await home.settle()
    with failing_disk():
        await set_state("switch.washer", "off")
        await clock.advance(minutes=1)
    await home.settle()
    await home.reload()
    await clock.advance(minutes=1)
    assert cats(bot) == ["Reminder: feed the cat"]


async def test_a_clock_that_is_years_ahead_uses_up_nothing(home, bot, clock, sam):
    await remind(home, sam)
    await home.stop()
    clock.set("2036-03-02 12:00")
    await start_again(home)
    assert "clock looks wrong" in await home.say("remind me in an hour to eat", sam)
    assert cats(bot) == []

    await clock.reach("2026-03-02 12:59")
    await home.reload()
    await clock.reach("2026-03-02 13:00")
    assert cats(bot) == ["Reminder: feed the cat"]


async def test_a_burst_is_spread_out_and_none_is_lost(
    home, bot, clock, sam, monkeypatch
):
    monkeypatch.setattr(dispatching, "MAX_A_MINUTE", 3)
    for number in range(5):
        await remind(home, sam, text=f"cat {number}")
    await clock.reach("2026-03-02 13:00")
    assert len(cats(bot)) == 3
    await clock.advance(minutes=1)
    assert cats(bot) == [f"Reminder: cat {number}" for number in range(5)]


async def test_waiting_ones_share_one_timer(hass, home, sam):
    def timers():
        return sum(
            not timer.cancelled() for timer in get_scheduled_timer_handles(hass.loop)
        )

    await remind(home, sam)
    await home.settle()
    before = timers()
    for minute in range(30):
        await remind(home, sam, f"2026-03-04 10:{minute:02}")
    await home.settle()
    assert timers() <= before


async def test_what_happened_while_it_was_off_comes_late(home, bot, sam, set_state):
    await set_state("switch.washer", "on", exposed=True)
    await remind(home, sam, None, entity_id="switch.washer", state="off")
    await home.stop()
    await set_state("switch.washer", "off")
    await start_again(home)
    assert "happened while Home Assistant was off" in cats(bot)[0]


async def test_it_follows_a_renamed_device_and_reports_a_removed_one(
    hass, home, bot, sam, set_state
):
    registry = er.async_get(hass)
    registry.async_get_or_create("switch", "sample", "1", suggested_object_id="washer")
    await set_state("switch.washer", "on", exposed=True)
    await remind(home, sam, None, entity_id="switch.washer", state="off")
    registry.async_update_entity("switch.washer", new_entity_id="switch.laundry")
    await hass.async_block_till_done()
    assert cats(bot) == []

    registry.async_remove("switch.laundry")
    await hass.async_block_till_done()
    assert "has been removed" in cats(bot)[0]


async def test_done_and_snooze_on_telegram(
    keepsake, clock, telegram, alex, sam, waiting
):
    async def press(label, sender=None):
        count = len(telegram.answers)
        telegram.press(message, sender=sender, data=buttons[label])
        await until(lambda: len(telegram.answers) > count)

    await keepsake.start(linked(telegram, alex, sam))
    await remind(keepsake, sam, repeat="FREQ=DAILY")
    await clock.reach("2026-03-02 13:00")
    message = telegram.sent[-1]
    buttons = message.buttons

    await press("Snooze")
    assert await waiting(sam) == [("feed the cat", "03-02T13:10")]
    await press("Done")
    await press("Done")
    assert await waiting(sam) == [("feed the cat", "03-03T13:00")]


async def test_it_is_spoken_where_it_was_set_or_else_sent(
    hass, home, bot, clock, announced, set_state
):
    kitchen = add_satellite(hass, "kitchen")
    said = await home.say("remind me in ten minutes to drain the pasta", **kitchen)
    await home.say("remind me in an hour to wash up", **kitchen)
    assert said.endswith("I'll say it here.")

    await clock.advance(minutes=10)
    await set_state(kitchen["satellite_id"], "unavailable")
    await clock.advance(minutes=50)

    assert [call.data["message"] for call in announced] == ["Reminder: drain the pasta"]
    assert bot.texts(FAMILY) == ["Reminder: wash up"]


async def test_a_private_one_is_not_spoken_once_its_satellite_is_shared(
    hass, keepsake, bot, clock, alex, sam, announced
):
    study, options = add_satellite(hass, "study"), linked(bot, alex, sam)
    own = {"person": alex.person, "devices": [study["device_id"]]}
    await keepsake.start({"people": {"links": [*options["people"]["links"], own]}})
    for hours, text in enumerate(("stretch", "ring the clinic"), 1):
        await keepsake.say(f"remind me in {hours} hours to {text}", **study)
    await clock.advance(hours=1)

    options = keepsake.entry.options | options
    hass.config_entries.async_update_entry(keepsake.entry, options=options)
    await keepsake.reload()
    await clock.advance(hours=1)

    assert [call.data["message"] for call in announced] == ["Reminder: stretch"]
    assert bot.texts(ALEX) == ["Reminder: ring the clinic"]


async def test_with_no_private_way_only_a_notice_is_shown(
    hass, keepsake, clock, alex, sam
):
    await keepsake.start()
    said = await keepsake.say("remind me at 1 pm to ring the clinic", sam)
    assert "No phone or chat is linked to Sam" in said
    await clock.reach("2026-03-02 13:00")

    shown = str(hass.data[persistent_notification.DOMAIN])
    assert "waiting for Sam" in shown
    assert "clinic" not in shown
    assert "clinic" not in await keepsake.say("any messages for me?", alex)
    assert "clinic" in await keepsake.say("any messages for me?", sam)


async def test_whoever_lives_alone_needs_no_link(keepsake, bot, clock, alex):
    await keepsake.start(notify=[bot.notify[ALEX], bot.notify[FAMILY]])
    await remind(keepsake, alex)
    await clock.reach("2026-03-02 13:00")
    assert [(m.chat, m.text) for m in bot.sent] == [(ALEX, "Reminder: feed the cat")]


async def test_one_that_cannot_be_sent_can_be_asked_for(home, bot, clock, sam):
    await remind(home, sam)
    bot.down = True
    await clock.reach("2026-03-02 13:00")
    assert await home.say("any messages for me?", sam) == "Reminder: feed the cat"
    bot.down = False
    await clock.advance(minutes=2)
    assert cats(bot) == []


async def test_what_was_said_aloud_for_someone_with_no_phone_is_repeated_there(
    hass, keepsake, clock, alex, sam, announced
):
    kitchen, hall = add_satellite(hass, "kitchen"), add_satellite(hass, "hall")
    await keepsake.start()
    await keepsake.say("tell Sam that dinner is in the oven", **kitchen)
    await keepsake.say("remind Sam in an hour to walk the dog", **kitchen)
    await keepsake.say("remind Sam in an hour to hide the surprise present", **kitchen)
    await clock.advance(hours=1)

    spoken = [call.data["message"] for call in announced]
    assert spoken == ["For Sam. Reminder: walk the dog"]
    assert "oven" not in await keepsake.say("any messages?", new=True, **hall)
    heard = await keepsake.say("any messages?", new=True, **kitchen)
    assert "For Sam. Message: dinner is in the oven" in heard
    assert "surprise" not in heard


async def test_a_phone_gets_it_with_buttons(keepsake, add_phone, alex, sam, waiting):
    phone, other = await add_phone(sam), await add_phone(alex, name="Tablet")
    await keepsake.start()
    await remind(keepsake, sam, dt_util.now().isoformat())
    await phone.wait_for()

    await phone.press(actions(phone.pushes[0])["Snooze"])

    assert (phone.texts[0], other.pushes) == ("Reminder: feed the cat", [])
    assert len(await waiting(sam)) == 1


async def test_reloads_in_a_row_neither_lose_nor_repeat_any(
    hass, home, bot, clock, sam
):
    for number in range(3):
        await remind(home, sam, text=f"cat {number}", repeat="FREQ=DAILY")
    await home.stop()
    clock.set("2026-03-02 13:00")
    for _ in range(3):
        await hass.config_entries.async_reload(home.entry.entry_id)
    await hass.async_block_till_done()
    assert cats(bot) == [f"Reminder: cat {number}" for number in range(3)]
