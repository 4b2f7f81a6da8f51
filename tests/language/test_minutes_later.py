"""A length with "later" counts from now only if the sentence has no other time."""

import pytest

from tests.features.reminders.home import summary
from tests.features.reminders.test_requests import read
from tests.language.test_times import table

ALONE = table(
    en="remind me twenty minutes later to stir",
    de="erinnere mich zwanzig minuten später an den tee",
    fr="rappelle moi vingt minutes plus tard de sortir le thé",
    es="recuérdame veinte minutos después sacar el té",
    nl="herinner me twintig minuten later aan de thee",
)
AFTER_ANOTHER = table(
    en="""
    the match starts at three, remind me twenty minutes later
    the match starts at three remind me twenty minutes later
    the parcel comes on friday, remind me two days later
    remind me twenty minutes later that the match starts at three
    """,
    de="das spiel beginnt um 15 uhr, erinnere mich zwanzig minuten später daran",
    fr="le match commence à quinze heures, rappelle le moi vingt minutes plus tard",
    es="""
    el partido empieza a las tres, recuérdamelo veinte minutos después
    el partido empieza a las tres, recuérdamelo veinte minutos más tarde
    """,
    nl="de wedstrijd begint om drie uur, herinner me twintig minuten later",
    it="la partita inizia alle tre, ricordamelo venti minuti dopo",
    pl="mecz zaczyna się o piętnastej, przypomnij mi dwadzieścia minut później",
)


@pytest.mark.parametrize(("language", "text"), ALONE)
def test_alone_it_counts_from_now(language, text):
    assert summary(read(text, language)).endswith("; 03-11 10:25)")


@pytest.mark.parametrize(("language", "text"), AFTER_ANOTHER)
def test_beside_another_time_nothing_is_set_unasked(language, text):
    request = read(text, language)
    assert request is None or summary(request).startswith("Question"), summary(request)
