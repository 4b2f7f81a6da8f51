import resource
from contextlib import contextmanager

import numpy as np
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.recall.candidates import Meaning
from custom_components.keepsake.recall.vectors import Chance, VectorCache, unit
from custom_components.keepsake.recall.wording import stamp
from tests.recall.household import fact, found, index_of, scores, turn

CHANCE = Chance(0.0, 0.08, 160)
FACTS = [fact(name, name) for name in ("alpha", "beta", "gamma")]


def vectors(count):
    return unit(np.random.default_rng(1).standard_normal((count, CHANCE.width), "f4"))


def meaning(vector):
    return {"meaning": Meaning(vector, CHANCE)}


def filled(path, memories=FACTS, given=None):
    index = index_of(*memories)
    index.use_cache(VectorCache.create(path, "model", CHANCE))
    index.embedded(memories, vectors(len(memories)) if given is None else given)
    return index


def reopened(path, memories=FACTS):
    index = index_of(*memories)
    index.use_cache(
        VectorCache.open(path, "model") or VectorCache.create(path, "model", CHANCE)
    )
    return index


@pytest.fixture
def path(tmp_path):
    return tmp_path / "cache" / "vectors"


def test_meaning_finds_what_shares_no_word_among_thousands(path):
    index = filled(path, [turn(str(n), "some talk " * 9) for n in range(4000)])
    every = vectors(4000)
    for wanted in range(0, 3000, 300):
        query = unit(every[wanted] + every[wanted + 1] * 0.7 + every[wanted + 2] * 0.7)
        assert found(index, "other words", **meaning(query))[0] == str(wanted)


def test_a_memory_without_a_vector_is_found_by_keyword_meanwhile(path):
    index = filled(path)
    index.add(fact("new", "The gate code is 1234"))
    assert found(index, "gate code", **meaning(vectors(9)[8])) == ["new"]


def test_a_restart_embeds_only_what_changed(path):
    filled(path)
    changed = fact("beta", "other words")
    index = reopened(path, [FACTS[0], changed, FACTS[2]])
    assert index.pending(9) == ([changed], 1)
    assert found(index, "third", **meaning(vectors(3)[2])) == ["gamma"]


def test_an_update_keeps_its_vector_unless_its_text_changed(path):
    index = filled(path)
    index.add(fact("alpha", "alpha", reinforced=1))
    index.add(changed := fact("beta", "other words"))
    assert index.pending(9) == ([changed], 1)


def test_kept_memories_are_embedded_before_talk():
    index = index_of(turn("t", "talk"), FACTS[0], turn("u", "talk"))
    assert index.pending(1) == ([FACTS[0]], 3)


def test_a_vector_that_arrives_after_its_memory_changed_is_dropped(path):
    index = reopened(path)
    index.remove("alpha")
    index.add(changed := fact("beta", "other words"))
    index.embedded(FACTS, vectors(3))
    assert index.pending(9) == ([changed], 1)


def test_removing_a_memory_erases_its_vector_from_the_file(path):
    index = filled(path, FACTS[:1])
    index.remove("alpha")
    assert not path.read_bytes()[256:].strip(b"\0")


def test_the_vector_of_a_memory_that_went_meanwhile_is_erased_at_the_start(path):
    filled(path)
    reopened(path, [])
    assert not path.read_bytes()[256:].strip(b"\0")


def test_another_models_cache_is_not_used(path):
    filled(path)
    assert VectorCache.open(path, "another") is None


def test_a_cache_deleted_while_in_use_comes_back(path):
    index = filled(path)
    path.unlink()
    index.remove("alpha")
    assert reopened(path).pending(9) == ([FACTS[0]], 1)


def test_search_works_where_the_cache_cannot_be_written(path):
    path.mkdir(parents=True)
    assert found(filled(path), "first", **meaning(vectors(1)[0])) == ["alpha"]


@contextmanager
def no_more_room():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_costs_only_the_vectors_that_did_not_fit(path):
    index, late = filled(path), fact("delta", "delta")
    index.add(late)
    with no_more_room():
        index.embedded([late], vectors(1))
    assert reopened(path, [*FACTS, late]).pending(9) == ([late], 1)


def test_a_vector_is_erased_on_a_full_disk_too(path):
    index = filled(path)
    with no_more_room():
        index.remove("beta")
    lost, _ = reopened(path).pending(9)
    assert {memory.id for memory in lost} == {"beta", "gamma"}


@seed(3)
@settings(deadline=None)
@given(place=st.integers(0, 800), junk=st.binary(max_size=40), cut=st.booleans())
def test_damage_costs_vectors_but_never_gives_wrong_ones(
    tmp_path_factory, place, junk, cut
):
    path = tmp_path_factory.mktemp("cache") / "vectors"
    expected = scores(filled(path), "x", min_relevance=0, **meaning(vectors(1)[0]))
    raw = path.read_bytes()
    path.write_bytes(raw[:place] + junk + (b"" if cut else raw[place + len(junk) :]))
    index = reopened(path)
    lost, _ = index.pending(9)
    index.embedded(lost, vectors(3)[[FACTS.index(memory) for memory in lost]])
    assert scores(index, "x", min_relevance=0, **meaning(vectors(1)[0])) == expected
    assert reopened(path).pending(9) == ([], 0)


def test_a_remote_store_is_told_what_to_drop_and_supplies_the_nearest():
    index = index_of(*FACTS, private := fact("private", "x", person="person.sam"))
    held = {memory.id: stamp(memory) for memory in (FACTS[0], private)}
    assert index.use_remote(held | {"beta": 1, "gone": 3}) == ["beta", "gone"]
    assert index.pending(9)[1] == 2
    query = vectors(1)[0]
    nearest = dict.fromkeys(["alpha", "private", "gone"], query)
    assert found(index, "first", meaning=Meaning(query, CHANCE, nearest)) == ["alpha"]
