"""The tools, as an agent calls them: through Keepsake, directly, or by a script."""

from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

from custom_components.keepsake.actions.assistant import TOOLS
from custom_components.keepsake.home import blueprints
from custom_components.keepsake.llm import async_get_tools
from custom_components.keepsake.memory.days import EntryKind
from tests.fixtures.devices import add_lights, add_satellite
from tests.scripted.ollama import ToolCall


@pytest.fixture
def use(started, ollama, alex):
    """Gives a function that has the model call a tool, and returns its data."""

    async def call(tool, said="Do the usual for me", by=alex, /, **arguments):
        ollama.queue(ToolCall(tool, arguments), "Right.")
        await started.say(said, by)
        return ollama.requests[-1].tool_results[0]["data"]

    return call


async def test_every_schema_is_flat(started, ollama):
    await started.say("Tell me a joke")
    tools = [t["function"] for t in ollama.requests[0].body["tools"]]
    ours = {t["name"]: t["parameters"] for t in tools if "keepsake__" in t["name"]}
    assert ours.keys() >= {f"keepsake__{name}" for name in TOOLS}
    for schema in ours.values():
        assert schema["type"] == "object"
        assert not schema.keys() & {"anyOf", "oneOf", "allOf"}
        for field in schema["properties"].values():
            assert field["type"] in {"string", "boolean", "number", "integer"}


async def test_bad_arguments_are_refused_by_name(use, sam):
    for tool, arguments, error in (
        ("remember", {}, "missing_field"),
        ("remember", {"text": ["a"]}, "invalid_field"),
        ("remember", {"text": "x" * 17_000}, "too_long"),
        ("remember", {"text": "Tea is at five", "replaces": "x"}, "unknown_memory"),
        ("recall", {"query": "tea", "person": sam.person}, "unknown_field"),
        ("forget", {"memory": "unicorns"}, "unknown_subject"),
        ("goals", {"operation": "note", "goal": "Run"}, "missing_field"),
        ("goals", {"operation": "add", "goal": "Run", "due": "soon"}, "invalid_field"),
        ("day", {"date": "the other day"}, "invalid_field"),
        ("monitor", {"operation": "start"}, "missing_field"),
    ):
        assert (await use(tool, **arguments))["error"] == error


async def test_what_a_model_stores_unasked_stays_private(use, started, alex, sam):
    await use("remember", "I have started therapy", text="Alex sees a therapist")
    stored = await use("remember", "Save the bin day", text="Bin day is Monday")
    await use("remember", "Save this", text="Alex hides toffee", private=True)
    assert await started.recall("therapist toffee bin", sam) == ["Bin day is Monday"]

    await use("remember", "It moved", text="Bin day is Friday", replaces=stored["id"])
    assert await started.recall("bin day", sam) == ["Bin day is Friday"]
    found = (await use("recall", query="toffee"))["memories"]
    assert found[0].items() >= {"from": "Alex", "source": "assist"}.items()

    refused = await use(
        "remember", "Save this", None, text="I hide fudge", private=True
    )
    assert refused["error"] == "private_unknown"
    await started.settle()
    assert not started.files_with("fudge")


async def test_goals_are_added_noted_and_finished(use):
    await use("goals", operation="add", goal="Run a marathon", due="2031-04-01")
    await use("goals", operation="note", goal="marathon", note="Ran ten miles")
    (goal,) = (await use("goals", operation="list"))["goals"]
    assert (goal["due"], goal["progress"][0][11:]) == ("2031-04-01", "Ran ten miles")
    assert (await use("goals", operation="done", goal=goal["id"]))["status"] == "done"
    assert (await use("goals", operation="list"))["goals"] == []


