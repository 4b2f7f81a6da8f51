"""A small home with automations of its own, and an admin at the panel."""

from pathlib import Path

import pytest
import yaml
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import CLIENT_ID, MockConfigEntry

from custom_components.keepsake.features.automations.include import LINE, OWN_FILE

SUNSET = {"trigger": "sun", "event": "sunset"}
DOOR_OPENS = {"trigger": "state", "entity_id": "binary_sensor.door", "to": "on"}
STATES = {
    "light.porch": ("off", "Porch", None),
    "light.hall": ("off", "Hall", None),
    "switch.kettle": ("off", "Kettle", None),
    "binary_sensor.door": ("off", "Door", "door"),
    "sensor.outside": ("12", "Outside", "temperature"),
    "lock.front_door": ("locked", "Front door", None),
    "cover.garage": ("closed", "Garage", "garage"),
    "cover.blind": ("closed", "Blind", "blind"),
    "valve.main": ("open", "Water main", None),
    "alarm_control_panel.house": ("armed_away", "Alarm", None),
}
KEEP = {"scene_id": "kept_by_a_script", "snapshot_entities": ["light.hall"]}
SCRIPTS = {
    "wipe": {"sequence": [{"service": "shell_command.wipe"}]},
    "tidy": {"sequence": [{"action": "script.tidy"}, {"action": "script.wipe"}]},
    "keep": {"sequence": [{"action": "scene.create", "data": KEEP}]},
}


def call(action, entity_id, **data):
    step = {"action": action, "target": {"entity_id": entity_id}}
    return step | {"data": data} if data else step


def automation(*steps, triggers=SUNSET, **rest):
    return rest | {"triggers": [triggers], "actions": list(steps)}


PORCH_ON = call("light.turn_on", "light.porch")


class Home:
    def __init__(self, hass, keepsake, admin, connect):
        self.hass = hass
        self.keepsake = keepsake
        self.admin = admin
        self.configuration = Path(hass.config.path("configuration.yaml"))
        self.theirs = Path(hass.config.path("automations.yaml"))
        self.ours = Path(hass.config.path(OWN_FILE))
        self._connect = connect
        self._sockets = {}

    async def furnish(self):
        hass = self.hass
        self.configuration.write_text(
            f"automation: !include automations.yaml\n{LINE}\n"
        )
        entry = MockConfigEntry(domain="radio")
        entry.add_to_hass(hass)
        device = dr.async_get(hass).async_get_or_create(
            config_entry_id=entry.entry_id, identifiers={("radio", "lock")}, name="Lock"
        )
        for entity_id, (state, name, device_class) in STATES.items():
            domain, _, key = entity_id.partition(".")
            er.async_get(hass).async_get_or_create(
                domain,
                "radio",
                key,
                suggested_object_id=key,
                device_id=device.id if domain == "lock" else None,
                original_device_class=device_class,
            )
            hass.states.async_set(
                entity_id, state, {"friendly_name": name, "device_class": device_class}
            )
        scene = {"name": "Welcome", "entities": {"lock.front_door": "unlocked"}}
        config = {"script": yaml.safe_load(yaml.safe_dump(SCRIPTS)), "scene": [scene]}
        for domain in ("automation", *config, *(e.partition(".")[0] for e in STATES)):
            assert await async_setup_component(hass, domain, config)
        for action in (
            "shell_command.wipe",
            "notify.mobile_app_alex",
            "radio.set_value",
        ):
            hass.services.async_register(*action.split("."), lambda _: None)
        shell = automation(
            {"action": "shell_command.wipe"},
            triggers={"trigger": "event", "event_type": "never"},
        )
        await self.write_theirs(
            shell | {"id": "theirs", "alias": "Theirs with a shell"}
        )

    async def write_theirs(self, *automations):
        self.theirs.write_text(
            "# The household's own\n" + yaml.safe_dump(list(automations))
        )
        await self.hass.services.async_call("automation", "reload", blocking=True)
        await self.hass.async_block_till_done()

    async def set_policy(self, **policy):
        self.keepsake.write("guidelines.json", {"policy": policy})
        await self.keepsake.settle()

    async def manage(self, operation, **fields):
        return await self.keepsake.call(
            "manage_automations", self.admin, operation=operation, **fields
        )

    async def refused(self, operation, **fields):
        with pytest.raises(ServiceValidationError) as caught:
            await self.manage(operation, **fields)
        return caught.value.translation_placeholders["reason"]

    async def create(self, config):
        return (await self.manage("create", config=config))["proposal"]

    async def refusal(self, config):
        return await self.refused("create", config=config)

    async def carry_out(self, operation, **fields):
        proposal = await self.decide(
            (await self.manage(operation, **fields))["proposal"]
        )
        assert proposal["status"] == "applied", proposal["result"]
        return proposal

    async def install(self, config):
        return await self.carry_out("create", config=config)

    async def socket(self, resident):
        token = await self.hass.auth.async_create_refresh_token(
            resident.user, CLIENT_ID
        )
        return await self._connect(
            self.hass, self.hass.auth.async_create_access_token(token)
        )

    async def ws(self, command, by=None, **fields):
        """Return a command's result, or its error."""
        by = by or self.admin
        if by.person not in self._sockets:
            self._sockets[by.person] = await self.socket(by)
        socket = self._sockets[by.person]
        await socket.send_json_auto_id(
            {"type": f"keepsake/proposals/{command}", **fields}
        )
        answer = await socket.receive_json()
        await self.hass.async_block_till_done()
        return answer.get("result") or answer["error"]

    async def decide(self, proposal, approve=True):
        return (await self.ws("decide", proposal_id=proposal["id"], approve=approve))[
            "proposal"
        ]

    async def undo(self, proposal):
        return (await self.ws("undo", proposal_id=proposal["id"]))["proposal"]

    async def proposals(self):
        return (await self.ws("list"))["proposals"]

    async def proposal(self, proposal):
        return next(p for p in await self.proposals() if p["id"] == proposal["id"])

    async def trail(self):
        """Return the audit trail, oldest first."""
        return (await self.ws("audit", limit=200))["entries"][::-1]

    @property
    def approvals(self):
        return self.keepsake.runtime.approvals

    @property
    def repair(self):
        return self.keepsake.repairs.get("include_missing")

    async def fix_include(self):
        flows = repairs_flow_manager(self.hass)
        form = await flows.async_init("keepsake", data={"issue_id": "include_missing"})
        assert form["description_placeholders"]["line"] == LINE
        result = await flows.async_configure(form["flow_id"], {})
        await self.hass.async_block_till_done()
        return result
