"""What the doctor says of speed, and what remembering does without an index."""

import asyncio


async def test_the_doctor_times_a_search_and_the_turns_so_far(started, ollama, alex):
    before = await started.call("doctor")
    assert before["search_ms"] > 0
    assert before["turn_ms"] is None
    await started.say("Tell me a joke", alex)
    assert (await started.call("doctor"))["turn_ms"] > 0


async def test_a_restatement_is_found_among_many_and_at_once(started, alex):
    many = [{"text": f"Box {number} is in the loft"} for number in range(600)]
    await started.call("import_memories", alex, memories=many)
    again = await started.call("remember", alex, text="BOX 417 is in the loft.")
    assert again["status"] == "reinforced"
    both = await asyncio.gather(
        *(started.call("remember", text="The kite is in the shed") for _ in range(2))
    )
    assert sorted(each["status"] for each in both) == ["created", "reinforced"]
