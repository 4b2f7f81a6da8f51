import pytest

from custom_components.keepsake.features.commands.core.description import describe
from custom_components.keepsake.features.commands.core.rule import RuleCall

GLOW = RuleCall("HassLightSet", {"area": "Den", "brightness": 20, "color": "red"})


@pytest.mark.parametrize(
    ("language", "call", "line"),
    [
        ("en", GLOW, "set the lights in Den (brightness 20% and red)"),
        ("en", RuleCall("HassMediaPause"), "pause the devices"),
        ("en", RuleCall("HassTurnOn", {"name": "{fan}"}), "turn on {fan}"),
        ("en", RuleCall("script__film_night"), "run film night"),
        (
            "zh-Hans",
            RuleCall("HassTurnOff", {"area": "客厅", "domain": ["light"]}),
            "关闭客厅的灯",
        ),
        (
            "pt-BR",
            RuleCall("HassFanSetSpeed", {"name": "Teto", "percentage": 5}),
            "ajustar Teto (velocidade 5%)",
        ),
    ],
)
def test_a_call_reads_as_a_plain_line(wording, language, call, line):
    assert describe(call, wording(language).words) == line
