"""The demo shows the real thing, with a model and without."""

import asyncio
import os
import re
import signal

import aiohttp
import pytest

from scripts.live.process import CHECKOUT, free_port, is_free, live_python
from tests.scripted.ollama import MODEL


@pytest.fixture
def demo(no_downloads):
    def start(*arguments):
        return asyncio.create_subprocess_exec(
            *(live_python(), "-u", "-m", "scripts.live.demo", *arguments),
            cwd=CHECKOUT,
            env=os.environ | no_downloads,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    return start


async def test_with_no_model_it_briefs_and_serves_until_stopped(demo):
    port = free_port()
    process = await demo("--port", str(port))
    try:
        shown = (await process.stdout.readuntil(b"Ctrl+C")).decode()
        address = re.search(r"Open (http\S+)", shown)[1]
        async with aiohttp.request("GET", address) as response:
            assert response.ok
    finally:
        process.send_signal(signal.SIGINT)
        assert await process.wait() == 0
    briefing = " ".join(shown.partition("(written by: template)")[2].split())
    assert "spare key is in the shed" in briefing
    assert "Front Door" in briefing
    assert is_free(port)


async def test_with_a_model_the_model_hears_the_memory(demo, ollama):
    ollama.default = "A quiet day, and the spare key is in the shed."
    process = await demo("--once", "--ollama", ollama.url, "--model", MODEL)
    shown = (await process.communicate())[0].decode()
    assert process.returncode == 0, shown
    assert "(written by: model)" in shown
    asked = next(r for r in ollama.requests if r.user.startswith("Where do we keep"))
    assert "spare key is in the shed" in asked.system


async def test_a_model_needs_a_server(demo):
    process = await demo("--model", MODEL)
    assert b"go together" in (await process.communicate())[0]
    assert process.returncode == 2
