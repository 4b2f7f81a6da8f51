"""How somebody likes a drink is no diet."""

import pytest

from custom_components.keepsake.memory.vital import level_of_text


@pytest.mark.parametrize(
    ("taste", "need"),
    [
        (
            "Alex takes coffee black, with no sugar",
            "the doctor says no sugar in his coffee",
        ),
        ("Jo has tea without milk", "Jo can't have milk, even in tea"),
        ("Jo takes her tea every morning", "Jo takes warfarin with her tea"),
        ("o Alex toma café sem açúcar", "o Alex não pode pôr açúcar no café"),
        ("小明喝咖啡不要糖", "医生说小明喝咖啡不要糖"),
    ],
)
def test_a_taste_is_not_vital_and_a_need_is(taste, need):
    assert not level_of_text(taste)
    assert level_of_text(need)
