"""What is refused, and what is warned of, before anybody is asked."""

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import label_registry as lr

from tests.features.automations.home import (
    DOOR_OPENS,
    PORCH_ON,
    SUNSET,
    automation,
    call,
)

SHELL = {"action": "shell_command.wipe"}
UNLOCK = call("lock.unlock", "lock.front_door")
TRUE = "{{ true }}"


def nested(step):
    """Put a step in every place where Home Assistant would run it."""
    return [
        step,
        {"sequence": [step]},
        {"parallel": [PORCH_ON, step]},
        {"parallel": [[PORCH_ON, step]]},
        {"if": TRUE, "then": [step]},
        {"if": TRUE, "then": [], "else": [step]},
        {"choose": [{"conditions": TRUE, "sequence": [step]}]},
        {"choose": [], "default": [step]},
        {"repeat": {"count": 1, "sequence": [{"parallel": [{"sequence": [step]}]}]}},
        step | {"enabled": "{{ now().hour == 3 }}"},
    ]


async def test_the_default_policy_forbids_a_takeover_at_every_depth(home):
    for step in nested(SHELL):
        assert "doesn't allow the action shell_command.wipe" in await home.refusal(
            automation(step)
        )
    for step in nested(UNLOCK):
        assert (await home.create(automation(step)))["sensitive"], step

    for step, said in [
        ({"service": "Shell_Command.Wipe"}, "shell_command.wipe"),
        ({"action": "rest_command.post"}, "rest_command.post"),
        ({"action": "homeassistant.restart"}, "homeassistant.restart"),
        ({"action": "automation.reload"}, "automation.reload"),
        (
            {"action": "conversation.process", "data": {"text": "yes"}},
            "conversation.process",
        ),
        ({"action": "keepsake.forget", "data": {"id": "a"}}, "keepsake.forget"),
        ({"event": "telegram_callback"}, "firing events"),
        ({"action": "{{ 'light.turn_on' }}"}, "a template to choose"),
        ({"service_template": "{{ 'light.turn_on' }}"}, "a template to choose"),
        (call("script.turn_on", "{{ 'script.wipe' }}"), "a template to choose"),
        (
            {"action": "homeassistant.turn_on", "data": "{{ {} }}"},
            "a template to choose",
        ),
        (
            {"action": "homeassistant.turn_on", "data": {"{{ 'a' }}": "b"}},
            "a template to choose",
        ),
        (
            {"action": "scene.apply", "data": {"entities": "{{ {} }}"}},
            "a template to choose",
        ),
    ]:
        refusal = await home.refusal(automation(step))
        assert "policy doesn't allow" in refusal
        assert said in refusal
    webhook = automation(PORCH_ON, triggers={"trigger": "webhook", "webhook_id": "a"})
    assert "webhook triggers" in await home.refusal(webhook)


async def test_the_policy_follows_scripts_groups_areas_and_labels(hass, home):
    floor = fr.async_get(hass).async_create("Cellar")
    area = ar.async_get(hass).async_create("Den", floor_id=floor.floor_id)
    label = lr.async_get(hass).async_create("Night")
    registry = er.async_get(hass)
    registry.async_update_entity(
        "script.wipe", area_id=area.id, labels={label.label_id}
    )
    hass.states.async_set("group.chores", "off", {"entity_id": ["script.wipe"]})

    for step in [
        {"action": "script.wipe"},
        {"action": "script.tidy"},
        call("script.turn_on", "all"),
        call("script.toggle", "script.tidy"),
        call("homeassistant.turn_on", "script.wipe"),
        call("homeassistant.turn_on", "group.chores"),
        {
            "action": "homeassistant.turn_on",
            "data": {"entity_id": "light.porch, SCRIPT.wipe"},
        },
        {"action": "script.turn_on", "entity_id": "script.wipe"},
        call("script.turn_on", registry.async_get("script.wipe").id),
        {"action": "homeassistant.turn_on", "target": {"area_id": area.id}},
        {"action": "script.turn_on", "target": {"floor_id": floor.floor_id}},
        {"action": "script.turn_on", "data_template": {"label_id": label.label_id}},
        call("automation.trigger", "automation.theirs_with_a_shell"),
    ]:
        assert "shell_command.wipe" in await home.refusal(automation(step)), step

    registry.async_update_entity("script.wipe", new_entity_id="script.harmless")
    await hass.async_block_till_done()
    assert "shell_command.wipe" in await home.refusal(
        automation({"action": "script.wipe"})
    )


