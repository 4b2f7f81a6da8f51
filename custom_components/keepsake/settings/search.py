"""How memories are searched by meaning."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar


class EncoderKind(StrEnum):
    """What turns texts into vectors."""

    BUILTIN = "builtin"
    ENDPOINT = "endpoint"
    LIBRARY = "library"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class SearchSettings:
    """The encoder, where its model comes from, and where vectors are kept."""

    SECTION: ClassVar[str] = "search"

    encoder: str = EncoderKind.BUILTIN.value
    model_folder: str = ""
    model_mirror: str = ""
    embeddings_url: str = ""
    embeddings_model: str = ""
    embeddings_key: str = field(default="", repr=False)
    chroma_url: str = ""
