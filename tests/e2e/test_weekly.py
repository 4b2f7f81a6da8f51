"""A Sunday, a crash and a restore, in a real Home Assistant."""

import asyncio
import json
import shutil
from datetime import datetime, time, timedelta

from scripts.live.process import live_python
from tests.cycles.weekly.week import FILES, citing
from tests.scripted.waiting import until

OPTIONS = {"encoder": "off"}
RESTORE = (
    "import sys; from homeassistant.backup_restore import restore_backup;"
    "assert restore_backup(sys.argv[1])"
)


def read(house, name):
    return json.loads((house.memory / name).read_bytes())


async def test_a_missed_sunday_is_caught_up_and_reported(house, ollama, telegram):
    await house.admin.call("keepsake.append_daily", text="Be more cheerful, please")
    ollama.default = citing(("tone", "Cheerful.", "cheerful"))
    now = house.now()
    sunday = now.date() + timedelta(6 - now.weekday() or 7)

    await house.restart(datetime.combine(sunday, time(9, 5), now.tzinfo))

    [report] = await until(
        lambda: [text for text in telegram.texts() if "Your week" in text], "the report"
    )
    assert "became “Cheerful.”" in report
    await until(lambda: read(house, "soul.json")["tone"] == "Cheerful.", "the file")


async def test_a_backup_restores_into_an_empty_home_assistant(house, ollama, tmp_path):
    admin, sam = house.admin, house.resident
    await house.saved()
    await sam.call("keepsake.remember", text="I grow orchids", person=sam.person)
    await admin.call("keepsake.append_daily", text="Someone must ring the plumber")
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
