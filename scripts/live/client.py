"""One user's view of a running Home Assistant, over REST and WebSocket."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import aiohttp

PATIENCE = 120.0


class RefusedError(Exception):
    """Home Assistant answered with an error."""

    def __init__(self, error: dict[str, Any]) -> None:
        super().__init__(error["message"])
        self.code = error["code"]
        self.translation_key = error.get("translation_key")


@dataclass(frozen=True)
class Turn:
    """What an Assist pipeline answered."""

    speech: str
    response_type: str
    conversation_id: str
    continues: bool
    streamed: str
    events: list[dict[str, Any]]


class Subscription:
    """The events that follow one WebSocket command."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse, result: Any) -> None:
        self._socket = socket
        self.result = result

    async def next(self) -> Any:
        """Wait for the next event."""
        return (await self._socket.receive_json(timeout=PATIENCE))["event"]


@dataclass
class Client:
    """A signed-in user. No connection is kept, so it outlives restarts."""

    url: str
    token: str = ""
    username: str = ""
    password: str = ""
    user_id: str = ""
    person: str = ""

    async def rest(self, method: str, path: str, json: Any = None, **how: Any) -> Any:
        """Make one request and return its JSON, or its text."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        async with aiohttp.request(
            method, self.url + path, json=json, headers=headers, **how
        ) as response:
            if not response.ok:
                message = f"{path}: {await response.text()}"
                raise RefusedError({"code": response.status, "message": message})
            is_json = response.content_type == "application/json"
            return await (response.json() if is_json else response.text())

    @asynccontextmanager
    async def subscribe(
        self, command: str, /, **fields: Any
    ) -> AsyncIterator[Subscription]:
        """Send a WebSocket command and stay for its events."""
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{self.url}/api/websocket", max_msg_size=0) as socket,
        ):
            await socket.receive_json(timeout=PATIENCE)
            await socket.send_json({"type": "auth", "access_token": self.token})
            greeting = await socket.receive_json(timeout=PATIENCE)
            if greeting["type"] != "auth_ok":
                raise RefusedError({"code": greeting["type"], **greeting})
            await socket.send_json({"id": 1, "type": command, **fields})
            answer = await socket.receive_json(timeout=PATIENCE)
            if not answer["success"]:
                raise RefusedError(answer["error"])
            yield Subscription(socket, answer["result"])

    async def ws(self, command: str, /, **fields: Any) -> Any:
        """Send a WebSocket command and return its result."""
        async with self.subscribe(command, **fields) as subscription:
            return subscription.result

    async def call(self, action: str, /, **data: Any) -> Any:
        """Call an action, and return the response if it is one of Keepsake's."""
        domain, service = action.split(".")
        result = await self.ws(
            "call_service",
            domain=domain,
            service=service,
            service_data=data,
            return_response=domain == "keepsake",
        )
        return result.get("response")

    async def state(self, entity_id: str) -> dict[str, Any] | None:
        """Return an entity's state object, if it has one."""
        states = await self.ws("get_states")
        return next((s for s in states if s["entity_id"] == entity_id), None)

    async def set_state(self, entity_id: str, state: str, **attributes: Any) -> None:
        """Report a state, as a device would."""
        body = {"state": state, "attributes": attributes}
        await self.rest("POST", f"/api/states/{entity_id}", body)

    async def say(self, text: str, after: Turn | None = None, **fields: Any) -> Turn:
        """Run the preferred Assist pipeline on `text`, following the turn `after`."""
        if after is not None:
            fields["conversation_id"] = after.conversation_id
        events: list[dict[str, Any]] = []
        async with self.subscribe(
            "assist_pipeline/run",
            start_stage="intent",
            end_stage="intent",
            input={"text": text},
            **fields,
        ) as run:
            while (event := await run.next())["type"] != "run-end":
                if event["type"] == "error":
                    raise RefusedError(event["data"])
                events.append(event)
        output = events[-1]["data"]["intent_output"]
        deltas = [event["data"].get("chat_log_delta", {}) for event in events]
        return Turn(
            speech=output["response"]["speech"].get("plain", {}).get("speech", ""),
            response_type=output["response"]["response_type"],
            conversation_id=output["conversation_id"],
            continues=output["continue_conversation"],
            streamed="".join(delta.get("content") or "" for delta in deltas),
            events=events,
        )

    async def flow(self, domain: str, *forms: dict[str, Any], **start: Any) -> Any:
        """Add an integration; with `entry_id`, reconfigure it."""
        path = "/api/config/config_entries/flow"
        return await self._fill_in(path, {"handler": domain, **start}, forms)

    async def subentry_flow(
        self, entry_id: str, kind: str, *forms: dict[str, Any]
    ) -> Any:
        """Add a subentry to a config entry."""
        path = "/api/config/config_entries/subentries/flow"
        return await self._fill_in(path, {"handler": [entry_id, kind]}, forms)

    async def repairs(self, domain: str = "keepsake") -> dict[str, Any]:
        """Return an integration's open Repairs by id."""
        issues = (await self.ws("repairs/list_issues"))["issues"]
        return {i["issue_id"]: i for i in issues if i["domain"] == domain}

    async def fix(self, issue_id: str, *forms: dict[str, Any]) -> Any:
        """Go through one of Keepsake's Repairs."""
        start = {"handler": "keepsake", "issue_id": issue_id}
        return await self._fill_in("/api/repairs/issues/fix", start, forms)

    async def set_options(self, entry_id: str, **changes: Any) -> Any:
        """Submit the options form with fields changed, whatever their section.

        A field that is set to None is cleared.
        """
        path = "/api/config/config_entries/options/flow"
        step = await self.rest("POST", path, {"handler": entry_id})
        form = _as_shown(step["data_schema"], changes)
        if changes:
            raise KeyError(f"The options have no field {', '.join(changes)}")
        return await self.rest("POST", f"{path}/{step['flow_id']}", form)

    async def _fill_in(
        self, path: str, start: dict[str, Any], forms: tuple[dict[str, Any], ...]
    ) -> Any:
        step = await self.rest("POST", path, start)
        for form in forms:
            if "flow_id" not in step or step["type"] == "abort":
                break
            step = await self.rest("POST", f"{path}/{step['flow_id']}", form)
        return step


def _as_shown(schema: list[dict[str, Any]], changes: dict[str, Any]) -> dict[str, Any]:
    """Fill a form in as the browser does, taking the fields used out of `changes`."""
    form = {}
    for field in schema:
        name = field["name"]
        if field.get("type") == "expandable":
            value = _as_shown(field["schema"], changes)
        elif name in changes:
            value = changes.pop(name)
        else:
            suggestion = (field.get("description") or {}).get("suggested_value")
            value = field.get("default") if suggestion is None else suggestion
        if value is not None:
            form[name] = value
    return form
