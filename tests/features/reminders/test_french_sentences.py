"""French words that have a second meaning in a reminder."""

from datetime import timedelta

import pytest

from custom_components.keepsake.features.reminders.core.reader import (
    load_request_reader,
)
from custom_components.keepsake.features.reminders.core.requests import (
    MoveReminder,
    ReminderQuestion,
    SetReminder,
)
from custom_components.keepsake.language.times.wording import say_day
from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.facts.dating import say_date
from tests.features.reminders.home import NAMES, NOW


def read(text):
    return load_request_reader(load_words("fr")).read(text, NOW, NAMES)


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        ("mets un rappel demain à 10h pour le pain", SetReminder),
        ("mets le rappel du pain à 10h", MoveReminder),
        ("mets-le à 10h", MoveReminder),
        ("j'ai dentiste demain à 10h tu peux me le rappeler", SetReminder),
        ("paul me rappelle demain à 10h", type(None)),
        ("paul doit me faire penser demain à 10h", type(None)),
        ("rappelle-moi demain au dîner de prendre mes gouttes", ReminderQuestion),
    ],
)
def test_a_sentence_is_of_its_kind(said, kind):
    assert type(read(said)) is kind


@pytest.mark.parametrize(
    ("said", "minutes"),
    [
        ("repousse le rappel du notaire d'une heure", 60),
        ("avance le rappel du notaire de deux heures", -120),
        ("décale le rappel du notaire de vingt minutes", 20),
    ],
)
def test_hours_after_de_are_a_length(said, minutes):
    assert read(said).by == timedelta(minutes=minutes)


@pytest.mark.parametrize(("day", "said"), [(1, " 1er avril"), (21, " 21 avril")])
def test_only_the_first_of_a_month_is_an_ordinal(day, said):
    words, date = load_words("fr"), NOW.date().replace(month=4, day=day)
    assert said in say_day(words, date, NOW.date())
    assert said in say_date(words, date)
