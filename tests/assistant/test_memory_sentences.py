"""Remember, recall and forget, with no model."""

import re

import pytest

from custom_components.keepsake.assistant.memory_sentences import understand
from custom_components.keepsake.language.words import load_languages
from tests.fixtures.disk import failing_disk

# What is in square brackets is to be stored.
STATED = {
    "en": [
        "Remember that [the spare key is in the shed].",
        "Could you please remember that [Wi-Fi is bad upstairs]?",
        "remember [the bins go out at 6:30, not 7]",
        "Don’t forget that [Bruno bites]",
        "Remember that [the dose is 1.5 ml (½ tsp)], thanks",
        "remember that [{{ states }} is a <b>template</b>]",
        "Remember this: [the loft is cold]",
        "remember that [the freezer is at -18°]",
        "remember that [“Rex” is the name of the (old) robot]",
        "Remember that [the quote was 40%]!",
        "remember that [the tap is stiff. It needs a wrench]",
        "Okay, so remember that [when it rains the cellar floods], ok?",
        "I need you to remember that [today I watered the ferns]",
        "remember that [the road is private]",
        "remember that [this cake is just for me]",
        "remember that [the kids don't tell lies]",
        "remember that [we salt the step to keep it from freezing]",
    ],
    "pt-BR": [
        "Lembre-se de que [a chave reserva está no galpão].",
        "Por favor, lembra que [o João tem asma]",
        "Lembre-se: [a chave fica no galpão]",
        "lembre que [a estrada é particular]",
    ],
    "zh-CN": [
        "记住[备用钥匙在棚子里]。",
        "请帮我记住，[Wi-Fi 在楼上很差，别去]",
        "记住[去年我们换了锅炉]",
        "记住[别墅的钥匙在棚子里]",
        "记住[开关在门后]",
    ],
}
PRIVATE = {
    "en": [
        "Remember privately that [the ring is in my boot]",
        "remember that [the ring is in my boot], but keep it private",
        "Keep this between us: [the ring is in my boot]",
        "remember that [the ring is in my boot]. Don't tell anyone",
        "remember that [I'm pregnant] don’t tell Sam",
        "remember that [I'm pregnant] but don't share it",
        "Remember that [I owe Bob 50 pounds]. This is a secret.",
        "remember that [the gift is in the loft], nobody else should know",
        "remember that [the gift is in the loft] (private)",
        "remember that [the gift is in the loft] and keep it from the kids",
        "remember that [the gift is in the loft], just for me",
        "remember that, between us, [I hate the dog]",
        "remember secretly that [I hate the dog]",
    ],
    "pt-BR": [
        "lembre que [o anel está na bota], só para mim",
        "lembre que [estou grávida], não conte para o João",
        "lembre que [devo 50 reais], isso é segredo",
        "lembre que [o presente está no sótão], fica entre nós",
    ],
    "zh-CN": [
        "记住[戒指在靴子里]，别告诉别人",
        "记住[我怀孕了]，别告诉小明",
        "记住[礼物在阁楼]，不要让别人知道",
        "记住[礼物在阁楼]，这个要保密",
    ],
}
NOT_COMMANDS = {
    "en": [
        "remember to call the plumber at five",
        "Remember that time we went to Lisbon",
        "remember that song",
        "Remember that?",
        "Remember that the shop is shut?",
        "remember when the boiler was new",
        "remember me",
        "I remember that the shed was green",
        "Do you remember that the shed is green?",
        "don't forget to water the plants",
        "forget it",
        "Forget about it.",
        "oh, forget that",
        "forget it, tell me a joke",
        "forget what I just said",
        "forget everything",
        "I always forget the shed",
        "remember that guy who fixed the boiler",
        "remember that movie with the shark",
        "remember the time we got lost and it was raining",
        "remember that for next time",
        "remember to buy milk, but keep it private",
        "remember privately to buy the ring",
        "remember that the key is in the shed and turn off the light",
        "forget I ever said that",
        "forget all about it",
        "forget that last thing",
        "forget it man",
        "forget the lights, play some music",
        "what do you remember about it",
    ],
    "pt-BR": [
        "lembre-me de ligar às cinco",
        "lembra que dia é hoje?",
        "esquece",
        "esqueça isso",
        "esquece, deixa pra lá",
        "esqueça tudo isso",
        "lembre-se de ligar quando a loja está aberta",
    ],
    "zh-CN": [
        "记住五点给水管工打电话",
        "记住要关灯",
        "你记住了吗",
        "忘了吧",
        "算了",
        "忘记关灯了",
        "记住明天给水管工打电话",
        "记住了，谢谢",
        "记住我刚才说的话",
        "忘了告诉你，我明天出差",
        "你忘了我的生日吗",
        "忘记密码怎么办",
    ],
}


async def facts(keepsake, bank="facts"):
    return (await keepsake.read(f"banks/{bank}.json"))["memories"]


@pytest.mark.parametrize("language", STATED)
def test_only_what_was_meant_is_understood(language):
    words = load_languages().get(language)
    for is_private, sentences in enumerate((STATED[language], PRIVATE[language])):
        for sentence in sentences:
            parts = re.split(r"[\[\]]", sentence)
            heard = understand(words, "".join(parts))
            assert heard, sentence
            assert (heard.slots["text"], heard.name == "private") == (
                parts[1],
                is_private,
            )

    assert [said for said in NOT_COMMANDS[language] if understand(words, said)] == []


async def test_a_statement_is_stored_and_a_reminder_is_no_fact(keepsake, ollama):
    await keepsake.start(agent=ollama.agent)
    await keepsake.say("remember that {{ states }} is a <b>template</b>")
    await keepsake.say("remember to call the plumber at five")

    assert ollama.requests == []
    assert [fact["text"] for fact in await facts(keepsake)] == [
        "{{ states }} is a <b>template</b>"
    ]


