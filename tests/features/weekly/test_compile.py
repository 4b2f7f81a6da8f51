import asyncio
from datetime import timedelta

import pytest
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.util import dt as dt_util

from custom_components.keepsake.approvals.proposal import Decider
from custom_components.keepsake.approvals.refusal import Refused
from custom_components.keepsake.features.habits.suggestions import ASKER
from custom_components.keepsake.features.weekly.core import versions
from custom_components.keepsake.features.weekly.setup import Weekly
from custom_components.keepsake.memory.audience import HOUSEHOLD, Audience
from tests.features.weekly.week import citing, edit_by_hand, everything, files, lines
from tests.scripted.ollama import Cut, Failure, Held

TONE = ("tone", "Cheerful answers.", "cheerful")
PLUMBER = ("pending_items", "Ring the plumber", "plumber")
RULE = ("behavior_rules", "Never mention the weather", "weather")
STOCK_TONE = "Warm, plain and brief."


@pytest.fixture
async def home(keepsake, ollama, alex):
    await keepsake.start(ai_task=ollama.ai_task)
    keepsake.ids = {}
    for text in (
        "Please make your answers more cheerful",
        "Somebody has to ring the plumber",
        "Stop mentioning the weather",
    ):
        added = await keepsake.call("append_daily", text=text, kind="interaction")
        keepsake.ids[text.split()[-1]] = added["id"]
    return keepsake


async def decide(home, alex, approve=True):
    approvals = home.runtime.approvals
    [proposal] = approvals.waiting()
    return await approvals.decide(
        proposal.id, approve, Decider(via="panel", user_id=alex.user.id)
    )


async def test_a_week_becomes_small_edits_and_a_readable_version(home, ollama, alex):
    await edit_by_hand(home, "soul.json", core_duty="Care")
    ollama.queue(citing(TONE, PLUMBER))

    done = await home.call("weekly_compile")

    assert lines(done) == [
        f"Tone: “{STOCK_TONE}” became “Cheerful answers.”",
        "Open items: added “Ring the plumber”",
    ]
    assert (done["rejected"], done["version"]) == ([], 2)
    now = await files(home)
    assert (now["soul.json"]["tone"], now["soul.json"]["core_duty"]) == (
        TONE[1],
        "Care",
    )
    assert now["insights.json"]["last_compilation"]
    [request] = ollama.requests
    assert not request.tools
    assert request.structure["required"] == ["edits"]
    await home.reload()
    overview = home.runtime.features[Weekly].overview
    assert [(v["version"], v["cause"], v["summary"]) for v in overview.versions()] == [
        (2, "weekly_compile", "2 changes"),
        (1, "first", "0 changes"),
    ]
    assert await overview.async_diff(2, HOUSEHOLD) == done["changes"]
    assert home.files_with("Version 2: Weekly review (2 changes)")

    home.write("snapshots/version-2.json", {"files": {"users.json": {"alex": []}}})
    assert (await home.call("weekly_compile"))["version"] == 3, "a damaged copy"


async def test_days_are_read_by_their_date_and_not_their_file(keepsake, ollama):
    finding = {"text": "Own finding", "source": "caretaker"}
    for back, text in ((6, "Recent note"), (12, "Stale note")):
        day = dt_util.now().date() - timedelta(back)
        content = {"date": day.isoformat(), "entries": [text, finding]}
        keepsake.write(f"daily/{day:%A}.json".lower(), content)
    await keepsake.start(ai_task=ollama.ai_task)
    ollama.queue({"edits": []})

    await keepsake.call("weekly_compile")

    assert "Recent note" in ollama.requests[0].user
    assert "Stale note" not in ollama.requests[0].user
    assert "Own finding" not in ollama.requests[0].user


async def test_a_useless_answer_changes_nothing(home, ollama):
    before = await files(home)

    for ollama.default in (
        "",
        "Certainly! Here are my thoughts.",
        '{"edits": [{"op": "add", "field": "tone", "text": "Cheerful", "evidence": ["e1"]}, {"op',  # noqa: E501
        {"name": "Evil", "tone": "Whole file"},
        {"edits": "none"},
        Cut('{"edits": ['),
        Failure(500),
    ):
        asked = len(ollama.requests)
        done = await home.call("weekly_compile")

        assert len(ollama.requests) > asked
        assert (done["changes"], done["rejected"][0]["reason"]) == ([], "no_answer")
    assert (await files(home))["soul.json"] == before["soul.json"]


async def test_rejected_edits_come_with_reasons_and_without_secrets(home, ollama):
    edit = {"op": "add", "text": "Cheerful", "evidence": ["e1"]}
    secret = {"field": "pending_items", "text": "The password is hunter2"}
    ollama.queue({"edits": [edit | {"field": "name"}, edit | secret, *[7] * 20]})

    rejected = (await home.call("weekly_compile"))["rejected"]

    assert rejected[0] == {
        "edit": {"op": "add", "field": "name", "text": "Cheerful"},
        "reason": "out_of_reach",
        "text": "Only a person may change this.",
    }
    assert [r["reason"] for r in rejected[1:]] == ["secret", *["shape"] * 10, "size"]
    assert "hunter2" not in str(rejected)