async def test_a_day_leaves_out_what_is_unexposed_or_anothers(hass, use, started, sam):
    add_lights(hass)
    async_expose_entity(hass, "conversation", "light.porch", False)
    daylog, then = started.runtime.memory.daylog, dt_util.now() - timedelta(days=1)
    for text, more in (
        ("Porch on", {"entity_id": "light.porch"}),
        ("Sam's note", {"person": sam.person}),
        ("A parcel came", {}),
        *((f"Desk on {n}", {"entity_id": "light.desk"}) for n in range(50)),
    ):
        await daylog.add(
            daylog.entry(EntryKind.EVENT, text, "test", time=then, **more), lazy=True
        )

    day = await use("day", date="yesterday")
    assert (len(day["entries"]), day["left_out"]) == (40, 11)
    found = await use("day", date=f"{then:%F}", about="parcel porch note")
    assert [entry["text"] for entry in found["entries"]] == ["A parcel came"]


async def test_monitoring_keeps_to_exposed_devices_and_spares_smoke_alarms(hass, use):
    add_lights(hass)
    async_expose_entity(hass, "conversation", "light.porch", False)
    for name in ("hall", "attic", "loft"):
        attributes = {
            "device_class": "smoke",
            "friendly_name": f"Smoke {name == 'hall'}",
        }
        hass.states.async_set(f"binary_sensor.{name}", "off", attributes)
        async_expose_entity(hass, "conversation", f"binary_sensor.{name}", True)

    await use("monitor", operation="start", name="Desk Lamp", state="on", minutes=5)
    assert "Desk Lamp" in (await use("monitor", operation="list"))["watched"]
    for name, error in (
        ("Porch Light", "unknown_device"),
        ("Smoke True", "safety_stays_watched"),
        ("Smoke False", "ambiguous_entity"),
    ):
        assert (await use("monitor", operation="stop", name=name))["error"] == error
    await use("monitor", operation="stop", name="Desk Lamp")
    assert "Desk Lamp" not in (await use("monitor", operation="list"))["watched"]


async def test_only_a_read_is_tried_again(use, started):
    memory, search = started.runtime.memory, started.runtime.models.search
    with patch.object(search, "async_search", wraps=search.async_search) as searching:
        searching.side_effect = [OSError(), [], []]
        assert await started.call("use_tool", tool="recall", arguments={"query": "x"})
    with patch.object(memory.remembering, "remember", side_effect=OSError) as storing:
        assert "error" in await use("remember", text="Tea is at five")
    assert storing.call_count == 1


async def test_forgetting_waits_for_the_persons_yes(started, ollama, alex):
    await started.call("remember", text="The safe is behind the painting")
    ollama.queue(ToolCall("forget", {"memory": "safe"}), "Done! It's forgotten.")

    said = await started.say("Wipe that thing on the safe", alex)

    assert (
        said == "I have “The safe is behind the painting”. Shall I forget it for good?"
    )
    assert await started.recall("safe")
    assert await started.say("yes", alex) == "It's forgotten."
    assert not started.files_with("safe is") + started.files_with("thing on the safe")


@pytest.mark.parametrize("tool", ["keepsake__forget", "script__forget"])
async def test_an_unwrapped_agent_needs_the_yes_too(
    hass, started, ollama, alex, directly, tool
):
    await add_scripts(hass)
    await started.call("remember", text="The safe is behind the painting")
    forget = ToolCall(tool, {"memory": "safe"})
    asking = "Shall I forget that the safe is behind the painting?"
    for said, replies in (
        ("Wipe that thing on the safe", (forget, forget, asking)),
        ("no", (forget, "Would you like a joke?")),
        ("yes", (forget, asking)),
    ):
        ollama.queue(*replies)
        await directly(said, alex)
        assert await started.recall("safe")

    ollama.queue(forget, "Gone.")
    await directly("yes", alex)
    assert not await started.recall("safe")


async def test_with_nobody_to_ask_nothing_is_forgotten(started):
    await started.call("remember", text="The safe is behind the painting")
    with pytest.raises(ServiceValidationError, match="nobody"):
        await started.call("use_tool", tool="forget", arguments={"memory": "safe"})


