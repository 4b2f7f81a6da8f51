from copy import deepcopy

from custom_components.keepsake.features.caretaker.core.discovery import (
    Exposed,
    Inventory,
    reconcile,
)
from custom_components.keepsake.features.caretaker.core.roles import Role

DOOR = "binary_sensor.door"


def inventory(*exposed, hidden=(), ids=None, complete=True):
    return Inventory(
        exposed={entity_id: Exposed("Name", Role.DOOR) for entity_id in exposed},
        existing={*exposed, *hidden},
        registry_ids=ids or {},
        complete=complete,
    )


def discovered(*exposed, **more):
    data = {"entities": []}
    reconcile(data, inventory(*exposed, **more))
    return data


def test_a_second_run_changes_nothing():
    data = discovered(DOOR, "cover.gate", "lock.shed")
    before = deepcopy(data)
    result = reconcile(data, inventory(DOOR, "cover.gate", "lock.shed"))
    assert (result.added, result.removed, result.total, data) == ([], [], 3, before)
    assert [item["events"] for item in data["entities"]] == [
        ["on"],
        ["open"],
        ["unlocked", "jammed"],
    ]


def test_any_edit_by_hand_keeps_an_entity_that_is_no_longer_exposed():
    edits = [
        {},
        {"monitor": False},
        {"events": ["off"]},
        {"above": 3},
        {"note": "mine"},
    ]
    entity_ids = [f"{DOOR}_{n}" for n in range(len(edits))]
    data = discovered(*entity_ids)
    for item, edit in zip(data["entities"], edits, strict=True):
        item.update(edit)
    chosen = deepcopy(data["entities"][1:])
    assert reconcile(data, inventory(hidden=entity_ids)).removed == entity_ids[:1]
    assert data["entities"] == chosen


def test_a_removed_entity_is_retired_and_comes_back_with_its_choices():
    data = {"entities": [{"entity_id": DOOR, "monitor": False}]}
    assert reconcile(data, inventory(complete=False)).removed == []
    result = reconcile(data, inventory())
    assert (result.removed, result.total) == ([DOOR], 0)
    assert reconcile(data, inventory()).removed == []
    assert reconcile(data, inventory(DOOR)).added == [DOOR]
    assert data["entities"] == [{"entity_id": DOOR, "monitor": False}]


def test_two_entities_that_swap_ids_keep_their_own_choices():
    data = discovered("light.a", "light.b", ids={"light.a": "1", "light.b": "2"})
    data["entities"][0]["monitor"] = False
    reconcile(
        data, inventory("light.a", "light.b", ids={"light.a": "2", "light.b": "1"})
    )
    assert {i["entity_id"]: i["monitor"] for i in data["entities"]} == {
        "light.b": False,
        "light.a": True,
    }


def test_a_replacement_renamed_to_the_old_id_takes_over_its_choices():
    data = discovered("light.new", ids={"light.new": "2"})
    data["entities"].append({"entity_id": "light.old", "notify": True, "retired": True})
    reconcile(data, inventory("light.old", ids={"light.old": "2"}))
    assert data["entities"] == [
        {"entity_id": "light.old", "notify": True, "registry_id": "2"}
    ]
