import pytest

from custom_components.keepsake.features.commands.core.teaching import (
    Teaching,
    read_teaching,
    steps_of,
)


@pytest.mark.parametrize(
    ("language", "text", "phrase", "means"),
    [
        (
            "en",
            "When I say bedtime, turn off the lamp.",
            "bedtime",
            "turn off the lamp",
        ),
        ("en", "when i say movie time then dim the lamp", "movie time", "dim the lamp"),
        ("en", 'From now on, if I say "I\'m home" lights on', "I'm home", "lights on"),
        (
            "en",
            "when I say “good night, house”, turn off the TV",
            "good night house",
            "turn off the TV",
        ),
        ("zh-Hans", "当我说“睡觉”的时候，关掉卧室的灯", "睡觉", "关掉卧室的灯"),
        ("zh-Hans", "以后我说晚安就把灯关掉", "晚安", "把灯关掉"),
        (
            "pt-BR",
            "Quando eu disser boa noite, apague a luz",
            "boa noite",
            "apague a luz",
        ),
    ],
)
def test_a_phrase_and_its_meaning_are_told_apart(
    wording, language, text, phrase, means
):
    assert read_teaching(text, wording(language)) == Teaching(phrase, means)


@pytest.mark.parametrize(
    "text",
    [
        "When I say no, I mean it",
        "when I say bedtime, the kids always turned off the TV",
        "when I say bedtime, do you turn off the lamp?",
        "what happens when I say bedtime",
        "when I say turn off the lamp",
    ],
)
def test_other_talk_of_saying_teaches_nothing(wording, text):
    assert read_teaching(text, wording()) is None


def test_a_meaning_splits_into_its_orders(wording):
    steps = steps_of("lamp off, fan on and then close the blinds", wording())
    assert steps == ["lamp off", "fan on", "close the blinds"]
