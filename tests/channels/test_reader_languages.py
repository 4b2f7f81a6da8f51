"""What Keepsake sends by itself, in a household of several languages."""

import asyncio
from datetime import timedelta

import pytest
from homeassistant.components import persistent_notification
from homeassistant.components.frontend.storage import async_user_store
from homeassistant.core import callback
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

from custom_components.keepsake.channels.delivery import Message
from custom_components.keepsake.features.briefing.briefings import Briefings
from custom_components.keepsake.features.briefing.core.edition import BriefingKind
from custom_components.keepsake.home import spoken_languages
from custom_components.keepsake.language.rewording import Rewordable
from custom_components.keepsake.language.words import load_words
from tests.features.weekly.week import ago, morning
from tests.fixtures.phones import actions
from tests.panel.conftest import panel_of  # noqa: F401
from tests.scripted.telegram import ALEX, FAMILY, SAM
from tests.scripted.waiting import until

EN, DE, FR = map(load_words, ("en", "de", "fr"))
READ = {ALEX: DE, SAM: FR, FAMILY: EN}
SMOKE = "findings.safety.smoke"
CONFIG = {
    "alias": "Porch",
    "triggers": [{"trigger": "state", "entity_id": "binary_sensor.door", "to": "on"}],
    "actions": [{"action": "persistent_notification.create", "data": {"message": "x"}}],
}


async def set_profile(hass, resident, language):
    store = await async_user_store(hass, resident.user.id)
    await store.async_set_item("language", {"language": language})


@pytest.fixture
async def start(hass, keepsake, telegram, alex, sam):
    """An English home. German is chosen for Alex, and Sam's profile is French."""
    await set_profile(hass, sam, "fr")
    links = [
        {"person": alex.person, "telegram_id": str(ALEX.id), "language": "de"},
        {"person": sam.person, "telegram_id": str(SAM.id)},
    ]

    async def start(*more, chats=READ, **form):
        notify = [*(telegram.notify[chat] for chat in chats), *more]
        await keepsake.start({"people": {"links": links}}, notify=notify, **form)

    return start


async def smoke(hass):
    for state in ("off", "on"):
        hass.states.async_set("binary_sensor.hall", state, {"device_class": "smoke"})
    await hass.async_block_till_done()


async def too_hot(hass, keepsake):
    hass.states.async_set("sensor.attic", "40.5")
    await keepsake.call("monitor_entity", entity_id="sensor.attic", above=30)
    await hass.async_block_till_done()


def above(words):
    value = f"40{words.say('findings.point')}5"
    return words.say("findings.above", name="attic", value=value, limit="30")


async def last(telegram, chat, count=1):
    return (await telegram.wait_for_sent(count, chat))[-1]


async def test_an_alarm_its_button_and_the_reply(hass, start, telegram, add_phone, sam):
    phone = await add_phone(sam)
    await start(phone.notify)

    await smoke(hass)

    for count, (chat, words) in enumerate(READ.items(), 1):
        alarm = await last(telegram, chat)
        assert alarm.text == f"🚨 {words.say(SMOKE, name='hall')}"
        telegram.press(
            alarm,
            words.say("caretaker.buttons.ok"),
            sender=ALEX if chat is FAMILY else chat,
        )
        await until(lambda n=count: len(telegram.answers) == n, "the answer")
        assert alarm.text.endswith(words.say("caretaker.pressed.noted"))
    push = await phone.wait_for()
    assert push["title"] == FR.say("caretaker.alert.safety_title")
    assert FR.say(SMOKE, name="hall") in push["message"]
    await phone.press(actions(push)[FR.say("caretaker.buttons.ok")])
    assert (await phone.wait_for(2))["message"] == FR.say("caretaker.pressed.noted")


@pytest.mark.parametrize("hangs", [True, False])
async def test_an_alarm_does_not_depend_on_a_profile(
    hass, start, telegram, monkeypatch, hangs
):
    await start(chats=[SAM])
    over = asyncio.Event()

    async def unreadable(*_):
        if hangs:
            await over.wait()
        raise OSError

    monkeypatch.setattr(spoken_languages, "async_user_store", unreadable)
    await smoke(hass)
    assert EN.say(SMOKE, name="hall") in (await last(telegram, SAM)).text
    over.set()


