import pytest
from homeassistant.components import persistent_notification


@pytest.fixture
def notifications(hass):
    shown = {}
    persistent_notification.async_register_callback(
        hass, lambda _, new: shown.update(new)
    )
    return lambda: [note["message"] for note in shown.values()]