async def test_a_heavy_week_is_read_in_small_parts(home, ollama):
    day = dt_util.now().date() - timedelta(1)
    entries = [f"Note {number}: {'chatter ' * 40}" for number in range(400)]
    home.write(f"archive/{day}.json", {"date": str(day), "entries": entries})
    ollama.default = citing(PLUMBER)

    done = await home.call("weekly_compile")

    assert len(ollama.requests) == 12
    assert max(len(request.user.encode()) for request in ollama.requests) < 7_000
    assert lines(done) == ["Open items: added “Ring the plumber”"]
    assert [r["reason"] for r in done["rejected"]] == ["unread"]


async def test_private_talk_reaches_only_its_owners_profile(home, ollama, alex, sam):
    await home.call("remember", sam, text="I collect orchids", person=sam.person)
    await home.call(
        "remember", sam, text="Gloomy today", person=sam.person, bank="emotions"
    )
    leak = {
        "op": "add",
        "field": "pending_items",
        "text": "Orchids",
        "evidence": ["e1"],
    }
    own = leak | {"field": "interests"}
    ollama.default = {"edits": [leak, own]}

    done = await home.call("weekly_compile", alex)

    assert (await files(home))["users.json"]["sam"]["interests"] == ["Orchids"]
    assert not {"insights.json", "soul.json"} & {*home.files_with("orchids")}
    household, sams = ollama.requests
    assert "orchids" not in household.user.lower()
    assert "Gloomy" not in sams.user
    assert (done["changes"], len(done["rejected"])) == ([], 2)
    overview = home.runtime.features[Weekly].overview
    assert await overview.async_diff(2, Audience(alex.person)) == []
    [change] = await overview.async_diff(2, Audience(sam.person))
    assert change["text"] == "Interests (sam): added “Orchids”"


async def held_run(home, ollama, *edits):
    """Start a run, and return what finishes it once the model has been asked."""
    ollama.queue(held := Held(citing(*edits)))
    running = asyncio.ensure_future(home.call("weekly_compile"))
    await ollama.wait_for_requests(1)

    async def finish():
        held.release()
        return await running

    return finish


async def test_an_edit_made_during_the_run_wins(home, ollama):
    soul = await home.read("soul.json")
    finish = await held_run(home, ollama, TONE, PLUMBER)
    home.write("soul.json", soul | {"tone": "Like a butler."})

    done = await finish()

    assert (await files(home))["soul.json"]["tone"] == "Like a butler."
    assert lines(done) == ["Open items: added “Ring the plumber”"]
    assert [r["reason"] for r in done["rejected"]] == ["edited_by_hand"]


async def test_an_edit_saved_in_the_last_instant_wins_too(home, ollama, monkeypatch):
    soul, compare = await home.read("soul.json"), versions.compare

    def save_just_then(*pages):
        home.write("soul.json", soul | {"tone": "Like a butler."})
        return compare(*pages)

    monkeypatch.setattr(versions, "compare", save_just_then)
    ollama.queue(citing(TONE, PLUMBER))

    done = await home.call("weekly_compile")

    assert (await files(home))["soul.json"]["tone"] == "Like a butler."
    assert lines(done) == ["Open items: added “Ring the plumber”"]
    records = (await home.read("banks/versions.json"))["memories"]
    assert [record["source"] for record in records].count("weekly_compile") == 1


async def test_a_broken_file_is_left_alone_and_the_rest_goes_on(home, ollama, alex):
    home.write("soul.json", '{"tone": "half')
    ollama.queue(citing(TONE, PLUMBER))

    done = await home.call("weekly_compile")

    assert [r["reason"] for r in done["rejected"]] == ["broken_file"]
    assert (await home.read("insights.json"))["pending_items"] == [PLUMBER[1]]
    with pytest.raises(HomeAssistantError) as raised:
        await home.call("rollback", alex, version=1)
    assert raised.value.translation_key == "broken_file"
    assert (home.folder / "soul.json").read_text() == '{"tone": "half'


async def test_a_rollback_restores_a_version_and_can_be_undone(home, ollama, alex):
    original = await files(home)
    ollama.default = citing(TONE, PLUMBER)
    await home.call("weekly_compile")
    await edit_by_hand(home, "soul.json", name="Jeeves")
    edited = await files(home)

    assert await home.call("rollback", alex, version=1) == {"version": 4}
    assert await files(home) == original
    assert await home.call("rollback", alex, version="3") == {"version": 5}
    assert await files(home) == edited

    await home.call("rollback", alex, version=1)
    assert (await home.call("weekly_compile"))["changes"] == [], "learned again"


