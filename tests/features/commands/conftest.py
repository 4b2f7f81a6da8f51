import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.scripted.ollama import ToolCall

DEVICES = {
    "light.lamp": ("Lamp", "Den"),
    "light.spots": ("Spots", "Kitchen"),
    "light.strip": ("Strip", "Kitchen"),
    "light.pendant": ("Pendant", "Hall"),
    "switch.projector": ("Projector", "Den"),
    "switch.opener": ("Garage door opener", None),
    "lock.front": ("Front", "Hall"),
}
ACTIONS = "light.turn_on light.turn_off switch.turn_on switch.turn_off lock.lock"


class Home:
    """A few devices, Keepsake over Ollama, and what was done to the devices."""

    def __init__(self, hass, keepsake, ollama):
        self.hass, self.keepsake, self.ollama = hass, keepsake, ollama
        self.done, self.contexts, self.broken = [], [], set()
        self._entry = MockConfigEntry(domain="sample")
        self._entry.add_to_hass(hass)

    def add(self, entity_id, name, area=None, **attributes):
        domain, key = entity_id.split(".")
        registry = er.async_get(self.hass)
        registry.async_get_or_create(
            domain, "sample", key, suggested_object_id=key, original_name=name
        )
        registry.async_update_entity(
            entity_id, area_id=self._area(area), aliases=[er.COMPUTED_NAME]
        )
        self.hass.states.async_set(
            entity_id, "off", {"friendly_name": name, **attributes}
        )
        async_expose_entity(self.hass, "conversation", entity_id, True)

    def speaker_in(self, area):
        devices = dr.async_get(self.hass)
        device = devices.async_get_or_create(
            config_entry_id=self._entry.entry_id, identifiers={("sample", area)}
        )
        devices.async_update_device(device.id, area_id=self._area(area))
        return device.id

    async def act(self, call):
        ids = call.data["entity_id"]
        for entity_id in [ids] if isinstance(ids, str) else ids:
            if entity_id in self.broken:
                raise HomeAssistantError("no answer")
            self.done.append(f"{call.service} {entity_id}")
            self.contexts.append(call.context)
            self.data = call.data
            self.flip(entity_id, call.service.removeprefix("turn_"), call.context)

    def flip(self, entity_id, state, context=None):
        attributes = self.hass.states.get(entity_id).attributes
        self.hass.states.async_set(entity_id, state, attributes, context=context)

    async def model_does(self, text, *calls, times=1, by=None, reply="There.", **how):
        """Say something that the model answers with these (tool, arguments)."""
        for _ in range(times):
            self.ollama.queue([ToolCall(*call) for call in calls], reply)
            said = await self.keepsake.say(text, by, **{"new": True} | how)
            assert said.startswith(reply)

    async def say(self, text, by=None, **how):
        """Return the reply, what was done, and whether the model was asked."""
        self.done.clear()
        before = len(self.ollama.requests)
        reply = await self.keepsake.say(text, by, **how)
        return reply, list(self.done), len(self.ollama.requests) > before

    async def rules(self, by=None):
        return (await self.keepsake.call("manage_rules", by, operation="list"))["rules"]

    def _area(self, name):
        return name and ar.async_get(self.hass).async_get_or_create(name).id


@pytest.fixture
def options():
    return {}


@pytest.fixture
async def home(hass, keepsake, ollama, options):
    for domain in ("light", "switch"):
        assert await async_setup_component(hass, domain, {})
    home = Home(hass, keepsake, ollama)
    for entity_id, (name, area) in DEVICES.items():
        home.add(entity_id, name, area)
    await keepsake.start(options, agent=ollama.agent)
    for action in ACTIONS.split():
        hass.services.async_register(*action.split("."), home.act)
    return home


@pytest.fixture
async def movie_time(home):
    """The household has a rule that turns off the lamp and turns on the projector."""
    calls = ("HassTurnOff", {"name": "Lamp"}), ("HassTurnOn", {"name": "Projector"})
    await home.model_does("movie time", *calls, times=3)
    return ["turn_off light.lamp", "turn_on switch.projector"]
