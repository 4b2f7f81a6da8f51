"""People change while Keepsake is off, in a real Home Assistant that restarts."""

from scripts.live.process import Plan
from tests.scripted.waiting import until

PLAN = Plan(demo_devices=False)
OPTIONS = {"encoder": "off"}


async def test_restarts_orphan_nobody_and_a_namesake_inherits_nothing(house):
    async def seen(person):
        found = await house.admin.call("keepsake.recall", query="diary", person=person)
        return [memory["text"] for memory in found["memories"]]

    async def switch(disabled_by):
        await house.admin.ws(
            "config_entries/disable", entry_id=house.entry_id, disabled_by=disabled_by
        )

    for name in ("Kim", "Lee", "Max"):
        await house.admin.ws("person/create", name=name)
        await house.admin.call(
            "keepsake.remember", text=f"{name}'s diary", person=f"person.{name.lower()}"
        )
    await switch("user")
    await house.restart()
    await house.admin.ws("person/delete", person_id="kim")
    await house.admin.ws("person/create", name="Kim")
    await house.admin.ws(
        "config/entity_registry/update",
        entity_id="person.lee",
        new_entity_id="person.leo",
    )
    await switch(None)
    await house.restart()

    assert await seen("person.kim") == []
    assert await seen("person.leo") == ["Lee's diary"]
    assert await seen("person.max") == ["Max's diary"]

    async def repairs():
        return [name for name in await house.admin.repairs() if "former_owner" in name]

    [issue] = await until(repairs)
    await house.admin.fix(
        issue, {"next_step_id": "hand_over"}, {"person": "person.kim"}
    )
    assert await seen("person.kim") == ["Kim's diary"]
