"""What the stand-ins for the cloud providers share: the script, and the refusals."""

import json
import re
from dataclasses import dataclass, field
from itertools import count

from aiohttp import web

from .ollama import (
    ChatRequest,
    Cut,
    Failure,
    Reply,
    ScriptedModel,
    ToolCall,
    as_reply,
    tool_named,
)

CHARACTERS_A_TOKEN = 4


@dataclass(frozen=True)
class RateLimit:
    """The provider's own answer to too many requests in a minute."""

    retry_after: int = 20


@dataclass(frozen=True)
class QuotaSpent:
    """The provider's own answer when the day's quota or the credit is used up."""


@dataclass(frozen=True)
class TooLong:
    """An answer that reaches the output cap. A long enough text does the same."""

    text: str = "I was about to"


class RuleError(Exception):
    """The request breaks one of the provider's rules."""


def require(condition, message):
    if not condition:
        raise RuleError(message)


@dataclass(frozen=True)
class ProviderRequest(ChatRequest):
    """`body` is in Ollama's shape, for every provider. `raw` is what was sent."""

    raw: dict = field(default_factory=dict)
    server_tools: tuple[str, ...] = ()
    """Those that the provider runs itself, such as web search."""
    max_tokens: int = 0

    @classmethod
    def of(cls, raw, messages, tools, structure, **more):
        body = {
            "messages": [{"role": role, "content": text} for role, text in messages],
            "tools": [{"function": {"name": name}} for name in tools],
            "format": structure,
        }
        return cls(body, raw, **more)


class ScriptedProvider(ScriptedModel):
    """Takes Ollama's replies, and `RateLimit`, `QuotaSpent` and `TooLong`.

    A request that breaks a rule gets a 400 and uses up no reply. It is listed in
    `refused` with the reason, and not in `requests`.
    """

    def reset(self):
        super().reset()
        self.refused = []
        self._numbers = count(1)

    def read(self, body):
        """Return a `ProviderRequest`, or raise `RuleError`."""
        raise NotImplementedError

    def error(self, failure):
        """Return the status and the body of a refusal."""
        raise NotImplementedError

    def events(self, asked, reply, capped):
        """Yield the events of an answer. The last one is left out of a `Cut`."""
        raise NotImplementedError

    def new_id(self, prefix):
        return f"{prefix}_{next(self._numbers)}"

    async def answer(self, request):
        try:
            asked = self.read(await request.json())
        except RuleError as broken:
            self.refused.append(str(broken))
            return self._refuse(Failure(400, str(broken)))
        self.requests.append(asked)
        scripted = await self._next_reply(asked)
        if isinstance(scripted, Failure | RateLimit | QuotaSpent):
            return self._refuse(scripted)

        capped = isinstance(scripted, TooLong)
        reply = as_reply(scripted.text if capped else scripted)
        room = asked.max_tokens * CHARACTERS_A_TOKEN
        calls = tuple(
            ToolCall(tool_named(call.name, asked.tools), call.arguments)
            for call in reply.calls
        )
        capped |= len(reply.text) > room
        events = list(self.events(asked, Reply(reply.text[:room], calls), capped))
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for event in events[:-1] if isinstance(scripted, Cut) else events:
            name = f"event: {event['type']}\n" if "type" in event else ""
            await response.write(f"{name}data: {json.dumps(event)}\n\n".encode())
        if isinstance(scripted, Cut):
            request.transport.close()
        else:
            await response.write_eof()
        return response

    def _refuse(self, failure):
        status, body = self.error(failure)
        # Left to retry by themselves, the SDKs would sleep, and use up the script.
        headers = {"x-should-retry": "false"}
        if isinstance(failure, RateLimit):
            headers["retry-after"] = str(failure.retry_after)
        return web.json_response(body, status=status, headers=headers)


def words(text):
    """Split a text into the pieces in which it is streamed."""
    return re.findall(r"\s*\S+|\s+", text)


def schemas_in(schema):
    """Yield a JSON schema and every schema inside it."""
    yield schema
    inner = [*schema.get("properties", {}).values()]
    for key in ("anyOf", "any_of", "oneOf", "allOf"):
        inner += schema.get(key, ())
    for each in [*inner, *filter(None, [schema.get("items")])]:
        yield from schemas_in(each)


def check_function(name, schema, longest_name):
    """Apply the rules for a tool that Anthropic and OpenAI have in common."""
    require(re.fullmatch(rf"[\w-]{{1,{longest_name}}}", name, re.ASCII), f"name {name}")
    require(schema.get("type") == "object", f"{name}: the schema must be an object")
    combined = {"oneOf", "allOf", "anyOf"} & schema.keys()
    require(not combined, f"{name}: {combined} is not supported at the top level")
