"""A home of two, each with a Telegram chat, on Monday 2 March 2026 at noon."""

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.scripted.telegram import ALEX, FAMILY, SAM
from tests.scripted.waiting import timers_running


@pytest.fixture
async def bot(clock, add_telegram_bot):
    with timers_running():
        return await add_telegram_bot(platform="broadcast")


def linked(bot, alex, sam):
    """Return the options that give each resident their chat."""
    rows = [
        {"person": who.person, "notify": [bot.notify[chat]], "telegram_id": chat.id}
        for who, chat in ((alex, ALEX), (sam, SAM))
    ]
    return {"people": {"links": rows}}


@pytest.fixture
async def home(keepsake, bot, alex, sam):
    """Keepsake with no model. The household's messages go to the family's chat."""
    return await keepsake.start(linked(bot, alex, sam), notify=[bot.notify[FAMILY]])


@pytest.fixture
def waiting(keepsake):
    """Gives a function that lists someone's reminders, as (text, due)."""

    async def listed(by=None):
        found = await keepsake.call("manage_reminders", by, operation="list")
        return [(r["text"], r["due"] and r["due"][5:16]) for r in found["reminders"]]

    return listed


@pytest.fixture
def set_state(hass):
    """Gives a function that changes a state, keeps its attributes, and waits."""

    async def change(entity_id, state, *, exposed=None, **attributes):
        old = hass.states.get(entity_id)
        kept = dict(old.attributes) if old else {}
        hass.states.async_set(entity_id, state, kept | attributes)
        if exposed is not None:
            async_expose_entity(hass, "conversation", entity_id, exposed)
        await hass.async_block_till_done()

    return change


@pytest.fixture
def announced(hass):
    """The calls that would make a satellite speak."""
    return async_mock_service(hass, "assist_satellite", "announce")
