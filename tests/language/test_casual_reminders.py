"""A casual verb sets a reminder, if a time and a text come with it."""

import pytest

from tests.features.reminders.home import summary
from tests.features.reminders.test_requests import read
from tests.language.test_times import table

ASKED = table(
    en="""
    ping me friday at nine am about the mot = Set(the mot; 03-13 09:00)
    give me a shout in an hour to check the roast = Set(check the roast; 03-11 11:05)
    buzz me tomorrow at half ten to pay = Set(pay; 03-12 10:30)
    """,
    de="""
    stups mich um 17 uhr an dass ich an oma denke = Set(ich denke an oma; 03-11 17:00)
    ping mich um 17 uhr wegen tüv an = Set(tüv; 03-11 17:00)
    """,
    fr="bipe moi dans une heure pour le rôti = Set(le rôti; 03-11 11:05)",
    es="pégame un toque en una hora para salir = Set(salir; 03-11 11:05)",
    nl="ping me over een uur over de apk = Set(de apk; 03-11 11:05)",
    it="fammi uno squillo tra un'ora per uscire = Set(uscire; 03-11 11:05)",
    pl="szturchnij mnie za godzinę żeby wyjść = Set(wyjść; 03-11 11:05)",
)
UNRELATED = table(
    en="""
    buzz me in
    give me a shout if you need anything
    they ping me every day about the survey
    """,
    de="der hund stupst mich jeden morgen an",
    fr="il sonne chez moi demain",
    es="dale un toque de sal a la sopa",
    nl="ping me maar",
    it="la nonna mi fa uno squillo ogni sera",
    pl="pies szturcha mnie co rano",
)


@pytest.mark.parametrize(("language", "text", "expected"), ASKED)
def test_it_sets_one(language, text, expected):
    assert summary(read(text, language)) == expected


@pytest.mark.parametrize(("language", "text"), UNRELATED)
def test_other_talk_sets_none(language, text):
    assert read(text, language) is None
