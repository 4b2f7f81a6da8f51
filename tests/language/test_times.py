"""Times as people say them. It is Wednesday 11 March 2026, 10:05, in London."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from custom_components.keepsake.language.times import (
    Doubt,
    Prefer,
    load_time_reader,
    say_doubt,
    say_when,
)
from custom_components.keepsake.language.words import load_words

ZONE = ZoneInfo("Europe/London")
NOW = datetime(2026, 3, 11, 10, 5, tzinfo=ZONE)


def reader(language="en", country=None):
    return load_time_reader(load_words(language), country)


def outcome(reading):
    if reading.doubt:
        return str(reading.doubt)
    when = reading.when
    return f"{when.moment:%m-%d %H:%M} {when.repeat or ''}".strip()


def table(**languages):
    return [
        (language, *(cell.strip() for cell in line.split(" = ")))
        for language, lines in languages.items()
        for line in lines.strip().splitlines()
    ]


SAID = table(
    en="""
    in twenty minutes = 03-11 10:25
    in an hour and a half = 03-11 11:35
    in two and a half hours = 03-11 12:35
    in 1 hour 20 minutes = 03-11 11:25
    in a quarter of an hour = 03-11 10:20
    in 48 hours = 03-13 10:05
    in three days = 03-14 09:00
    in half a year = 09-11 09:00
    the plumber comes tomorrow at 3 = 03-12 15:00
    tomorrow call Sam at ten thirty = 03-12 10:30
    at 8 = 03-11 20:00
    at 3 = 03-11 15:00
    at 9am = 03-12 09:00
    at 07:15 = 03-12 07:15
    at 1730 = 03-11 17:30
    seven oh five p.m. = 03-11 19:05
    quarter to six = 03-11 17:45
    ten to twelve = 03-11 11:50
    half past 7 tomorrow morning = 03-12 07:30
    wake me tomorrow at 6 = 03-12 06:00
    tomorrow at 12 = 03-12 12:00
    at midnight = 03-12 00:00
    tonight at 1 = 03-12 01:00
    friday at noon = 03-13 12:00
    the bins go out on Tuesday night = 03-17 20:00
    next monday = 03-16 09:00
    friday next week = 03-20 09:00
    monday in two weeks = 03-23 09:00
    a week on friday = 03-20 09:00
    on the 3rd = 04-03 09:00
    the twenty-first of June = 06-21 09:00
    june 5 10 am = 06-05 10:00
    on 25/12 = 12-25 09:00
    2026-04-01 14:00 = 04-01 14:00
    two days before christmas = 12-23 09:00
    at the end of the month = 03-31 09:00
    the last friday of april = 04-24 09:00
    take my morning pills at 4 pm = 03-11 16:00
    meet at 5 Mill Lane tomorrow at 2pm = 03-12 14:00
    every second Tuesday evening = 03-17 19:00 FREQ=WEEKLY;INTERVAL=2;BYDAY=TU
    every three months = 06-11 09:00 FREQ=MONTHLY;INTERVAL=3
    every day at 8pm = 03-11 20:00 FREQ=DAILY
    every day at 9 starting monday = 03-16 09:00 FREQ=DAILY
    every other day = 03-13 09:00 FREQ=DAILY;INTERVAL=2
    every morning on weekdays = 03-12 09:00 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR
    mondays and thursdays at 6 = 03-12 18:00 FREQ=WEEKLY;BYDAY=MO,TH
    every friday at midnight = 03-14 00:00 FREQ=WEEKLY;BYDAY=SA
    the second tuesday of every month = 04-14 09:00 FREQ=MONTHLY;BYDAY=2TU
    monthly on the 30th = 03-30 09:00 FREQ=MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1
    june 5th every year = 06-05 09:00 FREQ=YEARLY;BYMONTH=6;BYMONTHDAY=5
    every 1.5 hours = 03-11 11:35 FREQ=MINUTELY;INTERVAL=90
    every 8 hours starting at 2pm = 03-11 14:00 FREQ=HOURLY;INTERVAL=8
    every night for 3 days = 03-11 20:00 FREQ=DAILY;UNTIL=20260314T195959Z
    every hour for 3 hours = 03-11 11:05 FREQ=HOURLY;UNTIL=20260311T130500Z
    buy 2 pints of milk = missing
    good morning = missing
    tomorrow at 8 = ambiguous
    next friday = ambiguous
    wednesday at 5pm = ambiguous
    on 5/6 = ambiguous
    next week = no_day
    in June = no_day
    this weekend = no_day
    today = no_clock
    today at 9am = passed
    yesterday = passed
    february 30th = unclear
    at 25:00 = unclear
    monday the 13th = 04-13 09:00
    thursday the 13th = unclear
    wednesday the 13th = unclear
    saturday the 13th of march = unclear
    june 5 for 6:30pm = 06-05 18:30
    tomorrow for 5pm = 03-12 17:00
    an alarm for 5pm = 03-11 17:00
    on may day = 05-01 09:00
    tomorrow after lunch = unclear
    tomorrow at 5 or 6 = unclear
    before friday = unclear
    every day except sunday = 03-12 09:00 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA
    every day until friday = 03-12 09:00 FREQ=DAILY;UNTIL=20260313T235959Z
    twice a day = unclear
    at 5pm EST = unclear
    at 5pm, ten minutes early = unclear
    at 3pm and at 6pm = unclear
    meet at 5 Mill Lane tomorrow = unclear
    every 10 seconds = unclear
    every 0 days = unclear
    5.12 = unclear
    at easter = 04-05 09:00
    noonish = 03-11 12:00
    every year at easter = unclear
    tomorrow at easter = unclear
    at 15:00 am = unclear
    at 9 in the afternoon = unclear
    tomorrow in 5 minutes = unclear
    on monday and thursday = unclear
    tomorrow, friday = unclear
    every month on monday = unclear
    every 2 hours tomorrow = unclear
    ten minutes before tomorrow = unclear
    every day at 9pm for 2 hours = 03-11 21:00 FREQ=DAILY
    the 3rd of next month = 04-03 09:00
    """,
    fr="""
    demain à sept heures vingt = 03-12 07:20
    demain à trois heures dix = 03-12 15:10
    demain à sept heures et quart = ambiguous
    demain à huit heures dix du soir = 03-12 20:10
    """,
    es="""
    veinte minutos después = 03-11 10:25
    veinte minutos después de cenar = unclear
    """,
    pt="""
    daqui a vinte minutos = 03-11 10:25
    em uma hora e meia = 03-11 11:35
    daqui meia hora = 03-11 10:35
    amanhã às 5 = 03-12 17:00
    amanha as 8h = 03-12 08:00
    depois de amanhã às 14h30 = 03-13 14:30
    às sete e meia da noite = 03-11 19:30
    quinze para as três = 03-11 14:45
    ao meio-dia e meia = 03-11 12:30
    sexta de manhã = 03-13 09:00
    na terça-feira da semana que vem = 03-17 09:00
    no dia 3 = 04-03 09:00
    primeiro de maio = 05-01 09:00
    dia 5/6 = 06-05 09:00
    pedir a segunda via amanhã = 03-12 09:00
    toda segunda e quinta às 18h = 03-12 18:00 FREQ=WEEKLY;BYDAY=MO,TH
    todo dia às 22h = 03-11 22:00 FREQ=DAILY
    todo dia 10 = 04-10 09:00 FREQ=MONTHLY;BYMONTHDAY=10
    de 8 em 8 horas = 03-11 18:05 FREQ=HOURLY;INTERVAL=8
    a cada três meses = 06-11 09:00 FREQ=MONTHLY;INTERVAL=3
    amanhã às oito = ambiguous
    comprar as 3 caixas amanhã = unclear
    amanhã depois do almoço = unclear
    """,
    zh="""
    二十分钟后 = 03-11 10:25
    一个半小时以后 = 03-11 11:35
    过半小时 = 03-11 10:35
    明天下午三点半 = 03-12 15:30
    明早7：30 = 03-12 07:30
    今晚十二点 = 03-12 00:00
    中午一点 = 03-11 13:00
    後天兩點 = 03-13 14:00
    下周五十点 = 03-20 10:00
    差一刻六点 = 03-11 17:45
    下个月3号 = 04-03 09:00
    二〇二六年五月一日 = 05-01 09:00
    明天买一点水果 = 03-12 09:00
    明天坐3号线 = 03-12 09:00
    每周一三五晚上八点 = 03-11 20:00 FREQ=WEEKLY;BYDAY=MO,WE,FR
    每周二十点 = 03-17 10:00 FREQ=WEEKLY;BYDAY=TU
    每隔一周的周二晚上 = 03-17 20:00 FREQ=WEEKLY;INTERVAL=2;BYDAY=TU
    每个月15号 = 03-15 09:00 FREQ=MONTHLY;BYMONTHDAY=15
    每三个月 = 06-11 09:00 FREQ=MONTHLY;INTERVAL=3
    每天早上8点 = 03-12 08:00 FREQ=DAILY
    明天八点 = ambiguous
    农历八月十五 = unclear
    明天三点，提前十分钟 = unclear
    """,
)


@pytest.mark.parametrize(("language", "text", "expected"), SAID)
def test_a_time_is_read_or_doubted(language, text, expected):
    assert outcome(reader(language).read(text, NOW)) == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    table(
        en="""
        who came yesterday = 03-10 00:00 03-11 00:00
        was the door open last night = 03-10 18:00 03-11 06:00
        on friday afternoon = 03-06 12:00 03-06 18:00
        last week = 03-02 00:00 03-09 00:00
        at the weekend = 03-07 00:00 03-09 00:00
        two hours ago = 03-11 08:05 03-11 08:05
        at 11 = 03-10 23:00 03-10 23:00
        on the 20th = 02-20 00:00 02-21 00:00
        last year = 01-01 00:00 01-01 00:00
        """,
        pt="ontem à noite = 03-10 18:00 03-11 06:00",
        zh="昨晚 = 03-10 18:00 03-11 06:00",
    ),
)
def test_the_past_is_a_period(language, text, expected):
    when = reader(language).read(text, NOW, Prefer.PAST).certain
    assert f"{when.start:%m-%d %H:%M} {when.end:%m-%d %H:%M}" == expected


@pytest.mark.parametrize(
    ("language", "first", "answer", "expected"),
    table(
        en="""
        tomorrow at 8 = in the evening = 03-12 20:00
        tomorrow at 8 = a.m. please = 03-12 08:00
        tomorrow at 8 = the second one = 03-12 20:00
        tomorrow at 8 = no, make it 9 pm = 03-12 21:00
        every day at 7 = morning = 03-12 07:00 FREQ=DAILY
        today = five = 03-11 17:00
        today = in ten minutes = 03-11 10:15
        next week = Tuesday = 03-17 09:00
        in June = the 3rd = 06-03 09:00
        next friday at 4 = this friday = 03-13 16:00
        today at 9am = tomorrow = 03-12 09:00
        whenever = at five = 03-11 17:00
        today = after dinner = unclear
        """,
        pt="amanhã às oito = da noite = 03-12 20:00",
        zh="明天八点 = 晚上吧 = 03-12 20:00",
    ),
)
def test_an_answer_completes_the_time(language, first, answer, expected):
    asked = reader(language).read(first, NOW)
    assert asked.doubt
    assert outcome(reader(language).answer(asked, answer, NOW)) == expected


@pytest.mark.parametrize("text", ["what's the weather tomorrow", "no", "5 " * 400])
def test_another_subject_is_no_answer(text):
    assert reader().answer(reader().read("today", NOW), text, NOW) is None


def test_the_country_settles_the_order_of_a_date():
    assert outcome(reader("en", "US").read("on 5/6", NOW)) == "05-06 09:00"
    assert outcome(reader("en", "GB").read("on 5/6", NOW)) == "06-05 09:00"


def test_tomorrow_is_asked_about_in_the_small_hours():
    reading = reader().read("tomorrow at 9am", NOW.replace(hour=1))
    assert [when.moment.day for when in reading.candidates] == [11, 12]
    answered = reader().answer(reading, "tomorrow", NOW.replace(hour=1))
    assert outcome(answered) == "03-12 09:00"


@pytest.mark.parametrize(
    ("hour", "text", "expected"),
    [
        (22, "at 3", "03-12 15:00"),
        (22, "at 6", "ambiguous"),
        (22, "at 8", "03-12 08:00"),
        (1, "at 2", "ambiguous"),
        (0, "tonight at 1", "03-11 01:00"),
        (10, "today at 8", "03-11 20:00"),
    ],
)
def test_a_bare_hour_goes_by_the_time_of_day(hour, text, expected):
    assert outcome(reader().read(text, NOW.replace(hour=hour))) == expected


def test_hours_are_counted_across_a_change_of_the_clocks():
    eve = datetime(2026, 3, 28, 23, 30, tzinfo=ZONE)
    assert outcome(reader().read("in 3 hours", eve)) == "03-29 03:30"
    assert outcome(reader().read("at 1:30 am", eve)) == "03-29 02:30"
    daily = reader().read("every day at 1:30 am", eve)
    assert outcome(daily) == "03-29 02:30 FREQ=DAILY;BYHOUR=1"


def test_an_overlong_text_is_not_read_in_part():
    assert reader().read("at 5pm " + "x" * 600, NOW).doubt is Doubt.UNCLEAR


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    table(
        en="""
        tomorrow at 5 = tomorrow at 5 pm
        january 2nd at 6:05 am = on Saturday 2 January 2027 at 6:05 am
        on weekdays = every week on Monday to Friday at 9 am, starting tomorrow
        every 2 hours = every 2 hours, starting today at 12:05 pm
        nightly for 3 days = every day at 8 pm, starting today, until 13 March
        every march 12 = every year on day 12 of March at 9 am, starting tomorrow
        tomorrow at 8 = Do you mean tomorrow at 8 am or tomorrow at 8 pm?
        """,
        pt="""
        sexta às 17h30 = na sexta-feira, 13 de março às 17h30
        toda quinta = toda semana, quinta-feira às 9h, começando amanhã
        """,
        zh="""
        周五下午五点 = 3月13日周五下午5点
        每月第二个周四 = 每月的第二个周四上午9点，从明天开始
        """,
    ),
)
def test_a_time_is_read_back(language, text, expected):
    words, reading = load_words(language), reader(language).read(text, NOW)
    if when := reading.certain:
        assert say_when(words, when.moment, when.repeat, NOW) == expected
    else:
        assert say_doubt(words, reading, NOW) == expected