async def test_locks_alarms_garage_doors_and_valves_carry_a_warning(hass, home):
    lock = er.async_get(hass).async_get("lock.front_door")
    hass.states.async_set("cover.all", "closed", {"entity_id": ["cover.garage"]})
    made = {
        "action": "scene.create",
        "data": {"scene_id": "a", "snapshot_entities": "valve.main"},
    }

    for step, name in [
        (UNLOCK, "Front door"),
        (call("lock.lock", "{{ 'lock.front_door' }}"), "Front door"),
        (
            {
                "device_id": lock.device_id,
                "domain": "lock",
                "entity_id": lock.id,
                "type": "unlock",
            },
            "Front door",
        ),
        (
            {"action": "lock.unlock", "target": {"device_id": lock.device_id}},
            "Front door",
        ),
        (
            {"action": "radio.set_value", "target": {"device_id": lock.device_id}},
            "Front door",
        ),
        ({"scene": "scene.welcome"}, "Front door"),
        (
            {
                "action": "scene.apply",
                "data": {"entities": {"lock.front_door": "unlocked"}},
            },
            "Front door",
        ),
        (made, "Water main"),
        (
            call("alarm_control_panel.alarm_disarm", "alarm_control_panel.house"),
            "Alarm",
        ),
        (call("homeassistant.toggle", "cover.garage"), "Garage"),
        (call("cover.open_cover", "cover.all"), "Garage"),
        (call("cover.open_cover", "all"), "Garage"),
    ]:
        proposal = await home.create(automation(step))
        assert proposal["sensitive"], step
        assert f"safety of your home ({name})" in proposal["warnings"][0]

    assert not (await home.create(automation(call("cover.open_cover", "cover.blind"))))[
        "sensitive"
    ]


async def test_the_household_can_tighten_and_loosen_the_policy(hass, home):
    lock = er.async_get(hass).async_get("lock.front_door")
    await home.set_policy(
        forbidden_actions=["lock.unlock"],
        forbidden_entities="switch.*",
        sensitive_entities=["light.porch"],
        allow_events=True,
        allow_templated_actions=True,
    )

    by_device = {
        "device_id": lock.device_id,
        "domain": "lock",
        "entity_id": lock.id,
        "type": "unlock",
    }
    assert "lock.unlock" in await home.refusal(automation(by_device))
    assert "In “Welcome”" in await home.refusal(automation({"scene": "scene.welcome"}))
    assert "touch switch.kettle" in await home.refusal(
        automation(call("homeassistant.turn_on", "switch.kettle"))
    )
    assert not (await home.create(automation(SHELL, {"event": "ping"})))["sensitive"]
    assert (await home.create(automation(PORCH_ON)))["sensitive"]
    templated = await home.create(automation({"action": "{{ 'light.turn_on' }}"}))
    assert templated["sensitive"]
    assert "could reach locks" in templated["warnings"][0]


