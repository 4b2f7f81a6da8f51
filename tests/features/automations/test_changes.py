"""What an approved change does to the files and to Home Assistant."""

import shutil

import pytest
import yaml
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.config import async_check_ha_config_file
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.keepsake.features.automations import include
from tests.features.automations.home import DOOR_OPENS, PORCH_ON, automation, call

PORCH = automation(PORCH_ON, alias="Porch", triggers=DOOR_OPENS)
HALL = automation(call("light.turn_on", "light.hall"), triggers=DOOR_OPENS)
PERMEAR = """\
- id: permear_agent_1
  alias: Old porch
  trigger:
    - platform: time
      at: "19:00:00"
  action:
    - service: light.turn_on  # as it was
      entity_id: light.porch
"""


async def test_adding_one_automation_leaves_the_households_hundred_others(hass, home):
    await home.write_theirs(
        *(automation(PORCH_ON, id=str(n), alias=f"No {n}") for n in range(100))
    )
    theirs = home.theirs.read_bytes()
    calls = async_capture_events(hass, "call_service")

    await home.install(PORCH | {"id": "7"})
    hass.states.async_set("binary_sensor.door", "on")
    await hass.async_block_till_done()

    assert home.theirs.read_bytes() == theirs
    assert [s.state for s in hass.states.async_all("automation")].count("on") == 101
    assert hass.states.get("automation.no_7").state == "on"
    assert calls[-1].data["service_data"] == {"entity_id": ["light.porch"]}
    label = lr.async_get(hass).async_get_label_by_name("Keepsake")
    assert er.async_get(hass).async_get("automation.porch").labels == {label.label_id}


async def test_each_operation_waits_for_approval_and_can_be_undone(hass, home):
    created = await home.install(PORCH)
    [listed] = (await home.manage("list"))["automations"]
    assert (listed["alias"], listed["entity_id"], listed["enabled"]) == (
        "Porch",
        "automation.porch",
        True,
    )
    home.ours.write_text(
        "# Mine\n"
        + home.ours.read_text().replace("alias: Porch", "alias: Porch  # yes")
    )
    edited = home.ours.read_bytes()

    async def now():
        found = (await home.manage("list"))["automations"]
        return [(each["enabled"], "Hall" in each["summary"]) for each in found]

    for operation, fields, after in [
        ("disable", {"id": "porch"}, [(False, False)]),
        ("update", {"id": "automation.porch", "config": HALL}, [(True, True)]),
        ("remove", {"id": listed["id"]}, []),
    ]:
        proposal = (await home.manage(operation, **fields))["proposal"]
        assert await now() == [(True, False)]
        assert (await home.decide(proposal))["status"] == "applied"
        assert await now() == after
        assert home.ours.read_text().startswith("# Mine\n")
        assert (await home.undo(proposal))["status"] == "undone"
        assert await now() == [(True, False)]
        assert home.ours.read_bytes() == edited

    assert er.async_get(hass).async_get("automation.porch").labels
    await home.undo(created)
    assert hass.states.get("automation.porch") is None
    assert er.async_get(hass).async_get("automation.porch") is None


async def test_a_disabled_automation_stays_so_until_it_is_enabled(hass, home):
    await home.install(PORCH)
    await home.carry_out("disable", id="Porch")
    update = await home.carry_out("update", id="Porch", config=HALL)
    assert hass.states.get("automation.porch").state == "off"

    await home.carry_out("enable", id="Porch")
    await home.undo(update)
    assert hass.states.get("automation.porch").state == "on"

    await home.carry_out("disable", id="Porch")
    await home.carry_out("remove", id="Porch")
    await home.install(PORCH)
    assert hass.states.get("automation.porch").state == "on"


