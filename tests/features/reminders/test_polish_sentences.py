"""What a language with cases needs of the reader of reminders."""

from datetime import UTC, datetime

import pytest

from custom_components.keepsake.features.reminders.core.reader import (
    load_request_reader,
)
from custom_components.keepsake.features.reminders.core.requests import (
    KnownNames,
    ReminderQuestion,
)
from custom_components.keepsake.language.words import load_words

NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)


def read(text, language="pl"):
    names = KnownNames(lambda said: said == "Ani", lambda _: False, lambda _: False)
    return load_request_reader(load_words(language)).read(text, NOW, names)


@pytest.mark.parametrize(
    ("said", "text"),
    [
        ("przypomnij mi jutro o 10 o praniu", "o praniu"),
        ("przypomnij mi jutro o 10 żeby kupić mleko", "kupić mleko"),
        ("przypomnij Ani jutro o 10 żeby kupiła mleko", "żeby kupiła mleko"),
        ("ustaw przypomnienie o spotkaniu na jutro na 10", "o spotkaniu"),
        ("ustaw przypomnienie o wyjściu na spacer jutro o 10", "o wyjściu na spacer"),
    ],
)
def test_a_text_keeps_the_word_that_gives_it_its_case(said, text):
    request = read(said)
    assert request.text == text
    assert request.trigger.moment == datetime(2026, 3, 5, 10, tzinfo=UTC)


def test_a_day_that_belongs_to_the_subject_is_not_the_reminders():
    assert isinstance(
        read("ustaw przypomnienie o zdjęciach z soboty"), ReminderQuestion
    )


@pytest.mark.parametrize(
    ("said", "language"),
    [
        ("przypominaj mi co 8 godzin o antybiotyku przez tydzień", "pl"),
        ("remind me every 8 hours about the antibiotic for a week", "en"),
    ],
)
def test_a_repeats_end_may_follow_its_subject(said, language):
    assert "UNTIL=20260311" in read(said, language).trigger.repeat
