"""An automation's nesting is measured before any parser recurses into it."""

from unittest.mock import patch

import pytest

from custom_components.keepsake.approvals.refusal import Refused
from custom_components.keepsake.features.automations.parsing import read_automation


@pytest.mark.parametrize(
    "text",
    [
        "[" * 5000 + "]" * 5000,
        '{"a":' * 5000 + "1" + "}" * 5000,
        "a: " + "{b: " * 5000,
        "- " * 5000 + "a",
        "".join(f"{' ' * level}a:\n" for level in range(300)),
    ],
    ids=["lists", "objects", "flow", "dashes", "block"],
)
def test_deep_text_is_refused_before_it_is_built(text):
    def shallow_only(given, **_):
        assert given[0] not in "[{"
        raise ValueError

    with (
        patch("json.loads", shallow_only),
        patch("yaml.load", side_effect=AssertionError),
        pytest.raises(Refused) as raised,
    ):
        read_automation(text)
    assert "too_deep" in str(raised.value)


def test_brackets_inside_a_text_are_no_nesting():
    alias = "[" * 50
    for text in (f'{{"alias": "{alias}"}}', f"alias: a{alias}"):
        assert read_automation(text)["alias"].endswith(alias)
