"""A language that has no folder fails safe."""

from pathlib import Path

import pytest
import yaml
from homeassistant.components import persistent_notification
from homeassistant.components.frontend.storage import async_user_store
from homeassistant.exceptions import ServiceValidationError
from homeassistant.generated.languages import LANGUAGES

from custom_components.keepsake.assistant.questions import plain_answer
from custom_components.keepsake.features.caretaker.core.roles import role_of
from custom_components.keepsake.features.extraction.setup import TalkLearning
from custom_components.keepsake.language.basics import BASICS
from custom_components.keepsake.language.words import load_languages
from custom_components.keepsake.memory.limited_secrets import limited_secrets
from custom_components.keepsake.memory.records import Bank
from custom_components.keepsake.memory.secrets import holds_secret, redact
from tests.scripted.ollama import ToolCall
from tests.scripted.telegram import ALEX, SAM

EXAMPLES = yaml.safe_load(
    (Path(__file__).parent / "examples/limited.yaml").read_bytes()
)
TENT = "Tältet står i boden"
each_language = pytest.mark.parametrize("tag", EXAMPLES)


@pytest.fixture
async def home(hass, keepsake, ollama, alex, sam, tag):
    hass.config.language = tag
    options = {"assistant": {"learn_from_talk": True}}
    return await keepsake.start(options, agent=ollama.agent, ai_task=ollama.ai_task)


def facts(keepsake):
    found = keepsake.runtime.memory.memories.everything([Bank.FACTS])
    return [(memory.text, memory.person) for memory in found if not memory.replaced_by]


def notices(hass):
    shown = persistent_notification._async_get_or_create_notifications(hass)  # noqa: SLF001
    return [name for name in shown if "language" in name]


def test_each_language_of_home_assistant_has_its_yes_no_and_passwords():
    for tag in LANGUAGES:
        words = load_languages().get(tag)
        assert words.is_full or words.basics, tag
    for tag, basics in BASICS.items():
        words = load_languages().get(tag)
        assert all(plain_answer(words, yes) for yes in basics.agree.phrases), tag
        assert {plain_answer(words, no) for no in basics.refuse.phrases} == {False}, tag
        word = basics.passwords.phrases[0].replace("*", "")
        assert any(limited_secrets(f"{word}: Tulip4821", {tag})), tag


@each_language
def test_devices_are_known_by_their_names(tag):
    for role, name in EXAMPLES[tag]["devices"].items():
        kind = ("sensor.a", "temperature")
        if role == "rain":
            kind = ("binary_sensor.a", "moisture")
        assert role_of(*kind, name) == role


@each_language
async def test_secrets_and_what_is_off_the_record_are_kept_nowhere(
    home, ollama, alex, tag
):
    examples = EXAMPLES[tag]
    for said, value in examples["secrets"].items():
        with pytest.raises(ServiceValidationError):
            await home.call("remember", text=said)
        assert BASICS[tag].unchanged in await home.say(said, alex)
        assert value not in redact(said)
        assert not holds_secret(redact(said))
    assert not ollama.requests
    assert not list(filter(holds_secret, examples["harmless"]))

    said, word = examples["unrecorded"]
    assert "off the record" in await home.say(said, alex)
    await home.settle()
    for value in examples["secrets"].values():
        assert value not in ollama.requests[-1].text
    # Four digits may turn up in an id.
    for value in (word, *(v for v in examples["secrets"].values() if len(v) > 4)):
        assert not home.files_with(value)


@each_language
async def test_only_a_plain_yes_forgets_and_a_bluff_is_corrected(
    home, ollama, alex, tag
):
    examples, basics = EXAMPLES[tag], BASICS[tag]
    await home.call("remember", text=TENT)
    said, claim = examples["bluff"]
    ollama.queue(claim)
    assert (await home.say(said, alex)).endswith(basics.unchanged)

    for answer in ("unclear", "refuse", "agree"):
        assert facts(home)
        ollama.queue(ToolCall("forget", {"memory": TENT}), "…")
        assert (await home.say(said, alex)).endswith(basics.ask)
        reply = await home.say(examples[answer], alex)
        assert (basics.unchanged in reply) == (answer == "unclear")
    assert not facts(home)


@each_language
async def test_own_words_are_stored_and_stay_private(home, ollama, alex, sam, tag):
    said, reworded, quote = EXAMPLES[tag]["denial"]
    ollama.queue(ToolCall("remember", {"text": reworded}), "…")
    await home.say(said, alex)
    assert facts(home) == [(said, alex.person)]

    await home.say(said, sam)
    await home.settle()
    turn = home.runtime.memory.memories.everything([Bank.HISTORY])[-1]
    ollama.queue({"memories": [{"kind": "fact", "text": quote, "quote": quote}]})
    extraction = home.runtime.features[TalkLearning].extraction
    await extraction.async_learn([turn.id], tag)
    assert facts(home) == [(said, alex.person), (said, sam.person)]


@pytest.mark.parametrize("tag", ["ja"])
async def test_the_limits_are_said_once(hass, home, alex):
    (notice,) = notices(hass)
    persistent_notification.async_dismiss(hass, notice)
    await home.reload()
    await home.say("おはよう", alex)
    assert not notices(hass)
    await home.say("God morgon", alex, language="sv")
    assert notices(hass) == ["keepsake_language_sv"]


async def test_each_chat_is_in_its_persons_language(
    hass, keepsake, telegram, alex, sam
):
    profile = await async_user_store(hass, sam.user.id)
    await profile.async_set_item("language", {"language": "zh-Hans"})
    links = [
        {"person": alex.person, "telegram_id": str(ALEX.id), "language": "pt-BR"},
        {"person": sam.person, "telegram_id": str(SAM.id)},
    ]
    chats = [telegram.notify[ALEX], telegram.notify[SAM]]
    await keepsake.start({"people": {"links": links}}, notify=chats)
    cases = (
        (ALEX, "pt-BR", "o que você sabe sobre mim", "memory.nothing_on_you"),
        (SAM, "zh-Hans", "/nonsense", "chat.unknown_command"),
        (SAM, "zh-Hans", "/goals", "chat.no_goals"),
    )
    for count, (chat, tag, said, key) in enumerate(cases, 1):
        telegram.say(chat, said)
        await telegram.wait_for_sent(count)
        assert telegram.sent[-1].text == load_languages().get(tag).say(key)
