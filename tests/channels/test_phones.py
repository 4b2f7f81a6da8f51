"""Phones, through a real `mobile_app` registration."""

import asyncio

import pytest
from homeassistant.core import EventOrigin

from custom_components.keepsake.channels.buttons import Button, Pressed
from custom_components.keepsake.channels.delivery import Message
from tests.channels.crashing import crash_in_mid_send
from tests.fixtures.keepsake import Resident
from tests.fixtures.phones import PRESS, actions


def send(keepsake, text, **how):
    return keepsake.runtime.home.delivery.async_send(Message(text, **how))


async def smoke(hass):
    for state in ("off", "on"):
        hass.states.async_set("binary_sensor.kitchen", state, {"device_class": "smoke"})
    await hass.async_block_till_done()


async def test_smoke_is_critical_on_both_kinds_and_a_briefing_is_not(
    hass, keepsake, add_phone, alex, sam
):
    android, iphone = await add_phone(alex), await add_phone(sam, "Apple")
    await keepsake.start(notify=[android.notify, iphone.notify])

    await smoke(hass)

    alarm = (await android.wait_for())["data"]
    assert (alarm["ttl"], alarm["priority"]) == (0, "high")
    assert alarm["channel"] == "alarm_stream"
    assert alarm["clickAction"].startswith("/keepsake")
    alarm = await iphone.wait_for()
    assert alarm["data"]["push"]["sound"]["critical"] == 1
    assert alarm["data"]["url"].startswith("/keepsake")
    await iphone.press(actions(alarm)["Got it"])
    assert "push" not in (await iphone.wait_for(2))["data"]
    await keepsake.call("briefing")
    assert not {"priority", "channel"} & (await android.wait_for(2))["data"].keys()


async def test_a_monitored_change_is_prompt_but_no_alarm(
    hass, keepsake, add_phone, alex
):
    phone = await add_phone(alex, "Apple")
    await keepsake.start(notify=[phone.notify])
    hass.states.async_set("binary_sensor.gate", "off")
    await keepsake.call("monitor_entity", entity_id="binary_sensor.gate", notify=True)
    hass.states.async_set("binary_sensor.gate", "on")
    assert (await phone.wait_for())["data"]["push"] == {
        "interruption-level": "time-sensitive"
    }


@pytest.mark.parametrize(
    "sentence", ["It is {n} 😀. ", "第{n}句" + "话" * 999, '"{n}"']
)
async def test_a_long_message_comes_whole_in_numbered_parts(
    keepsake, add_phone, alex, sentence
):
    phone = await add_phone(alex)
    await keepsake.start(notify=[phone.notify])
    text = "".join(sentence.format(n=n) for n in range(999))[:4000]
    buttons = [Button("话" * 24, "test", str(n) * 55) for n in range(3)]

    assert await send(keepsake, text, buttons=buttons, urgent=True)

    assert "".join("".join(phone.texts).split()) == "".join(text.split())
    count = len(phone.pushes)
    assert phone.pushes[0]["title"] == f"Keepsake (1/{count})"
    assert len({push["data"]["tag"] for push in phone.pushes}) == count
    assert [push for push in phone.pushes if actions(push)] == phone.pushes[-1:]


async def test_a_text_is_neither_markup_nor_a_command(keepsake, add_phone, alex):
    phone = await add_phone(alex)
    await keepsake.start(notify=[phone.notify])
    await send(keepsake, "command_dnd")
    await send(keepsake, "<b>Salt & 3 < 4 &amp;")
    assert phone.texts == ["“command_dnd”", "&lt;b>Salt & 3 < 4 &amp;amp;"]


async def test_android_gets_more_than_three_buttons_in_two_pushes(
    keepsake, add_phone, alex
):
    phone = await add_phone(alex)
    await keepsake.start(notify=[phone.notify])
    await send(keepsake, "Which?", buttons=[Button(n, "test", n) for n in "abcde"])
    assert ["".join(actions(push)) for push in phone.pushes] == ["abc", "de"]


async def test_what_is_private_finds_its_owners_phone_among_two_of_one_name(
    hass, keepsake, add_phone, alex, sam
):
    lodger = Resident(await hass.auth.async_create_user("Lodger"), None)
    phones = [await add_phone(resident) for resident in (alex, sam, lodger)]
    await keepsake.start(notify=[phones[0].notify])

    await send(keepsake, "For Alex", person=alex.person)
    await send(keepsake, "For Sam", person=sam.person)
    await send(keepsake, "For the lodger", person=f"login.{lodger.user.id}")

    assert [p.texts for p in phones] == [["For Alex"], ["For Sam"], ["For the lodger"]]


@pytest.mark.parametrize("status", [429, 500])
async def test_an_alarm_that_fails_shows_at_once_and_is_tried_again(
    hass, keepsake, add_phone, alex, sam, notifications, status
):
    failing, working = await add_phone(alex), await add_phone(sam)
    await keepsake.start(notify=[failing.notify, working.notify])
    failing.status = status

    await smoke(hass)

    await working.wait_for()
    assert ["Smoke" in note for note in notifications()] == [True]
    assert [r for r in keepsake.repairs if "undel" in r] == [
        f"undelivered:{failing.notify}"
    ]
    failing.status = 201
    await send(keepsake, "Hello")
    assert ("Smoke" in failing.texts[0], len(working.pushes)) == (True, 2)
    assert f"undelivered:{failing.notify}" not in keepsake.repairs


async def test_a_private_alarm_that_fails_shows_without_its_text(
    keepsake, add_phone, alex, notifications
):
    phone = await add_phone(alex)
    await keepsake.start(notify=[phone.notify])
    phone.status = 500
    await send(keepsake, "Insulin", person=alex.person, urgent=True)
    assert notifications() == ["A private message has not reached Phone."]


async def test_a_push_in_flight_at_a_crash_is_repeated_in_its_own_place(
    keepsake, add_phone, alex
):
    phone = await add_phone(alex)
    await keepsake.start(notify=[phone.notify])
    phone.held = asyncio.Event()
    sending = asyncio.create_task(send(keepsake, "The pump tripped"))
    first = await phone.wait_for()

    await crash_in_mid_send(keepsake, phone.held, sending)

    assert await phone.wait_for(2) == first


async def test_a_press_counts_once_and_only_from_that_phone(
    hass, keepsake, add_phone, alex, sam
):
    phone, other = await add_phone(alex), await add_phone(sam)
    await keepsake.start(notify=[phone.notify])
    button = Button("Go", "test", "a:b")
    await send(keepsake, "Well?", buttons=[button])
    action, presses = actions(phone.pushes[0])["Go"], []

    async def handle(press):
        presses.append((press.value, press.speaker.person))
        return Pressed("Noted.")

    async def reload():
        await keepsake.reload()
        keepsake.runtime.home.buttons.handlers["test"] = handle

    await reload()
    await other.press(action)
    await phone.press(button.data)
    await phone.press(f"{button.data}:{'0' * 16}")
    await phone.press(action.replace("a:b", "a:c"))
    hass.bus.async_fire(PRESS, {"action": action}, context=alex.context)
    hass.bus.async_fire(PRESS, {"action": action}, EventOrigin.remote)
    await hass.async_block_till_done()
    assert presses == []

    await phone.press(action)
    await phone.press(action)
    await reload()
    await phone.press(action)
    assert presses == [("a:b", alex.person)]
    assert phone.texts == ["Well?", "Noted."]