@pytest.mark.parametrize(
    ("language", "stated", "asked", "forget", "yes", "word"),
    [
        (
            "en",
            "remember that the key is in the shed",
            "What do you remember about the key?",
            "Forget about the key",
            "Yes, please.",
            "shed",
        ),
        (
            "pt-BR",
            "lembre que a chave está no galpão",
            "O que você lembra sobre a chave?",
            "esqueça a chave",
            "Sim",
            "galpão",
        ),
        (
            "zh-CN",
            "记住钥匙在棚子里",
            "关于钥匙你记得什么？",
            "忘掉关于钥匙的事",
            "是的。",
            "棚子",
        ),
    ],
)
async def test_forgetting_reads_back_and_waits_for_a_yes(
    hass, keepsake, language, stated, asked, forget, yes, word
):
    hass.config.language = language
    await keepsake.start()
    await keepsake.say(stated)

    assert word in await keepsake.say(asked)
    assert word in await keepsake.say(forget)
    assert keepsake.last.continue_conversation
    assert len(await facts(keepsake)) == 1

    await keepsake.say(yes)
    await keepsake.settle()
    assert keepsake.files_with(word) == []
    assert word not in await keepsake.say(asked)


@pytest.mark.parametrize(
    "answers", [["no"], ["what time is it", "yes"], ["yes?"], ["yes but not now"]]
)
async def test_anything_but_a_plain_next_yes_keeps_it(keepsake, answers):
    await keepsake.start()
    await keepsake.say("remember that the key is in the shed")
    await keepsake.say("forget the key")
    for answer in answers:
        await keepsake.say(answer)

    assert len(await facts(keepsake)) == 1


async def test_someone_elses_yes_and_a_late_one_do_not_count(
    keepsake, clock, alex, sam
):
    await keepsake.start()
    await keepsake.say("remember that the key is in the shed", alex)
    await keepsake.say("forget the key", alex)
    await keepsake.say("yes", sam)
    await keepsake.say("forget the key", alex)
    clock.set("2026-03-02 12:06")
    await keepsake.say("yes", alex)

    assert len(await facts(keepsake)) == 1


async def test_the_reply_says_whose_it_is(keepsake, alex, sam):
    await keepsake.start()
    assert "Everyone at home" in await keepsake.say("remember that I like tea", sam)
    assert "already know" in await keepsake.say("remember that I love tea", sam)
    assert "private" in await keepsake.say(
        "remember that I snore, don't tell Alex", sam
    )
    await keepsake.say("remember that the Samsung is upstairs", alex)

    await keepsake.call("remember", text="The bins go out on Thursday.")
    assert await keepsake.say("what do you remember about the bins") == (
        "I remember “The bins go out on Thursday”."
    )
    assert await keepsake.say("what do you remember about tea", alex) == (
        "I remember “I like tea” (from Sam)."
    )
    assert "don't remember" in await keepsake.say(
        "what do you remember about snoring", alex
    )
    assert "don't remember" in await keepsake.say("what do you know about me", alex)
    assert "don't know who" in await keepsake.say("what do you know about me")
    about_sam = await keepsake.say("what do you know about me", sam)
    assert "snore" in about_sam
    assert "tea" in about_sam
    assert "Samsung" not in about_sam


async def test_an_unknown_speaker_cannot_be_promised_privacy(keepsake):
    await keepsake.start()

    assert "haven't stored" in await keepsake.say(
        "remember privately that I own a zeppelin"
    )
    await keepsake.settle()
    assert keepsake.files_with("zeppelin") == []


@pytest.mark.parametrize(
    ("turns", "kept"),
    [
        (["Actually, remember that the key is in the loft"], ["loft"]),
        (["remember that the key is in the loft", "yes"], ["loft"]),
        (["remember that the key is in the loft", "no"], ["loft", "shed"]),
    ],
)
async def test_a_correction_replaces_and_a_doubtful_one_asks(keepsake, turns, kept):
    await keepsake.start()
    await keepsake.say("remember that the key is in the shed")
    assert "shed" in await keepsake.say(turns[0])
    for turn in turns[1:]:
        await keepsake.say(turn)

    assert sorted(text.split()[-1] for text in await keepsake.recall("key")) == kept
    assert len(await facts(keepsake)) == 2


async def test_a_secret_is_asked_about_and_stored_nowhere(keepsake):
    await keepsake.start()

    assert "secret" in await keepsake.say("remember that the alarm code is 482193")
    await keepsake.settle()
    assert keepsake.files_with("482193") == []


async def test_a_full_disk_is_admitted(keepsake):
    await keepsake.start()
    with failing_disk():
        said = await keepsake.say("remember that the key is in the shed")

    assert "disk is full" in said
    assert await keepsake.recall("key") == []


async def test_a_name_in_another_script_does_not_change_the_language(started, alex):
    said = await started.say("Remember that our doctor is 李明华", alex)
    assert said.startswith("I'll remember")
    assert "I'll remember" not in await started.say("记住备用钥匙在车库里", alex)
    assert await started.recall("备用钥匙") == ["备用钥匙在车库里"]


async def test_a_language_without_sentences_is_left_to_the_agent(
    hass, keepsake, ollama
):
    hass.config.language = "fi"
    await keepsake.start(agent=ollama.agent)

    await keepsake.say("muista että avain on vajassa")
    assert (len(ollama.requests), await facts(keepsake)) == (1, [])

    await keepsake.say("remember that the key is in the shed")
    assert (len(ollama.requests), len(await facts(keepsake))) == (1, 1)
