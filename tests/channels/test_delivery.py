"""Messages get through, once, as plain text."""

import asyncio

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.keepsake.channels.buttons import Button, Pressed
from custom_components.keepsake.channels.delivery import MAX_WAITING, Message
from custom_components.keepsake.channels.splitting import split_text
from tests.channels.crashing import crash_in_mid_send
from tests.fixtures.disk import crash
from tests.scripted.telegram import ALEX, FAMILY, SAM
from tests.scripted.waiting import until

LONG = " ".join(f"Sentence {n} has some_markup *and* an emoji 😀." for n in range(250))


def send(keepsake, text, **how):
    return keepsake.runtime.home.delivery.async_send(Message(text, **how))


@seed(8)
@given(st.text("ab .。\n😀", max_size=80), st.integers(2, 30))
def test_splitting_loses_nothing_and_keeps_under_the_limit(text, limit):
    parts = split_text(text, limit)
    assert "".join("".join(parts).split()) == "".join(text.split())
    assert all(0 < len(part.encode("utf-16-le")) <= 2 * limit for part in parts)


async def test_a_long_text_is_split_at_sentences_and_resumed_after_an_outage(
    keepsake, clock, telegram
):
    await keepsake.start(notify=[telegram.notify[ALEX]])
    telegram.fail_next(1, status=502, after=1)

    assert not await send(keepsake, LONG)
    await crash(keepsake)
    await keepsake.reload()

    await telegram.wait_for_sent(3)
    assert " ".join(telegram.texts(ALEX)) == LONG
    assert all(text.endswith("😀.") for text in telegram.texts(ALEX))


async def test_the_right_bot_sends(keepsake, telegram, add_telegram_bot):
    shed = await add_telegram_bot(
        "Shed", [SAM], platform="broadcast", parse_mode="html"
    )
    await keepsake.start(notify=[shed.notify[SAM]])

    assert await send(keepsake, "<b>a_b")

    assert (shed.texts(SAM), telegram.sent) == (["<b>a_b"], [])


async def test_after_an_outage_alarms_come_first_and_stale_news_not_at_all(
    keepsake, clock, telegram
):
    await keepsake.start(notify=[telegram.notify[ALEX]])
    telegram.down = True
    is_open = True
    await send(keepsake, "First")
    await send(keepsake, "The window is open", still_true=lambda: is_open)
    await send(keepsake, "Second")
    await send(keepsake, "Smoke", urgent=True)
    for _ in range(12):
        await clock.advance(minutes=5)
    telegram.down = is_open = False

    await clock.advance(minutes=6)

    assert telegram.texts(ALEX) == ["Smoke", "First", "Second"]


async def test_a_message_that_never_gets_through_is_not_lost_in_silence(
    keepsake, clock, telegram, notifications
):
    await keepsake.start(notify=[target := telegram.notify[ALEX]])
    telegram.down = True
    await send(keepsake, "The pump tripped")

    await clock.advance(hours=7)

    assert "The pump tripped" in notifications()
    assert f"undelivered:{target}" in keepsake.repairs
    telegram.down = False
    assert await send(keepsake, "Hello")
    assert f"undelivered:{target}" not in keepsake.repairs


async def test_with_no_target_it_is_a_notification_that_stays_text(
    keepsake, notifications, sam
):
    await keepsake.start()

    assert await send(keepsake, "![x](http://a) <img> front_door", link="/keepsake")
    assert not await send(keepsake, "Private", person=sam.person)

    assert notifications() == [
        "!\\[x\\](http://a) \\<img\\> front_door\n\n[Keepsake](/keepsake)"
    ]


async def test_any_notify_entity_will_do_once_it_is_available(hass, keepsake, clock):
    await keepsake.start(notify=["notify.speaker"])
    calls = async_mock_service(hass, "notify", "send_message")
    for n in range(MAX_WAITING + 1):
        assert not await send(keepsake, f"Note {n}")

    hass.states.async_set("notify.speaker", "unknown")
    await clock.advance(minutes=6)

    assert [call.data["message"] for call in calls] == [
        f"Note {n + 1}" for n in range(MAX_WAITING)
    ]


