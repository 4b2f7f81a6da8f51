from pathlib import Path

import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component

from custom_components.keepsake.approvals.proposal import Decider
from custom_components.keepsake.features.automations.include import OWN_FILE

INCLUDE = "automation keepsake: !include_dir_merge_list keepsake_automations/\n"


@pytest.fixture
async def decide(home, hass, alex):
    """Export “bedtime”, and give a way to answer the proposals that follow."""
    config = Path(hass.config.path("configuration.yaml"))
    await hass.async_add_executor_job(config.write_text, INCLUDE)
    assert await async_setup_component(hass, "automation", {})

    async def decide(approve=True):
        approvals = home.keepsake.runtime.approvals
        [proposal] = approvals.waiting()
        decider = Decider(via="panel", user_id=alex.user.id)
        done = await approvals.decide(proposal.id, approve, decider)
        assert done.status == ("applied" if approve else "declined"), done.result
        await hass.async_block_till_done()

    await home.say("when I say bedtime, turn off the lamp")
    await manage(home, "export")
    await decide()
    return decide


async def manage(home, operation):
    [rule] = await home.rules()
    return await home.keepsake.call("manage_rules", operation=operation, id=rule["id"])


async def test_teaching_again_changes_the_automation_once_approved(home, decide):
    reply, *_ = await home.say("when I say bedtime, turn on the spots")

    assert "until an administrator approves" in reply
    assert "Lamp" in (await home.rules())[0]["does"][0]
    assert (await home.say("bedtime"))[1] == ["turn_off light.lamp"]
    await decide()
    assert (await home.say("bedtime"))[1] == ["turn_on light.spots"]
    [rule] = await home.rules()
    assert (rule["does"], rule["enabled"]) == (["turn on Spots"], False)
    assert "Got it" in (await home.say("when I say bedtime, turn on the spots"))[0]
    with pytest.raises(ServiceValidationError, match="An automation answers"):
        await manage(home, "enable")


async def test_what_no_automation_can_do_has_it_removed(home, decide):
    await home.say("when I say bedtime, make it cosy")
    await decide()

    [rule] = await home.rules()
    assert (rule["does"], rule["enabled"]) == (["make it cosy"], True)
    assert rule["automation_id"] is None


async def test_the_phrase_outlives_an_automation_removed_by_hand(home, decide, hass):
    await hass.async_add_executor_job(Path(hass.config.path(OWN_FILE)).write_text, "[]")
    await hass.services.async_call("automation", "reload", blocking=True)
    await hass.async_block_till_done()

    assert (await home.rules())[0]["enabled"]
    assert await home.say("bedtime") == ("Done.", ["turn_off light.lamp"], False)


async def test_deleting_the_command_removes_its_automation(home, decide, hass):
    assert "proposal" in await manage(home, "delete")
    await decide()

    assert hass.states.async_all("automation") == await home.rules() == []


async def test_a_waiting_export_goes_when_the_phrase_is_taught_again(home):
    await home.say("when I say bedtime, turn off the lamp")
    await manage(home, "export")
    await home.say("when I say bedtime, turn on the spots")

    assert home.keepsake.runtime.approvals.waiting() == []
