import pytest

from tests.features.automations.home import Home


@pytest.fixture
async def furnished(hass, keepsake, alex, hass_ws_client):
    """A small home in which Keepsake is not yet set up."""
    home = Home(hass, keepsake, alex, hass_ws_client)
    await home.furnish()
    yield home
    await hass.services.async_call(
        "automation", "turn_off", {"entity_id": "all"}, blocking=True
    )


@pytest.fixture
async def home(furnished):
    await furnished.keepsake.start()
    return furnished
