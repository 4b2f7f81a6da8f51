"""On which evenings a memory comes up, over the year after it was said."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from custom_components.keepsake.features.briefing.core.coming_dates import DateIndex
from custom_components.keepsake.features.briefing.core.edition import (
    BriefingKind,
    Edition,
)
from custom_components.keepsake.language.words import load_languages
from custom_components.keepsake.memory.records import Bank, Memory

SAID = datetime(2026, 3, 2, 12, tzinfo=ZoneInfo("Europe/Berlin"))
YEARLY, RENEWAL, ONCE, ROUTINE = "anniversary", "renewal", "appointment", "routine"


def fact(text):
    return Memory(id="a", bank=Bank.FACTS, text=text, when=SAID, source="action")


def notices(memory, days=400, country="GB"):
    """List each notice once, as (kind, its day, how many days ahead it came)."""
    index = DateIndex(load_languages().get("en"), country)
    found = {}
    for n in range(days):
        now = SAID.replace(hour=21) + timedelta(days=n)
        for c in index.coming([memory], Edition(BriefingKind.EVENING, now)):
            told = (c.occasion.kind, str(c.day), (c.day - now.date()).days)
            found.setdefault((c.day, c.notice), told)
    return list(found.values())


@pytest.mark.parametrize(
    ("text", "kind", "days"),
    [
        ("Mum's birthday is March 20th", YEARLY, ["2026-03-20", "2027-03-20"]),
        ("Tom was born on 14 July 2015", YEARLY, ["2026-07-14"]),
        ("Ida was born on 29 February 2016", YEARLY, ["2027-02-28"]),
        ("We got married on the 12th of June 2010", YEARLY, ["2026-06-12"]),
        ("Leo's birthday: 1990-08-04", YEARLY, ["2026-08-04"]),
        ("Never forget: Bo's birthday is 4 May", YEARLY, ["2026-05-04"]),
        ("Dad's birthday is 5/9", YEARLY, ["2026-09-05"]),
        (
            "Al's birthday is 3 May and Jo's is 5 June",
            YEARLY,
            ["2026-05-03", "2026-06-05"],
        ),
        ("The car insurance renews on 1 April", RENEWAL, ["2026-04-01", "2027-04-01"]),
        ("My passport is valid until 9 October 2026", RENEWAL, ["2026-10-09"]),
        ("My passport expires in November 2026", RENEWAL, ["2026-11-01"]),
        ("The MOT is due on 15 January", RENEWAL, ["2027-01-15"]),
        ("Dentist on 12 March at 9:30", ONCE, ["2026-03-12"]),
        ("The plumber is coming on Thursday", ONCE, ["2026-03-05"]),
        ("The sweep comes tomorrow", ONCE, ["2026-03-03"]),
        ("I booked the vet for 18 March", ONCE, ["2026-03-18"]),
        ("Sam's birthday party is on Saturday 7 March 2026", ONCE, ["2026-03-07"]),
        ("O aniversário da vovó é dia 8 de maio", YEARLY, ["2026-05-08"]),
        ("O aniversário do Rui é 12/08", YEARLY, ["2026-08-12"]),
        ("O passaporte vence em 10 de agosto de 2026", RENEWAL, ["2026-08-10"]),
        ("Tenho consulta na quinta-feira às 15h", ONCE, ["2026-03-05"]),
        ("妈妈的生日是5月8日", YEARLY, ["2026-05-08"]),
        ("我们的结婚纪念日是十月一号", YEARLY, ["2026-10-01"]),
        ("车险2026年8月10日到期", RENEWAL, ["2026-08-10"]),
        ("3月12日上午十点看牙医", ONCE, ["2026-03-12"]),
    ],
)
def test_a_date_comes_back(text, kind, days):
    found = dict.fromkeys(notice[:2] for notice in notices(fact(text)))
    assert list(found) == [(kind, day) for day in days]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("The bins go out on Tuesday night", ["03-03", "03-10"]),
        ("Bin day is Thursday", ["03-05", "03-12"]),
        ("Emma has piano on Wednesdays at 4", ["03-04", "03-11"]),
        ("The rent is due on the 5th of every month", ["03-05"]),
        ("O lixo sai na terça à noite", ["03-03", "03-10"]),
        ("A faxineira vem toda quinta-feira", ["03-05", "03-12"]),
        ("每周二晚上倒垃圾", ["03-03", "03-10"]),
    ],
)
def test_a_routine_comes_back(text, days):
    found = dict.fromkeys(notice[:2] for notice in notices(fact(text), 12))
    assert list(found) == [(ROUTINE, f"2026-{day}") for day in days]


@pytest.mark.parametrize(
    "text",
    [
        "We moved in on 3 June 2019",
        "We moved in on 3 June",
        "I changed the filter today",
        "The boiler was serviced on Friday",
        "I bought a birthday present on 20 February",
        "The warranty expired on 1 January 2026",
        "The bill was due on 20 February",
        "Aunt May likes 3-4 sugars",
        "I take the pill every day at 8",
        "Sam works Monday to Friday",
        "The glass goes every other Tuesday",
        "We used to swim on Fridays",
        "Troquei o filtro em 10 de junho",
        "A chave está na segunda gaveta",
        "奶奶的生日是农历三月十五",
        "我2月10日换了滤芯",
    ],
)
def test_other_memories_stay_where_they_are(text):
    assert notices(fact(text)) == []


@pytest.mark.parametrize(
    ("text", "ahead"),
    [
        ("Mum's birthday is on 20 May", [7, 1, 0]),
        ("The lease expires on 20 May", [30, 7, 1, 0]),
        ("The flight is on 20 May at 6 am", [3, 1]),
    ],
)
def test_each_kind_has_its_own_notice(text, ahead):
    assert [days for _, _, days in notices(fact(text), 90)] == ahead


def test_a_guess_and_a_replaced_memory_are_left_out():
    assert notices(fact("Dad's birthday is 5/9"), country=None) == []
    assert notices(replace(fact("Vet tomorrow"), source="import")) == []
    assert notices(replace(fact("Al's birthday is 3 May"), replaced_by="b")) == []
