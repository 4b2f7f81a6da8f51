from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from custom_components.keepsake.features.weekly.core.tidying import tidy
from custom_components.keepsake.features.weekly.core.week import Source, Vocabulary
from custom_components.keepsake.language.words import load_words
from custom_components.keepsake.memory.records import Bank, Memory
from custom_components.keepsake.memory.restating import Restating

NOW = datetime(2026, 11, 1, tzinfo=UTC)
WORDS = load_words("en")
GUESS = Memory(
    id="guess",
    bank=Bank.FACTS,
    text="Alex is vegan",
    when=NOW - timedelta(weeks=5),
    source="talk",
    person="person.alex",
    speaker="Alex",
    inferred=True,
    derived_from=("turn",),
    details={"quote": "No cheese for me"},
)


def tidied(memories, *talk, weeks_on=0):
    now = NOW + timedelta(weeks=weeks_on)
    return tidy(memories, talk, now, Restating(WORDS), Vocabulary(WORDS))


def test_coming_up_in_any_week_puts_fading_off():
    friday = NOW - timedelta(2)
    said = Source("t", friday.date(), "interaction", "I'm vegan", GUESS.person)

    [heard] = tidied([GUESS], said)

    assert heard.last_reinforced == friday
    assert tidied([heard], said) == tidied([heard], weeks_on=2) == []
    assert tidied([GUESS], weeks_on=2)[0].faded
    assert tidied([GUESS], replace(said, person="person.sam")) == []


@pytest.mark.parametrize(
    ("language", "speaker", "text", "about_it", "other"),
    [
        ("zh-Hans", "小明", "小明喜欢喝绿茶", "我想喝绿茶", "我想喝咖啡"),
        ("pt-BR", "João", "João toca violão", "vou tocar violão", "vou tocar música"),
    ],
)
def test_a_guess_returns_in_its_speakers_own_words(
    language, speaker, text, about_it, other
):
    words = load_words(language)
    faded = replace(GUESS, text=text, speaker=speaker, faded=True)

    def returns(said):
        talk = [Source("t", NOW.date(), "interaction", said, GUESS.person)]
        return bool(tidy([faded], talk, NOW, Restating(words), Vocabulary(words)))

    assert (returns(about_it), returns(other)) == (True, False)


def test_a_guessed_goal_fades_unless_it_has_a_date():
    vague = replace(GUESS, bank=Bank.GOALS)
    dated = replace(vague, id="dated", details={"due": "2027-05-01"})

    assert tidied([vague, dated], weeks_on=2) == [replace(vague, faded=True)]


def test_a_merged_memory_takes_over_the_turns_of_its_copy():
    stated = replace(GUESS, id="stated", inferred=False, derived_from=(), details={})

    kept, copy = tidied([GUESS, stated])

    assert (kept.id, copy.replaced_by) == ("stated", "stated")
    assert kept.derived_from == ("turn",)
