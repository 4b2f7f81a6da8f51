"""Late messages, replies, voice notes and attachments on Telegram."""

import io

import av
import numpy as np
import pytest
from homeassistant.components import assist_pipeline, stt

from custom_components.keepsake.channels import voice_notes
from custom_components.keepsake.channels.delivery import Message
from custom_components.keepsake.channels.sent import MAX_SENT
from tests.scripted.telegram import ALEX, FAMILY, SAM
from tests.scripted.waiting import until

LATE = 20 * 3600


@pytest.fixture
async def chat(keepsake, ollama, telegram, alex, sam):
    """Gives a function that returns the message that answers one."""
    links = [
        {"person": who.person, "telegram_id": at.id, "notify": [telegram.notify[at]]}
        for who, at in ((alex, ALEX), (sam, SAM))
    ]
    await keepsake.start(
        {"people": {"links": links}},
        agent=ollama.agent,
        notify=list(telegram.notify.values()),
    )
    ollama.default = "Very well."

    async def ask(where, text="", **how):
        count = len(telegram.sent)
        telegram.say(where, text, **how)
        return (await telegram.wait_for_sent(count + 1))[-1]

    return ask


async def press(telegram, message, label=None, **how):
    count = len(telegram.answers)
    telegram.press(message, label, **how)
    await until(lambda: len(telegram.answers) > count, "the button's answer")
    return telegram.answers[-1]


async def test_a_late_message_waits_for_its_senders_button(chat, ollama, telegram):
    question = await chat(FAMILY, "Open up the shed", sender=ALEX, age=LATE)
    assert "“Open up the shed”" in question.text
    go = question.buttons["Yes, go ahead"]
    assert "Only the person" in await press(telegram, question, data=go, sender=SAM)
    assert not ollama.requests

    await press(telegram, question, data=go, sender=ALEX)

    assert (await telegram.wait_for_sent(2))[-1].text == "Very well."
    assert "no longer" in await press(telegram, question, data=go, sender=ALEX)
    assert ["Open up the shed" in r.text for r in ollama.requests] == [True]


async def test_only_a_fresh_yes_confirms_a_late_message(chat, ollama, telegram):
    question = await chat(ALEX, "Open up the shed", age=LATE)
    assert "left it" in await press(telegram, question, "No")
    await chat(ALEX, "Open up the barn", age=LATE)
    assert (await chat(ALEX, "yes", age=LATE)).buttons
    assert "left it" in (await chat(ALEX, "no")).text
    await chat(ALEX, "Open up the loft", age=400)
    assert not ollama.requests

    assert (await chat(ALEX, "yes")).text == "Very well."
    assert "Open up the loft" in ollama.requests[0].text
    assert (await chat(ALEX, "Tell me a joke", age=200)).text == "Very well."


async def test_the_model_sees_the_message_answered_and_the_last_one(
    chat, keepsake, ollama, telegram
):
    for text in ("The freezer is warming", "The <pump> tripped", "The gate is open"):
        await keepsake.runtime.home.delivery.async_send(Message(text))
    await keepsake.reload()

    await chat(ALEX, "What should I do about it?", reply_to=telegram.sent_to(ALEX)[0])

    prompt = ollama.requests[-1].text
    assert "The freezer is warming" in prompt.partition("replying to")[2]
    assert "The gate is open" in prompt
    assert "pump" not in prompt
    await chat(ALEX, "And what else?")
    assert str(ollama.requests[-1].messages).count("The gate is open") == 1


async def test_what_was_sent_is_private_and_goes_with_its_memory(
    chat, keepsake, ollama, telegram, alex, sam
):
    stored = await keepsake.call("remember", alex, text="I see a cardiologist")
    message = Message("Zeppelin at ten", person=alex.person, sources=[stored["id"]])
    await keepsake.runtime.home.delivery.async_send(message)
    await chat(FAMILY, "What was that about?", sender=ALEX)
    await chat(SAM, "What was that about?")
    await keepsake.say("What was that about?", sam)
    assert not any("Zeppelin" in request.text for request in ollama.requests)
    ollama.queue("About the Zeppelin.")
    await keepsake.say("What was that about?", alex)
    assert "Zeppelin at ten" in ollama.requests[-1].text

    await keepsake.call("forget", alex, id=stored["id"])

    await keepsake.say("And what else?", alex)
    await chat(ALEX, "What was that about?", reply_to=telegram.sent[0])
    assert not any("Zeppelin" in request.text for request in ollama.requests[-2:])
    assert keepsake.files_with("Zeppelin") == []


