"""Telegram through a real stop and start."""

from tests.scripted.ollama import Held
from tests.scripted.telegram import ALEX


async def test_what_was_cut_off_or_sent_meanwhile_is_answered_after_the_start(
    house, ollama, telegram
):
    ollama.queue(Held("Never said."), "Very well.")
    telegram.say(ALEX, "Tell me a story")
    await ollama.wait_for_requests(1)
    await house.stop()
    telegram.say(ALEX, "Open up the shed", age=20 * 3600)
    telegram.say(ALEX, "Tell me a joke")
    telegram.say(ALEX, "/help")

    await house.start()

    await telegram.wait_for_sent(4)
    cut_off, late, answer, commands = telegram.texts()
    assert "stopped before" in cut_off
    assert "“Open up the shed”" in late
    assert answer == "Very well."
    assert "/goals" in commands
    assert (
        "Timed out waiting" not in (house.config / "home-assistant.log.1").read_text()
    )
