import pytest
from homeassistant.components import persistent_notification
from homeassistant.core import callback


@pytest.fixture
def notifications(hass):
    shown = {}
    persistent_notification.async_register_callback(
        hass, callback(lambda _, new: shown.update(new))
    )
    return lambda: [note["message"] for note in shown.values()]
