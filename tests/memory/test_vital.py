"""Recognising vital facts by their kind."""

import pytest

from benchmarks.household.households import read_households
from custom_components.keepsake.memory.vital import level_of_text


@pytest.mark.parametrize(
    "text",
    [
        "Noor is ALLERGIC to cats",
        "kiwi makes her tongue go swollen",
        "no peanuts for the twins, ever",
        "Dad is coeliac",
        "everything has to be gluten-free",
        "Ben has Crohn’s",
        "gran has diverticulitis",
        "He is on bisoprolol",
        "mum takes zestoretic every morning",
        "Ida gets 5mg at seven",
        "We keep kosher",
        "Priya doesn't eat onion or garlic",
        "Jo is 20 weeks pregnant",
        "grandad cant do the stairs",
        "Lee is hard of hearing",
        "a Bia é alergica a dipirona",
        "meu pai toma losartana",
        "a vó não consegue subir escada",
        "somos veganos",
        "estou grávida",
        "小明对花生过敏",
        "奶奶每天吃氨氯地平",
        "我们家只吃清真的",
        "外公上不了楼梯",
        "姐姐怀孕了",
    ],
)
def test_it_is_vital(text):
    assert level_of_text(text)


@pytest.mark.parametrize(
    "text",
    [
        "The dishwasher tablets are under the sink",
        "The tablet is in the drawer",
        "Sam takes the bus every morning",
        "Her birthday is in April",
        "The roller blind sticks",
        "o Pedro toma banho de manhã",
        "被子在次卧床底下",
        "",
    ],
)
def test_it_is_not(text):
    assert not level_of_text(text)


@pytest.mark.parametrize("household", read_households("dev"), ids=lambda h: h.name)
def test_a_household_has_no_miss_and_few_false_alarms(household):
    facts = household.padded(240)
    found = {fact for fact in facts if level_of_text(fact.text)}
    assert {fact for fact in facts if fact.vital} <= found
    assert len(found) <= 20
