"""Goals, experience, emotions and versions."""

import pytest
from homeassistant.exceptions import ServiceValidationError

from tests.scripted.waiting import until


async def test_a_goal_gathers_dated_notes_and_keeps_its_priority(keepsake, clock):
    await keepsake.start()
    goal = await keepsake.call(
        "remember",
        text="Paint the fence",
        bank="goals",
        priority="p0",
        due="2026-04-01",
    )
    await keepsake.call(
        "remember", text="paint the fence", bank="goals", progress="Got paint"
    )
    clock.set("2026-03-05 10:00")

    done = await keepsake.call(
        "update_goal", id=goal["id"], note="Two coats", status="done", due=None
    )

    assert (done["goal"]["priority"], done["goal"]["status"]) == ("P0", "done")
    assert "due" not in done["goal"]
    assert (await keepsake.read("banks/goals.json"))["memories"][0]["progress"] == [
        {"date": "2026-03-02", "note": "Got paint"},
        {"date": "2026-03-05", "note": "Two coats"},
    ]
    anew = await keepsake.call("remember", text="Paint the fence", bank="goals")
    assert anew["status"] == "created"


async def test_only_a_goal_that_the_caller_sees_can_be_updated(keepsake, sam):
    await keepsake.start()
    fact = await keepsake.call("remember", text="The fence is green")
    goal = await keepsake.call(
        "remember", sam, text="Run", bank="goals", person=sam.person
    )

    for stored in (fact, goal):
        with pytest.raises(ServiceValidationError):
            await keepsake.call("update_goal", id=stored["id"], status="done")


async def test_an_experience_is_found_by_its_own_fields(keepsake):
    await keepsake.start()
    fields = {
        "problem": "Bulbs drop out",
        "solution": "Move the stick",
        "root_cause": "USB noise",
    }
    await keepsake.call(
        "remember", text="Zigbee", bank="experience", applies_to="zha", **fields
    )

    other = await keepsake.call(
        "remember", text="Zigbee", bank="experience", problem="Pairing fails"
    )

    assert other["status"] == "created"
    (found,) = (await keepsake.call("recall", query="bulbs drop out"))["memories"]

    assert found.items() >= fields.items()


async def test_emotions_are_private_and_have_a_trend(keepsake, clock, alex, sam):
    await keepsake.start()
    for day, feeling, intensity in (
        (2, "worried", 8),
        (3, "happy", 3),
        (12, "Happy", 6),
        (13, "happy", 6),
        (13, "worried", 2),
    ):
        clock.set(f"2026-03-{day:02} 12:00")
        await keepsake.call(
            "remember", sam, text="About work", bank="emotions",
            feeling=feeling, intensity=intensity, trigger="work",
        )  # fmt: skip

    feelings = (await keepsake.call("emotion_trend", sam))["feelings"]

    assert [
        (f["feeling"], f["count"], f["intensity"], f["direction"]) for f in feelings
    ] == [
        ("happy", 3, 5.0, "rising"),
        ("worried", 2, 5.0, "falling"),
    ]
    assert await keepsake.call("emotion_trend", alex) == {"feelings": []}
    assert await keepsake.recall("work", alex) == []
    for action, data in (
        ("remember", {"text": "Sad", "bank": "emotions"}),
        ("emotion_trend", {}),
    ):
        with pytest.raises(ServiceValidationError) as caught:
            await keepsake.call(action, **data)
        assert caught.value.translation_key == "emotion_needs_person"


async def test_emotions_can_be_switched_off(keepsake, sam):
    await keepsake.start({"memory": {"emotions": False}})

    for action, data in (
        ("remember", {"text": "Sad", "bank": "emotions"}),
        ("emotion_trend", {}),
    ):
        with pytest.raises(ServiceValidationError) as caught:
            await keepsake.call(action, sam, **data)
        assert caught.value.translation_key == "emotions_off"


async def test_changes_to_settings_and_files_become_versions(hass, keepsake):
    await keepsake.start()
    await until(
        (keepsake.folder / "journal/settings.json").exists, "the first settings"
    )
    options = {**keepsake.entry.options, "schedule": {"briefing_time": "20:00:00"}}
    hass.config_entries.async_update_entry(keepsake.entry, options=options)
    await keepsake.reload()
    keepsake.write("soul.json", {"format_version": 1, "name": "Ada"})

    async def noted():
        versions = (await keepsake.read("banks/versions.json"))["memories"]
        found = {v["source"]: v for v in versions}
        return found if found.keys() >= {"settings", "file"} else None

    found = await until(noted, "both notes")
    assert found["settings"]["changes"] == {
        "schedule.briefing_time": {"before": "21:00:00", "after": "20:00:00"}
    }
    assert found["settings"]["text"].endswith(", from 21:00 to 20:00")
    assert "briefing_time" not in found["settings"]["text"]
    assert found["file"]["text"] == "The assistant's persona changed"


async def test_a_goals_progress_may_be_typed_as_plain_text(keepsake):
    await keepsake.start()
    goal = {"text": "Paint the fence", "progress": "Got paint"}
    keepsake.write("banks/goals.json", {"memories": [goal]})
    await keepsake.settle()

    (found,) = (await keepsake.call("recall", query="fence"))["memories"]

    assert [step["note"] for step in found["progress"]] == ["Got paint"]
