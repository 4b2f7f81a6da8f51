"""Proposals on Telegram, through Home Assistant's real `telegram_bot`."""

import json

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.features.automations.home import DOOR_OPENS, PORCH_ON, automation, call
from tests.fixtures.disk import failing_disk
from tests.scripted.telegram import ALEX, FAMILY, SAM
from tests.scripted.waiting import until

PORCH = automation(PORCH_ON, alias="Porch_light *now*", triggers=DOOR_OPENS)
LINKS = [
    {"person": "person.alex", "telegram_id": ALEX.id},
    {"person": "person.sam", "telegram_id": SAM.id},
]


@pytest.fixture
def start(furnished, telegram, sam):
    async def start(*chats, links=LINKS):
        notify = [telegram.notify[chat] for chat in chats]
        await furnished.keepsake.start({"people": {"links": links}}, notify=notify)
        return furnished

    return start


async def press(telegram, message, label=None, **how):
    """Press a button, and return what flashes up."""
    count = len(telegram.answers)
    telegram.press(message, label, **how)
    await until(lambda: len(telegram.answers) > count, "the button's answer")
    return str(telegram.answers[-1])


async def test_admins_are_told_and_only_their_own_press_with_the_token_counts(
    hass, start, telegram
):
    home = await start(FAMILY, SAM)
    proposal = await home.create(
        automation(call("lock.lock", "lock.front_door"), alias="Lock_up *now*")
    )
    await telegram.wait_for_sent(1)

    [message] = telegram.sent
    assert message.chat == ALEX
    assert message.text.startswith("Add the automation “Lock_up *now*”")
    assert message.text.endswith(proposal["link"])
    approve = message.buttons["Approve"]
    token = approve.rpartition(":")[2]
    assert len(token) >= 24
    assert token not in str(await home.keepsake.read("proposals.json"))

    assert "Only an admin" in await press(telegram, message, "Approve", sender=SAM)
    guess = approve.replace(token, proposal["id"])
    assert "no longer there" in await press(telegram, message, data=guess, sender=ALEX)
    assert (await home.proposal(proposal))["status"] == "pending"

    await home.keepsake.reload()
    assert "Done" in await press(telegram, message, data=approve, sender=ALEX)
    assert "Done" in await press(telegram, message, data=approve, sender=ALEX)
    assert list(message.buttons) == ["Undo"]
    assert "Undone" in await press(telegram, message, "Undo", sender=ALEX)
    assert "Undone" in await press(telegram, message, data=approve, sender=ALEX)
    assert [(e["event"], e["via"]) for e in await home.trail()] == [
        ("proposed", "action"),
        ("approved", "telegram"),
        ("applied", None),
        ("undone", "telegram"),
    ]


async def test_a_press_that_a_script_makes_up_counts_for_nothing(
    hass, start, telegram, alex
):
    home = await start(ALEX)
    proposal = await home.create(PORCH)
    await telegram.wait_for_sent(1)
    [message] = telegram.sent
    presses = async_capture_events(hass, "telegram_callback")
    assert "nothing to undo" in await press(
        telegram,
        message,
        data=message.buttons["Approve"].replace("approve", "undo"),
        sender=ALEX,
    )

    made_up = dict(presses[0].data) | {"data": message.buttons["Approve"]}
    hass.bus.async_fire("telegram_callback", made_up, context=alex.context)
    await hass.async_block_till_done()

    assert (await home.proposal(proposal))["status"] == "pending"
    assert "Declined" in await press(telegram, message, "Decline", sender=ALEX)
    assert not message.buttons


async def test_with_no_admin_linked_the_household_is_told_how_to_decide(
    start, telegram
):
    home = await start(FAMILY, SAM, links=LINKS[1:])
    await home.create(PORCH)
    await telegram.wait_for_sent(1)

    [message] = telegram.sent
    assert message.chat == FAMILY
    assert "Link this Telegram account" in await press(
        telegram, message, "Approve", sender=ALEX
    )


async def ask(telegram, chat, text):
    count = len(telegram.sent)
    telegram.say(chat, text)
    return await until(
        lambda: next((m for m in telegram.sent[count:] if m.chat == chat), None)
    )


async def test_the_command_lists_and_proposes_without_a_model(hass, start, telegram):
    await start(ALEX, SAM)
    assert "any automations yet" in (await ask(telegram, ALEX, "/automations")).text
    assert (
        "just tell me"
        in (await ask(telegram, ALEX, "/automations create a light")).text
    )
    assert (
        "never change" in (await ask(telegram, ALEX, "/automations remove theirs")).text
    )

    card = await ask(
        telegram, ALEX, f"/automations create {json.dumps(PORCH | {'alias': 'Porch'})}"
    )
    await press(telegram, card, "Approve", sender=ALEX)
    listing = await ask(telegram, SAM, "/automations")
    assert "Porch (on)\nWhen: Door changes" in listing.text

    theirs = await ask(telegram, SAM, "/automations disable porch")
    assert "An admin has to approve" in theirs.text
    assert not theirs.buttons
    notice = await until(
        lambda: next((m for m in telegram.sent if "Approve" in m.buttons), None)
    )
    await press(telegram, notice, "Approve", sender=ALEX)
    assert hass.states.get("automation.porch").state == "off"


async def test_a_typed_yes_can_approve_a_lock_and_a_late_outcome_is_told(
    start, telegram
):
    home = await start(ALEX)
    home.configuration.write_text("automation: !include automations.yaml\n")
    await home.create(automation(call("lock.lock", "lock.front_door"), alias="Lock up"))
    await telegram.wait_for_sent(1)

    question = await ask(telegram, ALEX, "What's waiting?")
    answer = await ask(telegram, ALEX, "yes")

    assert question.text.endswith("Do you approve?")
    assert answer.text.startswith("Approved: Add the automation “Lock up”.")
    assert list(answer.buttons) == ["Undo"]
    assert (await home.proposals())[0]["decided_by"]["via"] == "telegram"

    count = len(telegram.sent)
    await home.fix_include()

    await telegram.wait_for_sent(count + 1)
    assert telegram.sent[count].text == "Done: Add the automation “Lock up”."
    assert list(telegram.sent[count].buttons) == ["Undo"]


async def test_a_press_that_cannot_be_stored_leaves_the_proposal_open(start, telegram):
    home = await start(ALEX)
    proposal = await home.create(PORCH)
    await telegram.wait_for_sent(1)
    [message] = telegram.sent
    await home.keepsake.settle()

    with failing_disk():
        answer = await press(telegram, message, "Approve", sender=ALEX)

    assert "Done" not in answer
    assert not home.ours.exists()
    assert (await home.proposal(proposal))["status"] == "pending"
    assert "Done" in await press(telegram, message, "Approve", sender=ALEX)
