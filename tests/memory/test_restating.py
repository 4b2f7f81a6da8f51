"""Rewordings are one memory, and contradictions never are."""

import pytest

from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.restating import Restating


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [
        (
            "en",
            "The spare key is in the shed",
            "we keep the spare key inside the shed!",
        ),
        ("en", "The spare key is in the shed", "In the shed is our spare key"),
        ("en", "Sam likes green tea", "Sam really loves green tea."),
        ("en", "Sam likes green tea", "Sam is a big fan of green tea"),
        ("en", "Sam dislikes olives", "Sam doesn’t like olives"),
        ("en", "Sam's bike is blue", "sam's bike's blue"),
        ("pt-BR", "A chave fica no galpão", "a chave está guardada no galpão"),
        ("zh-Hans", "备用钥匙在棚子里", "备用钥匙放在棚子里面。"),
    ],
)
def test_a_rewording_is_the_same(language, first, second):
    restating = Restating(load_words(language))
    assert restating.key(first) == restating.key(second)


@pytest.mark.parametrize(
    ("language", "first", "second", "conflicts"),
    [
        ("en", "Sam likes olives", "Sam dislikes olives", True),
        ("en", "Sam eats fish", "Sam doesn't eat fish", True),
        ("en", "Sam wants 19 degrees", "Sam wants 21 degrees", True),
        ("en", "The freezer is -18", "The freezer is 18", True),
        ("en", "The dose is 1.5", "The dose is 15", True),
        ("en", "19 at night, 21 by day", "21 at night, 19 by day", True),
        ("en", "The key is in the shed", "The key is under the mat", True),
        ("en", "Sam prefers tea to coffee", "Sam prefers coffee to tea", True),
        ("en", "Sam likes Alex", "Alex likes Sam", True),
        ("en", "Luca likes tea", "Lucas likes tea", False),
        ("en", "Hot is left, cold is right", "Left is cold, right is hot", True),
        ("en", "Bin 1 is for paper", "Bin 2 is for paper", False),
        ("en", "Sam likes tea", "Sam likes coffee", False),
        ("en", "The pump is on", "The pump is off", False),
        ("en", "Olives 👍", "Olives 👎", False),
        ("pt-BR", "A avó gosta de chá", "O avô gosta de chá", False),
        ("pt-BR", "O sangue do Sam é A+", "O sangue do Sam é O+", False),
        ("pt-BR", "Sam gosta de chá", "Sam não gosta de chá", True),
        ("zh-Hans", "小明喜欢茶", "小明不喜欢茶", True),
    ],
)
def test_a_different_statement_is_never_the_same(language, first, second, conflicts):
    restating = Restating(load_words(language))
    assert restating.key(first) != restating.key(second)
    assert restating.conflict(first, second) is conflicts


def test_two_people_who_say_i_mean_different_people():
    key = Restating(load_words("en")).key
    assert key("I like tea", "Sam") != key("I like tea", "Alex")
    portuguese = Restating(load_words("pt-BR")).key
    assert portuguese("eu moro aqui", "Sam") != portuguese("eu moro aqui", "Alex")
    assert key("Tea is at five", "Sam") == key("Tea is at five", "Alex")
