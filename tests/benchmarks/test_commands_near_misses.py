import pytest

from benchmarks.commands.precision import FORMS, Pupil, hit_rate, is_same, near_misses


@pytest.mark.parametrize("language", FORMS)
def test_no_near_miss_acts_wrongly_and_every_variation_hits(language):
    trial = near_misses(language, rooms_taught=2)
    pupil = Pupil(trial)

    acted = [
        (said, calls) for said in trial.untaught if (calls := pupil.answer(said.text))
    ]
    hits, tried = hit_rate(pupil, language)

    assert acted, "the slots took no new value"
    assert [said.text for said, calls in acted if not is_same(calls, said.calls)] == []
    assert hits == tried > 0