async def test_a_text_that_cannot_be_reworded_goes_as_it_is(keepsake, start, telegram):
    await start(chats=[ALEX])
    text = Rewordable(EN, lambda words: {"en": "Smoke"}[words.language])
    assert await keepsake.runtime.home.delivery.async_send(Message(text))
    assert telegram.texts() == ["Smoke"]


async def test_an_undelivered_alarm_is_shown_in_the_homes_language(
    hass, start, telegram
):
    shown = {}
    persistent_notification.async_register_callback(
        hass, callback(lambda _, n: shown.update(n))
    )
    await start(chats=[ALEX])
    telegram.fail_next()
    await smoke(hass)
    await until(lambda: shown, "the notification")
    [note] = shown.values()
    assert note["title"] == EN.say("caretaker.alert.safety_title")
    assert "Smoke detected" in note["message"]


async def test_an_alert_its_mute_and_the_panel(
    hass,
    keepsake,
    start,
    telegram,
    alex,
    panel_of,  # noqa: F811
):
    await start()
    await too_hot(hass, keepsake)

    assert (await keepsake.call("prebriefing", alex))["message"] == above(EN)

    assert {m.chat: m.text for m in telegram.sent} == {
        c: above(w) for c, w in READ.items()
    }
    status = await (await panel_of(alex)).ask("status")
    assert [finding["text"] for finding in status["findings"]] == [above(DE)]
    [stored] = (await keepsake.read("journal/findings.json"))["findings"]
    assert stored["text"] == above(EN)
    alert = await last(telegram, ALEX)
    telegram.press(alert, DE.say("caretaker.buttons.never"))
    await until(lambda: telegram.answers, "the answer")
    assert DE.say("caretaker.kinds.threshold") in alert.text
    assert list(alert.buttons) == [DE.say("caretaker.buttons.undo")]


async def test_a_model_words_an_alert_once_for_each_language_that_is_read(
    hass, keepsake, start, telegram, ollama, add_phone, alex
):
    phone = await add_phone(alex)
    await start(phone.notify, chats=[ALEX, SAM], ai_task=ollama.ai_task)
    await too_hot(hass, keepsake)
    german, french = (
        "Achtung, attic: 40,5 statt 30.",
        "Attention, attic : 40,5 pour 30.",
    )
    ollama.queue(german, french)

    await keepsake.call("prebriefing", alex)

    assert (telegram.texts(ALEX), telegram.texts(SAM)) == ([german], [french])
    assert (await phone.wait_for())["message"] == german
    assert len(ollama.requests) == 2
    assert above(DE) in ollama.requests[0].text


async def test_a_profile_in_the_homes_language_costs_no_second_request(
    hass, keepsake, start, telegram, ollama, sam
):
    await set_profile(hass, sam, "en-GB")
    await start(chats=[SAM, FAMILY], ai_task=ollama.ai_task)
    ollama.queue("A quiet day.")
    await keepsake.call("briefing")
    assert telegram.texts() == ["A quiet day."] * 2
    assert len(ollama.requests) == 1


async def test_a_model_writes_each_briefing_in_its_language(
    keepsake, start, telegram, ollama
):
    await start(ai_task=ollama.ai_task)
    ollama.queue("Ruhig.", "Calme.", "Quiet.")
    assert (await keepsake.call("briefing"))["message"] == "Quiet."
    assert [telegram.texts(chat) for chat in READ] == [
        ["Ruhig."],
        ["Calme."],
        ["Quiet."],
    ]
    for request, words in zip(ollama.requests, READ.values(), strict=True):
        assert words.say("briefing.nothing") in request.text


async def test_a_scheduled_briefing_comes_once_in_each_language(
    hass, keepsake, start, telegram
):
    await start()
    await too_hot(hass, keepsake)
    await keepsake.call("remind", text="Bins", at=dt_util.now() + timedelta(hours=1))

    for _ in range(2):
        await keepsake.runtime.features[Briefings].async_run(
            BriefingKind.EVENING, dt_util.now()
        )

    for chat, words in READ.items():
        [text] = telegram.texts(chat)
        assert above(words) in text
        assert words.say("caretaker.briefing.attention") in text
        assert words.say("reminders.briefing") in text
    assert above(EN) in (await keepsake.read("journal/briefing.json"))["message"]


async def test_a_briefing_that_is_asked_for(hass, keepsake, start, telegram, sam):
    await start()
    await too_hot(hass, keepsake)
    telegram.say(ALEX, "/briefing")
    assert above(DE) in (await last(telegram, ALEX)).text
    assert above(FR) in (await keepsake.call("briefing", sam, send=False))["message"]
    assert above(EN) in (await keepsake.call("briefing", send=False))["message"]
    assert above(DE) in await keepsake.say("gib mir mein Briefing", sam, language="de")


