"""The budget that an agent's context window leaves."""

import pytest
from aiohttp import web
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
