"""A time in a message may be the delivery's, or part of what is said."""

import pytest

BIRTHDAY = "Tell Alex happy birthday tomorrow at 8 am"


@pytest.mark.parametrize(
    ("language", "said", "answer", "text"),
    [
        ("en", BIRTHDAY, "yes", "happy birthday"),
        ("en", BIRTHDAY, "tomorrow", "happy birthday"),
        (
            "pt-BR",
            "diga ao Alex feliz aniversário amanhã às 8h da manhã",
            "sim",
            "feliz aniversário",
        ),
        ("zh-CN", "告诉Alex明天早上8点生日快乐", "是的", "生日快乐"),
    ],
)
async def test_it_asks_and_waits(
    home, sam, alex, waiting, language, said, answer, text
):
    assert (await home.say(said, sam, language=language)).endswith(("?", "？"))
    await home.say(answer, sam, language=language)
    assert await waiting(alex) == [(text, "03-03T08:00")]


@pytest.mark.parametrize("answer", ["no", "No, send it now."])
async def test_it_can_go_whole_and_at_once(home, sam, answer):
    await home.say(BIRTHDAY, sam)
    assert "right away: “happy birthday tomorrow at 8 am”" in await home.say(
        answer, sam
    )


@pytest.mark.parametrize("text", ["dinner is at 6 pm", "I'll be back tomorrow at 8 am"])
async def test_a_statement_keeps_its_time(home, sam, text):
    assert f"right away: “{text}”" in await home.say(f"tell Alex {text}", sam)
