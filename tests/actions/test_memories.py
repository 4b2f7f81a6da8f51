"""`remember`, `recall` and `forget`, and who may call them."""

import asyncio
from types import SimpleNamespace

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized

from custom_components.keepsake.home.people import Channel, Speaker


async def refusal(call):
    with pytest.raises(ServiceValidationError) as caught:
        await call
    assert "{" not in str(caught.value)
    assert str(caught.value) != caught.value.translation_key
    return caught.value.translation_key, caught.value.translation_placeholders.get(
        "field"
    )


async def test_a_memory_comes_back_with_its_source(keepsake, clock):
    await keepsake.start()
    stored = await keepsake.call(
        "remember", text=" The pump is {{ 1 + 1 }} ", tags="garden"
    )

    (found,) = (await keepsake.call("recall", query="pump"))["memories"]

    assert 0 < found.pop("score") <= 1
    assert found == {
        "id": stored["id"],
        "text": "The pump is {{ 1 + 1 }}",
        "bank": "facts",
        "person": None,
        "when": "2026-03-02T12:00:00+01:00",
        "source": "action",
        "tags": ["garden"],
    }


async def test_restating_reinforces_even_at_the_same_moment(keepsake):
    await keepsake.start()
    texts = [
        "The key is in the shed",
        "the key's in the shed!",
        "We keep the key in the shed",
    ]

    results = await asyncio.gather(
        *(keepsake.call("remember", text=text) for text in texts)
    )

    assert sorted(r["status"] for r in results) == [
        "created",
        "reinforced",
        "reinforced",
    ]
    assert len({r["id"] for r in results}) == 1
    assert (await keepsake.read("banks/facts.json"))["memories"][0]["reinforced"] == 2


async def test_a_correction_keeps_the_history_the_bank_and_the_owner(keepsake, sam):
    await keepsake.start()
    old = await keepsake.call(
        "remember", sam, text="Bedroom at 19", bank="preferences", person=sam.person
    )

    new = await keepsake.call("remember", sam, text="Bedroom at 21", replaces=old["id"])

    assert new["status"] == "replaced"
    assert await keepsake.recall("bedroom", sam) == ["Bedroom at 21"]
    assert await keepsake.recall("bedroom") == []
    first, second = (await keepsake.read("banks/preferences.json"))["memories"]
    assert (first["replaced_by"], second["replaces"]) == (new["id"], old["id"])
    again = keepsake.call("remember", sam, text="Bedroom at 20", replaces=old["id"])
    assert (await refusal(again))[0] == "already_replaced"


async def test_an_expired_memory_drops_out_at_the_end_of_its_day(keepsake, clock):
    await keepsake.start()
    await keepsake.call(
        "remember", text="The guests are in the attic", expires="2026-03-03"
    )

    clock.set("2026-03-03 23:00")
    assert len(await keepsake.recall("guests")) == 1
    clock.set("2026-03-04 00:01")
    assert await keepsake.recall("guests") == []


async def test_each_caller_sees_what_the_table_says(keepsake, alex, sam):
    await keepsake.start()
    await keepsake.call("remember", text="Gift list: all")
    await keepsake.call("remember", alex, text="Gift list: Alex", person=alex.person)
    await keepsake.call("remember", alex, text="Gift list: Sam", person=sam.person)

    async def seen(by, **data):
        return sorted(
            text.split()[-1] for text in await keepsake.recall("gift list", by, **data)
        )

    assert await seen(None) == ["all"]
    assert await seen(sam) == await seen(sam, person=sam.person) == ["Sam", "all"]
    assert await seen(alex) == ["Alex", "all"]
    assert await seen(alex, person=sam.person) == ["Sam", "all"]


async def test_only_an_admin_who_names_them_reaches_anothers_memory(
    keepsake, alex, sam
):
    await keepsake.start()
    secret = await keepsake.call("remember", sam, text="A gift idea", person=sam.person)

    for by, person in ((sam, alex.person), (None, sam.person)):
        for action, data in (
            ("remember", {"text": "x"}),
            ("recall", {"query": "x"}),
            ("append_daily", {"text": "x"}),
            ("forget", {"id": secret["id"]}),
        ):
            call = keepsake.call(action, by, person=person, **data)
            assert await refusal(call) == ("not_yours", "person")
    for by in (alex, None):
        assert (await refusal(keepsake.call("forget", by, id=secret["id"])))[1] == "id"
        replacing = keepsake.call("remember", by, text="x", replaces=secret["id"])
        assert await refusal(replacing) == ("unknown_memory", "replaces")
    assert (await keepsake.call("remember", text="A gift idea"))["status"] == "created"
    assert await keepsake.call("forget", alex, id=secret["id"], person=sam.person)


