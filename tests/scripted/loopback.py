"""An HTTP server on a free loopback port that can go away and come back."""

import asyncio

from aiohttp import web

from .waiting import timers_running


class LoopbackServer:
    def __init__(self):
        self.port = 0
        self._runner = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def routes(self):
        raise NotImplementedError

    async def start(self):
        """Listen, on the same port as before if there was one."""
        app = web.Application(client_max_size=64 * 2**20)
        app.add_routes(self.routes())
        app.on_response_prepare.append(_close_afterwards)
        self._runner = web.AppRunner(
            app,
            access_log=None,
            handler_cancellation=True,
            shutdown_timeout=0.1,
            keepalive_timeout=0,  # Or a jump in time would drop a new connection.
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        """Drop every connection and refuse new ones."""
        if (runner := self._runner) is None:
            return
        self._runner = None
        with timers_running():
            for site in runner.sites:
                await site.stop()
            # A connection that was just accepted takes a few rounds to be listed.
            for _ in range(5):
                await asyncio.sleep(0)
            for connection in runner.server.connections:
                if connection.transport is not None:
                    connection.transport.abort()
            await runner.cleanup()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()


async def _close_afterwards(_request, response):
    # A kept-alive connection would expire in mid-request when a test moves time.
    response.force_close()
    response.headers["Connection"] = "close"
