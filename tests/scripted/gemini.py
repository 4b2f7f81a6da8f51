"""Google's Gemini API, with a model that signs its function calls."""

import base64
import json
import re

from aiohttp import web

from .provider import (
    ProviderRequest,
    QuotaSpent,
    RateLimit,
    ScriptedProvider,
    require,
    schemas_in,
    words,
)

_SIGNATURE = base64.b64encode(b"thought about").decode()


class ScriptedGemini(ScriptedProvider):
    agent = "conversation.google_ai_conversation"
    ai_task = "ai_task.google_ai_task"

    def routes(self):
        return [
            web.get("/v1beta/models/{model}", self._model),
            web.post("/v1beta/models/{model}:streamGenerateContent", self.answer),
        ]

    async def _model(self, request):
        return web.json_response({"name": f"models/{request.match_info['model']}"})

    def read(self, body):
        tools, config = body.get("tools", []), body["generationConfig"]
        own = [each for tool in tools for each in tool.get("functionDeclarations", ())]
        for tool in own:
            name = tool["name"]
            require(re.fullmatch(r"[A-Za-z_][\w.:-]{0,63}", name, re.ASCII), name)
            _check_schema(tool.get("parameters", {}))
        _check_schema(config.get("responseSchema", {}))
        _check_calls(body["contents"])
        system = body.get("systemInstruction", {}).get("parts", ())
        messages = [("system", part["text"]) for part in system]
        for content in body["contents"]:
            role = "assistant" if content["role"] == "model" else "user"
            for part in content["parts"]:
                if result := part.get("functionResponse"):
                    messages.append(("tool", json.dumps(result["response"])))
                elif "text" in part and not part.get("thought"):
                    messages.append((role, part["text"]))
        return ProviderRequest.of(
            body,
            messages,
            [tool["name"] for tool in own],
            config.get("responseSchema"),
            server_tools=tuple(
                kind
                for tool in tools
                for kind in tool
                if kind != "functionDeclarations"
            ),
            max_tokens=config["maxOutputTokens"],
        )

    def error(self, failure):
        if not isinstance(failure, RateLimit | QuotaSpent):
            error = {"code": failure.status, "message": failure.message}
            return failure.status, {"error": error}
        # Only the details tell a minute's limit from a day's.
        period = "Minute" if isinstance(failure, RateLimit) else "Day"
        quota = f"GenerateRequestsPer{period}PerProjectPerModel-FreeTier"
        error = {
            "code": 429,
            "status": "RESOURCE_EXHAUSTED",
            "message": "You exceeded your current quota, please check your plan.",
            "details": [{"violations": [{"quotaId": quota}]}],
        }
        return 429, {"error": error}

    def events(self, asked, reply, capped):
        for word in words(reply.text):
            yield _chunk([{"text": word}])
        calls = [
            {"functionCall": {"name": call.name, "args": call.arguments}}
            for call in reply.calls
        ]
        if calls:
            calls[0]["thoughtSignature"] = _SIGNATURE
        reason = "MAX_TOKENS" if capped else "STOP"
        yield _chunk(calls or [{"text": ""}], finishReason=reason)


def _chunk(parts, **ending):
    return {"candidates": [{"content": {"role": "model", "parts": parts}, **ending}]}


def _check_schema(whole):
    for schema in schemas_in(whole):
        kind, names = schema.get("type"), schema.get("properties", {}).keys()
        require(kind != "OBJECT" or names, "properties should be non-empty for OBJECT")
        require(kind != "ARRAY" or "items" in schema, "items: missing field")
        require(kind == "STRING" or "enum" not in schema, "enum is only for STRING")
        require(set(schema.get("required", ())) <= names, "property is not defined")


def _check_calls(contents):
    open_calls, unsigned = [], False
    for content in contents:
        parts = content.get("parts")
        require(parts, "contents.parts must not be empty")
        results = [p["functionResponse"] for p in parts if "functionResponse" in p]
        require(len(results) == len(open_calls), "calls and responses must pair")
        open_calls = [part for part in parts if "functionCall" in part]
        if content["role"] == "user" and not results:
            unsigned = False  # Only the current turn's signatures are checked.
        elif open_calls:
            unsigned |= open_calls[0].get("thoughtSignature") != _SIGNATURE
    require(not unsigned, "Function call is missing a thought_signature")
