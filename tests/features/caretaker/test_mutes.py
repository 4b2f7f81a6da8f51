import pytest

from custom_components.keepsake.errors import RefusedError
from custom_components.keepsake.features.caretaker.setup import Caretaker
from tests.scripted.telegram import ALEX
from tests.scripted.waiting import until


@pytest.fixture
async def alert(home, telegram):
    await home.start(notify=[telegram.notify[ALEX]])
    await home.watch("sensor.attic", 40, above=30)
    await home.check()
    return telegram.sent[0]


@pytest.fixture
def press(telegram):
    async def press(message, label):
        answered = len(telegram.answers)
        telegram.press(message, label, sender=ALEX)
        await until(lambda: len(telegram.answers) > answered, "the button's answer")

    return press


async def test_got_it_keeps_quiet_until_it_gets_worse(home, alert, press):
    assert list(alert.buttons) == ["Got it", "Snooze a day", "Never this"]
    await press(alert, "Got it")
    assert "Attic is at" not in await home.briefing()
    home.set("sensor.attic", 50)
    assert (await home.check())["sent"]


async def test_a_snooze_outlasts_a_restart_and_ends_after_a_day(home, alert, press):
    await press(alert, "Snooze a day")
    await home.keepsake.reload()
    assert (
        await home.keepsake.say("What have I muted?")
        == "Muted: Attic (past its limit), snoozed until 10:00."
    )
    home.skip(hours=23)
    assert await home.found() == []
    home.skip(hours=2)
    assert (await home.check())["sent"]


async def test_never_this_mutes_that_kind_alone_and_can_be_undone(home, alert, press):
    await press(alert, "Never this")
    assert await home.found() == []
    home.set("sensor.attic", "unavailable")
    home.skip(hours=1)
    assert await home.found() == ["Attic has been unavailable since 10:00."]
    home.set("sensor.attic", 40)
    await press(alert, "Undo")
    assert len(await home.found()) == 1


async def test_never_this_asks_which_of_several(home, telegram, press):
    await home.start(notify=[telegram.notify[ALEX]])
    for room in ("attic", "cellar"):
        await home.watch(f"sensor.{room}", 40, above=30)
    await home.check()
    await press(telegram.sent[0], "Never this")
    await press(telegram.sent[0], "Cellar")
    assert await home.found() == ["Attic is at 40, above your limit of 30."]


@pytest.mark.parametrize(
    "data", ["ks:alert:never:0000", "ks:alert:undo:0000", "ks:alert:"]
)
async def test_a_stale_button_changes_nothing(home, alert, telegram, data):
    telegram.press(alert, data=data, sender=ALEX)
    await until(lambda: telegram.answers, "the button's answer")
    assert len(await home.found()) == 1


async def test_a_safety_finding_is_refused_a_mute(home):
    await home.start()
    await home.watch("binary_sensor.kitchen", "on", "smoke")
    [finding] = (await home.check())["findings"]
    with pytest.raises(RefusedError, match="safety_not_mutable"):
        await home.keepsake.runtime.features[Caretaker].open_findings.async_mute(
            finding["id"], source="panel", snooze=True
        )
    assert "can't be muted" in await home.keepsake.say("stop telling me that")


@pytest.mark.parametrize(
    ("language", "name", "mute", "listing", "unmute"),
    [
        (
            "en",
            "Dishwasher",
            "Stop telling me about the dishwasher.",
            "What's muted?",
            "Tell me about the dishwasher again",
        ),
        (
            "en",
            "Dishwasher",
            "don't tell me about the dishwasher today",
            "list mutes",
            "clear all mutes",
        ),
        (
            "pt-BR",
            "Lava-louças",
            "Pare de me avisar sobre a lava-louças",
            "O que está silenciado?",
            "Volte a me avisar da lava-louças",
        ),
        (
            "zh-Hans",
            "洗碗机",
            "别再提醒我洗碗机的事了",
            "我静音了哪些提醒？",
            "恢复洗碗机的提醒",
        ),
    ],
)
async def test_a_device_is_muted_listed_and_unmuted_in_chat(
    home, hass, language, name, mute, listing, unmute
):
    await home.start()
    home.set("sensor.machine", "idle", friendly_name=name)
    await home.watch("sensor.machine", "idle", notify=True)

    async def say(text):
        return await home.keepsake.say(text, language=language)

    assert name in await say(mute)
    assert name in await say(listing)
    home.set("sensor.machine", "done")
    await hass.async_block_till_done()
    assert home.notes == []
    assert name in await say(unmute)
    assert name not in await say(listing)
    home.set("sensor.machine", "idle")
    await hass.async_block_till_done()
    assert len(home.notes) == 1


async def test_that_means_the_last_alert_and_updates_mean_them_all(home, alert):
    home.set("update.router", "on", latest_version="2")
    assert "Attic" in await home.keepsake.say("Stop telling me about that")
    home.set("update.printer", "on", latest_version="3")
    await home.check()
    await home.keepsake.say("Stop telling me about the printer update")
    assert await home.found() == ["Router can be updated to 2."]
    assert "updates" in await home.keepsake.say("Stop telling me about updates")
    assert await home.found() == []


async def test_a_sentence_about_no_device_goes_to_the_model(home, ollama):
    await home.start(agent=ollama.agent)
    await home.watch("sensor.attic", 20)
    for text in (
        "stop telling me about your day",
        "tell me about the attic again",
        "stop telling me that",
    ):
        assert await home.keepsake.say(text) == "Okay."
    assert "no alert was muted" in ollama.requests[0].text
    assert (await home.keepsake.read("mutes.json"))["mutes"] == []