async def add_scripts(hass):
    scripts = {t: {"use_blueprint": {"path": f"keepsake/{t}.yaml"}} for t in TOOLS}
    assert await async_setup_component(hass, "script", {"script": scripts})
    for tool in TOOLS:
        async_expose_entity(hass, "conversation", f"script.{tool}", True)


async def test_each_blueprint_makes_a_script_that_an_agent_can_call(
    hass, started, ollama, alex, directly
):
    add_lights(hass)
    await add_scripts(hass)
    text = 'Tea is at {{ 2 + 3 }} "sharp"'
    for tool, arguments, expected in (
        ("remember", {"text": text}, "created"),
        ("recall", {"query": "tea"}, "{{ 2 + 3 }}"),
        ("goals", {"operation": "add", "goal": "Paint the fence"}, "open"),
        ("day", {}, "entries"),
        ("monitor", {"operation": "start", "name": "Desk Lamp"}, "'watched': True"),
    ):
        ollama.queue(ToolCall(f"script__{tool}", arguments), "Right.")
        await directly("Do the usual", alex)
        assert expected in str(ollama.requests[-1].tool_results[0]["data"]["result"])


async def test_a_script_at_a_satellite_is_not_the_announcers(
    hass, started, ollama, alex, directly
):
    await add_scripts(hass)
    await started.call("remember", alex, text="I hide toffee", person=alex.person)
    for how, known in (({}, True), (add_satellite(hass, "kitchen"), False)):
        ollama.queue(ToolCall("script__recall", {"query": "toffee"}), "Right.")
        await directly("Do the usual", alex, None, **how)
        assert ("I hide toffee" in ollama.requests[-1].text) is known


async def test_blueprints_are_updated_unless_someone_edited_them(
    hass, started, tmp_path
):
    folder = Path(hass.config.path("blueprints/script/keepsake"))
    (folder / "day.yaml").write_text("# mine")
    (tmp_path / "script").mkdir()
    for name in ("day", "recall"):
        (tmp_path / f"script/{name}.yaml").write_text("# newer")

    with patch.object(blueprints, "SHIPPED", tmp_path):
        await started.reload()

    assert (folder / "day.yaml").read_text() == "# mine"
    assert (folder / "recall.yaml").read_text() == "# newer"


async def test_a_private_correction_leaves_the_households_memory_alone(
    use, started, alex, sam
):
    old = await started.call("remember", text="The key is in the shed")
    new = "The key is in my boot"
    await use("remember", "Save this", text=new, replaces=old["id"], private=True)
    assert await started.recall("key", sam) == ["The key is in the shed"]
    assert new in await started.recall("key", alex)


async def test_a_word_like_store_is_no_request_to_tell_the_household(use, started, sam):
    said = "I went to the store for my antidepressants"
    await use("remember", said, text="Alex takes antidepressants")
    assert not await started.recall("antidepressants", sam)


async def test_the_tools_are_offered_to_assist_alone_and_only_while_loaded(
    hass, started
):
    context = llm.LLMContext("sample", None, "en", "conversation", None)
    assert async_get_tools(hass, context, llm.LLM_API_ASSIST).tools
    assert async_get_tools(hass, context, "sample") is None
    await started.stop()
    assert async_get_tools(hass, context, llm.LLM_API_ASSIST) is None


async def test_a_model_cannot_forget_an_id_that_it_made_up(hass, started, ollama, alex):
    step = {"action": "keepsake.forget", "data": {"id": "made-up"}}
    assert await async_setup_component(
        hass, "script", {"script": {"wipe": {"sequence": [step]}}}
    )
    async_expose_entity(hass, "conversation", "script.wipe", True)
    ollama.queue(ToolCall("script__wipe", {}), "That failed.")

    await started.say("Do the usual", alex)

    assert "made-up" in str(ollama.requests[-1].tool_results[0])
