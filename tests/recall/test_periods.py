from datetime import date, timedelta

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.recall.periods import Calendar
from custom_components.keepsake.recall.terms import fold

THURSDAY = date(2026, 3, 12)
CALENDARS = {
    language: Calendar(load_words(language).data("recall.dates"))
    for language in ("en", "pt-BR", "zh-Hans")
}


@pytest.mark.parametrize(
    ("texts", "start", "days"),
    [
        (("yesterday", "ontem", "昨天"), "2026-03-11", 1),
        (("the day before yesterday", "anteontem", "前天"), "2026-03-10", 1),
        (("three days ago", "há 3 dias", "三天前"), "2026-03-09", 1),
        (("last Tuesday", "terça-feira passada", "周二"), "2026-03-10", 1),
        (("last Thursday", "na quinta", "星期四"), "2026-03-05", 1),
        (("Tuesday last week", "terça da semana passada", "上周二"), "2026-03-03", 1),
        (("last weekend", "fim de semana passado", "上周末"), "2026-03-07", 2),
        (("last week", "semana passada", "上个星期"), "2026-03-02", 7),
        (("this week", "nesta semana", "这周"), "2026-03-09", 7),
        (("last month", "mês passado", "上个月"), "2026-02-01", 28),
        (("3 months ago", "faz três meses", "三个月前"), "2025-12-01", 31),
        (("last year", "ano passado", "去年"), "2025-01-01", 365),
        (("in May", "em maio", "五月"), "2025-05-01", 31),
        (("in March", "em março", "3月份"), "2026-03-01", 31),
        (("May 2023", "maio de 2023", "2023年5月"), "2023-05-01", 31),
        (("May 8th, 2023", "8/5/2023", "2023年5月8日"), "2023-05-08", 1),
        (("25 December", "25 de dezembro", "十二月二十五号"), "2025-12-25", 1),
        (("in 2024", "em 2024", "2024年"), "2024-01-01", 366),
        (("2026-01-31",) * 3, "2026-01-31", 1),
    ],
)
def test_each_language_names_the_same_days(texts, start, days):
    for calendar, text in zip(CALENDARS.values(), texts, strict=True):
        period, _ = calendar.find(fold(text), THURSDAY)
        assert (str(period.start), (period.end - period.start).days) == (start, days)


@pytest.mark.parametrize("text", ["may i come in", "31 february", "set it to 21"])
def test_what_is_no_date_is_left_alone(text):
    assert CALENDARS["en"].find(text, THURSDAY) == (None, text)


@seed(3)
@settings(max_examples=300)
@given(
    st.sampled_from(list(CALENDARS)),
    st.dates(date(1000, 1, 1), date(2999, 12, 31)),
    st.lists(st.sampled_from([*"019-/ 年月日天前", "999", "in may", " years ago"])),
)
def test_a_written_date_is_found_whatever_follows_it(language, day, noise):
    period, rest = CALENDARS[language].find(f"{day} {''.join(noise)}", THURSDAY)

    assert (period.start, period.end) == (day, day + timedelta(days=1))
    assert rest.strip() == "".join(noise).strip()


@seed(3)
@given(st.integers(1, 999))
def test_days_are_counted_back_in_each_language(days):
    texts = (f"{days} days ago", f"há {days} dias", f"{days}天前")
    for calendar, text in zip(CALENDARS.values(), texts, strict=True):
        period, _ = calendar.find(fold(text), THURSDAY)
        assert period.start == THURSDAY - timedelta(days=days)


@pytest.mark.parametrize("text", ["0000-01-01", "2026-13-01", "9999-12-31"])
def test_a_date_that_the_calendar_lacks_is_no_period(text):
    assert CALENDARS["en"].find(text, THURSDAY) == (None, text)
