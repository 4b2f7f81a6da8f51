"""Telling a failing freezer from its defrost."""

from custom_components.keepsake.features.caretaker.core.temperatures import (
    HOLD,
    Temperatures,
)

LIMIT = -13


def is_reported(freezer, start, level_before):
    """Go through a spell of 40 minutes, a degree over the limit."""
    freezer.learn(LIMIT + 1, start)
    freezer.follow_warmth(LIMIT, level_before, start)
    reported = freezer.stays_warm(start + HOLD, LIMIT, -12)
    freezer.learn(-18, start + 2400)
    freezer.follow_warmth(LIMIT, level_before, start + 2400)
    return reported


def test_a_gentle_rise_earns_the_wait_only_once_it_has_passed_before():
    freezer = Temperatures(-18, 0, -18, -18, -18)
    assert not is_reported(freezer, 10_000, level_before=-18)
    assert is_reported(freezer, 20_000, level_before=-16)
    assert not is_reported(freezer, 30_000, level_before=-16)
