"""A sample home in a real Home Assistant, set up the way a user would do it."""

import asyncio
import secrets
import signal
import time
from collections.abc import Awaitable, Callable, Iterable
from datetime import datetime
from pathlib import Path
from typing import Any, Self

import aiohttp

from .client import PATIENCE, Client
from .process import Plan, Process


class House:
    """Home Assistant with two sample residents: Alex, an admin, and Sam."""

    def __init__(self, config: Path, plan: Plan | None = None) -> None:
        self.process = Process(config, plan or Plan())
        self.config = config
        self.memory = config / "memory"
        self.url = f"http://127.0.0.1:{self.process.port}"
        self.admin = Client(self.url, username="alex", person="person.alex")
        self.resident = Client(self.url, username="sam", person="person.sam")
        self.entry_id = ""
        self._to_be_saved: list[tuple[str, str]] = []

    async def __aenter__(self) -> Self:
        try:
            await self.start(self.process.plan.clock)
        except BaseException:
            await self.process.end(signal.SIGKILL)
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    @property
    def log(self) -> str:
        """Everything logged so far, over all starts."""
        return self.process.log_file.read_text(encoding="utf-8", errors="replace")

    def now(self) -> datetime:
        """Return the time as Home Assistant sees it."""
        return self.process.now()

    async def start(self, at: str | datetime | None = None) -> None:
        """Start, with the clock moved on to `at`, and wait until all is running."""
        if at is not None:
            self.process.set_clock(at)
        self.process.spawn()
        if not self.admin.token:
            await self._wait_for("onboarding", self._is_listening)
            await self._sign_up_admin()
        await self._wait_for("the start", self._is_running)
        if not self.resident.token:
            await self._sign_up_resident()

    async def stop(self) -> None:
        """Shut down cleanly."""
        await self.process.end(signal.SIGTERM)
        self._to_be_saved.clear()

    async def restart(self, at: str | datetime | None = None) -> None:
        """Shut down cleanly and start again."""
        await self.stop()
        await self.start(at)

    async def saved(self) -> None:
        """Wait for Home Assistant to save the set-up, which it does 10 s late."""

        async def is_saved() -> bool:
            return self._is_saved()

        await self._wait_for("the settings to be saved", is_saved)

    async def kill(self) -> None:
        """`kill -9`, at once."""
        if not self._is_saved():
            raise RuntimeError("The set-up would be lost: await saved() beforehand")
        await self.process.end(signal.SIGKILL)

    async def wait_for_state(self, entity_id: str, state: str) -> dict[str, Any]:
        """Return an entity's state object once it has the given state."""

        async def reached() -> Any:
            found = await self.admin.state(entity_id)
            return found and found["state"] == state and found

        return await self._wait_for(f"{entity_id} to be {state}", reached)

    async def add_ollama(
        self, url: str, model: str, apis: Iterable[str] = ("assist",)
    ) -> tuple[str, str]:
        """Add Ollama, and return its conversation entity and its AI Task entity."""
        entry_id = await self._add("ollama", {"url": url})
        agent = {"name": "Ollama Conversation", "llm_hass_api": list(apis)}
        return (
            await self._add_part(entry_id, "conversation", {"model": model, **agent}),
            await self._add_part(
                entry_id, "ai_task_data", {"model": model, "name": "Ollama AI Task"}
            ),
        )

    async def add_telegram(
        self, url: str, token: str, chat_ids: Iterable[int], platform: str = "polling"
    ) -> tuple[str, list[str]]:
        """Add a bot, and return its entry's id and its notify entities."""
        entry_id = await self._add(
            "telegram_bot",
            {
                "platform": platform,
                "api_key": token,
                "additional_settings": {"api_endpoint": url},
            },
        )
        return entry_id, [
            await self._add_part(entry_id, "allowed_chat_ids", {"chat_id": chat_id})
            for chat_id in chat_ids
        ]

    async def add_keepsake(self, **form: Any) -> None:
        """Add Keepsake through its config flow."""
        self.entry_id = await self._add("keepsake", form)

    async def set_options(self, **changes: Any) -> None:
        """Change Keepsake's options in the form, and wait for it to reload."""
        _check_created(await self.admin.set_options(self.entry_id, **changes))
        await self._wait_until_loaded(self.entry_id)

    async def reload(self) -> None:
        """Reload Keepsake."""
        path = f"/api/config/config_entries/entry/{self.entry_id}/reload"
        await self.admin.rest("POST", path)
        await self._wait_until_loaded(self.entry_id)

    async def talk_to(self, agent: str = "conversation.keepsake", **more: Any) -> None:
        """Make `agent` the conversation agent of the preferred Assist pipeline."""
        listed = await self.admin.ws("assist_pipeline/pipeline/list")
        preferred = listed["preferred_pipeline"]
        pipeline = next(p for p in listed["pipelines"] if p["id"] == preferred)
        del pipeline["id"]
        pipeline |= {"conversation_engine": agent, **more}
        await self.admin.ws(
            "assist_pipeline/pipeline/update", pipeline_id=preferred, **pipeline
        )
        self._to_be_saved.append(("assist_pipeline.pipelines", agent))

    async def _add(self, domain: str, form: dict[str, Any]) -> str:
        step = _check_created(await self.admin.flow(domain, form))
        entry_id: str = step["result"]["entry_id"]
        await self._wait_until_loaded(entry_id)
        self._to_be_saved.append(("core.config_entries", entry_id))
        return entry_id

    async def _add_part(self, entry_id: str, kind: str, form: dict[str, Any]) -> str:
        """Add a subentry and return its entity."""

        async def entities() -> set[str]:
            return {
                entity["entity_id"]
                for entity in await self.admin.ws("config/entity_registry/list")
                if entity["config_entry_id"] == entry_id
                and entity["config_subentry_id"]
            }

        async def new_entity() -> set[str]:
            return await entities() - before

        before = await entities()
        _check_created(await self.admin.subentry_flow(entry_id, kind, form))
        (entity_id,) = await self._wait_for(f"an entity for {kind}", new_entity)
        await self._wait_until_loaded(entry_id)
        self._to_be_saved.append(("core.entity_registry", entity_id))
        return entity_id

    async def _wait_until_loaded(self, entry_id: str) -> None:
        async def is_loaded() -> bool:
            found = await self.admin.ws("config_entries/get_single", entry_id=entry_id)
            entry = found["config_entry"]
            if entry["state"] in ("setup_error", "migration_error", "failed_unload"):
                raise RuntimeError(f"{entry['title']} did not load:\n{self.log}")
            return entry["state"] == "loaded"

        await self._wait_for("an integration to load", is_loaded)

    async def _sign_up_admin(self) -> None:
        admin = self.admin
        admin.password = secrets.token_urlsafe(9)
        account = {"username": admin.username, "password": admin.password}
        account |= {"name": "Alex", "language": "en", "client_id": self.url}
        created = await admin.rest("POST", "/api/onboarding/users", account)
        await self._redeem(admin, created["auth_code"])

    async def _sign_up_resident(self) -> None:
        ws, sam = self.admin.ws, self.resident
        sam.password = secrets.token_urlsafe(9)
        login = {"username": sam.username, "password": sam.password}
        created = await ws("config/auth/create", name="Sam", group_ids=["system-users"])
        user_id = created["user"]["id"]
        await ws("config/auth_provider/homeassistant/create", user_id=user_id, **login)
        await ws("person/create", name="Sam", user_id=user_id)
        client = {"client_id": self.url}
        start = {"handler": ["homeassistant", None], "redirect_uri": self.url}
        step = await sam.rest("POST", "/auth/login_flow", start | client)
        path = f"/auth/login_flow/{step['flow_id']}"
        await self._redeem(
            sam, (await sam.rest("POST", path, login | client))["result"]
        )
        self._to_be_saved.append(("person", user_id))

    async def _redeem(self, user: Client, code: str) -> None:
        """Trade a login code for a token that outlasts any move of the clock."""
        grant = {"grant_type": "authorization_code", "client_id": self.url}
        tokens = await user.rest("POST", "/auth/token", data=grant | {"code": code})
        user.token = tokens["access_token"]
        name = f"{user.username}'s scripts"
        user.token = await user.ws(
            "auth/long_lived_access_token", client_name=name, lifespan=3650
        )
        user.user_id = (await user.ws("auth/current_user"))["id"]
        self._to_be_saved.append(("auth", name))

    async def _is_listening(self) -> bool:
        async with aiohttp.request("GET", f"{self.url}/api/onboarding") as response:
            return response.ok

    async def _is_running(self) -> bool:
        headers = {"Authorization": f"Bearer {self.admin.token}"}
        url = f"{self.url}/api/core/state"
        async with aiohttp.request("GET", url, headers=headers) as response:
            return response.ok and (await response.json())["state"] == "RUNNING"

    def _is_saved(self) -> bool:
        storage = self.config / ".storage"
        return all(
            (storage / name).exists() and text.encode() in (storage / name).read_bytes()
            for name, text in self._to_be_saved
        )

    async def _wait_for[T](self, what: str, check: Callable[[], Awaitable[T]]) -> T:
        deadline = time.monotonic() + 2 * PATIENCE
        while self.process.pid is not None and time.monotonic() < deadline:
            try:
                if result := await check():
                    return result
            except aiohttp.ClientConnectionError:
                pass
            await asyncio.sleep(0.1)
        raise RuntimeError(f"Waited in vain for {what}. The log:\n{self.log}")


def _check_created(step: dict[str, Any]) -> dict[str, Any]:
    if step["type"] != "create_entry":
        reason = step.get("errors") or step.get("reason") or step.get("step_id")
        raise RuntimeError(f"Setting up {step['handler']} stopped at: {reason}")
    return step
