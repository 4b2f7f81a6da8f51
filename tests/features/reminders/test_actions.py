"""The actions, the panel's commands, the calendar, the briefing and the file."""

import pytest
from homeassistant.exceptions import ServiceValidationError

from custom_components.keepsake.features.reminders import reminders
from tests.scripted.telegram import FAMILY, SAM

AT = "2026-03-03 09:00"


async def test_a_reminder_is_its_persons_and_its_senders(home, alex, sam, waiting):
    made = await home.call(
        "remind",
        sam,
        text="bins",
        person=alex.person,
        at=AT,
        repeat="freq=weekly;byday=th",
    )
    reminder = made["reminder"]
    assert reminder == {
        "id": reminder["id"],
        "text": "bins",
        "person": "person.alex",
        "due": "2026-03-05T09:00:00+01:00",
        "repeat": "FREQ=WEEKLY;BYDAY=TH",
        "entity_id": None,
        "state": None,
        "from": "Sam",
        "status": "waiting",
    }
    own = await home.call("remind", sam, text="diary", person=sam.person, at=AT)

    assert [len(await waiting(who)) for who in (sam, alex, None)] == [2, 1, 0]
    for who in (alex, None):
        with pytest.raises(ServiceValidationError, match="no reminder with"):
            await home.call(
                "manage_reminders", who, operation="cancel", id=own["reminder"]["id"]
            )


async def test_done_snooze_and_cancel(home, bot, clock, waiting):
    async def manage(operation, **more):
        await home.call("manage_reminders", operation=operation, id=name, **more)
        return [due for _, due in await waiting()]

    made = await home.call("remind", text="bins", at=AT, repeat="FREQ=DAILY;COUNT=4")
    name = made["reminder"]["id"]
    assert await manage("done") == ["03-04T09:00"]
    assert await manage("snooze", **{"for": "02:00:00"}) == ["03-04T11:00"]
    await clock.reach("2026-03-04 11:00")
    assert await manage("snooze") == ["03-04T11:10"]
    assert await manage("done") == ["03-05T09:00"]
    assert await manage("cancel") == []
    assert bot.texts(FAMILY).count("Reminder: bins") == 1


async def test_an_automation_waits_for_a_person_to_leave(home, bot, sam, set_state):
    made = await home.call(
        "remind", text="keys", person=sam.person, entity_id=sam.person, state="not_home"
    )
    assert (made["reminder"]["due"], made["reminder"]["state"]) == (None, "not_home")
    await set_state(sam.person, "School")
    assert bot.texts(SAM) == ["Reminder: keys"]


@pytest.mark.parametrize(
    ("data", "key"),
    [
        ({}, "reminder_trigger"),
        ({"at": AT, "entity_id": "person.sam", "state": "home"}, "reminder_trigger"),
        ({"repeat": "FREQ=DAILY"}, "missing_field"),
        ({"entity_id": "person.sam"}, "missing_field"),
        ({"entity_id": "lock.safe", "state": "unlocked"}, "reminder_entity"),
        ({"at": "2026-03-01"}, "reminder_passed"),
        ({"at": "soon"}, "invalid_field"),
        ({"at": AT, "repeat": "FREQ=SECONDLY"}, "invalid_field"),
        ({"at": AT, "repeat": "FREQ=DAILY;UNTIL=20200101"}, "reminder_never"),
        ({"at": AT, "person": "person.nobody"}, "unknown_entity"),
        ({"at": AT, "text": " "}, "empty_field"),
        ({"at": AT, "text": "x" * 501}, "too_long"),
        ({"at": AT, "text": "the alarm code is 48213"}, "reminder_secret"),
    ],
)
async def test_bad_input_is_refused(
    keepsake, clock, sam, set_state, waiting, data, key
):
    await set_state("lock.safe", "locked", exposed=False)
    await keepsake.start()
    with pytest.raises(ServiceValidationError) as refusal:
        await keepsake.call("remind", sam, **{"text": "bins"} | data)
    assert refusal.value.translation_key == key
    assert await waiting(sam) == []