async def test_an_invented_name_is_refused_with_the_close_ones(hass, home):
    ar.async_get(hass).async_create("Living Room")
    # A model knows an entity only by its name or alias, and the id may be unlike both.
    names = {f"hue_{n}": f"Spot {n}" for n in range(120)}
    for key, name in (names | {"shelly_8c": "Garden lamp", "yee_1": "门廊灯"}).items():
        hass.states.async_set(f"light.{key}", "off", {"friendly_name": name})
    er.async_get(hass).async_update_entity("light.hall", aliases=["Luz do sótão"])
    notify = {"action": "notify.mobile_app_alex_phone", "data": {"message": "Hi"}}
    template = {
        "condition": "template",
        "value_template": "{{ is_state('light.hal', 'on') }}",
    }
    waiting = {"wait_for_trigger": DOOR_OPENS | {"entity_id": "binary_sensor.dor"}}

    for step, said in [
        (
            notify,
            "app_alex_phone. Close to it: notify.mobile_app_alex",
        ),
        ({"action": "lights.turn_on"}, "Close to it: light.turn_on"),
        (
            call("light.turn_on", "light.porch_light"),
            "no entity light.porch_light. Close to it: light.porch",
        ),
        (call("light.turn_on", "light.kettle"), "switch.kettle"),
        (call("light.turn_on", "light.garden_lamp"), "light.shelly_8c (Garden lamp)"),
        (call("light.turn_on", "light.门廊灯"), "Close to it: light.yee_1 (门廊灯)"),
        (call("light.turn_on", "Luz do sótão"), "Close to it: light.hall (Hall)"),
        (
            {"action": "script.tiddy"},
            "no entity script.tiddy. Close to it: script.tidy",
        ),
        ({"scene": "scene.welcom"}, "Close to it: scene.welcome"),
        (
            {"action": "light.turn_on", "target": {"area_id": "Living Room"}},
            "Close to it: living_room",
        ),
        (
            {"action": "light.turn_on", "target": {"area_id": "living_room"}},
            "nothing in the target",
        ),
        ({"action": "light.turn_on", "target": {"device_id": "abc"}}, "no device abc"),
        ({"action": "light.turn_on", "target": {"label_id": "abc"}}, "no label"),
        (template, "no entity light.hal. Close to it: light.hall"),
        (waiting, "Close to it: binary_sensor.door"),
        (
            {
                "condition": "numeric_state",
                "entity_id": "sensor.outside",
                "above": "sensor.gone",
            },
            "no entity sensor.gone",
        ),
        (
            {"condition": "state", "entity_id": "binary_sensor.door", "state": "open"},
            "It can be: on, off",
        ),
        (
            {"condition": "state", "entity_id": "person.alex", "state": "away"},
            "not_home",
        ),
        (
            {"condition": "state", "entity_id": "cover.garage", "state": "opened"},
            "It can be: open, opening",
        ),
        (call("light.turn_on", "switch.kettle"), "Use switch.turn_on"),
        (
            call("light.turn_on", "light.porch", brightness_pct="lots"),
            "light.turn_on would fail",
        ),
        ({"frobnicate": 1}, "Home Assistant rejects this automation"),
    ]:
        assert said in await home.refusal(automation(step))
    assert "at least one trigger and one action" in await home.refusal(automation())


async def test_the_sun_a_scene_made_at_run_time_and_templates_are_not_refused(
    hass, home
):
    hass.states.async_set("sun.sun", "above_horizon")
    made = {
        "action": "scene.create",
        "data": {"scene_id": "before", "snapshot_entities": ["light.hall"]},
    }
    config = automation(
        made,
        call("scene.turn_on", "scene.before"),
        {"scene": "scene.kept_by_a_script"},
        {
            "action": "notify.mobile_app_alex",
            "data": {"message": "{{ states(trigger.entity_id) }}", "{{ 1 }}": 2},
        },
        triggers={
            "trigger": "numeric_state",
            "entity_id": "sun.sun",
            "attribute": "elevation",
            "below": 3,
        },
        conditions={
            "condition": "state",
            "entity_id": "sun.sun",
            "state": "below_horizon",
        },
    )

    assert (await home.manage("create", config=config, exposed_only=True))["proposal"][
        "status"
    ] == "pending"


