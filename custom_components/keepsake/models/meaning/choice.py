"""Picks the encoder and the vector store that the options ask for."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util.hass_dict import HassKey
from yarl import URL

from ...const import DOMAIN
from ...home.own_threads import kept_threads
from ...settings.search import EncoderKind, SearchSettings
from .chroma import Chroma
from .download import Download
from .encoders import (
    Encoder,
    EndpointEncoder,
    LoadedModel,
    LocalEncoder,
    load_builtin,
    load_library,
)
from .releases import release_for
from .server import Server
from .trouble import SearchPart, TroubleError

HUB = "https://huggingface.co"
_HANDED_ON: HassKey[LoadedModel] = HassKey(f"{DOMAIN}_search_model")


def choose_encoder(
    hass: HomeAssistant, settings: SearchSettings, cache: Path
) -> tuple[Encoder | None, Download | None]:
    """Return the encoder that the options ask for, and the download it needs."""
    if settings.encoder == EncoderKind.OFF:
        return None, None
    session = async_get_clientsession(hass)
    if settings.encoder == EncoderKind.ENDPOINT:
        key = settings.embeddings_key.strip()
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        url = _embeddings_url(settings.embeddings_url)
        server = Server(session, SearchPart.ENDPOINT, url, headers)
        return EndpointEncoder(server, settings.embeddings_model.strip()), None

    library = settings.encoder == EncoderKind.LIBRARY
    load = load_library if library else partial(load_builtin, cache / "tokenizer.npz")
    loaded = None if library else hass.data.pop(_HANDED_ON, None)
    threads = kept_threads(hass).encoder
    if settings.model_folder:
        folder = Path(hass.config.path(settings.model_folder.strip()))
        return LocalEncoder(folder, None, load, threads, loaded), None
    release = release_for(hass.config.language)
    hub = settings.model_mirror.strip() or os.environ.get("HF_ENDPOINT") or HUB
    folder = cache / "models" / release.name
    download = Download(session, hub, release, folder, compact=not library)
    return LocalEncoder(folder, download, load, threads, loaded), download


def hand_on(hass: HomeAssistant, entry: ConfigEntry, encoder: Encoder) -> None:
    """Keep the built-in model through a reload, and free it after any other unload.

    Loading it anew would leave the old one's memory with the allocator.
    """

    async def free() -> None:
        # A reload holds this lock until the entry has been set up again.
        async with entry.setup_lock:
            hass.data.pop(_HANDED_ON, None)

    if isinstance(encoder, LocalEncoder) and encoder.loaded:
        hass.data[_HANDED_ON] = encoder.loaded
        hass.async_create_background_task(free(), f"{DOMAIN} freeing the search model")


def chroma_at(hass: HomeAssistant, url: str, home: str) -> Chroma:
    """Return a home's part of a Chroma server."""
    session = async_get_clientsession(hass)
    return Chroma(Server(session, SearchPart.CHROMA, url.strip().rstrip("/")), home)


async def async_leave_former_chroma(
    hass: HomeAssistant, note: Path, url: str, home: str
) -> None:
    """Take our vectors off a server that is no longer used: `forget` can't reach it.

    `note` lists the servers that may hold some, so that one which is down now is
    tried again at the next start.
    """

    def read() -> set[str]:
        return set(note.read_text(errors="replace").split()) if note.exists() else set()

    def write(urls: set[str]) -> None:
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text("\n".join(sorted(urls)))

    with suppress(OSError):
        noted = await hass.async_add_executor_job(read)
        holders = noted | set(url.split())
        for former in noted.difference(url.split()):
            with suppress(TroubleError):
                await chroma_at(hass, former, home).async_drop()
                holders.remove(former)
        if holders != noted:
            await hass.async_add_executor_job(write, holders)


def _embeddings_url(given: str) -> str:
    """Accept a bare server, an API's base or the endpoint itself."""
    url = URL(given.strip())
    path = url.path.rstrip("/").removesuffix("/embeddings") or "/v1"
    return str(url.with_path(f"{path}/embeddings", keep_query=True))
