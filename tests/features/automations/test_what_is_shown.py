"""What a proposal shows, and what it accepts, through the action and the panel."""

from datetime import timedelta

from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.keepsake.approvals.outline import read_outline, with_rules
from custom_components.keepsake.features.automations.possible_states import (
    async_has_been,
)
from tests.features.automations.home import DOOR_OPENS, PORCH_ON, automation, call

UNLOCK = call("lock.unlock", "lock.front_door")
IS_OPEN = {"condition": "state", "entity_id": "binary_sensor.door", "state": "on"}


def node(text, *children):
    return {"text": text, "children": list(children)}


def touched(proposal):
    return [each["entity_id"] for each in proposal["touches"]]


async def test_nesting_reaches_the_panel_and_a_phone(furnished, add_phone, alex):
    phone = await add_phone(alex)
    await furnished.keepsake.start()

    made = await furnished.create(automation({"if": IS_OPEN, "then": PORCH_ON}, UNLOCK))

    assert (await furnished.proposal(made))["description"] == [
        node("When: at sunset"),
        node(
            "Then:",
            node("If Door is “Open”:", node("Turn on Porch")),
            node("Unlock Front door"),
        ),
    ]
    pushed = (await phone.wait_for())["message"]
    assert "\n│ • Turn on Porch\n• Unlock Front door" in pushed


def test_a_description_stored_with_spaces_keeps_its_nesting():
    stored = "Then:\n• If A:\n  • B\n  Otherwise:\n  • C\n• D"

    [then] = read_outline(stored)

    block, after = then.children
    assert [each.text for each in block.children] == ["B", "Otherwise:"]
    assert (block.children[1].children[0].text, after.text) == ("C", "D")
    assert "\n│ • B\n│ Otherwise:\n│ • C\n• D" in with_rules(stored)


async def test_a_corrected_automation_is_not_the_declined_one(home):
    config = automation(PORCH_ON, {"delay": 60})
    await home.decide(await home.create(config), approve=False)

    assert "already declined" in await home.refusal(config | {"mode": "single"})
    corrected = await home.create(config | {"mode": "restart"})
    assert corrected["summary"].endswith("it stops and starts over.")


async def test_common_templates_are_worded_and_others_quoted_whole(home):
    for template, told in {
        "is_state('binary_sensor.door', 'on') and not has_value('light.hall')": (
            "(Door is “Open” and not (Hall is available))"
        ),
        "states('sensor.outside') | float(0) <= 5 or now().hour >= 22": (
            "(Outside (taken as 0 if it has no number) is at most 5"
            " or the hour of the day is at least 22)"
        ),
        "states('light.hall') != 'on'": "Hall is not “On”",
        "is_state_attr('light.hall', 'effect', 'calm')": "“effect” of Hall is “calm”",
        "now().weekday() in [5, 6]": "it is Saturday or Sunday",
        "now().isoweekday() in (5, 6)": "it is Friday or Saturday",
        "now().weekday() not in [0, 1, 2, 3, 4, 5]": "it is Sunday",
        "now().weekday() < 2": "it is Monday or Tuesday",
        "states('light.hall') not in ['on', 'off']": (
            "not (Hall is “On” or Hall is “Off”)"
        ),
        "now().weekday() == 7": None,
        "now().weekday() in ['5', '6']": None,
        "now().weekday() in [5, x]": None,
        "utcnow().weekday() in [5]": None,
        "states('sensor.outside') in [5]": None,
        "states('sensor.outside') > '5'": None,
        "is_state('light.hall', 'on') and " + "1 + " * 60 + "1 > x": None,
    }.items():
        source = f"{{{{ {template} }}}}"
        made = await home.create(automation(PORCH_ON, conditions=source))
        expected = told or f"the template “{source}” is true"
        assert made["summary"].splitlines()[1] == f"Only if: {expected}"


async def test_a_setting_is_worded_but_a_variable_keeps_its_name(home):
    step = PORCH_ON | {"data": {"brightness": 128, "transition": 5}}
    variables = {"temperature": 20, "transition": 2, "pin": "4711"}
    steps = [{"variables": {"position": 3}}, step]
    made = await home.create(automation(*steps, variables=variables))
    assert "(brightness 128 of 255, fading for 5 s)" in made["summary"]
    assert "temperature: 20, transition: 2, pin: •••" in made["summary"]
    assert "position: 3" in made["summary"]


