"""The persona and the profiles."""


async def test_only_an_admin_changes_the_persona(keepsake, admin, resident):
    changes = {"tone": " Dry ", "values": ["Thrift"]}
    assert await resident.refusal("persona/update", changes=changes) == "unauthorized"
    await admin.ask("persona/update", changes=changes)

    soul = (await resident.ask("persona/get"))["soul"]
    assert (soul["name"], soul["tone"], soul["values"]) == (
        "Keepsake",
        "Dry",
        ["Thrift"],
    )
    assert (await keepsake.read("soul.json"))["tone"] == "Dry"


async def test_a_profile_is_its_owners(admin, resident, alex, sam):
    changes = {"interests": ["Chess"]}
    await resident.ask("profile/update", person=sam.person, changes=changes)

    assert await resident.ask("profile/get", person=sam.person) == {"traits": changes}
    assert await admin.ask("profile/get", person=sam.person) == {"traits": changes}
    assert await admin.ask("profile/get", person=alex.person) == {"traits": {}}
    assert await resident.refusal("profile/get", person=alex.person) == "not_yours"
    refusal = await resident.refusal("profile/update", person=alex.person, changes={})
    assert refusal == "not_yours"


async def test_an_edit_leaves_the_rest_of_the_file_alone(keepsake, resident, sam):
    others = {"person": "person.alex", "interests": ["Golf"]}
    keepsake.write("users.json", {"sam": others})
    await keepsake.settle()
    for changes in ({"interests": ["Chess"]}, {"response_style": "short"}):
        await resident.ask("profile/update", person=sam.person, changes=changes)

    users = await keepsake.read("users.json")
    assert users["sam"] == others
    assert (await resident.ask("profile/get", person=sam.person))["traits"] == {
        "interests": ["Chess"],
        "response_style": "short",
    }


async def test_unfit_changes_are_refused(admin, resident, alex, sam):
    await resident.ask("profile/update", person=sam.person, changes={"mood": "fine"})
    for changes, why in [
        ({"person": alex.person}, "wrong_trait"),
        ({f"trait{n}": "x" for n in range(50)}, "wrong_trait"),
        ({"notes": "x" * 1_001}, "trait_too_long"),
        ({"notes": ["The wifi password is hunter2hunter2"]}, "secret"),
        ({"notes": {"a": 1}}, "invalid_format"),
    ]:
        fields = {"person": sam.person, "changes": changes}
        assert await resident.refusal("profile/update", **fields) == why
    assert await admin.refusal("persona/update", changes={"tone": []}) == "wrong_trait"
    profile = await resident.ask("profile/get", person=sam.person)
    assert profile == {"traits": {"mood": "fine"}}