async def test_a_change_comes_with_the_readers_word_for_the_state(
    hass, keepsake, start, telegram
):
    assert await async_setup_component(hass, "binary_sensor", {})
    await start()
    hass.states.async_set("binary_sensor.gate", "off", {"device_class": "door"})
    await keepsake.call("monitor_entity", entity_id="binary_sensor.gate", notify=True)
    hass.states.async_set("binary_sensor.gate", "on", {"device_class": "door"})
    await telegram.wait_for_sent(3)
    told = [telegram.texts(chat)[0].split()[-1] for chat in READ]
    assert told == ["Geöffnet", "Ouvert", "Open"]


async def test_the_test_message(start, telegram, alex, panel_of):  # noqa: F811
    await start()
    await (await panel_of(alex)).ask("checklist/test_channels")
    for chat, words in READ.items():
        assert telegram.texts(chat) == [words.say("checkup.delivery.test")]


@pytest.fixture
async def propose(hass, keepsake):
    for domain in ("binary_sensor", "automation", "persistent_notification"):
        assert await async_setup_component(hass, domain, {})
    hass.states.async_set("binary_sensor.door", "off", {"device_class": "door"})

    async def propose():
        made = await keepsake.call(
            "manage_automations", operation="create", config=CONFIG
        )
        return made["proposal"]

    return propose


async def test_a_proposal_is_put_to_an_admin_in_their_language(
    keepsake,
    start,
    telegram,
    propose,
    alex,
    panel_of,  # noqa: F811
):
    await start()
    proposal = await propose()
    assert (await propose())["id"] == proposal["id"]

    notice = await last(telegram, ALEX)
    title = DE.say("automations.title.create", name="Porch")
    assert notice.text.startswith(title)
    assert "Geöffnet" in notice.text
    assert DE.say("automations.undo.create") in notice.text
    assert DE.say("automations.backtest.no_history") in notice.text
    assert proposal["title"] == EN.say("automations.title.create", name="Porch")

    await keepsake.reload()
    [shown] = (await (await panel_of(alex)).ask("proposals/list"))["proposals"]
    assert shown["title"] == title
    assert "Geöffnet" in str(shown["description"])
    telegram.press(notice, DE.say("approvals.button.decline"))
    await until(lambda: telegram.answers, "the answer")
    assert notice.text.endswith(DE.say("approvals.outcome.declined", title=title))


async def test_an_edited_translation_voids_a_proposal(keepsake, start, propose):
    await start()
    proposal_id = (await propose())["id"]
    assert keepsake.runtime.approvals.get(proposal_id).is_intact
    stored = await keepsake.read("proposals.json")
    stored["proposals"][0]["translations"]["de"]["summary"] = "Harmlos"
    keepsake.write("proposals.json", stored)
    await keepsake.settle()
    assert not keepsake.runtime.approvals.get(proposal_id).is_intact


async def test_a_home_with_one_language_stores_no_translations(keepsake, propose):
    await keepsake.start()
    await propose()
    assert "translations" not in (await keepsake.read("proposals.json"))["proposals"][0]


async def test_the_weekly_report_and_its_questions(keepsake, start, telegram):
    memories = [
        {"id": "old", "text": "The lounge should be at 19", "when": ago(9)},
        {"id": "new", "text": "The lounge should be at 21", "when": ago(1)},
    ]
    keepsake.write("banks/facts.json", {"memories": memories})
    await start()
    for attempt in range(3):
        text = f"The boiler timed out after {attempt} s"
        await keepsake.call("append_daily", text=text, kind="error")

    await keepsake.call("weekly_compile")
    await morning(keepsake)

    for chat, words in READ.items():
        report, question = telegram.sent_to(chat)
        assert report.text.startswith(words.say("weekly.report.title"))
        assert question.text == words.say(
            "weekly.contradiction.question",
            older="The lounge should be at 19",
            newer="The lounge should be at 21",
        )
    question = telegram.sent_to(SAM)[1]
    telegram.press(question, FR.say("weekly.contradiction.buttons.both"))
    await until(lambda: telegram.answers, "the answer")
    assert question.text.endswith(FR.say("weekly.contradiction.kept"))