async def test_requests_that_make_no_sense_say_why(home):
    assert "never change the household's own" in await home.refused(
        "remove", id="theirs"
    )
    await home.install(PORCH)
    assert "Mine include: Porch (keepsake_" in await home.refused(
        "remove", id="automation.theirs_with_a_shell"
    )
    assert "`id` is missing" in await home.refused("disable")
    assert "`config` is missing" in await home.refused("create")
    assert "already on" in await home.refused("enable", id="Porch")
    assert "already is exactly that" in await home.refused(
        "update", id="Porch", config=PORCH
    )
    assert "already does this" in (await home.install(PORCH))["warnings"][0]
    assert "Several automations" in await home.refused("remove", id="Porch")


async def test_hand_written_entries_are_held_to_the_policy_too(hass, home):
    locks = automation(call("lock.lock", "lock.front_door"), id="locks")
    shell = automation(
        {"action": "shell_command.wipe"}, id="shell", initial_state=False
    )
    home.ours.parent.mkdir(exist_ok=True)
    home.ours.write_text(yaml.safe_dump([locks, shell, {"id": "broken"}]))
    await hass.services.async_call("automation", "reload", blocking=True)

    assert "policy doesn't allow" in await home.refused("enable", id="shell")
    assert "has not loaded" in await home.refused("enable", id="broken")
    assert (await home.manage("disable", id="locks"))["proposal"]["sensitive"]
    listed = (await home.manage("list"))["automations"]
    assert [each["loaded"] for each in listed] == [True, True, False]
    assert (
        "can't make sense" in (await home.carry_out("remove", id="broken"))["summary"]
    )


async def test_an_edit_by_hand_voids_an_approval_and_blocks_an_undo(home):
    created = await home.install(PORCH)
    update = (await home.manage("update", id="Porch", config=HALL))["proposal"]
    home.ours.write_text(edited := home.ours.read_text().replace("'on'", "'off'"))

    assert "no longer what was shown" in (await home.decide(update))["result"]
    assert (
        "don't overwrite edits"
        in (await home.ws("undo", proposal_id=created["id"]))["message"]
    )
    assert home.ours.read_text() == edited
    assert (await home.proposal(created))["status"] == "applied"


@pytest.mark.parametrize("fault", ["silent", "raising", "broken configuration"])
async def test_a_write_that_loads_no_automation_is_no_success(hass, home, fault):
    proposal = await home.create(PORCH)
    if fault == "broken configuration":
        home.theirs.write_text("- [")
    else:
        hass.services.async_register(
            "automation", "reload", lambda _: fault == "silent" or 1 / 0
        )

    failed = await home.decide(proposal)

    assert failed["status"] == "failed"
    assert ("Everything is back as it was" in failed["result"]) is (fault != "raising")
    assert yaml.safe_load(home.ours.read_text()) is None
    assert hass.states.get("automation.porch") is None


async def test_a_removal_that_does_not_unload_is_rolled_back(hass, home):
    await home.install(PORCH)
    before = home.ours.read_bytes()
    proposal = (await home.manage("remove", id="Porch"))["proposal"]
    hass.services.async_register("automation", "reload", lambda _: None)

    assert "still runs" in (await home.decide(proposal))["result"]
    assert home.ours.read_bytes() == before


async def test_an_approved_automation_waits_for_the_include_line(hass, home):
    original = b"# Ours\r\nautomation: !include automations.yaml"
    home.configuration.write_bytes(original)
    assert home.repair is None

    proposal = await home.create(PORCH)
    await hass.async_block_till_done()
    assert home.repair.is_fixable
    waiting = await home.decide(proposal)
    assert waiting["status"] == "approved"
    assert "Repairs" in waiting["result"]
    assert not home.ours.exists()

    assert (await home.fix_include())["type"] == "create_entry"

    assert (
        home.configuration.read_bytes()
        == original + f"\r\n\r\n{include.LINE}\r\n".encode()
    )
    [backup] = home.configuration.parent.glob("configuration.yaml.keepsake-*.bak")
    assert backup.read_bytes() == original
    assert (await home.proposal(proposal))["status"] == "applied"
    assert hass.states.get("automation.porch").state == "on"
    assert home.repair is None
    shutil.rmtree(home.ours.parent)
    assert await async_check_ha_config_file(hass) is None


