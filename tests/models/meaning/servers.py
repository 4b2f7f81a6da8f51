"""A model hub and an embeddings endpoint, scripted, and a real Chroma server."""

import asyncio
import subprocess
import sys
from pathlib import Path

import aiohttp
from aiohttp import web

from scripts.live.process import free_port
from tests.scripted.waiting import until


class Scripted:
    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.released = asyncio.Event()
        self.released.set()
        self.reply = None
        """A function of no arguments, whose response replaces the real one."""
        self._runner = None

    async def start(self):
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self.answer)
        self._runner = web.AppRunner(app, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        return self

    async def stop(self):
        self.released.set()
        await self._runner.cleanup()


class Hub(Scripted):
    """Serves a folder. It stops halfway through the weights unless released."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.requests = folder, []
        self.resumes, self.cuts = True, False
        self.signature = None
        """A query that it redirects to, and wants back letter for letter."""

    async def answer(self, request):
        if self.signature and not request.query_string:
            signed = f"{self.url}{request.path}?{self.signature}"
            return web.Response(status=302, headers={"Location": signed})
        if self.signature and not request.raw_path.endswith(self.signature):
            raise web.HTTPForbidden
        name = request.path.partition("/resolve/abc123/")[2]
        start = (request.http_range.start or 0) if self.resumes else 0
        self.requests.append((name, start))
        if self.reply:
            return self.reply()
        body = (self.folder / name).read_bytes()[start:]
        response = web.StreamResponse(status=206 if start else 200)
        response.content_length = len(body)
        await response.prepare(request)
        await response.write(body[: len(body) // 2])
        if name == "model.safetensors":
            await self.released.wait()
            if self.cuts:
                self.cuts = False
                request.transport.close()
                return response
        await response.write(body[len(body) // 2 :])
        return response


class Endpoint(Scripted):
    """Answers as OpenAI's API does, and refuses long texts as llama.cpp does."""

    def __init__(self, model):
        super().__init__()
        self.model, self.texts, self.width = model, [], None
        self.authorization = None
        self.largest_batch = 1000

    async def answer(self, request):
        body = await request.json()
        if (request.path, body["model"]) != ("/v1/embeddings", "tiny"):
            raise web.HTTPNotFound
        self.authorization = request.headers.get("Authorization")
        self.texts += body["input"]
        await self.released.wait()
        if self.reply:
            return self.reply()
        if len(body["input"]) > self.largest_batch:
            return web.Response(status=413)
        if any(len(text) > 600 for text in body["input"]):
            raise web.HTTPInternalServerError
        vectors = self.model.encode(body["input"])[:, : self.width].tolist()
        data = [{"index": n, "embedding": vector} for n, vector in enumerate(vectors)]
        return web.json_response({"data": data[::-1]})


class ChromaServer:
    """`chroma run`, from the environment that `scripts/setup` builds for it."""

    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    async def start(self):
        program = Path(sys.prefix).with_name("chroma") / "bin" / "chroma"
        where = ["--host", "127.0.0.1", "--port", str(self.port)]
        self._process = await asyncio.to_thread(
            subprocess.Popen,
            [program, "run", "--path", self.folder, *where],
            env={"ANONYMIZED_TELEMETRY": "False"},
            stdout=subprocess.DEVNULL,
        )
        await until(self._is_up, "Chroma to start", timeout=90)
        return self

    async def stop(self):
        self._process.kill()
        await asyncio.to_thread(self._process.wait)

    async def contents(self):
        """Return what each collection holds, by its name."""
        return {
            each["name"]: await self.ask("POST", f"/{each['id']}/get", {})
            for each in await self.ask("GET", "")
        }

    async def ids(self):
        return {key for held in (await self.contents()).values() for key in held["ids"]}

    async def ask(self, method, path, body=None):
        base = "api/v2/tenants/default_tenant/databases/default_database/collections"
        url = f"{self.url}/{base}{path}"
        async with aiohttp.request(method, url, json=body) as response:
            return await response.json()

    async def _is_up(self):
        try:
            return await self.ask("GET", "") is not None
        except aiohttp.ClientConnectionError:
            return False
