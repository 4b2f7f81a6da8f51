"""A folder that PERMEAR left is adopted whole."""

import json
import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import pytest
from homeassistant.config_entries import ConfigEntryState
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from custom_components.keepsake.permear.adoption import adopt
from tests.fixtures.disk import failing_disk

VERSION_5 = {
    "soul.json": {
        "name": "Casa",
        "tone": "dry",
        "values": ["thrift"],
        "core_duty": "Guard the door",
    },
    "users.json": {
        "alex": {"role": "owner", "preferred_temperature": 21, "shoe": {"size": 42}}
    },
    "insights.json": {
        "last_compilation": None,
        "pending_items": ["Bleed the radiators"],
    },
    "guidelines.json": {
        "_warning": "x",
        "guidelines_tone": {"purpose": "p", "rules": ["No puns"]},
    },
    "monitored_entities.json": {
        "count": 2,
        "entities": [
            {"entity_id": "light.hall"},
            {
                "entity_id": "lock.door",
                "monitor": True,
                "events": [{"to": "unlocked", "id": "u"}],
            },
        ],
    },
    "daily/segunda.json": {
        "data": "2026-03-02",
        "eventos": [{"hora": "07:30", "tipo": "porta", "detalhe": "Porta aberta"}],
        "interacoes": [
            {"hora": "de manhã", "canal": "telegram", "resumo": "Falou do pomar"}
        ],
        "memorias_do_dia": ["The orchard gate sticks"],
    },
    "daily/friday.json": {
        "date": "2024-01-09",
        "events": [{"time": "10:00", "type": "note", "detail": "Long ago", "id": 7}],
        "briefing_sent": True,
    },
    "daily/sunday.json": {
        "date": "",
        "events": [],
        "interactions": [],
        "daily_memories": [],
    },
}
STRAYS = {
    "soul.json.bak.1": "old",
    "daily/monday.json.lock": "",
    "daily/theirs.json": "{}",
}


def leaves(value):
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return [leaf for item in items for leaf in leaves(item)]
    return [] if value in (None, "") else [str(value)]


def stored(folder):
    paths = [p for p in folder.rglob("*.json") if "snapshots" not in p.parts]
    return "\n".join(leaf for p in paths for leaf in leaves(json.loads(p.read_bytes())))


@pytest.fixture
def permear(keepsake, clock):
    for name, content in (VERSION_5 | STRAYS).items():
        keepsake.write(name, content)
    return {name: (keepsake.folder / name).read_bytes() for name in VERSION_5 | STRAYS}


async def test_every_value_is_kept_and_a_snapshot_taken(keepsake, permear):
    await keepsake.start()
    await keepsake.reload()
    await keepsake.settle()

    now = stored(keepsake.folder)
    assert [leaf for leaf in leaves(VERSION_5) if leaf not in now] == []
    for name in VERSION_5:
        assert (keepsake.folder / "snapshots/permear" / name).read_bytes() == permear[
            name
        ]
    for name in (*STRAYS, "guidelines.json"):
        assert (keepsake.folder / name).read_bytes() == permear[name]
    assert len((await keepsake.read("daily/monday.json"))["entries"]) == 3
    assert (await keepsake.read("archive/2024-01-09.json"))["briefing_sent"] is True
    assert set(keepsake.repairs) == {"no_pipeline"}


async def test_what_was_adopted_is_in_use(keepsake, permear, ollama, alex):
    await keepsake.start(agent=ollama.agent)
    await keepsake.say("What about the orchard gate?", alex)
    ollama.default = ""
    message = (await keepsake.call("briefing", send=False))["message"]

    for known in (
        "Casa",
        "No puns",
        "Guard the door",
        "owner",
        "The orchard gate sticks",
    ):
        assert known in ollama.requests[0].system
    assert "Porta aberta (07:30)" in message
    assert "Bleed the radiators" in message


@pytest.mark.parametrize(("is_7", "monitor"), [(False, False), (True, True)])
async def test_a_missing_monitor_means_what_it_meant(keepsake, permear, is_7, monitor):
    if is_7:
        keepsake.write("guidelines.json", "<<<<<<< HEAD\n{}\n=======")
        keepsake.write("insights_archived.json", {"items": [{"text": "Old habit"}]})
    await keepsake.start()

    assert (await keepsake.read("monitored_entities.json"))["entities"][0][
        "monitor"
    ] is monitor
    assert ("broken_file:guidelines.json" in keepsake.repairs) is is_7
    assert ("insights.json" in keepsake.files_with("Old habit")) is is_7


async def test_an_adoption_cut_short_is_done_again(keepsake, permear):
    with failing_disk():
        await keepsake.start()
    assert keepsake.entry.state is ConfigEntryState.SETUP_RETRY
    assert "unwritable_file:journal/pending.jsonl" in keepsake.repairs
    adopt(keepsake.folder, datetime(2026, 3, 2, tzinfo=UTC))
    (keepsake.folder / "snapshots/permear/adopted.json").unlink()

    await keepsake.reload()

    assert len((await keepsake.read("daily/monday.json"))["entries"]) == 3
    assert set(keepsake.repairs) == {"no_pipeline"}


async def test_forgetting_reaches_the_snapshot(keepsake, permear):
    await keepsake.start()
    (found,) = (await keepsake.call("recall", query="orchard gate"))["memories"]

    await keepsake.call("forget", id=found["id"])

    entries = (await keepsake.read("daily/monday.json"))["entries"]
    await keepsake.call("forget", id=entries[0]["id"])

    assert keepsake.files_with("orchard gate") == []
    assert keepsake.files_with("Porta aberta") == []


async def test_nothing_is_adopted_while_permear_runs(hass, keepsake, permear):
    hass.config.components.add("permear")
    await keepsake.start()

    assert keepsake.entry.state is ConfigEntryState.SETUP_ERROR
    assert "permear_folder" in keepsake.repairs
    files = {
        str(p.relative_to(keepsake.folder)): p for p in keepsake.folder.rglob("*.*")
    }
    assert {name: path.read_bytes() for name, path in files.items()} == permear


WORDS = st.text("abc键", min_size=3, max_size=6)
ITEM = WORDS | st.dictionaries(
    st.sampled_from(
        ["time", "hora", "detail", "summary", "type", "id", "person", "text", "x"]
    ),
    WORDS | st.just("09:15") | st.integers(10, 99),
    max_size=4,
)
DAY = st.fixed_dictionaries(
    {"events": st.lists(ITEM, max_size=3)},
    optional={
        "date": st.sampled_from(
            ["2026-03-02", "2026-02-23", "2030-01-01", "soon", None]
        ),
        "memorias_do_dia": st.lists(ITEM, max_size=2),
    },
)


@seed(6)
@settings(max_examples=40, deadline=None)
@given(st.dictionaries(st.sampled_from(["monday", "segunda", "星期一", "friday"]), DAY))
def test_no_value_of_any_day_is_lost(days):
    folder = Path(tempfile.mkdtemp())
    (folder / "daily").mkdir()
    for name, day in days.items():
        (folder / f"daily/{name}.json").write_text(json.dumps(day))

    adopt(folder, datetime(2026, 3, 2, tzinfo=UTC))

    now = stored(folder)
    shutil.rmtree(folder)
    entries = [[day["events"], day.get("memorias_do_dia")] for day in days.values()]
    assert [leaf for leaf in leaves(entries) if leaf not in now] == []
