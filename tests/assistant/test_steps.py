"""The order of a turn's steps, and what the debug log says of a turn."""

import logging

import pytest

from custom_components.keepsake.assistant.steps import TurnStep
from custom_components.keepsake.runtime.build import plug_in
from custom_components.keepsake.runtime.hooks import Hooks


async def test_a_feature_cannot_take_over_a_step(keepsake):
    await keepsake.start()

    with pytest.raises(ValueError, match="OFF_THE_RECORD"):
        plug_in(keepsake.runtime, Hooks(steps={TurnStep.OFF_THE_RECORD: print}))


async def test_the_debug_log_has_routes_and_deliveries_but_no_text(
    keepsake, alex, caplog
):
    await keepsake.start()
    caplog.set_level(logging.DEBUG, "custom_components.keepsake")

    await keepsake.say("remember that the marmalade is in the cellar", alex)
    await keepsake.call("briefing")

    logged = "\n".join(
        record.getMessage()
        for record in caplog.records
        if record.name.startswith("custom_components.keepsake")
    )
    assert "answered by MEMORY_SENTENCES" in logged
    assert "went to persistent_notification" in logged
    assert "marmalade" not in logged
