"""How cues, and the words that a question shares by chance, count in a search."""

from dataclasses import replace

import numpy as np
import pytest

from custom_components.keepsake.recall.candidates import Meaning
from custom_components.keepsake.recall.vectors import Chance, VectorCache
from custom_components.keepsake.recall.wording import blend
from tests.recall.household import fact, found, index_of, scores, turn

CHANCE = Chance(0.0, 0.08, 8)
AXES = np.eye(8, dtype=np.float32)


def at(cosine, other=1):
    """Make a vector that has this cosine with the first axis."""
    return cosine * AXES[0] + (1 - cosine**2) ** 0.5 * AXES[other]


@pytest.fixture
def search(tmp_path):
    """Search memories that each have one cosine with the query."""

    def search(query, cosine, *memories, language="en"):
        index = index_of(*memories, language=language)
        index.use_cache(VectorCache.create(tmp_path / "vectors", "model", CHANCE))
        index.embedded(memories, np.stack([at(cosine)] * len(memories)))
        return found(index, query, meaning=Meaning(AXES[0], CHANCE))

    return search


def test_a_word_counts_for_more_in_the_text_than_in_a_cue():
    index = index_of(fact("cue", "Leads", cues=("battery",)), fact("text", "battery"))
    result = scores(index, "battery")
    assert result["text"] > result["cue"]


def test_cues_that_repeat_the_text_add_nothing():
    index = index_of(fact("echo", "tea", cues=("tea", "tea tea")), fact("plain", "tea"))
    assert len(set(scores(index, "tea").values())) == 1


def test_new_cues_replace_the_old_ones_and_ask_for_a_new_vector(tmp_path):
    index = index_of(old := fact("f", "Leads", cues=("flat battery",)))
    index.use_cache(VectorCache.create(tmp_path / "vectors", "model", CHANCE))
    index.embedded([old], AXES[:1])
    index.add(new := replace(old, cues=("breakdown",)))
    assert (found(index, "battery"), found(index, "breakdown")) == ([], ["f"])
    assert index.pending(9) == ([new], 1)


def test_cues_that_are_unlike_their_text_count_for_less():
    memories = [fact("fit", "a", cues=("b",)), fact("odd", "a", cues=("b",))]
    encoded = np.stack([AXES[0], at(0.3), AXES[0], AXES[1], AXES[2]])
    fitting, odd, plain = blend([*memories, fact("plain", "a")], encoded, CHANCE)
    assert fitting @ AXES[0] == pytest.approx(fitting @ at(0.3))
    assert odd @ AXES[0] == pytest.approx(2 * odd @ AXES[1])
    assert plain @ AXES[2] == 1


@pytest.mark.parametrize(
    ("language", "text", "question", "wish"),
    [
        (
            "en",
            "The plumber came last Tuesday",
            "When did the oven last run?",
            "Fix it",
        ),
        ("en", "The tent is in the loft", "Do you know where my hat is?", "Let's camp"),
        ("pt-BR", "O lixo sai na quinta", "Quando o forno ligou?", "Vamos limpar"),
        ("zh-Hans", "周四倒垃圾", "烤箱上次什么时候用的？", "打扫房间"),
    ],
)
def test_a_faint_likeness_answers_a_wish_but_not_a_question_of_fact(
    search, language, text, question, wish
):
    memory = fact("f", text)
    assert search(wish, 0.3, memory, language=language) == ["f"]
    assert search(question, 0.3, memory, language=language) == []
    assert search(question, 0.5, memory, language=language) == ["f"]


def test_asking_when_does_not_bring_whatever_has_a_day_in_it(search):
    said = "The plumber came last Tuesday"
    memories = fact("f", said), turn("t", said), fact("b", "Bins go out on Monday")
    assert search("When did the dishwasher last run?", 0.3, *memories) == []
    assert found(index_of(*memories), "When did the dishwasher last run?") == []


def test_one_shared_word_is_enough_only_if_it_is_the_question(search):
    memory = fact("f", "The passports are in the blue folder")
    assert search("Explain why the sky looks blue", 0.1, memory) == []
    assert search("blue", 0.1, memory) == ["f"]
