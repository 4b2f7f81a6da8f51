"""The bounded dictionary."""

from custom_components.keepsake.memory.recent import Recent


def test_the_key_that_was_set_longest_ago_goes():
    recent = Recent(2)
    for value, key in enumerate("abac"):
        recent[key] = value
    assert dict(recent) == {"a": 2, "c": 3}
