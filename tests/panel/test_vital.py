"""Seeing and choosing which memories are vital."""

ALLERGY = "I am allergic to saffron"


async def listed(panel):
    return {m["text"]: m for m in (await panel.ask("memories/list"))["memories"]}


async def test_a_mark_changes_nothing_else_and_null_leaves_it_to_the_words(
    keepsake, admin, sam
):
    stored = await keepsake.call("remember", sam, text=ALLERGY)
    before = (await listed(admin))[ALLERGY]
    assert before["vital"]

    edit = {"memory_id": stored["id"], "text": ALLERGY}
    done = await admin.ask("memories/edit", vital=False, **edit)
    assert done == {"id": stored["id"], "status": "marked"}
    await keepsake.reload()
    assert (await listed(admin))[ALLERGY] == before | {"vital": False}

    await admin.ask("memories/edit", vital=None, **edit)
    assert (await listed(admin))[ALLERGY] == before


async def test_a_mark_outlasts_a_correction_and_can_come_with_a_move(admin, alex):
    added = await admin.ask("memories/add", text="Jo bolts at open doors", vital=True)
    text = "Jo bolts at open gates"
    edited = await admin.ask("memories/edit", memory_id=added["id"], text=text)
    assert (await listed(admin))[text]["vital"]

    await admin.ask(
        "memories/edit", memory_id=edited["id"], owner=alex.person, vital=False
    )
    moved = (await listed(admin))[text]
    assert (moved["person"], moved["vital"]) == (alex.person, False)
