"""The budget that an agent's context window leaves."""

import probatio
import pytest
from aiohttp import web
from homeassistant.const import Platform
from homeassistant.helpers import llm
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.keepsake.models.context_window import PromptBudget
from tests.scripted.loopback import LoopbackServer


class LlamaServer(LoopbackServer):
    window = None

    def routes(self):
        return [web.get("/props", self._props)]

    async def _props(self, request):
        if not self.window or request.headers["Authorization"] != "Bearer key":
            raise web.HTTPNotFound
        told = {"default_generation_settings": {"n_ctx": self.window}}
        return web.json_response(told)


@pytest.mark.parametrize(
    ("domain", "window", "most", "budget"),
    [
        ("llama_cpp", 2048, 8000, 1400),
        ("llama_cpp", 32_768, 8000, 8000),
        ("llama_cpp", None, 8000, 3000),
        ("llama_cpp", None, 12_000, 12_000),
        ("anthropic", None, 8000, 8000),
    ],
)
async def test_a_local_server_is_asked_and_else_taken_to_be_small(
    hass, socket_enabled, domain, window, most, budget
):
    async with LlamaServer() as server:
        server.window = window
        data = {"base_url": f"{server.url}/v1", "api_key": "key"}
        entry = MockConfigEntry(domain=domain, data=data)
        entry.add_to_hass(hass)
        assert await PromptBudget(hass, most).async_for(entry.entry_id) == budget


class Planting(llm.Tool):
    name, description, integration = "plant", "Plants a seed. " * 480, "garden"
    parameters = probatio.Schema({probatio.Required(Platform.LIGHT): str})


class Garden(llm.API):
    async def async_get_api_instance(self, llm_context):
        if self.id == "broken":
            raise RuntimeError
        return llm.APIInstance(self, "", llm_context, [Planting()])


@pytest.mark.parametrize(("api", "budget"), [("garden", 5000), ("broken", 7000)])
async def test_tools_take_room_and_broken_ones_cost_no_turn(hass, api, budget):
    llm.async_register_api(hass, Garden(hass=hass, id=api, name=api))
    entry = MockConfigEntry(domain="ollama", data={"llm_hass_api": [api]})
    entry.add_to_hass(hass)
    assert await PromptBudget(hass, 8000).async_for(entry.entry_id) == budget
