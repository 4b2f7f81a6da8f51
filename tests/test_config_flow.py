"""Setup, reconfiguring, the options, and the Repair that switches Assist over."""

from unittest.mock import patch

import pytest
from homeassistant.components import assist_pipeline
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.config_entries import ConfigEntryState
from homeassistant.setup import async_setup_component

from custom_components.keepsake.const import DOMAIN
from custom_components.keepsake.options import SECTIONS
from tests.fixtures.keepsake import OFFLINE


@pytest.fixture
def no_setup():
    with patch("custom_components.keepsake.async_setup_entry", return_value=True):
        yield


async def add(hass, *forms):
    flow = await hass.config_entries.flow.async_init(DOMAIN, context={"source": "user"})
    for form in forms:
        flow = await hass.config_entries.flow.async_configure(flow["flow_id"], form)
    await hass.async_block_till_done()
    return flow


async def set_options(hass, entry, given):
    flow = await hass.config_entries.options.async_init(entry.entry_id)
    flow = await hass.config_entries.options.async_configure(flow["flow_id"], given)
    await hass.async_block_till_done()
    return flow


async def test_the_form_works_unchanged_and_only_once(hass, keepsake, ollama, no_setup):
    assert await async_setup_component(hass, "assist_pipeline", {})
    (pipeline,) = assist_pipeline.async_get_pipelines(hass)
    await assist_pipeline.async_update_pipeline(
        hass, pipeline, conversation_engine=ollama.agent
    )

    assert (await add(hass, {}))["data"] == {"agent": ollama.agent}
    assert (await add(hass))["reason"] == "single_instance_allowed"


async def test_a_missing_entity_can_be_corrected(hass, keepsake, no_setup):
    flow = await add(hass, {"notify": ["notify.nobody"]})
    assert flow["errors"] == {"notify": "unknown_entity"}

    flow = await hass.config_entries.flow.async_configure(flow["flow_id"], {})
    assert flow["data"] == {"agent": "conversation.home_assistant"}


async def test_a_running_permear_means_another_folder(hass, keepsake, no_setup):
    hass.config.components.add("permear")
    flow = await add(hass, {}, {"folder": "./memory/"})
    assert flow["errors"] == {"folder": "permear_folder"}

    flow = await hass.config_entries.flow.async_configure(
        flow["flow_id"], {"folder": "keepsake"}
    )
    assert flow["options"] == {"memory": {"folder": "keepsake"}}


async def test_reconfiguring_changes_the_agent_but_never_to_itself(
    hass, keepsake, ollama
):
    await keepsake.start(ai_task=ollama.ai_task)
    flow = await keepsake.entry.start_reconfigure_flow(hass)
    configure = hass.config_entries.flow.async_configure

    flow = await configure(flow["flow_id"], {"agent": "conversation.keepsake"})
    assert flow["errors"] == {"agent": "own_agent"}
    await configure(flow["flow_id"], {"agent": ollama.agent})
    await hass.async_block_till_done()

    assert keepsake.entry.data == {"agent": ollama.agent}
    assert await keepsake.say("Tell me a story") == "Okay."


async def test_every_section_can_be_saved_as_it_stands(hass, keepsake):
    await keepsake.start()
    untouched = {section.settings.SECTION: {} for section in SECTIONS}

    flow = await set_options(
        hass, keepsake.entry, untouched | {"memory": {"folder": "elsewhere"}}
    )

    assert flow["type"] == "create_entry"
    assert keepsake.entry.state is ConfigEntryState.LOADED
    assert keepsake.entry.options["search"].items() >= OFFLINE["search"].items()
    assert keepsake.entry.options["schedule"]["briefing_time"] == "21:00:00"
    assert (keepsake.folder.with_name("elsewhere") / "soul.json").exists()


@pytest.mark.parametrize(
    "folder", ["www/memory", "", "../outside", ".storage", "memory/soul.json"]
)
async def test_an_unsafe_folder_is_refused(hass, keepsake, folder):
    await keepsake.start()
    flow = await set_options(hass, keepsake.entry, {"memory": {"folder": folder}})
    assert flow["errors"] == {"base": "folder_not_allowed"}


async def test_the_repair_switches_a_pipeline_and_returns_when_it_is_switched_back(
    hass, keepsake, clock
):
    await keepsake.start()
    flows = repairs_flow_manager(hass)
    flow = await flows.async_init(DOMAIN, data={"issue_id": "no_pipeline"})
    await flows.async_configure(flow["flow_id"], {})
    await clock.advance(seconds=11)

    (pipeline,) = assist_pipeline.async_get_pipelines(hass)
    assert pipeline.conversation_engine == "conversation.keepsake"
    assert "no_pipeline" not in keepsake.repairs

    engine = "conversation.home_assistant"
    await assist_pipeline.async_update_pipeline(
        hass, pipeline, conversation_engine=engine
    )
    await clock.advance(seconds=11)
    assert "no_pipeline" in keepsake.repairs


async def test_removal_keeps_the_memory_and_withdraws_the_repairs(hass, keepsake):
    await keepsake.start()
    await keepsake.call("remember", text="The pump is old")

    await hass.config_entries.async_remove(keepsake.entry.entry_id)

    assert not keepsake.repairs
    assert "banks/facts.json" in keepsake.files_with("pump")


async def test_a_new_language_takes_effect_at_once(hass, keepsake):
    await keepsake.start()

    await hass.config.async_update(language="pt-BR")
    await hass.async_block_till_done()

    assert "tranquilo" in (await keepsake.call("briefing", send=False))["message"]
