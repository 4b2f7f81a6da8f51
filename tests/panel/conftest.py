import pytest

CLIENT_ID = "http://127.0.0.1/"


class RefusalError(Exception):
    def __init__(self, error):
        super().__init__(error["code"], error.get("translation_key"))
        self.error = error


class Panel:
    """One resident's connection."""

    def __init__(self, socket, token):
        self.socket = socket
        self.token = token

    async def ask(self, command, **fields):
        await self.socket.send_json_auto_id({"type": f"keepsake/{command}", **fields})
        answer = await self.socket.receive_json()
        if not answer["success"]:
            raise RefusalError(answer["error"])
        return answer["result"]

    async def refusal(self, command, **fields):
        """Return the translation key of the error, or else its code."""
        with pytest.raises(RefusalError) as raised:
            await self.ask(command, **fields)
        return raised.value.error.get("translation_key") or raised.value.error["code"]

    async def texts(self, **fields):
        page = await self.ask("memories/list", **fields)
        return [m["text"] for m in page["memories"]]


@pytest.fixture
def panel_of(hass, hass_ws_client):
    async def connect(resident):
        refresh = await hass.auth.async_create_refresh_token(resident.user, CLIENT_ID)
        token = hass.auth.async_create_access_token(refresh)
        return Panel(await hass_ws_client(hass, token), token)

    return connect


@pytest.fixture
async def admin(keepsake, panel_of, alex, sam):
    if not keepsake.entry:
        await keepsake.start()
    return await panel_of(alex)


@pytest.fixture
async def resident(admin, panel_of, sam):
    return await panel_of(sam)
