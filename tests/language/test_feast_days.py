"""A day that goes by a feast is worked out or asked about, and never guessed."""

import pytest

from tests.language.test_times import NOW, outcome, reader, table

SAID = table(
    en="""
    on good friday at ten = 04-03 10:00
    good friday at ten = 04-03 10:00
    on pancake day at 6 pm = 02-09 18:00
    on ash wednesday = 02-10 09:00
    the friday after easter = unclear
    on friday after the wedding = unclear
    on black friday at ten = unclear
    tomorrow to work on my day planner = 03-12 09:00
    on labor day at ten = unclear
    on friday to buy christmas presents = 03-13 09:00
    tomorrow to plan good friday = 03-12 09:00
    """,
    de="""
    am freitag vor ostern = unclear
    am montag nach pfingsten um zehn = unclear
    am freitag vor dem urlaub = unclear
    am weltspartag um zehn = unclear
    am freitag nach hause fahren = 03-13 09:00
    am freitag um zehn vor neun morgens = 03-13 08:50
    am samstag nachmittag = 03-14 15:00
    """,
    fr="""
    le lundi de pentecôte à dix heures = 05-25 10:00
    le jeudi de l'ascension = 05-14 09:00
    mardi gras à dix heures = 02-09 10:00
    le vendredi avant pâques = unclear
    le lundi après noël = unclear
    à la saint jean à dix heures = unclear
    le jour du mariage à dix heures = unclear
    vendredi après midi = 03-13 15:00
    le jour de noël = 12-25 09:00
    """,
    es="""
    el martes de carnaval a las diez = 02-09 10:00
    el miércoles de ceniza = 02-10 09:00
    el lunes después de pascua = unclear
    el martes de semana santa = unclear
    el día de la boda a las diez = unclear
    el día de navidad = 12-25 09:00
    """,
    nl="""
    de maandag na pasen = unclear
    op prinsjesdag om tien uur = unclear
    op vrijdag om tien uur = 03-13 10:00
    """,
    it="""
    martedì grasso alle dieci = 02-09 10:00
    a pentecoste alle dieci = 05-24 10:00
    il lunedì dopo pasqua = unclear
    il sabato di carnevale = unclear
    il giorno del matrimonio alle dieci = unclear
    il giorno di natale = 12-25 09:00
    """,
    pl="""
    w wielki czwartek = 04-02 09:00
    w środę popielcową = 02-10 09:00
    w piątek przed wielkanocą = unclear
    we wtorek po wielkanocy = unclear
    w piątek po południu = 03-13 15:00
    """,
    pt="""
    na terça de carnaval = unclear
    na segunda depois da páscoa = unclear
    """,
)


@pytest.mark.parametrize(("language", "text", "expected"), SAID)
def test_it_is_read_or_doubted(language, text, expected):
    assert outcome(reader(language).read(text, NOW)) == expected
