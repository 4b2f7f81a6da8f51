"""The ways in which people type what to watch."""

from datetime import timedelta

import pytest

from custom_components.keepsake.errors import ShapeError
from custom_components.keepsake.memory.monitored import read_watches
from custom_components.keepsake.storage.shape import Fields


def watch(**typed):
    listed = {"entities": [{"entity_id": "binary_sensor.door", **typed}]}
    (only,) = read_watches(Fields(listed)).values()
    return only


@pytest.mark.parametrize("events", ["on", ["ON "], [True], [{"to": "on"}]])
def test_a_state_to_watch_for(events):
    assert [trigger.to for trigger in watch(events=events).triggers] == [("on",)]


@pytest.mark.parametrize("typed", [300, "0:05", "00:05:00", {"minutes": 5}])
def test_a_duration(typed):
    assert watch(**{"for": typed}).hold == timedelta(minutes=5)


@pytest.mark.parametrize(
    "typed", [{"for": "soon"}, {"for": -1}, {"for": True}, {"entity_id": "the door"}]
)
def test_a_mistake_names_its_field(typed):
    with pytest.raises(ShapeError) as caught:
        watch(**typed)
    assert caught.value.path[-1] in typed
