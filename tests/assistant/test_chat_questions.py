"""Yes and No under Keepsake's questions, in a chat whose language is limited."""

from datetime import timedelta

import pytest

from custom_components.keepsake.assistant import questions
from custom_components.keepsake.assistant.limited_languages import yes_and_no
from custom_components.keepsake.assistant.steps import TurnStep
from custom_components.keepsake.assistant.turn import Question, Reply
from custom_components.keepsake.language.basics import BASICS
from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.runtime.build import plug_in
from custom_components.keepsake.runtime.hooks import Hooks
from tests.scripted.ollama import Held, ToolCall
from tests.scripted.telegram import ALEX, FAMILY, SAM
from tests.scripted.waiting import until

EXPIRED = load_words("en").say("chat.late.expired")


@pytest.fixture
async def ask(hass, keepsake, telegram, ollama, alex):
    """In a Swedish home, "fråga …" makes Keepsake ask. Gives its next message."""
    hass.config.language = "sv"
    await keepsake.start(
        {
            "people": {"links": [{"person": alex.person, "telegram_id": str(ALEX.id)}]},
            "assistant": {"learn_from_talk": False},
        },
        agent=ollama.agent,
        notify=[telegram.notify[chat] for chat in (ALEX, FAMILY)],
    )

    async def step(turn):
        async def agreed(_):
            return Reply(f"Done: {turn.text}", "answer")

        if turn.text.startswith("fråga"):
            return Reply("Sure?", "sentence", Question(agreed))
        return None

    plug_in(keepsake.runtime, Hooks(steps={TurnStep.CHOOSE_AGENT: step}))

    async def ask(text, chat=ALEX, **how):
        count = len(telegram.sent)
        telegram.say(chat, text, **how)
        return (await telegram.wait_for_sent(count + 1))[-1]

    return ask


async def press(telegram, message, label=None, **how):
    count = len(telegram.answers)
    telegram.press(message, label, **how)
    await until(lambda: len(telegram.answers) > count, "the answer")


@pytest.mark.parametrize("language", [*BASICS, "sw"])
def test_each_label_is_read_as_what_it_says(language):
    words = load_words(language)
    answers = [questions.plain_answer(words, label) for label in yes_and_no(words)]
    assert answers == [True, False]


async def test_a_press_answers_once(ask, telegram, ollama):
    asked = await ask("fråga ett")
    assert list(asked.buttons) == ["Ja", "Nej"]
    yes = asked.buttons["Ja"]

    telegram.press(asked, data=yes)
    telegram.press(asked, data=yes)
    await until(lambda: len(telegram.answers) == 2, "both answers")
    await telegram.wait_for_sent(2)
    await ask("/help")

    assert telegram.texts()[1:-1] == ["Done: fråga ett"]
    assert not asked.buttons
    assert not ollama.requests


async def test_no_leaves_it(ask, telegram):
    await press(telegram, await ask("fråga ett"), "Nej")
    reply = (await telegram.wait_for_sent(2))[-1]
    assert reply.text == load_words("en").say("answers.left")


async def test_an_old_button_does_not_answer_a_new_question(ask, telegram):
    old, new = await ask("fråga ett"), await ask("fråga två")
    await press(telegram, old, "Ja")
    assert old.text.endswith(EXPIRED)
    await press(telegram, new, "Ja")
    assert (await telegram.wait_for_sent(3))[2].text == "Done: fråga två"


async def test_a_press_that_is_overtaken_answers_nothing(ask, telegram, ollama):
    asked = await ask("fråga ett", FAMILY, sender=ALEX)
    ollama.queue(slow := Held("Hej."))
    telegram.say(FAMILY, "hej", sender=SAM)
    await ollama.wait_for_requests(1)
    telegram.say(FAMILY, "fråga två", sender=ALEX)
    await press(telegram, asked, "Ja", sender=ALEX)
    slow.release()
    assert (await telegram.wait_for_sent(4))[3].text == EXPIRED


async def test_a_question_that_has_lapsed(ask, telegram, monkeypatch):
    monkeypatch.setattr(questions, "OPEN_FOR", timedelta())
    await press(telegram, asked := await ask("fråga ett"), "Ja")
    assert asked.text.endswith(EXPIRED)


async def test_only_the_person_asked_can_press(ask, telegram):
    asked = await ask("fråga ett", FAMILY, sender=SAM)
    await press(telegram, asked, "Ja", sender=ALEX)
    assert asked.buttons
    await press(telegram, asked, "Nej", sender=SAM)
    reply = (await telegram.wait_for_sent(2))[1]
    assert reply.text == load_words("en").say("answers.left")


async def test_a_full_language_gets_no_buttons(hass, ask):
    hass.config.language = "en"
    assert not (await ask("fråga ett")).buttons


async def test_a_late_message_is_asked_about_with_the_same_labels(ask):
    assert list((await ask("tänd lampan", age=3600)).buttons) == ["Ja", "Nej"]


async def test_a_models_wish_to_forget_is_settled_by_a_press(
    ask, keepsake, telegram, ollama, alex
):
    await keepsake.call("remember", alex, text="Tältet ligger på vinden")
    ollama.queue(ToolCall("forget", {"memory": "Tältet ligger på vinden"}), "Okej.")
    asked = await ask("glöm var tältet ligger")
    assert await keepsake.recall("Tältet", alex)
    await press(telegram, asked, "Ja")
    await telegram.wait_for_sent(2)
    assert not await keepsake.recall("Tältet", alex)
