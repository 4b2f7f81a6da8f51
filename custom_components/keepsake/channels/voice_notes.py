"""Turns a Telegram voice note into text, with a pipeline's speech-to-text."""

import asyncio
import logging
from collections.abc import AsyncIterator
from pathlib import Path

from homeassistant.components import assist_pipeline, stt
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.ulid import ulid_now

from ..compat.conversation import async_get_pipeline
from ..const import DOMAIN
from ..home.pipelines import own_agents
from .telegram import TELEGRAM
from .telegram_update import Update

_LOGGER = logging.getLogger(__name__)

VOICE = "audio/ogg"
MAX_SECONDS = 180
_MAX_FILE = 4 * 2**20
_RATE = stt.AudioSampleRates.SAMPLERATE_16000
_BYTES_A_SECOND = 2 * _RATE
_CHUNK = 2_048
_TIMEOUT = 300


class VoiceNoteError(Exception):
    """Why there is no text: `no_engine`, `too_long` or `unclear`."""


async def async_transcribe(hass: HomeAssistant, note: Update) -> str:
    """Return what was said."""
    engine, language = _speech_to_text(hass)
    if note.file_size > _MAX_FILE:
        raise VoiceNoteError("too_long")
    # As a pipeline sends it, so every engine that works in one takes it.
    metadata = stt.SpeechMetadata(
        language,
        stt.AudioFormats.WAV,
        stt.AudioCodecs.PCM,
        stt.AudioBitRates.BITRATE_16,
        _RATE,
        stt.AudioChannels.CHANNEL_MONO,
    )
    try:
        async with asyncio.timeout(_TIMEOUT):
            path = await _async_download(hass, note)
            sound = await hass.async_add_executor_job(_decode_and_delete, path)
            result = await engine.async_process_audio_stream(metadata, _chunks(sound))
    except (HomeAssistantError, OSError) as error:
        _LOGGER.debug("A voice note was not transcribed: %s", type(error).__name__)
        raise VoiceNoteError("unclear") from error
    text = (result.text or "").strip()
    if result.result is not stt.SpeechResultState.SUCCESS or not text:
        raise VoiceNoteError("unclear")
    return text


def _speech_to_text(
    hass: HomeAssistant,
) -> tuple[stt.SpeechToTextEntity | stt.Provider, str]:
    """Find an engine: first among Keepsake's pipelines, and first in the preferred."""
    ours = own_agents(hass)
    pipelines = [async_get_pipeline(hass), *assist_pipeline.async_get_pipelines(hass)]
    for pipeline in sorted(pipelines, key=lambda p: p.conversation_engine not in ours):
        if pipeline.stt_engine and (
            engine := stt.async_get_speech_to_text_engine(hass, pipeline.stt_engine)
        ):
            return engine, pipeline.stt_language or pipeline.language
    raise VoiceNoteError("no_engine")


async def _async_download(hass: HomeAssistant, note: Update) -> Path:
    data = {
        "config_entry_id": note.chat.bot_entry_id,
        "file_id": note.file_id,
        "file_name": f"{DOMAIN}-{ulid_now()}.ogg",
    }
    response = await hass.services.async_call(
        TELEGRAM, "download_file", data, blocking=True, return_response=True
    )
    return Path(str((response or {})["file_path"]))


def _decode_and_delete(path: Path) -> bytes:
    sound = bytearray()
    try:
        # It is large, so only a home that sends voice notes loads it.
        import av  # noqa: PLC0415

        resampler = av.AudioResampler("s16", "mono", int(_RATE))
        try:
            # The format is named, or a playlist in disguise could open other files.
            with av.open(str(path), "r", format="ogg") as file:
                for frame in file.decode(audio=0):
                    for part in resampler.resample(frame):
                        sound += part.to_ndarray().tobytes()
                    if len(sound) > MAX_SECONDS * _BYTES_A_SECOND:
                        raise VoiceNoteError("too_long")
        except (av.FFmpegError, IndexError) as error:
            raise VoiceNoteError("unclear") from error
    finally:
        path.unlink(missing_ok=True)
    return bytes(sound)


async def _chunks(sound: bytes) -> AsyncIterator[bytes]:
    for start in range(0, len(sound), _CHUNK):
        yield sound[start : start + _CHUNK]
