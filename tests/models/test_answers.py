"""Taking prose or JSON out of what a model said."""

import json

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from custom_components.keepsake.models.answers import json_value, plain_text

VALUES = st.dictionaries(
    st.text("ab", max_size=2), st.lists(st.text("a}]{ ", max_size=4)), min_size=1
)
WRAPPINGS = [
    "%s",
    "```json\n%s\n```",
    "Here [you] go:\n```\n%s```\nEnjoy {it}",
    "<think>{</think>%s",
    "Sure: %s.",
]


@seed(9)
@given(VALUES, st.sampled_from(WRAPPINGS), st.integers(1, 200))
def test_json_is_found_in_any_wrapping_but_never_when_cut_off(value, wrapping, cut):
    whole = json.dumps(value)
    assert json_value(wrapping % whole) == value
    with pytest.raises(ValueError):  # noqa: PT011
        json_value(whole[:-cut])


@pytest.mark.parametrize(
    "answer",
    [
        "",
        " \n",
        '{"text": "Hi"}',
        "<think>Hm",
        "...",
        "a" * 101,
        "a" * 70_000,
        "```\nHi```",
    ],
)
def test_what_is_not_short_prose_is_refused(answer):
    with pytest.raises(ValueError):  # noqa: PT011
        plain_text(answer, 100)


@pytest.mark.parametrize(
    "answer",
    [
        "Soup or pasta?</think>Try soup.",
        "<Thinking>Hm</Thinking>Try <think>or pasta</think>soup.",
        "[THINK]Hm[/THINK]Try soup.<think>Was that right?</think>",
        "Try soup.\n<reasoning>Or perhaps",
    ],
)
def test_thinking_is_taken_off_wherever_it_stands(answer):
    assert plain_text(answer, 100) == "Try soup."


def test_markdown_and_thinking_are_taken_off():
    assert (
        plain_text("<think>Hm</think>\n## Today\n**All** well", 100)
        == "Today\nAll well"
    )
