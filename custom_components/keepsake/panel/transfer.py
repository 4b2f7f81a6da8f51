"""Import and export through the browser. Their files are too large for a WebSocket."""

from http import HTTPStatus

from aiohttp import hdrs, web
from homeassistant.components.http import (
    KEY_HASS,
    KEY_HASS_USER,
    HomeAssistantView,
    require_admin,
)
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
from homeassistant.util import slugify

from ..actions.upkeep import async_import_memories
from ..const import DOMAIN
from ..home.people import Channel
from ..home.requests import translated
from ..memory.errors import KeepsakeError, RefusedError, UnreadableError
from ..memory.exporting import export_bytes
from ..memory.importing import refuse_if_large
from ..memory.reading import decode
from ..runtime import loaded_runtime


class ImportView(HomeAssistantView):
    """Does what `keepsake.import_memories` does, without the recorder seeing it."""

    url = f"/api/{DOMAIN}/import"
    name = f"api:{DOMAIN}:import"

    @require_admin
    async def post(self, request: web.Request) -> web.Response:
        """Import the request's body."""
        hass = request.app[KEY_HASS]
        try:
            content = bytearray()
            async for chunk in request.content.iter_any():
                content += chunk
                refuse_if_large(len(content))
            text = await hass.async_add_executor_job(_text, content)
            runtime = loaded_runtime(hass)
            await runtime.core.memory.store.refresh()
            response = await async_import_memories(runtime, {"memories": text})
        except KeepsakeError as err:
            return _refusal(translated(err))
        return self.json(response)


class ExportView(HomeAssistantView):
    """Gives what `keepsake.export_memories` writes, and leaves no copy on the disk."""

    url = f"/api/{DOMAIN}/export"
    name = f"api:{DOMAIN}:export"

    @require_admin
    async def get(self, request: web.Request) -> web.Response:
        """Return the export as a download."""
        user, now = request[KEY_HASS_USER], dt_util.now()
        try:
            core = loaded_runtime(request.app[KEY_HASS]).core
            caller = await core.people.async_user(user.id, Channel.ACTION)
            audience = core.people.audience_for(caller, request.query.get("person"))
        except KeepsakeError as err:
            return _refusal(translated(err))
        await core.memory.memories.loaded.wait()
        memories = core.memory.memories.visible(audience)
        owner = slugify((audience.person or "household").removeprefix("person."))
        name = f"{DOMAIN}-{owner}-{now:%Y-%m-%d}.json"
        return web.Response(
            body=await core.workers.run(lambda: export_bytes(memories, now)),
            content_type="application/json",
            headers={
                hdrs.CONTENT_DISPOSITION: f'attachment; filename="{name}"',
                hdrs.CACHE_CONTROL: "no-store",
            },
        )


def _text(content: bytearray) -> str:
    try:
        return decode(bytes(content))
    except UnreadableError as err:
        raise RefusedError("upload_not_text") from err


def _refusal(error: HomeAssistantError) -> web.Response:
    """Answer in the form of a WebSocket error, so that the panel can translate it."""
    refusal = {
        "code": "refused",
        "message": str(error),
        "translation_domain": error.translation_domain,
        "translation_key": error.translation_key,
        "translation_placeholders": error.translation_placeholders,
    }
    return HomeAssistantView.json(refusal, HTTPStatus.BAD_REQUEST)
