"""The options of recall by meaning, and the parts that they choose."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Any, Self

from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from yarl import URL

from .download import Download
from .encoders import Encoder, EndpointEncoder, LocalEncoder, load_builtin, load_library
from .releases import release_for
from .server import Server
from .trouble import Part

HUB = "https://huggingface.co"


class EncoderKind(StrEnum):
    """What turns texts into vectors."""

    BUILTIN = "builtin"
    ENDPOINT = "endpoint"
    LIBRARY = "library"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class RecallSettings:
    """Each field is the option of that name."""

    encoder: str = EncoderKind.BUILTIN
    model_folder: str = ""
    model_mirror: str = ""
    embeddings_url: str = ""
    embeddings_model: str = ""
    embeddings_key: str = field(default="", repr=False)
    chroma_url: str = ""

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Self:
        """Read a config entry's options."""
        given = {each.name: options.get(each.name) for each in fields(cls)}
        return cls(**{name: text.strip() for name, text in given.items() if text})

    def mistake(self) -> str | None:
        """Return the translation key of what is wrong, if anything is."""
        addresses = self.model_mirror, self.embeddings_url, self.chroma_url
        if not all(map(_is_address, filter(None, addresses))):
            return "recall_address"
        if self.encoder == EncoderKind.ENDPOINT and not (
            self.embeddings_url and self.embeddings_model
        ):
            return "recall_endpoint_incomplete"
        return None


def choose_encoder(
    hass: HomeAssistant, settings: RecallSettings, cache: Path
) -> tuple[Encoder | None, Download | None]:
    """Return the encoder that the options ask for, and the download it needs."""
    if settings.encoder == EncoderKind.OFF:
        return None, None
    session = async_get_clientsession(hass)
    if settings.encoder == EncoderKind.ENDPOINT:
        key = settings.embeddings_key
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        url = _embeddings_url(settings.embeddings_url)
        server = Server(session, Part.ENDPOINT, url, headers)
        return EndpointEncoder(server, settings.embeddings_model), None

    library = settings.encoder == EncoderKind.LIBRARY
    load = load_library if library else partial(load_builtin, cache / "tokenizer.npz")
    if settings.model_folder:
        folder = Path(hass.config.path(settings.model_folder))
        return LocalEncoder(folder, None, load), None
    release = release_for(hass.config.language)
    hub = settings.model_mirror or os.environ.get("HF_ENDPOINT") or HUB
    folder = cache / "models" / release.name
    download = Download(session, hub, release, folder)
    return LocalEncoder(folder, download, load), download


def _embeddings_url(given: str) -> str:
    """Accept a bare server, an API's base or the endpoint itself."""
    try:
        url = URL(given)
    except ValueError:
        return given
    path = url.path.rstrip("/").removesuffix("/embeddings") or "/v1"
    return str(url.with_path(f"{path}/embeddings", keep_query=True))


def _is_address(text: str) -> bool:
    try:
        url = URL(text)
    except ValueError:
        return False
    return url.scheme in {"http", "https"} and bool(url.host)
