from datetime import UTC, datetime, timedelta
from functools import cache

import pytest

from custom_components.keepsake.language.command_wording import CommandWording
from custom_components.keepsake.language.mode import Mode, Modes, classify
from custom_components.keepsake.language.words import load_words

NOW = datetime(2026, 3, 2, 19, tzinfo=UTC)


@cache
def wording(language="en"):
    return CommandWording(load_words(language))


@pytest.mark.parametrize(
    ("language", "text", "mode"),
    [
        ("en", "Could you turn on the TV, please?", Mode.COMMAND),
        ("en", "kitchen lights off", Mode.COMMAND),
        ("en", "make it cosy", Mode.COMMAND),
        ("en", "I'd like the hall swept", Mode.COMMAND),
        ("en", "not enough light in the kitchen", Mode.COMMAND),
        ("en", "I need my tyres changed", Mode.CHAT),
        ("pt-BR", "marque leite como comprado", Mode.COMMAND),
        ("pt-BR", "daqui a dez minutos, apague a luz", Mode.COMMAND),
        ("pt-BR", "daqui a dez minutos eu saio", Mode.CHAT),
        ("pt-BR", "em duas horas começa o jogo", Mode.CHAT),
        ("en", "as a kid I always turned on the TV", Mode.CHAT),
        ("en", "is the light on?", Mode.CHAT),
        ("en", "kitchen lights on?", Mode.CHAT),
        ("en", "I prefer the bedroom at 19 degrees", Mode.CHAT),
        ("en", "My sister is coming to stay in May", Mode.CHAT),
        ("en", "Plan a week of dinners for four", Mode.TASK),
        ("en", "create an automation that turns on the porch light", Mode.TASK),
        ("zh-Hans", "能不能帮我把客厅的灯打开？", Mode.COMMAND),
        ("zh-Hans", "小时候我总是打开电视", Mode.CHAT),
        ("zh-Hans", "客厅的灯开着吗", Mode.CHAT),
        ("zh-Hans", "帮我写一封请假邮件", Mode.TASK),
        ("pt-BR", "Você pode acender a luz da sala?", Mode.COMMAND),
        ("pt-BR", "quando eu era criança sempre ligava a TV", Mode.CHAT),
        ("pt-BR", "a luz da sala está acesa?", Mode.CHAT),
        ("pt-BR", "Planeje uma viagem de três dias", Mode.TASK),
    ],
)
def test_a_message_shows_its_mode(language, text, mode):
    assert classify(wording(language), text).mode is mode


def test_a_chat_carries_on_until_it_goes_quiet():
    modes = Modes()
    modes.read(wording(), "a", "We used to watch films every Friday", NOW)

    during = modes.read(wording(), "a", "lights off", NOW)
    elsewhere = modes.read(wording(), "b", "lights off", NOW)
    later = modes.read(wording(), "a", "lights off", NOW + timedelta(minutes=6))

    assert (during.mode, during.in_chat) == (Mode.CHAT, True)
    assert (elsewhere.mode, elsewhere.in_chat) == (Mode.COMMAND, False)
    assert (later.mode, later.in_chat) == (Mode.COMMAND, False)


def test_a_plain_question_starts_no_chat():
    modes = Modes()
    modes.read(wording(), "a", "what time is it?", NOW)
    assert not modes.read(wording(), "a", "movie time", NOW).in_chat


def test_a_task_keeps_its_follow_ups():
    modes = Modes()
    modes.read(wording(), "a", "Write a letter to the landlord", NOW)
    assert modes.read(wording(), "a", "shorter", NOW).mode is Mode.TASK


def test_working_a_device_settles_an_unclear_message_and_ends_the_chat():
    modes = Modes()
    story = modes.read(wording(), "a", "I always sleep badly when it is warm", NOW)
    assert modes.settle("a", story, acted=True).mode is Mode.CHAT

    modes.read(wording(), "a", "We used to watch films every Friday", NOW)
    unclear = modes.read(wording(), "a", "movie time", NOW)
    assert modes.settle("a", unclear, acted=False).mode is Mode.CHAT
    assert modes.settle("a", unclear, acted=True).mode is Mode.COMMAND
    assert not modes.read(wording(), "a", "movie time", NOW).in_chat


def test_old_conversations_are_let_go():
    modes = Modes()
    for number in range(300):
        modes.read(wording(), str(number), "We used to watch films every Friday", NOW)
    assert not modes.read(wording(), "0", "movie time", NOW).in_chat
    assert modes.read(wording(), "299", "movie time", NOW).in_chat
