"""Changing who sees a memory."""


async def test_every_wording_follows_the_new_owner(admin, resident, alex):
    old = await admin.ask("memories/add", text="Key in the shed")
    new = await admin.ask("memories/edit", memory_id=old["id"], text="Key in the loft")

    moved = await admin.ask("memories/edit", memory_id=new["id"], owner=alex.person)

    assert moved == {"id": new["id"], "status": "moved"}
    for each in (old, new):
        refusal = await resident.refusal("memories/get", memory_id=each["id"])
        assert refusal == "unknown_memory"

    await admin.ask(
        "memories/edit", memory_id=new["id"], owner="household", text="Key in the car"
    )
    story = await resident.ask("memories/get", memory_id=old["id"])
    assert [m["text"][11:] for m in (story["memory"], *story["earlier"])] == [
        "car",
        "loft",
        "shed",
    ]
    assert not story["may_change_owner"]


async def test_nobody_takes_or_exposes_what_is_not_theirs(admin, resident, alex, sam):
    shared = (await admin.ask("memories/add", text="Key in the shed"))["id"]
    own = (await resident.ask("memories/add", text="A diary", person=sam.person))["id"]

    for who, fields, expected in (
        (resident, {"memory_id": shared, "owner": sam.person}, "owner_not_yours"),
        (resident, {"memory_id": own, "owner": alex.person}, "not_yours"),
        (admin, {"memory_id": own, "owner": "household"}, "unknown_memory"),
        (
            admin,
            {"memory_id": own, "person": sam.person, "owner": "household"},
            "owner_not_yours",
        ),
        (
            admin,
            {"memory_id": own, "person": sam.person, "owner": alex.person},
            "owner_not_yours",
        ),
        (admin, {"memory_id": shared, "owner": "person.jo"}, "unknown_entity"),
        (
            admin,
            {"memory_id": shared, "owner": alex.person, "text": "My PIN is 4821"},
            "secret",
        ),
    ):
        assert await who.refusal("memories/edit", **fields) == expected

    assert await admin.texts() == ["Key in the shed"]
    assert set(await resident.texts()) == {"Key in the shed", "A diary"}


async def test_a_resident_takes_back_their_own_words_but_shares_no_feeling(
    admin, resident, sam
):
    said = await resident.ask("memories/add", text="I keep a diary")
    felt = await resident.ask(
        "memories/add", text="Glad", bank="emotions", person=sam.person
    )

    await resident.ask("memories/edit", memory_id=said["id"], owner=sam.person)
    refusal = await resident.refusal(
        "memories/edit", memory_id=felt["id"], owner="household"
    )

    assert (await admin.texts(), refusal) == ([], "emotion_needs_person")