@pytest.mark.parametrize("written", ["", "Mind that zeppelin."])
async def test_a_waiting_message_is_dropped_when_its_subject_is_forgotten(
    keepsake, ollama, written
):
    await keepsake.start(ai_task=ollama.ai_task, notify=["notify.speaker"])
    ollama.default = written
    stored = await keepsake.call("remember", text="The key is in the zeppelin")
    await keepsake.call("briefing")

    await keepsake.call("forget", id=stored["id"])

    assert keepsake.files_with("zeppelin") == []


async def test_a_press_reaches_its_handler_and_a_made_up_one_does_not(
    hass, keepsake, telegram, alex
):
    await keepsake.start(notify=[telegram.notify[ALEX]])
    presses = []

    async def handle(press):
        presses.append((press.value, press.speaker.person))
        return Pressed("Noted.")

    keepsake.runtime.home.buttons.handlers["test"] = handle
    button = Button("Got it", "test", "a:b")
    await send(keepsake, "The pump_house", buttons=[button])
    made_up = {
        "data": button.data,
        "user_id": 1,
        "chat_id": 1,
        "bot": {"config_entry_id": "x"},
    }
    hass.bus.async_fire("telegram_callback", made_up, context=alex.context)

    telegram.press(telegram.sent[0], "Got it", sender=ALEX)
    await until(lambda: telegram.answers, "the answer")

    assert presses == [("a:b", f"telegram.{ALEX.id}")]
    assert (telegram.sent[0].text, telegram.sent[0].buttons) == (
        "The pump_house\n\nNoted.",
        {},
    )
    with pytest.raises(ValueError, match="64 bytes"):
        Button("x", "test", "é" * 30)


async def test_telegram_is_left_alone_for_as_long_as_it_asks(
    keepsake, clock, telegram, notifications
):
    await keepsake.start(notify=[telegram.notify[ALEX]])
    telegram.fail_next(retry_after=600)
    await send(keepsake, "First")
    await send(keepsake, "Smoke", urgent=True)
    await clock.advance(minutes=9)
    assert (telegram.sent, len(telegram.refused)) == ([], 1)
    assert notifications() == ["Smoke"]

    await clock.advance(seconds=70)

    assert telegram.texts() == ["Smoke", "First"]


@pytest.mark.parametrize(
    ("failure", "repair", "new_id"),
    [
        ({"status": 403}, "chat_blocked", None),
        ({"migrated_to": -1009}, "chat_migrated", "-1009"),
    ],
)
async def test_a_refusal_that_will_not_pass_raises_a_repair_at_once(
    keepsake, telegram, failure, repair, new_id
):
    await keepsake.start(notify=[target := telegram.notify[FAMILY]])
    telegram.fail_next(**failure)

    await send(keepsake, "First")

    issue = keepsake.repairs[f"{repair}:{target}"]
    assert issue.translation_placeholders.get("chat_id") == new_id
    assert await send(keepsake, "Second")
    assert f"{repair}:{target}" not in keepsake.repairs


@pytest.mark.parametrize("is_private", [False, True])
async def test_a_message_in_flight_at_a_crash_leaves_a_notification(
    keepsake, telegram, notifications, alex, is_private
):
    links = [{"person": alex.person, "telegram_id": ALEX.id}]
    await keepsake.start({"people": {"links": links}}, notify=[telegram.notify[ALEX]])
    telegram.held = asyncio.Event()
    person = alex.person if is_private else None
    sending = asyncio.create_task(send(keepsake, "The pump tripped", person=person))
    await telegram.wait_for_sent(1)

    await crash_in_mid_send(keepsake, telegram.held, sending)

    [note] = notifications()
    assert "may not have arrived" in note
    assert ("The pump tripped" in note) is not is_private
    assert len(telegram.sent) == 1


async def test_a_single_attempt_is_not_repeated(keepsake, clock, telegram):
    await keepsake.start()
    delivery, target = keepsake.runtime.home.delivery, telegram.notify[ALEX]
    telegram.fail_next()

    assert not await delivery.async_send_once(Message("Lost"), target)
    assert await delivery.async_send_once(Message(LONG), target)

    await clock.advance(minutes=6)
    assert " ".join(telegram.texts()) == LONG