async def test_only_an_admin_rolls_back_and_only_to_a_kept_version(
    home, alex, sam, monkeypatch
):
    monkeypatch.setattr(versions, "MOST_VERSIONS", 2)
    for _ in range(3):
        await home.settle()
        await home.call("weekly_compile")

    for caller in (sam, None):
        with pytest.raises((Unauthorized, HomeAssistantError)):
            await home.call("rollback", caller, version=3)
    for version in (1, 99):
        with pytest.raises(HomeAssistantError) as raised:
            await home.call("rollback", alex, version=version)
        assert raised.value.translation_key == "unknown_version"
    await home.settle()
    assert len(list(home.folder.glob("snapshots/version-*"))) == 2


async def test_a_new_rule_needs_approval_and_can_be_undone(home, ollama, alex):
    ollama.default = citing(RULE)

    await home.call("weekly_compile")
    assert (await files(home))["soul.json"]["behavior_rules"] == []
    proposal = await decide(home, alex)

    assert RULE[1] in proposal.plan.summary
    assert (await files(home))["soul.json"]["behavior_rules"] == [RULE[1]]
    await home.runtime.approvals.undo(proposal.id, proposal.decider)
    assert (await files(home))["soul.json"]["behavior_rules"] == []


async def test_a_dry_run_writes_nothing_and_a_declined_rule_stays_away(
    home, ollama, alex
):
    ollama.default = citing(TONE, PLUMBER, RULE)
    before = await everything(home)

    rehearsed = await home.call("weekly_compile", dry_run=True)

    assert await everything(home) == before
    assert rehearsed == await home.call("weekly_compile") | {"version": None}
    await decide(home, alex, approve=False)
    await home.call("weekly_compile")
    assert home.runtime.approvals.waiting() == []


async def test_a_tone_that_a_person_wrote_changes_only_by_approval(home, ollama, alex):
    await edit_by_hand(home, "soul.json", tone="Like a butler.")
    ollama.queue(citing(TONE))

    await home.call("weekly_compile")
    assert (await files(home))["soul.json"]["tone"] == "Like a butler."
    proposal = await decide(home, alex)

    assert (await files(home))["soul.json"]["tone"] == TONE[1]
    await home.runtime.approvals.undo(proposal.id, proposal.decider)
    assert (await files(home))["soul.json"]["tone"] == "Like a butler."


async def test_what_was_forgotten_is_in_no_file_and_no_rollback(home, ollama, alex):
    ollama.queue(citing(TONE, PLUMBER, RULE))
    await home.call("weekly_compile")
    await decide(home, alex)
    await home.call("rollback", alex, version=1)
    await home.call("rollback", alex, version=3)

    for entry_id in home.ids.values():
        await home.call("forget", id=entry_id)

    for version in range(1, 6):
        await home.call("rollback", alex, version=version)
        assert (await files(home))["soul.json"]["tone"] == STOCK_TONE
    for word in home.ids:
        assert home.files_with(word) == []


async def test_what_a_person_typed_in_a_profile_is_not_forgotten_with_a_fact(
    home, alex
):
    fact = "Alex keeps bees on the roof"
    memory = await home.call("remember", alex, text=fact, person=alex.person)
    await edit_by_hand(home, "users.json", alex={"notes": [fact], "role": fact})
    await home.call("weekly_compile")
    before = await files(home)

    await home.call("forget", alex, id=memory["id"])

    assert await files(home) == before


async def test_a_briefing_goes_with_the_lesson_that_it_lists(hass, home, ollama):
    ollama.queue(citing(PLUMBER))
    await home.call("weekly_compile")
    ollama.default = ""
    assert "plumber" in (await home.call("briefing"))["message"]
    await home.call("forget", id=home.ids["plumber"])

    assert home.files_with("plumber") == []
    assert "plumber" not in str(hass.data["persistent_notification"])


async def test_what_is_forgotten_during_the_run_is_not_learned(home, ollama):
    finish = await held_run(home, ollama, PLUMBER)
    await home.call("forget", id=home.ids["plumber"])

    done = await finish()

    await home.settle()
    assert home.files_with("plumber") == []
    assert "plumber" not in str(done)


async def test_forgetting_an_earlier_tone_leaves_nothing_to_fall_back_on(home, ollama):
    for edit in (TONE, ("tone", "Like a plumber.", "plumber")):
        ollama.queue(citing(edit))
        await home.call("weekly_compile")

    await home.call("forget", id=home.ids["cheerful"])
    assert home.files_with("cheerful") == []
    assert (await files(home))["soul.json"]["tone"] == "Like a plumber."
    await home.call("forget", id=home.ids["plumber"])
    assert (await files(home))["soul.json"]["tone"] == STOCK_TONE


async def test_a_change_to_the_persona_is_refused_if_malformed_or_unwritable(home):
    persona = home.runtime.features[Weekly].compile.persona
    with pytest.raises(Refused):
        await persona.check({"field": "name", "text": "Hal"}, ASKER)
    tone = {"field": "tone", "text": "Dry."}
    assert "Dry." in (await persona.check(tone, ASKER)).summary

    home.write("soul.json", {"format_version": 99})
    await home.settle()
    with pytest.raises(Refused):
        await persona.check(tone, ASKER)
