"""An Ollama server that answers from a script and records what it was asked."""

import asyncio
import inspect
import json
import re
from collections import deque
from dataclasses import dataclass, field

from aiohttp import web

from .loopback import LoopbackServer
from .waiting import until

MODEL = "scripted:latest"
_CONTEXT = re.compile(r"\A<context>\n.*?\n(.*?)\n</context>\n\n", re.DOTALL)


@dataclass(frozen=True)
class ToolCall:
    """Call a tool. `HassTurnOn` finds `intent__HassTurnOn` among those offered."""

    name: str
    arguments: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Reply:
    """Text and tool calls in one message."""

    text: str = ""
    calls: tuple[ToolCall, ...] = ()


@dataclass(frozen=True)
class Failure:
    """An HTTP error instead of an answer."""

    status: int = 500
    message: str = "the model is unavailable"


@dataclass(frozen=True)
class Cut:
    """The start of an answer, and then a dropped connection."""

    text: str = "I was about to"


@dataclass
class Held:
    """An answer that waits for `release()`; never released, it is a hang."""

    reply: object = "Done."
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def release(self):
        self.released.set()


@dataclass(frozen=True)
class ChatRequest:
    """One request, as the model saw it."""

    body: dict

    @property
    def messages(self):
        return self.body["messages"]

    def said_by(self, role):
        """A role's messages. The user's come without the context in front of them."""
        return [_CONTEXT.sub("", text) for text in self._sent_by(role)]

    def _sent_by(self, role):
        return [m.get("content", "") for m in self.messages if m["role"] == role]

    @property
    def system(self):
        """The system prompt, and the context that came with the latest message."""
        latest = _CONTEXT.findall("".join(self._sent_by("user")[-1:]))
        return "\n\n".join([*self._sent_by("system"), *latest])

    @property
    def user(self):
        """The latest user message."""
        return self.said_by("user")[-1]

    @property
    def text(self):
        """Every message, to check that something was or wasn't sent at all."""
        return "\n".join(m.get("content", "") for m in self.messages)

    @property
    def tools(self):
        return [tool["function"]["name"] for tool in self.body.get("tools") or ()]

    @property
    def tool_results(self):
        """The results (`data` and `error`) of the tools called in this turn."""
        results = []
        for message in self.messages:
            if message["role"] == "user":
                results.clear()
            elif message["role"] == "tool":
                results.append(json.loads(message["content"]))
        return results

    @property
    def structure(self):
        """The JSON schema that an AI Task asked for, if any."""
        return self.body.get("format")


class ScriptedModel(LoopbackServer):
    """Answers from the queue, then with `default`.

    A reply is text, a dict (sent as JSON), a `ToolCall` or a list of them, a
    `Reply`, `Failure`, `Cut` or `Held`, or a function from `ChatRequest` to these.
    """

    def __init__(self):
        super().__init__()
        self.reset()

    def reset(self):
        self.requests = []
        self.queued = deque()
        self.default = "Okay."

    def queue(self, *replies):
        self.queued.extend(replies)

    async def wait_for_requests(self, count=1):
        await until(lambda: len(self.requests) >= count, f"{count} model requests")
        return self.requests

    async def _next_reply(self, asked):
        reply = self.queued.popleft() if self.queued else self.default
        while True:
            if callable(reply):
                reply = reply(asked)
            elif inspect.isawaitable(reply):
                reply = await reply
            elif isinstance(reply, Held):
                await reply.released.wait()
                reply = reply.reply
            else:
                return reply


class ScriptedOllama(ScriptedModel):
    agent = "conversation.ollama_conversation"
    ai_task = "ai_task.ollama_ai_task"

    def routes(self):
        return [web.get("/api/tags", self._tags), web.post("/api/chat", self._chat)]

    async def _tags(self, _request):
        return web.json_response({"models": [{"name": MODEL, "model": MODEL}]})

    async def _chat(self, request):
        asked = ChatRequest(await request.json())
        self.requests.append(asked)
        reply = await self._next_reply(asked)
        if isinstance(reply, Failure):
            return web.json_response({"error": reply.message}, status=reply.status)

        response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
        await response.prepare(request)
        for delta in _deltas(as_reply(reply), asked.tools):
            await response.write(_line(delta, done=False))
        if isinstance(reply, Cut):
            request.transport.close()
        else:
            await response.write_eof(_line({}, done=True, done_reason="stop"))
        return response


def as_reply(reply):
    match reply:
        case Reply():
            return reply
        case str(text) | Cut(text):
            return Reply(text)
        case ToolCall():
            return Reply(calls=(reply,))
        case [ToolCall(), *_]:
            return Reply(calls=tuple(reply))
    return Reply(json.dumps(reply, ensure_ascii=False))


def tool_named(name, offered):
    return next((each for each in offered if each.endswith(f"__{name}")), name)


def _deltas(reply, offered):
    for word in re.findall(r"\s*\S+|\s+", reply.text):
        yield {"content": word}
    for call in reply.calls:
        name = tool_named(call.name, offered)
        yield {
            "tool_calls": [{"function": {"name": name, "arguments": call.arguments}}]
        }


def _line(delta, **ending):
    message = {"role": "assistant", "content": "", **delta}
    return json.dumps({"model": MODEL, "message": message, **ending}).encode() + b"\n"
