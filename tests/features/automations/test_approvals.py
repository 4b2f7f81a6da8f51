"""Who decides, how often it counts, and what is left after a crash."""

import asyncio
import json
import shutil
from dataclasses import replace
from datetime import timedelta

import pytest
from homeassistant.components import persistent_notification
from homeassistant.core import callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.keepsake.approvals import approvals, audit, proposal_store
from custom_components.keepsake.approvals.policy import Policy, read_policy
from custom_components.keepsake.approvals.proposal import Asker, Decider, Plan, Proposal
from custom_components.keepsake.approvals.refusal import Refused
from custom_components.keepsake.features.automations.existing import (
    async_read_existing,
)
from custom_components.keepsake.features.automations.setup import Automations
from custom_components.keepsake.storage.documents import TEMPLATES
from tests.features.automations.home import DOOR_OPENS, PORCH_ON, automation, call

PORCH = automation(PORCH_ON, alias="Porch", triggers=DOOR_OPENS)
CYCLE = Asker(via="weekly_compile")


def at(hour):
    return automation(PORCH_ON, triggers={"trigger": "time", "at": f"{hour}:00"})


def notifications(hass):
    shown = hass.data.get(persistent_notification.DOMAIN, {})
    return [note["message"] for note in shown.values()]


async def test_a_proposal_says_what_it_does_touches_and_leaves_if_ignored(
    hass, home, sam
):
    made = await home.keepsake.call(
        "manage_automations",
        sam,
        operation="create",
        config=PORCH | {"alias": "[Porch](x)"},
    )
    proposal = made["proposal"]

    assert proposal["summary"] == "When: Door changes to “Open”\nThen:\n• Turn on Porch"
    assert proposal["touches"] == [{"entity_id": "light.porch", "name": "Porch"}]
    assert "removes it again" in proposal["undo"]
    assert "nothing changes" in proposal["if_ignored"]
    assert not home.ours.exists()
    [note] = notifications(hass)
    assert note.endswith(f"(/keepsake/decisions?proposal={proposal['id']})")
    assert note.startswith("[Approve or decline]")
    briefing = await home.keepsake.call("briefing", send=False)
    assert "Add the automation “[Porch](x)”" in briefing["message"]
    await home.keepsake.call("briefing")
    assert "1, in Keepsake" in notifications(hass)[1]
    assert "Porch" not in str(notifications(hass))

    await home.decide(proposal)

    assert not any("proposal=" in note for note in notifications(hass))
    assert [(e["event"], e["who"], e["via"]) for e in await home.trail()] == [
        ("proposed", "Sam", "action"),
        ("approved", "Alex", "panel"),
        ("applied", None, None),
    ]
    assert (await home.trail())[-1]["detail"] == proposal["summary"]


async def test_only_an_admin_can_use_any_of_the_commands(hass, home, sam):
    proposal = await home.create(PORCH)
    one = {"proposal_id": proposal["id"]}

    for command, fields in [
        ("list", {}),
        ("audit", {}),
        ("undo", one),
        ("reopen", one),
        ("decide", one | {"approve": True}),
    ]:
        assert (await home.ws(command, sam, **fields))["code"] == "unauthorized"
    system = await hass.auth.async_create_system_user(
        "Supervisor", group_ids=["system-admin"]
    )
    for user_id in (sam.user.id, system.id, "nobody"):
        with pytest.raises(Refused, match="not_admin"):
            await home.approvals.decide(
                proposal["id"], True, Decider(via="panel", user_id=user_id)
            )
    assert (await home.proposal(proposal))["status"] == "pending"


async def test_double_taps_and_races_apply_once(home):
    first, second = await asyncio.gather(home.create(PORCH), home.create(PORCH))
    assert first["id"] == second["id"]
    admin = Decider(via="panel", user_id=home.admin.user.id)

    await asyncio.gather(
        *(
            home.approvals.decide(first["id"], yes, admin)
            for yes in (True, True, False, True)
        )
    )
    await asyncio.gather(*(home.approvals.undo(first["id"], admin) for _ in range(3)))

    assert (await home.decide(first))["status"] == "undone"
    assert [e["event"] for e in await home.trail()] == [
        "proposed",
        "approved",
        "applied",
        "undone",
    ]


async def test_an_approval_is_bound_to_the_exact_content(home):
    proposal = await home.create(PORCH)
    wrong = await home.ws(
        "decide", proposal_id=proposal["id"], approve=True, digest="0"
    )
    assert "isn't the one that was shown" in wrong["message"]

    stored = await home.keepsake.read("proposals.json")
    stored["proposals"][0]["content"]["config"]["actions"] = [
        call("light.turn_on", "light.hall")
    ]
    home.keepsake.write("proposals.json", stored)
    await home.keepsake.settle()

    assert "isn't the one that was shown" in (await home.decide(proposal))["result"]
    assert (
        "can't be reopened"
        in (await home.ws("reopen", proposal_id=proposal["id"]))["message"]
    )
    assert not home.ours.exists()


