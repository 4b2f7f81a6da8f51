"""The sidebar entry, the bundle and live updates."""

import hashlib
import json
import re
from pathlib import Path

from homeassistant.components import frontend
from homeassistant.config_entries import ConfigEntryDisabler

WORDS = Path(__file__).parents[2] / "frontend" / "src" / "words"


async def test_the_panel_is_for_everyone_and_its_address_names_the_bundle(
    hass, admin, hass_client_no_auth
):
    panel = hass.data[frontend.DATA_PANELS]["keepsake"]
    url = panel.config["_panel_custom"]["module_url"]
    bundle = await (await (await hass_client_no_auth()).get(url)).read()
    assert not panel.require_admin
    assert url.endswith(hashlib.sha256(bundle).hexdigest()[:12])


async def test_the_panel_outlasts_an_unload_but_not_its_entry(hass, keepsake, admin):
    entries, entry_id = hass.config_entries, keepsake.entry.entry_id

    async def is_shown():
        await hass.async_block_till_done()
        return frontend.async_panel_exists(hass, "keepsake")

    await keepsake.stop()
    assert await is_shown()
    await entries.async_set_disabled_by(entry_id, None)
    await entries.async_setup(entry_id)
    await entries.async_set_disabled_by(entry_id, ConfigEntryDisabler.USER)
    assert not await is_shown()
    await entries.async_set_disabled_by(entry_id, None)
    assert await is_shown()
    await entries.async_remove(entry_id)
    assert not await is_shown()


async def test_a_subscription_names_topics_and_outlasts_a_reload(keepsake, resident):
    async def hear(topic):
        while (
            topic
            not in (event := (await resident.socket.receive_json())["event"])["topics"]
        ):
            pass
        assert list(event) == ["topics"]

    await resident.ask("subscribe")
    await hear("everything")
    await keepsake.reload()
    await hear("everything")
    await keepsake.call("append_daily", text="The post has come")
    await hear("day")
    await keepsake.say("What time is it?")
    await hear("turns")


def test_every_language_has_every_message_with_its_placeholders():
    def placeholders(path):
        words = json.loads(path.read_text(encoding="utf-8"))
        return {key: set(re.findall(r"{(\w+)}", text)) for key, text in words.items()}

    for language in ("zh-Hans", "pt-BR"):
        assert placeholders(WORDS / f"{language}.json") == placeholders(
            WORDS / "en.json"
        )


async def test_every_job_that_is_shown_has_a_name(admin):
    words = json.loads((WORDS / "en.json").read_text(encoding="utf-8"))
    jobs = {f"job.{run['job']}" for run in (await admin.ask("status"))["next_runs"]}
    assert "job.briefing" in jobs
    assert jobs <= words.keys()
