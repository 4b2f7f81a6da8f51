"""What Home Assistant's recorder, traces and log keep of calls to Keepsake."""

from contextlib import suppress
from pathlib import Path

import pytest
from homeassistant.components import recorder
from homeassistant.components.recorder.db_schema import EventData, StateAttributes
from homeassistant.components.recorder.util import session_scope
from homeassistant.components.trace.util import async_list_traces
from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.keepsake.home.blueprints import SHIPPED
from tests.scripted.telegram import ALEX, FAMILY

SCRIPTS = """
script:
  note:
    use_blueprint: {path: keepsake/remember.yaml}
  other:
    sequence: []
"""
NO_TRACES = (
    "# A trace would keep what was asked and answered, private or not.\n"
    "trace:\n  stored_traces: 0\n"
)


@pytest.fixture
def mock_recorder_before_hass(async_test_recorder):
    """Have the recorder's fixtures come before Home Assistant's."""


def install_first_release(hass):
    old = Path(hass.config.path("blueprints/script/keepsake/remember.yaml"))
    old.parent.mkdir(parents=True)
    old.write_text(
        (SHIPPED / "script/remember.yaml").read_text().replace(NO_TRACES, "")
    )
    Path(hass.config.path("configuration.yaml")).write_text(SCRIPTS)


async def recorded(hass):
    def read():
        with session_scope(hass=hass, read_only=True) as session:
            columns = (EventData.shared_data, StateAttributes.shared_attrs)
            return " ".join(row[0] for c in columns for row in session.query(c))

    await async_wait_recording_done(hass)
    return await recorder.get_instance(hass).async_add_executor_job(read)


async def test_nothing_told_to_keepsake_is_recorded_or_traced(
    recorder_mock, hass, keepsake, alex, caplog
):
    # The scripts were made from the first release's blueprint, and load first.
    await hass.async_add_executor_job(install_first_release, hass)
    scripts = {
        "note": {"use_blueprint": {"path": "keepsake/remember.yaml"}},
        "other": {"sequence": []},
    }
    assert await async_setup_component(hass, "script", {"script": scripts})
    await keepsake.start()

    for action, data in (
        ("keepsake.remember", {"text": "I hide toffee", "person": alex.person}),
        ("keepsake.remember", {"text": "The toffee password is x1y2z3"}),
        ("keepsake.remember", {"text": "Tin: toffee", "secret": True}),
        ("keepsake.append_daily", {"text": "Ate toffee", "person": alex.person}),
        ("script.note", {"text": "I bought toffee", "private": True}),
        ("script.note", {"text": "The toffee password is x1y2z3"}),
        (
            "script.turn_on",
            {"entity_id": "script.note", "variables": {"text": "toffee"}},
        ),
        (
            "conversation.process",
            {"text": "toffee", "agent_id": "conversation.keepsake"},
        ),
        ("script.other", {"text": "fudge"}),
    ):
        with suppress(HomeAssistantError):
            await hass.services.async_call(
                *action.split("."), data, blocking=True, context=alex.context
            )

    kept = await recorded(hass)
    assert "fudge" in kept
    assert "toffee" not in kept
    traces = await async_list_traces(hass, "script", None)
    assert [trace["item_id"] for trace in traces] == ["other"]
    assert {"I hide toffee", "I bought toffee"} <= {
        *await keepsake.recall("toffee", alex)
    }

    await hass.services.async_call("keepsake", "remember", {"text": "My PIN is 90210"})
    await hass.async_block_till_done()
    assert "Error executing service" in caplog.text
    assert "90210" not in caplog.records[-1].getMessage()


async def test_a_code_goes_to_a_private_chat_unrecorded_and_not_to_a_group(
    recorder_mock, hass, keepsake, telegram, alex
):
    await keepsake.start(
        {
            "people": {"links": [{"person": alex.person, "telegram_id": str(ALEX.id)}]},
            "assistant": {"telegram_chats": [telegram.notify[FAMILY]]},
        },
        notify=[telegram.notify[ALEX]],
    )
    await keepsake.call("remember", alex, text="Bike lock: tulip77x", secret=True)

    telegram.say(ALEX, "what's the bike lock code")
    telegram.say(FAMILY, "what's the bike lock code", sender=ALEX)
    await telegram.wait_for_sent(2)

    assert telegram.texts(ALEX) == ["Bike lock: tulip77x"]
    assert "Others may hear" in telegram.texts(FAMILY)[0]
    assert "tulip77x" not in await recorded(hass)