async def test_it_is_checked_again_when_it_is_approved(hass, home):
    area = ar.async_get(hass).async_create("Front")
    er.async_get(hass).async_update_entity("cover.blind", area_id=area.id)
    covers = await home.create(
        automation({"action": "cover.open_cover", "target": {"area_id": area.id}})
    )
    kettle = await home.create(automation(call("switch.turn_on", "switch.kettle")))
    porch = await home.create(PORCH)

    er.async_get(hass).async_update_entity("cover.garage", area_id=area.id)
    hass.states.async_remove("switch.kettle")
    home.keepsake.write("guidelines.json", {"policy": {"forbidden_actions": ["light"]}})

    assert "policy doesn't allow" in (await home.decide(porch))["result"]
    assert "no entity switch.kettle" in (await home.decide(kettle))["result"]
    assert "no longer what was shown" in (await home.decide(covers))["result"]
    assert not home.ours.exists()
    assert (await home.ws("reopen", proposal_id=covers["id"]))["proposal"]["sensitive"]


async def test_proposals_survive_a_restart_and_then_expire(hass, home, monkeypatch):
    await home.set_policy(proposal_days=2)
    late, forgotten, kept = [await home.create(at(hour)) for hour in (10, 11, 12)]
    await home.keepsake.reload()
    assert len(notifications(hass)) == 3
    assert (await home.decide(kept))["status"] == "applied"

    later = dt_util.utcnow() + timedelta(days=2, minutes=1)
    monkeypatch.setattr(approvals.dt_util, "utcnow", lambda: later)
    assert (await home.decide(late))["status"] == "expired"
    async_fire_time_changed(hass, later)
    await hass.async_block_till_done()

    assert home.approvals.get(forgotten["id"]).status == "expired"
    assert not any("proposal=" in note for note in notifications(hass))
    assert (
        "nothing to undo" in (await home.ws("undo", proposal_id=late["id"]))["message"]
    )


async def test_a_declined_idea_is_not_proposed_again_until_an_admin_reopens_it(home):
    declined = await home.decide(await home.create(PORCH), approve=False)
    habit = await home.keepsake.runtime.features[Automations].requests.create(
        at(10), CYCLE, idea="habit", reason="9 of 10 days"
    )
    await home.decide({"id": habit.id}, approve=False)
    await home.keepsake.reload()
    reworded = (
        "alias: Something else\n"
        "trigger: {platform: state, entity_id: [binary_sensor.door], to: [on], id: a}\n"
        "action: {service: light.turn_on, entity_id: light.porch}"
    )

    assert "already declined" in await home.refusal(reworded)
    with pytest.raises(Refused, match="declined_before"):
        await home.keepsake.runtime.features[Automations].requests.create(
            at(11), CYCLE, idea="habit"
        )
    assert home.approvals.has_seen("habit")
    assert not home.approvals.has_seen("another")

    reopened = (await home.ws("reopen", proposal_id=declined["id"]))["proposal"]
    assert (await home.decide(reopened))["status"] == "applied"
    household = await async_read_existing(home.hass)
    assert household.automates("light.porch", "on")
    assert not household.automates("light.porch", "off")


@pytest.mark.parametrize(
    ("interrupted", "spoiled"), [("approve", False), ("approve", True), ("undo", False)]
)
async def test_an_interrupted_change_is_finished_or_rolled_back(
    hass, home, tmp_path, interrupted, spoiled
):
    """The folders are copied in mid-change, which is what a power cut would leave."""
    proposal = await home.create(PORCH)
    if interrupted == "undo":
        await home.decide(proposal)
    folders = (home.keepsake.folder, home.ours.parent)

    def cut_power(_event):
        for folder in folders:
            shutil.copytree(folder, tmp_path / folder.name)

    @callback
    def is_reload(data):
        return data["service"] == "reload"

    stop = hass.bus.async_listen("call_service", callback(cut_power), is_reload)
    await (home.undo(proposal) if interrupted == "undo" else home.decide(proposal))
    stop()
    await home.keepsake.stop()
    for folder in folders:
        shutil.rmtree(folder)
        shutil.copytree(tmp_path / folder.name, folder)
    if spoiled:
        hass.states.async_remove("light.porch")

    await home.keepsake.reload()

    status = "undone" if interrupted == "undo" else "failed" if spoiled else "applied"
    assert (await home.proposal(proposal))["status"] == status
    assert [e["event"] for e in await home.trail()][-2:] == ["recovered", status]
    assert home.ours.read_text().count("alias: Porch") == (status == "applied")
    assert (hass.states.get("automation.porch") is not None) == (status == "applied")