async def test_upkeep_is_for_admins_and_partly_for_automations(keepsake, alex, sam):
    await keepsake.start()
    for by, action, data in (
        (sam, "import_memories", {"memories": []}),
        (sam, "export_memories", {}),
        (sam, "doctor", {}),
        (None, "import_memories", {"memories": []}),
    ):
        with pytest.raises(Unauthorized):
            await keepsake.call(action, by, **data)
    for by in (alex, None):
        assert (await keepsake.call("export_memories", by))["path"]
        assert (await keepsake.call("doctor", by))["checks"]


async def test_bad_input_names_its_field(keepsake, alex):
    await keepsake.start()
    for action, data, expected in (
        ("remember", {}, ("missing_field", "text")),
        ("remember", {"text": " \x00"}, ("empty_field", "text")),
        ("remember", {"text": "x" * 16_001}, ("too_long", "text")),
        ("remember", {"text": ["x"]}, ("invalid_field", "text")),
        ("remember", {"text": "x", "bank": "piggy"}, ("invalid_field", "bank")),
        ("remember", {"text": "x", "colour": "red"}, ("unknown_field", "colour")),
        ("remember", {"text": "x", "expires": "soon"}, ("invalid_field", "expires")),
        (
            "remember",
            {"text": "x", "expires": "9999-12-31"},
            ("invalid_field", "expires"),
        ),
        (
            "remember",
            {"text": "x", "expires": "2026-02-30"},
            ("invalid_field", "expires"),
        ),
        (
            "remember",
            {"text": "x", "priority": "P0"},
            ("field_of_other_bank", "priority"),
        ),
        ("remember", {"text": "x", "person": "light.a"}, ("invalid_field", "person")),
        ("remember", {"text": "x", "person": "person.b"}, ("unknown_entity", "person")),
        ("remember", {"text": "The alarm code is 4821"}, ("secret", None)),
        ("recall", {"query": "x", "limit": 51}, ("invalid_field", "limit")),
        (
            "recall",
            {"query": "x", "min_relevance": "nan"},
            ("invalid_field", "min_relevance"),
        ),
        ("recall", {"query": ""}, ("empty_field", "query")),
        ("forget", {"id": "nothing"}, ("unknown_memory", "id")),
        ("append_daily", {"text": "x", "kind": "dream"}, ("invalid_field", "kind")),
        (
            "monitor_entity",
            {"entity_id": "light.none"},
            ("unknown_entity", "entity_id"),
        ),
        ("monitor_entity", {"entity_id": []}, ("invalid_field", "entity_id")),
        (
            "monitor_entity",
            {"entity_id": "person.alex", "for": -5},
            ("invalid_field", "for"),
        ),
        ("briefing", {"send": "perhaps"}, ("invalid_field", "send")),
    ):
        assert await refusal(keepsake.call(action, alex, **data)) == expected, data


async def test_an_action_says_so_when_keepsake_is_not_loaded(keepsake):
    await keepsake.start()
    await keepsake.stop()

    with pytest.raises(ServiceValidationError) as caught:
        await keepsake.call("recall", query="x")
    assert caught.value.translation_key == "not_loaded"


async def test_a_script_of_another_agent_neither_forgets_nor_drops_an_alarm(
    hass, keepsake
):
    hass.states.async_set("binary_sensor.hall", "off", {"device_class": "smoke"})
    async_expose_entity(hass, "conversation", "binary_sensor.hall", True)
    await keepsake.start()
    stored = await keepsake.call("remember", text="The ladder is in the loft")
    script = SimpleNamespace(context=Context())
    speaker = Speaker(channel=Channel.ASSIST, in_turn=True)

    with keepsake.runtime.home.people.speaking(script.context, speaker):
        for action, data, refusal in (
            ("forget", {"id": stored["id"]}, "nobody_to_ask"),
            (
                "monitor_entity",
                {"entity_id": "binary_sensor.hall", "monitor": False},
                "safety_stays_watched",
            ),
        ):
            with pytest.raises(ServiceValidationError) as caught:
                await keepsake.call(action, script, **data)
            assert caught.value.translation_key == refusal


@pytest.mark.parametrize("intensity", ["very", [3], True, "nan"])
async def test_an_intensity_has_to_be_a_number(keepsake, sam, intensity):
    await keepsake.start()
    call = keepsake.call(
        "remember", sam, text="Glad", bank="emotions", intensity=intensity
    )
    assert (await refusal(call))[1] == "intensity"
