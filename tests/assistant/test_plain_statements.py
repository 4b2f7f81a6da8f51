"""A done chore, a bare "remember" and a coming day, as people say them."""

from datetime import UTC, datetime

import pytest

from custom_components.keepsake.assistant.memory_sentences import understand
from custom_components.keepsake.language.words import load_languages
from custom_components.keepsake.memory.facts.done_chores import chore_fact

MONDAY = datetime(2026, 3, 2, 12, tzinfo=UTC)


async def facts(keepsake):
    return [m["text"] for m in (await keepsake.read("banks/facts.json"))["memories"]]


@pytest.mark.parametrize(
    ("language", "said", "asked", "day"),
    [
        (
            "en",
            "I changed the filter today",
            "when did I last change the filter?",
            "{} March",
        ),
        (
            "en",
            "We've just watered the ferns.",
            "when did we last water the ferns",
            "{} March",
        ),
        (
            "pt-BR",
            "troquei o filtro hoje",
            "quando foi a última vez que troquei o filtro?",
            "{} de março",
        ),
        ("zh-CN", "我今天换了滤芯", "我上次是什么时候换的滤芯？", "3月{}日"),
    ],
)
async def test_a_done_chore_answers_when_it_was_last_done(
    keepsake, clock, sam, language, said, asked, day
):
    await keepsake.start()
    for number in (2, 9):
        clock.set(f"2026-03-0{number} 12:30")
        await keepsake.say(said, sam, language=language)
        assert day.format(number) in await keepsake.say(asked, sam, language=language)
    assert len(await facts(keepsake)) == 2


async def test_a_model_is_shown_the_chore(keepsake, clock, ollama, sam):
    await keepsake.start(agent=ollama.agent)
    await keepsake.say("I descaled the kettle on Friday", sam)
    assert await facts(keepsake) == ["I descaled the kettle on Friday 27 February 2026"]
    reply = await keepsake.say("when did I last descale the kettle?", sam)
    assert "27 February" in reply + str(ollama.requests)


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        (
            "en",
            [
                "change the filter",
                "I turned on the light today",
                "I changed my mind",
                "I haven't changed the filter today",
                "have I changed the filter today",
                "I changed the filter today?",
                "I changed the thermostat to 20",
                "I cleaned the oven and I need a recipe",
                "I had a bad day today",
                "I cut my finger today",
                "I walked home today",
                "I cut the grass tomorrow",
            ],
        ),
        (
            "pt-BR",
            [
                "troque o filtro",
                "não troquei o filtro hoje",
                "troquei de ideia",
                "liguei a luz hoje",
                "troquei o filtro hoje?",
                "preciso de trocar o filtro",
            ],
        ),
        (
            "zh-CN",
            [
                "把灯关了",
                "我今天没换滤芯",
                "我今天换了滤芯吗",
                "我换了主意",
                "我今天很累",
                "帮我把地扫了",
                "把地扫了",
            ],
        ),
    ],
)
def test_other_talk_is_no_chore(language, sentences):
    words = load_languages().get(language)
    assert [s for s in sentences if chore_fact(words, s, MONDAY)] == []


@pytest.mark.parametrize(
    ("language", "opening", "fact"),
    [
        ("en", "remember ", "the car insurance lapses on 3 May"),
        ("en", "remember ", "Jo teaches piano"),
        ("pt-BR", "lembra ", "o seguro do carro vence em 3 de maio"),
        ("zh-CN", "记住", "车险5月3日续保"),
    ],
)
async def test_a_bare_remember_takes_any_verb(keepsake, sam, language, opening, fact):
    await keepsake.start()
    await keepsake.say(opening + fact, sam, language=language)
    assert await facts(keepsake) == [fact]


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        (
            "en",
            [
                "remember the milk",
                "remember our trip to Lisbon",
                "remember when Jo taught piano",
                "remember to pay the man",
                "remember Jo teaches piano?",
                "remember which bin goes out",
            ],
        ),
        (
            "pt-BR",
            [
                "lembra de pagar a conta",
                "lembra quando fomos à praia",
                "lembra onde fica a chave",
                "lembra o que é isso",
                "anote o meu nome",
            ],
        ),
    ],
)
def test_a_bare_remember_needs_a_statement(language, sentences):
    words = load_languages().get(language)
    assert [s for s in sentences if understand(words, s, any_verb=True)] == []


@pytest.mark.parametrize(
    ("language", "said", "day"),
    [
        ("en", "remember that I've got an interview on friday", "6 March"),
        ("en", "remember that Jo’s got an exam on friday", "6 March"),
        ("en", "remember that ive got an interview on friday", "6 March"),
        ("pt-BR", "lembre que eu tenho uma entrevista na sexta", "6 de março"),
        ("zh-CN", "记住我周五有个面试", "3月6日"),
    ],
)
async def test_what_someone_has_got_lies_ahead(
    keepsake, clock, sam, language, said, day
):
    await keepsake.start()
    assert day in await keepsake.say(said, sam, language=language)