async def test_a_line_added_by_hand_is_noticed_and_a_waiting_approval_can_be_withdrawn(
    hass, home
):
    home.configuration.write_text("automation: !include automations.yaml\n")
    kept, withdrawn = [await home.decide(await home.create(c)) for c in (PORCH, HALL)]
    await home.keepsake.say("Undo that automation", home.admin)
    await home.keepsake.say("yes", home.admin)
    assert (await home.proposal(withdrawn))["status"] == "undone"
    packages = home.configuration.with_name("packages")
    packages.mkdir()
    (packages / "a.yaml").write_text(
        "automation: !include_dir_merge_list ../keepsake_automations"
    )
    home.configuration.write_text(
        "homeassistant:\n  packages: !include_dir_named packages\n"
    )
    home.ours.parent.mkdir()

    await hass.services.async_call("automation", "reload", blocking=True)
    await hass.async_block_till_done(wait_background_tasks=False)

    assert (await home.proposal(kept))["status"] == "applied"
    assert hass.states.async_entity_ids("automation").count("automation.porch") == 1
    assert len((await home.manage("list"))["automations"]) == 1
    assert home.repair is None


async def test_the_repair_never_leaves_a_configuration_worse(hass, home, monkeypatch):
    results = []

    async def check(_hass):
        return results.pop(0)

    monkeypatch.setattr(include, "async_check_ha_config_file", check)
    home.configuration.write_text("")
    await home.create(PORCH)
    await hass.async_block_till_done()

    for text, checks, said in [
        ("automation: []\n", [None, "It broke"], "put configuration.yaml back"),
        ("automation: []\n", ["Already broken"], "already has an error"),
        ("{automation: []}\n", [None], "add this line yourself"),
        ("automation keepsake: []\n", [None], "add this line yourself"),
    ]:
        home.configuration.write_text(text)
        results[:] = checks
        assert said in str(await home.fix_include())
        assert home.configuration.read_text() == text
        assert home.repair is not None


async def test_a_permear_homes_file_is_managed_where_it_is(hass, home):
    file = home.configuration.parent / "automations" / "agent_automations.yaml"
    file.parent.mkdir()
    file.write_text(PERMEAR)
    home.configuration.write_text("automation: !include_dir_merge_list automations/\n")
    await hass.services.async_call("automation", "reload", blocking=True)

    await home.install(PORCH)
    assert file.read_text().startswith(PERMEAR + "- id: keepsake_")
    removal = await home.carry_out("remove", id="permear_agent_1")
    assert hass.states.get("automation.old_porch") is None
    await home.undo(removal)

    assert file.read_text().startswith(PERMEAR)
    assert hass.states.get("automation.old_porch").state == "on"
    assert not home.ours.parent.exists()
    assert home.repair is None


async def test_the_include_repair_does_nothing_while_keepsake_is_off(hass, home):
    home.configuration.write_text("automation: []\n")
    await home.create(PORCH)
    await hass.async_block_till_done()
    flows = repairs_flow_manager(hass)
    form = await flows.async_init("keepsake", data={"issue_id": "include_missing"})
    await home.keepsake.stop()

    assert (await flows.async_configure(form["flow_id"], {}))["reason"] == "not_loaded"
    assert home.configuration.read_text() == "automation: []\n"


async def test_the_briefing_names_five_waiting_proposals_and_counts_the_rest(home):
    for minute in range(7):
        at = {"trigger": "time", "at": f"07:0{minute}"}
        await home.create(automation(PORCH_ON, triggers=at, alias=f"Porch {minute}"))

    message = (await home.keepsake.call("briefing", home.admin))["message"]

    assert message.count("Add the automation “Porch") >= 5
    assert "2 more" in message