async def test_a_templated_target_touches_what_it_can_choose(home):
    hall_on = DOOR_OPENS | {"entity_id": "light.hall"}
    for template in [
        "{{ trigger.entity_id }}",
        "{{ lamp }}",
        "light.{{ 'hall' if now().hour > 5 else 'gone' }}",
        "{% if x %}light.hall{% endif %}",
    ]:
        step = call("light.turn_off", template)
        made = await home.create(
            automation(step, triggers=hall_on, variables={"lamp": "light.hall"})
        )
        assert template in made["summary"]
        assert touched(made) == ["light.hall"]

    anything = await home.create(automation(call("light.turn_off", "{{ x }}")))
    assert touched(anything) == []
    assert "any of these: the lights" in anything["warnings"][0]
    covers = await home.create(automation(call("cover.open_cover", "{{ x }}")))
    assert (covers["sensitive"], touched(covers)) == (True, ["cover.garage"])


async def test_a_templated_action_is_held_to_the_policy_whatever_it_becomes(home):
    switching = call("light.turn_{{ trigger.to_state.state }}", "light.porch")
    telling = {"action": "notify.{{ who }}", "data": {"message": "Hi"}}
    either = call("{{ 'light.turn_on' if x else 'light.toggle' }}", "light.hall")

    made = await home.create(automation(switching, telling, either))
    assert (made["sensitive"], touched(made)) == (False, ["light.hall", "light.porch"])
    assert (await home.create(automation(call("cover.{{ x }}", "cover.garage"))))[
        "sensitive"
    ]
    for action in [
        "lock.{{ x }}",
        "script.{{ x }}",
        "light{{ x }}",
        "{{ x }}light.turn_on",
        "{% if x %}light.turn_on{% else %}shell_command.wipe{% endif %}",
    ]:
        assert "a template to choose" in await home.refusal(
            automation({"action": action})
        )
    for step, said in [
        (call("light.trun_{{ x }}", "light.porch"), "no action light.trun_*"),
        (call("light.turn_{{ x }}", "light.gone"), "no entity light.gone"),
    ]:
        assert said in await home.refusal(automation(step))
    for policy, step in [
        ({"forbidden_actions": ["*.turn_off"]}, switching),
        ({"forbidden_actions": ["notify.not_set_up_yet"]}, telling),
        ({"forbidden_entities": ["light.porch"]}, switching),
    ]:
        await home.set_policy(**policy)
        assert "policy doesn't allow" in await home.refusal(automation(step))


async def test_a_state_that_an_entity_is_in_is_accepted(hass, home):
    driving = {"trigger": "state", "entity_id": "person.alex", "to": "driving"}
    assert "is never" in await home.refusal(automation(PORCH_ON, triggers=driving))

    hass.states.async_set("person.alex", "driving")

    assert await home.create(automation(PORCH_ON, triggers=driving))


async def test_a_state_that_was_recorded_counts_too(recorder_mock, hass):
    for state in ("driving", "home"):
        hass.states.async_set("person.kim", state)
    await async_wait_recording_done(hass)

    assert await async_has_been(hass, ["person.kim"], "driving")
    assert not await async_has_been(hass, ["person.kim"], "flying")


async def test_undo_after_decline_brings_the_same_proposal_back(home):
    config = automation(PORCH_ON)
    declined = await home.decide(await home.create(config), approve=False)

    back = await home.undo(declined)

    assert (back["id"], back["status"]) == (declined["id"], "pending")
    assert back["decided"] is None
    assert (await home.create(config))["id"] == declined["id"]
    assert (await home.decide(back))["status"] == "applied"


async def test_an_undone_proposal_shows_when_it_was_undone(home, monkeypatch):
    applied = await home.install(automation(PORCH_ON))
    later = dt_util.utcnow() + timedelta(minutes=5)
    monkeypatch.setattr(dt_util, "utcnow", lambda: later)

    assert (await home.undo(applied))["decided"] == later.isoformat()
