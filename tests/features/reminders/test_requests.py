from datetime import timedelta
from pathlib import Path

import pytest

from custom_components.keepsake.features.reminders.core.reader import (
    load_request_reader,
)
from custom_components.keepsake.language.words import load_words
from tests.features.reminders.home import NAMES, NOW, summary

LINES = Path(__file__).with_name("sentences.txt").read_text().splitlines()[1:]
FRIDAY = NOW.replace(day=13, hour=14, minute=0)


def reader(language="en"):
    return load_request_reader(load_words(language))


def read(text, language="en"):
    return reader(language).read(text, NOW, NAMES)


@pytest.mark.parametrize(
    ("language", "text", "expected"), [line.split(" = ") for line in LINES]
)
def test_a_sentence_becomes_its_request(language, text, expected):
    assert summary(read(text, language)) == expected


@pytest.mark.parametrize(
    ("language", "talk", "expected"),
    [
        (
            "en",
            (
                "remind me to call / When is the reminder for? / tomorrow at 8 / "
                "Do you mean tomorrow at 8 am or tomorrow at 8 pm? / in the evening"
            ),
            "Set(call; 03-12 20:00)",
        ),
        (
            "en",
            (
                "set a reminder / When is the reminder for? / when I get home / "
                "What should the reminder say? / To feed the cat."
            ),
            "Set(feed the cat; OnPresence(arriving))",
        ),
        (
            "en",
            "leave a message for Dad / What is the message? / I'm back at 6",
            "LeaveMessage(I'm back at 6; Dad)",
        ),
        ("en", "remind me to call today / At what time? / never mind", "NeverMind()"),
        ("en", "remind me to call today / At what time? / lights on at 5", "None"),
        ("en", "tell Dad / What is the message? / cancel all reminders", "None"),
        (
            "pt",
            "me lembra de ligar semana que vem / Em que dia? / na terça",
            "Set(ligar; 03-17 09:00)",
        ),
        ("zh", "提醒我吃药 / 什么时候提醒？ / 半小时后吧", "Set(吃药; 03-11 10:35)"),
    ],
)
def test_what_is_missing_is_asked_for(language, talk, expected):
    first, *turns = talk.split(" / ")
    request = read(first, language)
    for question, answer in zip(turns[::2], turns[1::2], strict=True):
        assert reader(language).ask(request, NOW) == question
        request = reader(language).answer(request, answer, NOW, NAMES)
    assert summary(request) == expected


@pytest.mark.parametrize(
    ("text", "due", "expected"),
    [
        ("move the vet reminder to 6", FRIDAY, "03-13 18:00"),
        ("move the vet reminder to nine", FRIDAY.replace(hour=20), "03-13 21:00"),
        ("move the vet reminder to 6", FRIDAY.replace(hour=7), "03-13 06:00"),
        ("move the vet reminder to Monday", FRIDAY, "03-16 14:00"),
        ("move the vet reminder to the evening", FRIDAY, "03-13 19:00"),
        ("move the vet reminder to 8", FRIDAY, "ambiguous"),
        ("move the vet reminder to tomorrow at 5", None, "03-12 17:00"),
        ("push the vet reminder back by 3 weeks", FRIDAY, "04-03 14:00"),
        ("bring the vet reminder forward by an hour", FRIDAY, "03-13 13:00"),
        ("reschedule the vet reminder", FRIDAY, "missing"),
    ],
)
def test_a_move_keeps_what_it_does_not_mention(text, due, expected):
    assert summary(reader().moved(read(text), due, NOW)) == expected


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("cancel Friday's reminders", True),
        ("cancel tomorrow's reminders", False),
        ("cancel the 2 pm reminder", True),
        ("cancel the 3 pm reminder", False),
        ("cancel the reminder", True),
    ],
)
def test_a_reminder_is_picked_by_its_time(text, fits):
    which = read(text).which
    assert which.fits(FRIDAY + timedelta(seconds=20)) is fits
    assert which.fits(None) is (not which.due)


def test_an_overlong_sentence_is_left_whole_to_the_model():
    assert read("remind me at 5 to " + "call " * 200) is None
