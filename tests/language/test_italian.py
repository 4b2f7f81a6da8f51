"""What is special to Italian. The sentences are model-written."""

from datetime import UTC, datetime

import pytest

from custom_components.keepsake.features.house_history.core.questions import (
    load_question_reader,
)
from custom_components.keepsake.language.times import load_time_reader
from custom_components.keepsake.memory.facts.asking import read_question
from custom_components.keepsake.memory.facts.lexicon import lexicon_for
from custom_components.keepsake.memory.secrets import redact
from custom_components.keepsake.memory.vital import level_of_text

NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)

pytestmark = pytest.mark.usefixtures("in_use")


@pytest.fixture
def tag():
    return "it"


@pytest.mark.parametrize(
    ("said", "secret"),
    [
        ("la password del wifi e Girasole42", "Girasole42"),
        ("ricorda che la password del router e drago verde", "drago verde"),
        ("la password amazon è tramonto", "tramonto"),
        ("PIN carta 55123", "55123"),
        ("il codice della bici è centottanta", "centottanta"),
    ],
)
def test_a_secret_is_masked_however_it_is_linked(said, secret):
    assert redact(said) == said.replace(secret, "[redacted]")


@pytest.mark.parametrize(
    "said",
    [
        "cambia la password e riavvia il router",
        "la password e il nome utente sono nel cassetto",
        "non ricordo la password e non riesco a entrare",
    ],
)
def test_an_and_links_no_secret(said):
    assert redact(said) == said


def test_da_means_since_only_beside_the_time(words):
    read = load_question_reader(words, "IT").read
    bedroom = read("quanto è rimasta accesa la luce della camera da letto ieri", NOW)[0]
    assert bedroom.subject == "la luce della camera da letto"
    assert bedroom.period.interval.end == NOW.replace(hour=0).timestamp()
    door = read("quante volte si è aperta la porta da ieri", NOW)[0]
    assert door.period.interval.end >= NOW.timestamp()


def test_a_verb_that_holds_its_subject_goes_on_with_a_question(words):
    assert read_question(lexicon_for(words), "quando ho cambiato il filtro", "Alex")


def test_a_dog_is_no_walking_stick():
    assert not level_of_text("il cane dorme sul divano")
    assert level_of_text("la nonna ha un cane guida")


@pytest.mark.parametrize(
    ("said", "moment", "repeat"),
    [
        ("all'una e mezza", "03-04 13:30", None),
        ("alle otto meno un quarto di sera", "03-04 19:45", None),
        ("fra tre quarti d'ora", "03-04 12:45", None),
        ("l'8 marzo alle 10", "03-08 10:00", None),
        ("stanotte alle due", "03-05 02:00", None),
        ("lunedi alle 9", "03-09 09:00", None),
        ("il lunedì alle 9", "03-09 09:00", "FREQ=WEEKLY;BYDAY=MO"),
    ],
)
def test_times_are_read(words, said, moment, repeat):
    when = load_time_reader(words, "IT").read(said, NOW).certain
    assert (f"{when.moment:%m-%d %H:%M}", when.repeat) == (moment, repeat)
