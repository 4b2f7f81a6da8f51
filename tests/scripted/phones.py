"""A stand-in for the push relay of the companion apps, with its size limit."""

from aiohttp import web

from .loopback import LoopbackServer
from .waiting import until

PUSH_LIMIT = 4096


class Inbox:
    """What reaches one phone."""

    def __init__(self):
        self.pushes = []
        self.status = 201
        self.held = None
        """An event. Until it is set, a push arrives but gets no answer."""

    @property
    def texts(self):
        return [push["message"] for push in self.pushes]

    async def wait_for(self, count=1):
        """Return the last push, once there are `count` of them."""
        await until(lambda: len(self.pushes) >= count, f"{count} pushes")
        return self.pushes[-1]


class ScriptedRelay(LoopbackServer):
    """Takes pushes for any number of phones, by their push token."""

    def __init__(self):
        super().__init__()
        self.inboxes = {}

    def routes(self):
        return [web.post("/push", self._push)]

    async def _push(self, request):
        push = await request.json()
        inbox = self.inboxes[push["push_token"]]
        status = 413 if len(await request.read()) > PUSH_LIMIT else inbox.status
        if status != 201:
            return web.json_response({"errorMessage": "Refused"}, status=status)
        inbox.pushes.append(push)
        if inbox.held:
            await inbox.held.wait()
        return web.json_response({}, status=status)
