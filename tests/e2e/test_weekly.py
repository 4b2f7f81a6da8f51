"""A missed compile, a crash and a restore, in a real Home Assistant."""

import asyncio
import json
import shutil

from custom_components.keepsake.memory.days import WEEKDAYS
from scripts.live.process import Plan, live_python
from tests.features.weekly.week import FILES, citing
from tests.scripted.waiting import until

PLAN = Plan(demo_devices=False)
OPTIONS = {"encoder": "off"}
RESTORE = (
    "import sys; from homeassistant.backup_restore import restore_backup;"
    "assert restore_backup(sys.argv[1])"
)


def read(house, name):
    return json.loads((house.memory / name).read_bytes())


async def test_a_killed_compile_is_whole_and_a_missed_one_is_caught_up(
    house, ollama, telegram
):
    today = WEEKDAYS[house.now().weekday()]
    await house.set_options(weekly_day=today, weekly_time="10:20", report_time="10:25")
    said = "Be more cheerful. Alex keeps bees. Ring Mum"
    await house.admin.call("keepsake.append_daily", text=said)
    ollama.default = citing(
        ("interests", "Bees", "bees"), ("pending_items", "Ring Mum", "Mum")
    )
    entries = house.config / ".storage/core.config_entries"
    await until(lambda: "10:25" in entries.read_text(), "the options to be saved")
    await house.saved()

    # The files follow the journal by a second, which is when the process dies.
    running = asyncio.ensure_future(house.admin.call("keepsake.weekly_compile"))
    await until(
        lambda: (
            b"version-2" in (house.memory / "journal/pending.jsonl").read_bytes()
            or (house.memory / "snapshots/version-2.json").exists()
        ),
        "the version",
    )
    await house.kill()
    running.cancel()
    await asyncio.gather(running, return_exceptions=True)
    ollama.default = citing(("tone", "Cheerful.", "cheerful"))
    await house.start("10:30")

    [report] = await until(
        lambda: [text for text in telegram.texts() if "Your week" in text],
        "the report",
        timeout=90,
    )
    assert "Ring Mum" in report
    assert "became “Cheerful.”" in report
    await until(lambda: read(house, "soul.json")["tone"] == "Cheerful.", "the file")
    assert read(house, "users.json")["alex"]["interests"] == ["Bees"]
    assert read(house, "insights.json")["pending_items"] == ["Ring Mum"]


async def test_a_backup_restores_into_an_empty_home_assistant(house, ollama, tmp_path):
    admin, sam = house.admin, house.resident
    await house.saved()
    await sam.call("keepsake.remember", text="I grow orchids", person=sam.person)
    await admin.call("keepsake.append_daily", text="Someone must ring the plumber")
    await admin.set_state("light.bed_light", "on")
    await admin.call("keepsake.monitor_entity", entity_id="light.bed_light")
    ollama.default = citing(
        ("interests", "Orchids", "orchids"),
        ("pending_items", "Ring the plumber", "plumber"),
        ("behavior_rules", "Mention the plumber", "plumber"),
    )
    version = (await admin.call("keepsake.weekly_compile"))["version"]
    await admin.call("keepsake.remember", text="The spare key is in the shed")

    await admin.ws(
        "backup/generate", agent_ids=["backup.local"], include_database=False
    )

    async def finished():
        info = await admin.ws("backup/info")
        return info["state"] == "idle" and info["backups"]

    await until(finished, "the backup")
    before = {name: read(house, name) for name in FILES}
    await house.kill()
    archive = shutil.move(next(house.config.glob("backups/*.tar")), tmp_path)
    for path in set(house.config.iterdir()) - {house.process.log_file}:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    order = {"path": str(archive), "password": None, "remove_after_restore": False}
    order |= {"restore_database": False, "restore_homeassistant": True}
    (house.config / ".HA_RESTORE").write_text(json.dumps(order))
    restore = await asyncio.create_subprocess_exec(
        live_python(), "-c", RESTORE, house.config
    )
    assert await restore.wait() == 0
    await house.start()

    async def recall(user, query):
        found = await user.call("keepsake.recall", query=query)
        return [memory["text"] for memory in found["memories"]]

    assert "The spare key is in the shed" in await recall(admin, "spare key")
    assert await recall(sam, "orchids") == ["I grow orchids"]
    assert await recall(admin, "orchids") == []
    assert {name: read(house, name) for name in FILES} == before
    assert before["users.json"]["sam"]["interests"] == ["Orchids"]
    assert "light.bed_light" in str(read(house, "monitored_entities.json"))
    assert "plumber" in str(read(house, f"daily/{house.now():%A}.json".lower()))
    [proposal] = (await admin.ws("keepsake/proposals/list"))["proposals"]
    assert (proposal["kind"], proposal["status"]) == ("behavior_rule", "pending")
    assert await admin.repairs() == {}
    await admin.call("keepsake.rollback", version=version - 1)
    await until(lambda: "sam" not in read(house, "users.json"), "the rollback")
