"""The ways in which recall by meaning can be out of order."""

from enum import StrEnum


class SearchPart(StrEnum):
    """A part that can fail. Its value names its Repair."""

    DOWNLOAD = "model_download_failed"
    MODEL = "model_unusable"
    ENDPOINT = "embeddings_endpoint_down"
    CHROMA = "chroma_down"


class TroubleError(Exception):
    """A part doesn't work. The reason is safe to show: it holds no memory or key."""

    def __init__(self, part: SearchPart, reason: str) -> None:
        super().__init__(reason)
        self.part = part
