"""Whatever a released version stored opens, whole, in this one.

`samples/` has a folder for each format version. Add one with each new format, and never
change one that is there.
"""

import json
import shutil
from pathlib import Path

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.setup import async_setup_component

from custom_components.keepsake.features.caretaker.setup import Caretaker
from custom_components.keepsake.storage.journal import FORMAT_VERSION

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
async def test_a_sample_folder_opens_whole(hass, keepsake, clock, alex, sam, version):
    sample = SAMPLES / f"format-{version}"
    shutil.copytree(sample, keepsake.folder)
    clock.set("2026-03-03 12:05")
    lamp = {"input_boolean": {"lamp": {"name": "Lamp"}}}
    assert await async_setup_component(hass, "input_boolean", lamp)
    async_expose_entity(hass, "conversation", "input_boolean.lamp", True)
    await keepsake.start()
    await keepsake.settle()
    runtime = keepsake.runtime

    assert not [name for name in keepsake.repairs if "_file" in name]
    banked = [
        memory["id"]
        for page in sample.glob("banks/*.json")
        for memory in json.loads(page.read_bytes())["memories"]
    ]
    assert all(map(runtime.memory.memories.find, banked))
    for query, expected in (
        ("spare key", "The spare key is with the neighbours"),
        ("bedroom", "I like the bedroom at 19 degrees"),
        ("planted a tree", "We planted a quince tree by the gate today"),
        ("puppy", "We adopted a puppy"),
        ("stopcock", "The stopcock is under the sink"),  # This one is in the journal.
    ):
        assert expected in await keepsake.recall(query, sam)
    assert "banks/facts.json" in keepsake.files_with("stopcock")
    assert await keepsake.recall("bedroom", alex) == []
    assert hass.states.get("todo.keepsake_goals").state == "1"
    assert runtime.memory.files.monitored.value["sensor.freezer"].above == -15
    (rule,) = (await keepsake.call("manage_rules", alex, operation="list"))["rules"]
    assert rule["phrases"] == ["Make it cosy"]
    (proposal,) = runtime.approvals.waiting()
    assert proposal.is_intact
    assert [mute.name for mute in runtime.features[Caretaker].muting.current()] == [
        "Front door"
    ]
    assert (await keepsake.call("rollback", alex, version=1))["version"] > 1
