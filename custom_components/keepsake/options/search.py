"""The options of search."""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import (
    TextSelector,
    TextSelectorConfig,
    TextSelectorType,
)
from yarl import URL

from ..runtime.option_section import OptionSection, choice
from ..settings import read_settings
from ..settings.search import EncoderKind, SearchSettings

_ADDRESS = TextSelector(TextSelectorConfig(type=TextSelectorType.URL))


async def _async_check(hass: HomeAssistant, given: Mapping[str, Any]) -> str | None:
    """Leave servers untried: one that is down today mustn't block other options."""
    chosen = read_settings(SearchSettings, {SearchSettings.SECTION: given})
    addresses = chosen.model_mirror, chosen.embeddings_url, chosen.chroma_url
    if not all(_is_address(address.strip()) for address in addresses if address):
        return "search_address"
    if chosen.encoder == EncoderKind.ENDPOINT:
        complete = chosen.embeddings_url and chosen.embeddings_model.strip()
        return None if complete else "search_endpoint_incomplete"
    if chosen.encoder == EncoderKind.OFF:
        return None
    if chosen.encoder == EncoderKind.LIBRARY and not await hass.async_add_executor_job(
        find_spec, "sentence_transformers"
    ):
        return "search_library_missing"
    modules = Path(hass.config.path(chosen.model_folder.strip(), "modules.json"))
    if chosen.model_folder and not await hass.async_add_executor_job(modules.is_file):
        return "search_model_folder"
    return None


def _is_address(text: str) -> bool:
    try:
        url = URL(text)
    except ValueError:
        return False
    return url.scheme in {"http", "https"} and bool(url.host) and " " not in text


SECTIONS = (
    OptionSection(
        SearchSettings,
        {
            "encoder": choice("encoder", *(kind.value for kind in EncoderKind)),
            "model_mirror": _ADDRESS,
            "model_folder": TextSelector(),
            "embeddings_url": _ADDRESS,
            "embeddings_model": TextSelector(),
            "embeddings_key": TextSelector(
                TextSelectorConfig(type=TextSelectorType.PASSWORD)
            ),
            "chroma_url": _ADDRESS,
        },
        _async_check,
    ),
)