async def test_a_reply_from_off_the_record_is_not_quoted(chat, keepsake, ollama):
    ollama.queue("Try the harbour.", "Try the zeppelin.")
    kept = await chat(ALEX, "Where shall we eat?")
    await chat(ALEX, "Off the record")
    unkept = await chat(ALEX, "Where shall I hide it?")
    await chat(ALEX, "Back on the record")
    await chat(ALEX, "Why is that?", reply_to=unkept)
    assert "zeppelin" not in ollama.requests[-1].text
    await chat(ALEX, "Why is that?", reply_to=kept)
    assert "harbour" in ollama.requests[-1].text.partition("replying to")[2]


async def test_only_the_latest_messages_are_kept(chat, keepsake, telegram):
    for number in range(MAX_SENT + 1):
        await keepsake.runtime.home.delivery.async_send(
            Message(f"Note {number}"), [telegram.notify[ALEX]]
        )
    kept = (await keepsake.read("journal/sent.json"))["messages"]
    assert (len(kept), kept[0]["text"]) == (MAX_SENT, "Note 1")


def opus(seconds):
    file = io.BytesIO()
    with av.open(file, "w", format="ogg") as container:
        stream = container.add_stream("libopus", rate=48_000, layout="mono")
        tone = (9_000 * np.sin(np.arange(48_000 * seconds) / 20)).astype("int16")
        frame = av.AudioFrame.from_ndarray(tone[None], "s16", "mono")
        frame.sample_rate = 48_000
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


class Listener(stt.SpeechToTextEntity):
    """Speech-to-text that hears what a test tells it to."""

    _attr_name = "Listener"
    supported_languages = ("en",)
    supported_formats = (stt.AudioFormats.WAV,)
    supported_codecs = (stt.AudioCodecs.PCM,)
    supported_bit_rates = (stt.AudioBitRates.BITRATE_16,)
    supported_sample_rates = (stt.AudioSampleRates.SAMPLERATE_16000,)
    supported_channels = (stt.AudioChannels.CHANNEL_MONO,)
    text = sound = None

    async def async_process_audio_stream(self, metadata, stream):
        assert self.check_metadata(metadata)
        self.sound = np.frombuffer(b"".join([part async for part in stream]), "int16")
        return stt.SpeechResult(self.text, stt.SpeechResultState.SUCCESS)


async def test_a_voice_note_is_a_turn(hass, chat, keepsake, alex, monkeypatch):
    assert "speech-to-text" in (await chat(ALEX, voice=opus(1))).text
    await hass.data["stt"].async_add_entities([listener := Listener()])
    await assist_pipeline.async_update_pipeline(
        hass,
        assist_pipeline.async_get_pipelines(hass)[0],
        stt_engine=listener.entity_id,
        stt_language="en",
    )
    assert "couldn't make out" in (await chat(ALEX, voice=opus(1))).text
    listener.text = "Remember that the spare key is in the shed"
    assert "couldn't make out" in (await chat(ALEX, voice=b"no sound")).text

    await chat(ALEX, voice=opus(2))

    assert "shed" in (await keepsake.recall("spare key", alex))[0]
    assert len(listener.sound) == pytest.approx(2 * 16_000, rel=0.02)
    assert listener.sound.max() == pytest.approx(9_000, rel=0.2)
    monkeypatch.setattr(voice_notes, "MAX_SECONDS", 1)
    assert "too long" in (await chat(ALEX, voice=opus(2))).text
    assert not list(keepsake.folder.with_name("telegram_bot").iterdir())


async def test_a_caption_is_a_turn_and_the_rest_gets_one_short_answer(
    chat, ollama, telegram
):
    assert (await chat(ALEX, "Is this mould?", photo=True)).text == "Very well."
    assert "can't see" in ollama.requests[0].text
    telegram.say(FAMILY, "", sender=SAM, photo=True)
    telegram.say(ALEX, "", photo=True)
    assert "only read text" in (await chat(ALEX, photo=True)).text
    assert "only read text" in (await chat(ALEX, location=True)).text
    assert "/help" in (await chat(ALEX, "/lights off")).text
    assert len(telegram.sent) == 4


async def test_what_an_automation_takes_is_left_to_it(hass, chat, keepsake, telegram):
    [entity] = [e for e in hass.states.async_entity_ids("event") if "update" in e]
    by_event = {
        "triggers": {"trigger": "event", "event_type": "telegram_attachment"},
        "conditions": "{{ trigger.event.data.file_id is defined }}",
    }
    by_entity = {
        "triggers": {"trigger": "state", "entity_id": entity},
        "conditions": "{{ trigger.to_state.attributes.get('command') == '/lights' }}",
    }
    listed = [each | {"actions": {"event": "taken"}} for each in (by_event, by_entity)]
    keepsake.write("../configuration.yaml", f"automation: {listed}")
    await hass.services.async_call("automation", "reload", blocking=True)

    telegram.say(ALEX, "For the album", photo=True)
    telegram.say(ALEX, "/lights off")
    assert "only read text" in (await chat(ALEX, location=True)).text
    assert len(telegram.sent) == 1
