"""What Dutch asks of the readers: a late verb, "te", "vannacht" and "half twaalf"."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from custom_components.keepsake.features.reminders.core.reader import (
    load_request_reader,
)
from custom_components.keepsake.features.reminders.core.requests import KnownNames
from custom_components.keepsake.language.clauses import main_clause
from custom_components.keepsake.language.times import Prefer, load_time_reader
from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.facts.asking import read_question
from custom_components.keepsake.memory.facts.comparison import FactComparison
from custom_components.keepsake.memory.facts.lexicon import lexicon_for
from custom_components.keepsake.memory.facts.outline import outline
from custom_components.keepsake.memory.secrets import MASK, redact

WORDS = load_words("nl")
NOW = datetime(2026, 3, 4, 12, tzinfo=ZoneInfo("Europe/Amsterdam"))
NAMES = KnownNames("papa".__eq__, "werk".__eq__, "voordeur".__eq__)


@pytest.mark.parametrize(
    ("said", "prefer", "moment"),
    [
        ("vannacht om twee uur", Prefer.FUTURE, "03-05 02:00"),
        ("vannacht om twee uur", Prefer.PAST, "03-04 02:00"),
        ("morgen om half twaalf 's ochtends", Prefer.FUTURE, "03-05 11:30"),
        ("vanavond om tien voor half negen", Prefer.FUTURE, "03-04 20:20"),
        ("over tweeënhalf uur", Prefer.FUTURE, "03-04 14:30"),
    ],
)
def test_times(said, prefer, moment):
    when = load_time_reader(WORDS).read(said, NOW, prefer).certain
    assert f"{when.moment:%m-%d %H:%M}" == moment


@pytest.mark.parametrize(
    ("said", "text"),
    [
        ("herinner me morgen om een cadeau te kopen", "een cadeau kopen"),
        ("help me morgen herinneren om de was op te hangen", "de was ophangen"),
        ("waarschuw me als de voordeur opengaat", "de voordeur gaat open"),
        ("zeg tegen papa dat het eten klaar is", "het eten is klaar"),
    ],
)
def test_a_reminders_text_stands_by_itself(said, text):
    assert load_request_reader(WORDS).read(said, NOW, NAMES).text == text


@pytest.mark.parametrize(
    ("clause", "alone"),
    [
        ("de tent in de schuur ligt", "de tent ligt in de schuur"),
        ("de tent ligt in de schuur", "de tent ligt in de schuur"),
        ("ik niet van vis hou", "ik hou niet van vis"),
        ("de oppas elke vrijdag langskomt", "de oppas komt elke vrijdag langs"),
        ("het glas op dinsdag wordt opgehaald", "het glas wordt op dinsdag opgehaald"),
    ],
)
def test_the_verb_goes_back_to_second_place(clause, alone):
    assert main_clause(WORDS, clause) == alone


@pytest.mark.parametrize(
    ("sentence", "value"),
    [
        ("onthoud dat het wachtwoord van de wifi {} is", "zonnebloem"),
        ("onthoud dat het wachtwoord van netflix {} is en zeg het niet", "rode draak"),
        ("ik zei dat mijn wifiwachtwoord {} was", "groene appel"),
    ],
)
def test_a_password_is_found_before_its_verb(sentence, value):
    assert redact(sentence.format(value)) == sentence.format(MASK)


@pytest.mark.parametrize(
    "said",
    [
        "onthoud dat het wachtwoord op de router staat",
        "onthoud dat het wachtwoord van de wifi verlopen is",
        "onthoud dat de deur van de schuur groen is",
    ],
)
def test_a_remark_before_the_verb_is_no_password(said):
    assert redact(said) == said


@pytest.mark.parametrize(
    ("fact", "asked", "answers"),
    [
        ("de fiets van Sam staat in de berging", "waar is de fiets van Sam", True),
        ("de fiets van Sam staat in de berging", "waar is Sam", False),
        ("de fiets van mijn zus staat in de berging", "waar is mijn zus", False),
        ("de oplader van de laptop ligt in de la", "waar is de oplader", True),
        ("de oplader van de laptop ligt in de la", "waar is de laptop", False),
        ("Sam is allergisch voor noten", "waar is Sam allergisch voor", True),
        ("Sam is allergisch voor noten", "waar is Sam", False),
    ],
)
def test_a_fact_answers_for_what_it_is_about(fact, asked, answers):
    lexicon = lexicon_for(WORDS)
    question = read_question(lexicon, asked, "Alex")
    compared = FactComparison(question, outline(lexicon, fact, "Alex"))
    assert compared.is_answer() is answers
