"""The model's tools: Keepsake checks the time, and has the last word."""

import pytest

from tests.scripted.ollama import ToolCall

WISH = "I could do with a prod about the boiler at some point"


def remind(**args):
    return ToolCall("keepsake__remind", {"text": "book the boiler service"} | args)


@pytest.mark.parametrize(
    ("args", "read_back"),
    [
        ({"when": "2026-03-04T15:00"}, "you on Wednesday 4 March at 3 pm"),
        (
            {"when": "in two days", "person": "everyone"},
            "everyone on Wednesday 4 March",
        ),
        ({"when": "2026-03-04", "repeat": "FREQ=YEARLY"}, "you every year"),
        ({"when": "2026-03-04", "repeat": "daily"}, "you every day"),
        ({"when": "2026-03-04", "repeat": "none"}, "you on Wednesday 4 March"),
        ({"when": "every 8 hours for 5 days"}, "until 7 March at"),
        ({"event": "leaves", "person": "me"}, "you when you leave home"),
        ({"event": "off", "name": "Boiler"}, "you when boiler goes off"),
        ({"person": "Alex"}, "tell Alex right away"),
    ],
)
async def test_keepsake_reads_it_back(
    clock, started, ollama, sam, set_state, waiting, args, read_back
):
    await set_state("switch.boiler", "on", exposed=True)
    ollama.queue(remind(**args), "Gladly.")
    assert read_back in await started.say(WISH, sam)
    assert len(await waiting(sam)) == 1


@pytest.mark.parametrize("when", ["2025-03-04T15:00", "tomorrow at 7", "whenever", ""])
async def test_a_doubtful_time_is_asked_about(
    clock, started, ollama, sam, waiting, when
):
    ollama.queue(remind(when=when), "I'll remind you then.")
    assert (await started.say(WISH, sam)).endswith("?")
    assert started.last.continue_conversation
    assert await waiting(sam) == []

    await started.say("tomorrow at 7 pm", sam)
    assert await waiting(sam) == [("book the boiler service", "03-03T19:00")]


async def test_a_promise_with_no_reminder_is_corrected(clock, started, ollama, sam):
    ollama.queue("I'll remind you tomorrow.")
    assert (await started.say(WISH, sam)).startswith("To be clear")


async def test_it_goes_with_the_memory_that_it_was_worded_from(
    clock, started, ollama, sam, waiting
):
    used, unused = [
        await started.call("remember", sam, text=text)
        for text in ("Quigley does the boiler service", "The boiler is in the loft")
    ]
    ollama.queue(
        remind(text="ring Quigley about the boiler", when="tomorrow"), "Gladly."
    )
    await started.say(WISH, sam)

    await started.call("forget", sam, id=unused["id"])
    assert len(await waiting(sam)) == 1
    await started.call("forget", sam, id=used["id"])
    assert await waiting(sam) == []


async def test_an_agent_that_is_not_wrapped_can_set_and_change_one(
    clock, started, ollama, sam, directly, waiting
):
    async def use(call):
        ollama.queue(call, "Well.")
        await directly(WISH, sam)
        return ollama.requests[-1].text

    assert "Do you mean" in await use(remind(when="tomorrow at 7"))
    assert "which resident" in await use(remind(when="tomorrow", person="Gran"))
    await use(remind(when="tomorrow", repeat="FREQ=WEEKLY"))
    listed = await started.call("manage_reminders", sam, operation="list")
    name = listed["reminders"][0]["id"]

    def manage(operation, **more):
        return ToolCall(
            "keepsake__reminders", {"operation": operation, "id": name} | more
        )

    assert '"total":1' in (await use(manage("list"))).replace(" ", "")
    await use(manage("move", when="Friday at 10"))
    await use(manage("done"))
    assert await waiting(sam) == [("book the boiler service", "03-13T10:00")]
    ollama.queue(manage("cancel"), "Well.")
    assert "I've cancelled" in await started.say(WISH, sam)
