"""The household's goals, edited from either side."""

import pytest
from homeassistant.exceptions import ServiceValidationError

LIST = "todo.keepsake_goals"


async def todo(hass, action, **data):
    response = await hass.services.async_call(
        "todo", action, {"entity_id": LIST} | data,
        blocking=True, return_response=action == "get_items",
    )  # fmt: skip
    return response and response[LIST]["items"]


async def test_the_list_shows_the_households_goals_only(hass, keepsake, clock, sam):
    await keepsake.start()
    await keepsake.call(
        "remember", sam, text="See a doctor", bank="goals", person=sam.person
    )
    goal = await keepsake.call(
        "remember",
        text="Paint the fence",
        bank="goals",
        due="2026-04-01",
        progress="Got paint",
    )
    await keepsake.reload()

    assert await todo(hass, "get_items") == [
        {
            "uid": goal["id"],
            "summary": "Paint the fence",
            "status": "needs_action",
            "due": "2026-04-01",
            "description": "2026-03-02: Got paint",
        }
    ]
    await keepsake.call("update_goal", id=goal["id"], status="dropped")
    assert hass.states.get(LIST).state == "0"


async def test_edits_to_the_list_reach_the_bank(hass, keepsake, clock):
    await keepsake.start()
    await todo(hass, "add_item", item="Fix the gate", due_date="2026-03-09")
    await todo(
        hass, "update_item", item="Fix the gate", description="2026-03-01: Hinge\nOiled"
    )
    await todo(
        hass,
        "update_item",
        item="Fix the gate",
        rename="Mend the gate",
        status="completed",
    )

    (goal,) = (await keepsake.read("banks/goals.json"))["memories"]
    assert (goal["text"], goal["status"], goal["due"]) == (
        "Mend the gate",
        "done",
        "2026-03-09",
    )
    assert [note["date"] for note in goal["progress"]] == ["2026-03-01", "2026-03-02"]

    await keepsake.call("append_daily", text="Sam came to mend the gate")
    await todo(hass, "remove_completed_items")
    assert (await keepsake.read("banks/goals.json"))["memories"] == []
    assert "daily/monday.json" in keepsake.files_with("Sam came to mend the gate")


async def test_a_secret_is_refused(hass, keepsake):
    await keepsake.start()
    with pytest.raises(ServiceValidationError, match="password"):
        await todo(hass, "add_item", item="The alarm code is 4821")