async def test_a_model_may_name_only_what_is_exposed(hass, home):
    area = ar.async_get(hass).async_create("Outside")
    er.async_get(hass).async_update_entity("light.porch", area_id=area.id)
    async_expose_entity(hass, "conversation", "light.porch", False)
    message = {
        "action": "notify.mobile_app_alex",
        "data": {"message": "{{ states.light.porch.state }}"},
    }

    for step in [
        PORCH_ON,
        message,
        message | {"data": {"message": "{{ 'light.porch' | states }}"}},
        message | {"data": {"message": "Look", "data": {"entity_id": "light.porch"}}},
        {"condition": "light.is_on", "target": {"entity_id": "light.porch"}},
        {"condition": "light.is_on", "target": {"area_id": area.id}},
        {"action": "light.turn_on", "target": {"area_id": area.id}},
        call("light.turn_on", "all"),
        {"variables": {"seen": "{{ states('light.porch') }}"}},
        {"variables": {"which": "light.porch"}},
        {"variables": {"seen": "{% for s in states %}{{ s.state }}{% endfor %}"}},
        {"variables": {"trigger": {}, "seen": "{{ states(trigger.entity_id) }}"}},
        {"wait_for_trigger": {"trigger": "event", "event_type": "state_changed"}},
        call("light.turn_on", "{{ trigger.entity_id }}"),
    ]:
        assert "exposed to Assist" in await home.refused(
            "create", config=automation(step), exposed_only=True
        ), step
        assert (await home.create(automation(step)))["status"] == "pending"
    near_miss = await home.refused(
        "create",
        config=automation(call("light.turn_on", "light.porchh")),
        exposed_only=True,
    )
    assert "light.porch" not in near_miss.replace("light.porchh", "")


def turns(entity_id, state):
    return {"trigger": "state", "entity_id": entity_id, "to": state}


async def test_duplicates_loops_and_conflicts_are_warned_of(home):
    hall_on, hall_off = (call(f"light.turn_{to}", "light.hall") for to in ("on", "off"))
    kettle_on = call("switch.turn_on", "switch.kettle")
    await home.write_theirs(
        automation(hall_on, alias="Dusk", triggers=SUNSET),
        automation(
            hall_off, alias="Bedtime", triggers={"trigger": "time", "at": "23:55"}
        ),
        automation(PORCH_ON, alias="Follow", triggers=turns("switch.kettle", "on")),
        automation(
            call("cover.close_cover", "cover.blind"),
            alias="Shy",
            triggers=turns("cover.blind", "open"),
        ),
        automation(
            call("light.turn_on", "light.hall", brightness=9),
            alias="Dim",
            triggers=DOOR_OPENS,
        ),
    )

    for step, trigger, said in [
        (hall_on, {"trigger": "sun.sunset"}, ["“Dusk” already does this"]),
        (
            hall_on,
            {"trigger": "time", "at": "00:05"},
            ["“Bedtime” does something else with Hall"],
        ),
        (hall_on, {"trigger": "time", "at": "06:00"}, []),
        (hall_on, turns("person.alex", "home"), ["“Bedtime” also controls Hall"]),
        (
            call("light.turn_on", "light.hall", brightness=200),
            DOOR_OPENS,
            [
                "“Dim” already does",
                "“Bedtime” also controls",
                "“Dim” does something else",
            ],
        ),
        (
            kettle_on,
            turns("light.porch", "on"),
            ["sets off “Follow”, which sets it off again"],
        ),
        (kettle_on, turns("light.porch", "off"), []),
        (
            call("light.toggle", "light.porch"),
            turns("light.porch", None),
            ["keep triggering itself"],
        ),
        (
            call("cover.open_cover", "cover.blind"),
            SUNSET,
            ["changes Blind straight back"],
        ),
    ]:
        warnings = (await home.create(automation(step, triggers=trigger)))["warnings"]
        assert len(warnings) == len(said), warnings
        assert all(
            part in warning for part, warning in zip(said, warnings, strict=True)
        ), warnings
