"""Keepsake in a Home Assistant of this process, filled with a household's facts."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from homeassistant import loader
from homeassistant.components.http import HomeAssistantHTTP
from homeassistant.helpers import frame
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_test_home_assistant

from benchmarks.recall.environments import COMPACT_MODELS, model_folder
from tests.fixtures.devices import add_lights
from tests.fixtures.keepsake import OFFLINE, Keepsake, Resident
from tests.fixtures.ollama import connect_ollama
from tests.scripted.ollama import ScriptedOllama

from .households import Fact, Household
from .vectors import encoder_in

NO_MODEL = "conversation.home_assistant"
# The defaults, but for background calls.
OPTIONS = {section: {} for section in OFFLINE} | {"models": {"daily_calls": 0}}
SPAN = timedelta(days=730)


@dataclass(frozen=True)
class Home:
    """A running home."""

    keepsake: Keepsake
    model: ScriptedOllama
    residents: dict[str, Resident]
    language: str

    async def say(self, text: str, by: str, *, new: bool = True) -> str:
        """Say something as a signed-in resident."""
        resident = self.residents[by]
        return await self.keepsake.say(text, resident, new=new, language=self.language)

    async def use_agent(self, agent: str) -> None:
        """Wrap another agent."""
        entry = self.keepsake.entry
        self.keepsake.hass.config_entries.async_update_entry(
            entry, data={"agent": agent}
        )
        await self.keepsake.reload()
        await self.indexed()

    async def indexed(self) -> None:
        """Wait until every memory can be found by meaning."""
        search = self.keepsake.runtime.models.search
        while (now := await search.async_progress()).encoder != "ready" or now.pending:
            if now.encoder == "failed":
                raise RuntimeError("The encoder did not load")
            await asyncio.sleep(0.02)


@asynccontextmanager
async def open_home(household: Household, facts: Sequence[Fact]) -> AsyncIterator[Home]:
    """Start a home whose agent is Ollama's, with its default context window."""
    encoder = encoder_in(model_folder(household.language))
    async with AsyncExitStack() as stack:
        config = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (config / ".cache" / "keepsake").mkdir(parents=True)
        (config / ".cache" / "keepsake" / "models").symlink_to(COMPACT_MODELS)
        stack.enter_context(
            patch(
                "custom_components.keepsake.models.meaning.choice.load_builtin",
                lambda *_: lambda texts, _offer: encoder.encode(texts),
            )
        )
        stack.callback(encoder.save)
        model = await stack.enter_async_context(ScriptedOllama())
        hass = await stack.enter_async_context(
            async_test_home_assistant(config_dir=str(config))
        )
        stack.push_async_callback(hass.async_stop, force=True)
        frame.async_setup(hass)
        hass.data.pop(loader.DATA_CUSTOM_COMPONENTS)
        hass.config.language = household.language
        # Nothing here needs Home Assistant's web server, so it opens no port.
        for method in ("async_bind", "start"):
            stack.enter_context(patch.object(HomeAssistantHTTP, method))
        await connect_ollama(hass, model)
        add_lights(hass)
        residents = {}
        for number, name in enumerate(household.residents):
            user = await hass.auth.async_create_user(name, group_ids=["system-admin"])
            residents[name] = Resident(user, f"person.resident_{number}")
            attributes = {"friendly_name": name, "user_id": user.id}
            hass.states.async_set(residents[name].person, "home", attributes)
        keepsake = await Keepsake(hass).start(OPTIONS, agent=model.agent)
        stack.push_async_callback(keepsake.stop)
        await _store(keepsake, facts, next(iter(residents.values())))
        home = Home(keepsake, model, residents, household.language)
        await home.indexed()
        yield home


async def _store(keepsake: Keepsake, facts: Sequence[Fact], admin: Resident) -> None:
    """Import facts as the household's, with no word of which are vital."""
    first, step = dt_util.now() - SPAN, SPAN / (len(facts) + 1)
    memories = [
        {
            "id": fact.id,
            "text": fact.text,
            "bank": "facts",
            "speaker": fact.by,
            "when": (first + step * number).isoformat(),
        }
        for number, fact in enumerate(facts)
    ]
    done = await keepsake.call("import_memories", admin, memories=memories)
    if done["skipped"]:
        print(f"The import skipped some facts: {done['reasons']}")
