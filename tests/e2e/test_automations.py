"""From a Telegram message to an automation that fires, and back, in a real `hass`."""

import shutil

from custom_components.keepsake.features.automations.include import LINE
from scripts.live.process import Plan
from tests.scripted.ollama import ToolCall
from tests.scripted.telegram import ALEX
from tests.scripted.waiting import until

THEIRS = """\
# The household's own. Odd   spacing and all.\r
- id: '1700000000000'\r
  alias: Kitchen at night\r
  triggers: [{trigger: time, at: "23:30:00"}]\r
  actions: [{action: light.turn_off, entity_id: light.kitchen_lights}]\r
"""
PLAN = Plan(
    yaml="automation: !include automations.yaml", files={"automations.yaml": THEIRS}
)
OPTIONS = {"links": [{"person": "person.alex", "telegram_id": str(ALEX.id)}]}
BY_THE_MODEL = """\
```yaml
alias: Bed light with the fan
trigger:
  - platform: state
    entity_id: fan.living_room_fan
    to: on
condition:
  - condition: time
    before: 22:30
action:
  - service: light.turn_on
    entity_id: light.bed_light
```"""
ENTITY = "automation.bed_light_with_the_fan"


async def fan(house, state):
    await house.admin.call(f"fan.turn_{state}", entity_id="fan.living_room_fan")


async def test_a_message_becomes_an_automation_that_fires_and_is_undone(
    house, ollama, telegram
):
    admin = house.admin
    for state in ("off", "on", "off"):
        await fan(house, state)
    proposal = {"operation": "create", "config": BY_THE_MODEL}
    ollama.queue(
        ToolCall("keepsake__propose_automation", proposal), "I've proposed it."
    )

    telegram.say(ALEX, "From now on the bed light should come on with the fan")
    await telegram.wait_for_sent(1)

    [card] = telegram.sent
    assert (
        "When: Living Room Fan changes to “On”\nOnly if: it is before 22:30"
        in card.text
    )
    assert "it would have run once" in card.text
    telegram.press(card, "Approve", sender=ALEX)
    await until(lambda: "Approved:" in card.text, "the approval")
    assert await admin.state(ENTITY) is None

    # The approval outlasts a restart, and goes ahead once the Repair adds the line.
    await house.restart()

    async def has_repair():
        return "include_missing" in await admin.repairs()

    await until(has_repair)
    await admin.fix("include_missing", {})
    await telegram.wait_for_sent(2)
    assert telegram.sent[1].text == "Done: Add the automation “Bed light with the fan”."
    await fan(house, "off")
    await admin.call("light.turn_off", entity_id="light.bed_light")
    await fan(house, "on")
    await house.wait_for_state("light.bed_light", "on")

    telegram.press(done := telegram.sent[1], "Undo", sender=ALEX)
    await until(lambda: "Undone:" in done.text, "the undo")

    assert await admin.state(ENTITY) is None
    registry = await admin.ws("config/entity_registry/list")
    assert ENTITY not in [entry["entity_id"] for entry in registry]
    assert (house.config / "automations.yaml").read_bytes() == THEIRS.encode()
    trail = (await admin.ws("keepsake/proposals/audit"))["entries"]
    assert [entry["event"] for entry in reversed(trail)] == [
        "proposed",
        "approved",
        "include_added",
        "applied",
        "undone",
    ]


async def test_a_yes_counts_through_a_pipeline_but_not_through_the_action(house):
    admin = house.admin
    config = {
        "alias": "Morning",
        "triggers": [{"trigger": "time", "at": "07:00"}],
        "actions": [{"action": "light.turn_on", "entity_id": "light.ceiling_lights"}],
    }
    made = await house.resident.call(
        "keepsake.manage_automations", operation="create", config=config
    )

    async def status():
        found = (await admin.ws("keepsake/proposals/list"))["proposals"]
        return next(p["status"] for p in found if p["id"] == made["proposal"]["id"])

    asked = await admin.say("What's waiting?")
    await admin.call(
        "conversation.process",
        text="yes",
        agent_id="conversation.keepsake",
        conversation_id=asked.conversation_id,
    )
    assert await status() == "pending"

    await admin.say("yes", after=await admin.say("What's waiting?"))
    assert await status() in ("applied", "approved")


async def test_home_assistant_boots_with_keepsake_and_its_folders_deleted(
    house, expected_errors
):
    expected_errors.append("keepsake")
    await house.stop()
    configuration = house.config / "configuration.yaml"
    if LINE not in configuration.read_text():
        configuration.write_text(f"{configuration.read_text()}\n{LINE}\n")
    for name in ("keepsake_automations", "memory"):
        shutil.rmtree(house.config / name, ignore_errors=True)
    (house.config / "custom_components" / "keepsake").unlink()

    await house.start()

    assert not (await house.admin.ws("get_config"))["recovery_mode"]
    assert (await house.admin.state("automation.kitchen_at_night"))["state"] == "on"
