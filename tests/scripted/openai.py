"""OpenAI's Responses API."""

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

_MOST_TOOLS = 128


class ScriptedOpenAI(ScriptedProvider):
    agent = "conversation.openai_conversation"
    ai_task = "ai_task.openai_ai_task"

    def routes(self):
        return [web.get("/models", self._models), web.post("/responses", self.answer)]

    async def _models(self, _request):
        return web.json_response({"object": "list", "data": []})

    def read(self, body):
        tools = body.get("tools", [])
        own = [tool for tool in tools if tool["type"] == "function"]
        require(len(tools) <= _MOST_TOOLS, "too many tools")
        for tool in own:
            check_function(tool["name"], tool["parameters"], 64)
            _check_schema(tool["parameters"], strict=tool.get("strict"))
        wanted = body.get("text", {}).get("format", {})
        _check_schema(wanted.get("schema", {}), strict=wanted.get("strict"))
        messages, open_calls = [], set()
        for item in body["input"]:
            if item["type"] == "function_call":
                open_calls.add(item["call_id"])
            elif item["type"] == "function_call_output":
                require(item["call_id"] in open_calls, "No tool call found for output")
                open_calls.remove(item["call_id"])
                messages.append(("tool", item["output"]))
            elif item["type"] == "message":
                role = "system" if item["role"] == "developer" else item["role"]
                messages.append((role, _text(item["content"])))
        require(not open_calls, "No tool output found for function call")
        return ProviderRequest.of(
            body,
            messages,
            [tool["name"] for tool in own],
            wanted.get("schema"),
            server_tools=tuple(tool["type"] for tool in tools if tool not in own),
            max_tokens=body["max_output_tokens"],
        )

    def error(self, failure):
        match failure:
            case RateLimit():
                status, kind, code = 429, "requests", "rate_limit_exceeded"
                message = "Rate limit reached on requests per min (RPM): Limit 3."
            case QuotaSpent():
                status, kind, code = 429, "insufficient_quota", "insufficient_quota"
                message = "You exceeded your current quota, please check your plan."
            case _:
                status, message, code = failure.status, failure.message, None
                kind = "invalid_request_error" if status == 400 else "server_error"
        return status, {"error": {"message": message, "type": kind, "code": code}}

    def events(self, asked, reply, capped):
        if reply.text:
            item = {"type": "message", "id": self.new_id("msg"), "role": "assistant"}
            item |= {"content": [], "status": "in_progress"}
            yield {"type": "response.output_item.added", "item": item}
            for word in words(reply.text):
                yield {"type": "response.output_text.delta", "delta": word}
            yield {"type": "response.output_item.done", "item": item}
        for call in reply.calls:
            item = {"type": "function_call", "id": self.new_id("fc"), "arguments": ""}
            item |= {"call_id": self.new_id("call"), "name": call.name}
            arguments = json.dumps(call.arguments)
            yield {"type": "response.output_item.added", "item": item}
            yield {"type": "response.function_call_arguments.delta", "delta": arguments}
            yield {"type": "response.function_call_arguments.done"}
        response = {"id": self.new_id("resp"), "object": "response", "output": []}
        if capped:
            response["incomplete_details"] = {"reason": "max_output_tokens"}
        ending = "incomplete" if capped else "completed"
        yield {"type": f"response.{ending}", "response": response}


def _text(content):
    return content if isinstance(content, str) else "".join(p["text"] for p in content)


def _check_schema(whole, *, strict):
    for schema in schemas_in(whole):
        require(schema.get("type") != "array" or "items" in schema, "array lacks items")
        if strict and schema.get("type") == "object":
            require(schema.get("additionalProperties") is False, "an object is open")
            names = set(schema.get("properties", ()))
            require(set(schema.get("required", ())) == names, "a key is not required")