async def test_proposals_and_the_trail_are_bounded(home, monkeypatch):
    monkeypatch.setattr(approvals, "MAX_OPEN", 2)
    monkeypatch.setattr(proposal_store, "MAX_CLOSED", 2)
    monkeypatch.setattr(audit, "MAX_FILE_BYTES", 1000)
    waiting = await home.create(at(9))
    for hour in range(10, 16):
        await home.decide(await home.create(at(hour)), approve=False)
    await home.create(at(16))

    assert "2 proposals are already waiting" in await home.refusal(at(17))
    assert "already declined" in await home.refusal(at(10))
    kept = await home.proposals()
    assert [p["status"] for p in kept] == ["pending", "pending", "declined", "declined"]
    assert kept[1]["id"] == waiting["id"]
    files = list((home.keepsake.folder / "audit").iterdir())
    assert len(files) == 3
    assert all(file.stat().st_size <= 1000 for file in files)
    assert "16:00" in (await home.ws("audit", limit=1))["entries"][0]["title"]


async def test_the_trail_outlives_a_torn_line_and_nothing_is_applied_without_it(home):
    proposal = await home.create(PORCH)
    file = home.keepsake.folder / "audit" / "trail.jsonl"
    file.write_bytes(torn := file.read_bytes() + b'7\n{"event": "appr')

    await home.decide(proposal, approve=False)

    assert file.read_bytes().startswith(torn)
    assert [e["event"] for e in await home.trail()] == ["proposed", "declined"]

    proposal = await home.create(at(9))
    shutil.rmtree(folder := home.keepsake.folder / "audit")
    folder.write_text("in the way")

    error = await home.ws("decide", proposal_id=proposal["id"], approve=True)

    assert error["translation_key"] == "disk"
    assert not home.ours.exists()


class Motto:
    """A kind of proposal whose words come from a memory."""

    value = None

    async def check(self, content, asker):
        return Plan(title=content["text"], summary=content["text"], undo="")

    async def snapshot(self, content):
        return self.value

    async def apply(self, content):
        self.value = content["text"]

    async def undo(self, content, before):
        self.value = before


async def test_other_kinds_use_the_gate_and_a_forgotten_memory_leaves_only_its_id(home):
    home.approvals.register("motto", motto := Motto())
    stored = await home.keepsake.call("remember", text="The heron visits at dawn")
    proposal = await home.approvals.propose(
        "motto", {"text": "Mind the heron"}, CYCLE, idea="a"
    )
    await home.decide({"id": proposal.id})
    assert motto.value == (await home.trail())[0]["title"] == "Mind the heron"

    await home.approvals.erase("a")
    await home.keepsake.call("forget", id=stored["id"])

    assert home.keepsake.files_with("heron") == []
    assert (await home.trail())[-1]["detail"] == stored["id"]
    assert (
        "no longer there" in (await home.ws("undo", proposal_id=proposal.id))["message"]
    )


async def test_a_mistake_in_the_policy_or_the_proposals_file_raises_a_repair(home):
    for policy, said in [
        ({"forbiden_actions": []}, "no setting called forbiden_actions"),
        ({"allow_events": "maybe"}, "allow_events must be true or false"),
        ({"proposal_days": 0}, "proposal_days must be a whole number"),
        ({"forbidden_entities": [1]}, "forbidden_entities must be a list"),
    ]:
        await home.set_policy(**policy)
        assert said in await home.refusal(PORCH)
        assert "policy_broken" in home.keepsake.repairs

    await home.set_policy(_note="Ours")
    assert "policy_broken" not in home.keepsake.repairs
    assert "shell_command" in await home.refusal(
        automation({"action": "shell_command.wipe"})
    )

    for damage in ({"proposals": [{"id": "a"}]}, {"proposals": "none"}):
        home.keepsake.write("proposals.json", damage)

        assert await home.keepsake.read("proposals.json") == damage
        assert "broken_file:proposals.json" in home.keepsake.repairs


def test_the_template_holds_the_default_policy():
    template = json.loads((TEMPLATES / "guidelines.json").read_text())

    assert read_policy(template["policy"]) == Policy()


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.text(max_size=4)
    | st.just("2026-01-01"),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)
SAMPLE = Proposal(
    id="a",
    kind="automation",
    content={"a": 1},
    plan=Plan(title="t", summary="s", undo="u", warnings=("w",)),
    digest="d",
    asker=CYCLE,
    created=dt_util.utcnow(),
    expires=dt_util.utcnow(),
    decider=Decider(via="panel", user_id="u"),
)


@seed(6)
@settings(max_examples=100, deadline=None, database=None)
@given(st.sampled_from([*SAMPLE.to_json(), "unknown"]), JSON)
def test_a_stored_proposal_is_read_back_or_rejected(key, value):
    stored = json.loads(json.dumps(SAMPLE.to_json()))
    assert Proposal.from_json(stored) == SAMPLE
    try:
        read = Proposal.from_json(stored | {key: value})
    except ValueError:
        return
    assert replace(read, **{key: getattr(SAMPLE, key)}) == SAMPLE


@seed(6)
@settings(max_examples=100, deadline=None, database=None)
@given(st.sampled_from(Policy.__slots__), JSON)
def test_a_policy_is_read_with_the_right_types_or_refused(key, value):
    try:
        policy = read_policy({key: value})
    except Refused:
        return
    assert type(getattr(policy, key)) is type(getattr(Policy(), key))
