"""Anthropic's Messages API, with a model that thinks."""

import hashlib
import json

from aiohttp import web

from .provider import (
    ProviderRequest,
    QuotaSpent,
    RateLimit,
    ScriptedProvider,
    check_function,
    require,
    schemas_in,
    words,
)

MODEL = "claude-haiku-5-5"
_YES, _NO = {"supported": True}, {"supported": False}
_THINKING = {"adaptive": _YES, "disabled": _YES, "enabled": _NO, "between_tools": _NO}
_CAPABILITIES = {
    **dict.fromkeys(("image_input", "pdf_input", "structured_outputs"), _YES),
    **dict.fromkeys(("batch", "citations", "code_execution"), _NO),
    "effort": _YES | dict.fromkeys(("low", "medium", "high", "max"), _YES),
    "thinking": _YES | {"types": _THINKING},
    "server_tools": _YES | {"web_search": _YES, "code_execution": _NO},
}


class ScriptedAnthropic(ScriptedProvider):
    """Each answer begins with a thinking block, signed over all that came before."""

    agent = "conversation.claude_conversation"
    ai_task = "ai_task.claude_ai_task"

    def routes(self):
        return [
            web.get("/v1/models", self._models),
            web.post("/v1/messages", self.answer),
        ]

    async def _models(self, _request):
        model = {
            "type": "model",
            "id": MODEL,
            "display_name": "Claude",
            "created_at": "2026-01-01T00:00:00Z",
            "capabilities": _CAPABILITIES,
        }
        return web.json_response({"data": [model], "has_more": False})

    def read(self, body):
        tools = body.get("tools", [])
        own = [tool for tool in tools if "input_schema" in tool]
        require(len({t["name"] for t in tools}) == len(tools), "tool names repeat")
        for tool in own:
            check_function(tool["name"], tool["input_schema"], 128)
        structure = body.get("output_config", {}).get("format", {}).get("schema")
        for schema in schemas_in(structure or {}):
            is_closed = schema.get("additionalProperties") is False
            require(schema.get("type") != "object" or is_closed, "an object is open")
        _check_messages(body)
        messages = [("system", block["text"]) for block in _blocks(body["system"])]
        for message in body["messages"]:
            for block in _blocks(message["content"]):
                if block["type"] == "text":
                    messages.append((message["role"], block["text"]))
                elif block["type"] == "tool_result":
                    messages.append(("tool", block["content"]))
        return ProviderRequest.of(
            body,
            messages,
            [tool["name"] for tool in own],
            structure,
            server_tools=tuple(tool["name"] for tool in tools if tool not in own),
            max_tokens=body["max_tokens"],
        )

    def error(self, failure):
        match failure:
            case RateLimit():
                status, kind = 429, "rate_limit_error"
                message = "This request would exceed your rate limit of 50 per minute."
            case QuotaSpent():
                status, kind = 400, "invalid_request_error"
                message = "Your credit balance is too low to access the Anthropic API."
            case _:
                status, message = failure.status, failure.message
                kind = "invalid_request_error" if status == 400 else "api_error"
        return status, {"type": "error", "error": {"type": kind, "message": message}}

    def events(self, asked, reply, capped):
        usage = {"input_tokens": 1, "output_tokens": 1}
        message = {"id": self.new_id("msg"), "type": "message", "role": "assistant"}
        message |= {"model": MODEL, "content": [], "usage": usage}
        yield {"type": "message_start", "message": message}
        for index, (block, deltas) in enumerate(self._content(asked.raw, reply)):
            yield {
                "type": "content_block_start",
                "index": index,
                "content_block": block,
            }
            for delta in deltas:
                yield {"type": "content_block_delta", "index": index, "delta": delta}
            yield {"type": "content_block_stop", "index": index}
        reason = "max_tokens" if capped else "tool_use" if reply.calls else "end_turn"
        yield {
            "type": "message_delta",
            "delta": {"stop_reason": reason},
            "usage": usage,
        }
        yield {"type": "message_stop"}

    def _content(self, body, reply):
        if body.get("thinking", {}).get("type", "disabled") != "disabled":
            signature = _signature(body, len(body["messages"]))
            yield (
                {"type": "thinking", "thinking": "", "signature": ""},
                [
                    {"type": "thinking_delta", "thinking": "Let me see."},
                    {"type": "signature_delta", "signature": signature},
                ],
            )
        if reply.text:
            deltas = [{"type": "text_delta", "text": w} for w in words(reply.text)]
            yield {"type": "text", "text": ""}, deltas
        for call in reply.calls:
            block = {"type": "tool_use", "id": self.new_id("toolu"), "name": call.name}
            arguments = json.dumps(call.arguments)
            yield (
                block | {"input": {}},
                [{"type": "input_json_delta", "partial_json": arguments}],
            )


def _blocks(content):
    """Return blocks without their cache marks, which may move freely."""
    blocks = (
        [{"type": "text", "text": content}] if isinstance(content, str) else content
    )
    return [{k: v for k, v in b.items() if k != "cache_control"} for b in blocks]


def _signature(body, position):
    """Bind a block to the system prompt, the tools and the messages before it."""
    earlier = [
        (message["role"], block)
        for message in body["messages"][:position]
        for block in _blocks(message["content"])
        if block["type"] != "thinking"
    ]
    bound = [_blocks(body["system"]), _blocks(body.get("tools", [])), earlier]
    return hashlib.sha256(json.dumps(bound, sort_keys=True).encode()).hexdigest()


def _check_messages(body):
    open_calls = set()
    for position, message in enumerate(body["messages"]):
        blocks, where = _blocks(message["content"]), f"messages.{position}"
        require(blocks, f"{where}: content must not be empty")
        results = {b["tool_use_id"] for b in blocks if b["type"] == "tool_result"}
        require(results == open_calls, f"{where}: tool_use and tool_result must pair")
        open_calls = {b["id"] for b in blocks if b["type"] == "tool_use"}
        for block in blocks:
            if block["type"] == "text":
                require(block["text"].strip(), f"{where}: a text block is blank")
            elif block["type"] == "thinking":
                require(
                    block["signature"] == _signature(body, position),
                    f"{where}: Invalid `signature` in `thinking` block",
                )
    require(body["messages"][-1]["role"] == "user", "the user's message must be last")