async def test_one_person_cannot_use_up_all_the_room(home, alex, sam, monkeypatch):
    monkeypatch.setattr(reminders, "MAX_FROM_ONE_PERSON", 1)
    monkeypatch.setattr(reminders, "MAX_REMINDERS", 2)
    for who, reply in (
        (sam, "I'll"),
        (sam, "than 1"),
        (alex, "I'll"),
        (None, "than 2"),
    ):
        assert reply in await home.say("remind me to eat in an hour", who)


async def test_a_flood_is_refused_for_an_hour(home, alex, sam, monkeypatch):
    monkeypatch.setattr(reminders, "MAX_IN_AN_HOUR", 1)
    for second, who, reply in (
        (0, sam, "I'll"),
        (3599, sam, "1 reminders an hour"),
        (3599, alex, "I'll"),
        (3600, sam, "I'll"),
    ):
        monkeypatch.setattr(reminders, "monotonic", lambda second=second: second)
        assert reply in await home.say("remind me to eat in an hour", who)


async def test_the_calendar_and_the_briefing_keep_to_their_audience(hass, home, sam):
    await home.call("remind", sam, text="bins", at=AT, repeat="FREQ=WEEKLY")
    await home.call(
        "remind", sam, text="diary", at="2026-03-02 18:00", person=sam.person
    )
    calendar = "calendar.keepsake_reminders"

    found = await hass.services.async_call(
        "calendar",
        "get_events",
        {"entity_id": calendar, "duration": {"days": 14}},
        blocking=True,
        return_response=True,
    )

    assert [(e["summary"], e["start"][:16]) for e in found[calendar]["events"]] == [
        ("bins", "2026-03-03T09:00"),
        ("bins", "2026-03-10T09:00"),
    ]
    assert hass.states.get(calendar).attributes["message"] == "bins"
    shared, own = [
        (await home.call("briefing", who, send=False))["message"] for who in (None, sam)
    ]
    assert "“bins”, tomorrow at 9 am" in shared
    assert "diary" not in shared
    assert "diary" in own


async def test_the_panel(hass, keepsake, hass_ws_client):
    await keepsake.start()
    client = await hass_ws_client(hass)

    async def ask(name, **data):
        await client.send_json_auto_id({"type": f"keepsake/reminders/{name}", **data})
        reply = await client.receive_json()
        return reply.get("result", reply.get("error"))

    added = await ask("add", text="bins", at="2090-01-01T09:00", person=None)
    one = {"reminder_id": added["reminder"]["id"]}
    assert "1 January 2090 at 9 am" in added["said"]
    await ask("snooze", minutes=30, **one)
    assert "9:30 am" in (await ask("list"))["reminders"][0]["when"]
    await ask("done", **one)
    assert (await ask("list"))["total"] == 0
    assert (await ask("cancel", **one))["code"] == "not_found"
    assert (await ask("add", text="bins"))["translation_key"] == "reminder_trigger"


async def test_one_typed_into_the_file_comes_and_is_dropped_after_a_week(
    home, bot, clock
):
    typed = {"text": "bins", "due": "2026-03-02 13:00"}
    home.write("reminders.json", {"reminders": [typed, typed]})
    await home.settle()
    await clock.reach("2026-03-02 13:00")
    await home.reload()
    assert bot.texts(FAMILY) == ["Reminder: bins"] * 2

    await clock.reach("2026-03-10 04:00")
    assert (await home.read("reminders.json"))["reminders"] == []


@pytest.mark.parametrize(
    "mistake", [{}, {"due": AT, "repeat": "often"}, {"entity_id": "person.sam"}]
)
async def test_a_mistake_in_the_file_loses_nothing(home, waiting, mistake):
    await home.call("remind", text="bins", at=AT)
    await home.settle()
    home.write("reminders.json", {"reminders": [{"text": "cat"} | mistake]})
    await home.settle()
    assert any("reminders.json" in name for name in home.repairs)
    assert await waiting() == [("bins", "03-03T09:00")]
