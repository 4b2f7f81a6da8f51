"""A Chroma server as the vector store, through its HTTP API.

It is sent ids, owners, banks and vectors: never a memory's text.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import batched
from typing import Any

import numpy as np

from ...memory.audience import Audience
from ...memory.records import Bank, Memory
from ...recall.encoder.weights import Floats
from ...recall.vectors import unit
from ...recall.wording import stamp
from .server import Server, describe
from .trouble import SearchPart, TroubleError

_COLLECTIONS = "/api/v2/tenants/default_tenant/databases/default_database/collections"
_PAGE = 2000
_NEAREST = 128
_HOUSEHOLD = "household"


class Chroma:
    """One home's collection. Other collections on the server are left alone."""

    def __init__(self, server: Server, home: str) -> None:
        self._server = server
        self._prefix = f"keepsake-{home}-"
        self._path = ""

    async def async_open(self, model: int) -> dict[str, int]:
        """Open the collection for a model, and return the stamp of each id in it."""
        name = f"{self._prefix}{model:x}"
        await self.async_drop(but=name)
        settings = {"hnsw": {"space": "cosine"}}
        body = {"name": name, "get_or_create": True, "configuration": settings}
        stamps: dict[str, int] = {}
        with _expecting():
            created = await self._server.async_ask("POST", _COLLECTIONS, body)
            self._path = f"{_COLLECTIONS}/{created['id']}"
            while True:
                before = len(stamps)
                page = await self._async_post(
                    "get", include=["metadatas"], limit=_PAGE, offset=before
                )
                for key, labels in zip(page["ids"], page["metadatas"], strict=True):
                    stamps[key] = int((labels or {}).get("stamp", 0))
                if len(stamps) == before:
                    return stamps

    async def async_drop(self, but: str = "") -> None:
        """Delete this home's collections."""
        with _expecting():
            for collection in await self._server.async_ask("GET", _COLLECTIONS):
                name = collection["name"]
                if name.startswith(self._prefix) and name != but:
                    await self._server.async_ask("DELETE", f"{_COLLECTIONS}/{name}")

    async def async_put(self, memories: Sequence[Memory], vectors: Floats) -> None:
        """Insert or update some memories' vectors."""
        await self._async_post(
            "upsert",
            ids=[memory.id for memory in memories],
            embeddings=unit(vectors).tolist(),
            metadatas=[
                {
                    "owner": memory.person or _HOUSEHOLD,
                    "bank": memory.bank.value,
                    "stamp": str(stamp(memory)),
                }
                for memory in memories
            ],
        )

    async def async_delete(self, ids: Collection[str]) -> None:
        """Erase some vectors."""
        for some in batched(ids, _PAGE, strict=False):
            await self._async_post("delete", ids=some)

    async def async_nearest(
        self, vector: Floats, audience: Audience, banks: Collection[Bank] | None
    ) -> dict[str, Floats]:
        """Return the closest vectors that an audience may see, by id."""
        owners = sorted(owner or _HOUSEHOLD for owner in audience.owners)
        where: dict[str, Any] = {"owner": {"$in": owners}}
        if banks:
            where = {"$and": [where, {"bank": {"$in": [bank.value for bank in banks]}}]}
        reply = await self._async_post(
            "query",
            query_embeddings=[unit(vector).tolist()],
            n_results=_NEAREST,
            where=where,
            include=["embeddings"],
        )
        with _expecting():
            vectors = np.asarray_chkfinite(reply["embeddings"][0], np.float32)
            vectors = unit(vectors.reshape(-1, len(vector)))
            return dict(zip(reply["ids"][0], vectors, strict=True))

    async def _async_post(self, verb: str, **body: object) -> Any:
        return await self._server.async_ask("POST", f"{self._path}/{verb}", body)


@contextmanager
def _expecting() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise TroubleError(SearchPart.CHROMA, describe(error)) from error
