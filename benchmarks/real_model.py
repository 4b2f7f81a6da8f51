"""Learning from talk, and cues, with a real small model in a real Home Assistant."""

import argparse
import asyncio
import json
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
from aiohttp import web

from tests.fixtures import llama
from tests.scripted.loopback import LoopbackServer

from .recall.environments import download_models
from .recall.home import Home, open_home

REPOSITORY = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
_SAID = (
    "We got a puppy called Biscuit last month, and he is scared of fireworks. "
    "I have been a vegetarian for ten years, and I cook most evenings."
)
_FACTS = {
    "The jump leads are under the boot floor": "the car won't start",
    "Maya is allergic to peanuts": "what shall we cook",
    "The spare key is with Mrs Adeyemi next door": "I'm locked out",
    "The stopcock is behind the washing machine": "a pipe has burst",
}
_PATIENCE = 900


class Tap(LoopbackServer):
    """Passes background prompts on to the model, and prints each answer."""

    def __init__(self, target: str) -> None:
        super().__init__()
        self._target = target.removesuffix("/v1")
        self.answered: list[str] = []

    def routes(self) -> list[web.RouteDef]:
        """Take every path."""
        return [web.route("*", "/{path:.*}", self._pass_on)]

    async def until_answered(self, mark: str) -> None:
        """Wait for the answer to a prompt that has `mark` in it, and for its effect."""
        async with asyncio.timeout(_PATIENCE):
            while not any(mark in asked for asked in self.answered):  # noqa: ASYNC110
                await asyncio.sleep(1)
        await asyncio.sleep(10)

    async def _pass_on(self, request: web.Request) -> web.Response:
        asked, began = await request.text(), time.monotonic()
        if asked and "<facts>" not in asked and "<said>" not in asked:
            return _canned(streamed=json.loads(asked).get("stream", False))
        async with aiohttp.request(
            request.method,
            self._target + request.path,
            data=asked,
            headers={"Content-Type": "application/json"},
            timeout=aiohttp.ClientTimeout(_PATIENCE),
        ) as response:
            body = await response.text()
        if asked:
            print(f"\nThe model, in {time.monotonic() - began:.0f} s:", _said(body))
            self.answered.append(asked)
        return web.Response(
            text=body, status=response.status, content_type=response.content_type
        )


def _canned(*, streamed: bool) -> web.Response:
    """Answer a turn, which isn't what is measured, and would take minutes."""
    message = {"role": "assistant", "content": "I see."}
    choice = {"index": 0, "delta": message, "message": message, "finish_reason": "stop"}
    reply = {"id": "1", "created": 0, "model": llama.MODEL, "choices": [choice]}
    if not streamed:
        return web.json_response(reply)
    events = f"data: {json.dumps(reply)}\n\ndata: [DONE]\n\n"
    return web.Response(text=events, content_type="text/event-stream")


def _said(body: str) -> str:
    lines = [line.removeprefix("data: ") for line in body.splitlines()]
    pieces = [json.loads(line) for line in lines if line.startswith("{")]
    return "".join(
        choice.get("delta", choice.get("message", {})).get("content") or ""
        for piece in pieces
        for choice in piece.get("choices", ())
    )


def _quantised() -> Path:
    """Fetch the model, and bring it down to four bits."""
    small = llama.FOLDER / "smollm2-1.7b-q4.gguf"
    if not small.exists():
        llama.prepare(REPOSITORY, whole := llama.FOLDER / "smollm2-1.7b.gguf")
        tool = llama.SERVER.with_name("llama-quantize")
        subprocess.run([tool, whole, small, "Q4_0"], check=True, capture_output=True)
        whole.unlink()
    return small


async def _scores(home: Home) -> list[float]:
    await home.indexed()
    scores = []
    for fact, request in _FACTS.items():
        found = await home.call("recall", query=request, limit=50, min_relevance=0)
        scores += [m["score"] for m in found["memories"] if m["text"] == fact]
    return scores


async def _measure(weights: Path, config: Path) -> None:
    await download_models()
    async with (
        llama.llama_server(weights) as url,
        Tap(url) as tap,
        open_home(config, "en", keepsake=False) as home,
    ):
        house = home.house
        await house.add_keepsake(agent=await llama.add_agent(house, f"{tap.url}/v1"))
        await house.set_options(learn_after=10, timeout=_PATIENCE)
        for fact in _FACTS:
            await home.call("remember", text=fact)
        before = await _scores(home)
        await tap.until_answered("<facts>")
        print("\n| Request | Score before | After |\n|---|---|---|")
        for row in zip(_FACTS.values(), before, await _scores(home), strict=True):
            print("| {} | {:.2f} | {:.2f} |".format(*row))
        await house.admin.rest(
            "POST",
            "/api/conversation/process",
            {"text": _SAID, "agent_id": "conversation.keepsake"},
        )
        await tap.until_answered("<said>")
    print("\n| Stored | Source | Vital | Cues |\n|---|---|---|---|")
    for memory in _stored(house.memory):
        cells = (memory.get(key, "") for key in ("text", "source", "vital", "cues"))
        print(f"| {' | '.join(map(str, cells))} |")


def _stored(folder: Path) -> list[dict]:
    pages = sorted(folder.glob("banks/*.json"))
    return [
        item for page in pages for item in json.loads(page.read_bytes())["memories"]
    ]


def main() -> None:
    """Run it, and print what the model answered and what was kept."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", type=Path, help="another model, as a GGUF file")
    weights = parser.parse_args().weights or _quantised()
    with TemporaryDirectory() as folder:
        asyncio.run(_measure(weights, Path(folder) / "home"))


if __name__ == "__main__":
    main()
