"""Import and export through the browser. Their files are too large for a WebSocket."""

import io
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

from ..actions.transfer import async_import_memories, recipients
from ..const import DOMAIN
from ..errors import KeepsakeError
from ..home.people import Channel
from ..home.requests import translated
from ..memory.exporting import export_bytes
from ..memory.importing import refuse_if_large
from ..runtime import loaded_runtime


class ImportView(HomeAssistantView):
    """Does what `keepsake.import_memories` does, without the recorder seeing it."""

    url = f"/api/{DOMAIN}/import"
    name = f"api:{DOMAIN}:import"

    @require_admin
    async def post(self, request: web.Request) -> web.Response:
        """Import the request's body."""
        try:
            refuse_if_large(request.content_length or 0)
            # Its bytes are handed over without a copy, which a bytearray's are not.
            content = io.BytesIO()
            async for chunk in request.content.iter_any():
                refuse_if_large(content.tell() + content.write(chunk))
            runtime = loaded_runtime(request.app[KEY_HASS])
            people = runtime.home.people
            caller = await people.async_user(request[KEY_HASS_USER].id, Channel.ACTION)
            to = recipients(people, caller, request.query.get("person"))
            await runtime.memory.store.refresh()
            response = await async_import_memories(runtime, content.getvalue(), to)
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
            runtime = loaded_runtime(request.app[KEY_HASS])
            caller = await runtime.home.people.async_user(user.id, Channel.ACTION)
            audience = runtime.home.people.audience_for(
                caller, request.query.get("person")
            )
        except KeepsakeError as err:
            return _refusal(translated(err))
        await runtime.memory.memories.loaded.wait()
        memories = runtime.memory.memories.visible(audience)
        owner = slugify((audience.person or "household").removeprefix("person."))
        name = f"{DOMAIN}-{owner}-{now:%Y-%m-%d}.json"
        return web.Response(
            body=await runtime.host.workers.run(lambda: export_bytes(memories, now)),
            content_type="application/json",
            headers={
                hdrs.CONTENT_DISPOSITION: f'attachment; filename="{name}"',
                hdrs.CACHE_CONTROL: "no-store",
            },
        )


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
