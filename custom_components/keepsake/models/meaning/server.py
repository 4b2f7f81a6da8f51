"""JSON over HTTP, with every failure turned into trouble with one part."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import aiohttp
from homeassistant.util.json import json_loads

from .trouble import SearchPart, TroubleError

_LARGEST_REPLY = 32 * 2**20


class ServerRefusedError(TroubleError):
    """The server answered, with an error."""

    def __init__(self, part: SearchPart, status: int) -> None:
        super().__init__(part, f"HTTP {status}")
        self.status = status


@dataclass(frozen=True, slots=True)
class Server:
    """A server that the household chose."""

    session: aiohttp.ClientSession
    part: SearchPart
    url: str = field(repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)

    async def async_ask(
        self, method: str, path: str, body: object = None, patience: float = 20
    ) -> Any:
        """Send a request, and return the JSON of the reply."""
        try:
            async with self.session.request(
                method,
                self.url + path,
                json=body,
                headers=self.headers,
                timeout=aiohttp.ClientTimeout(total=patience),
                # Memories go to the address that was chosen and to no other.
                allow_redirects=False,
            ) as response:
                if response.status >= 300:
                    raise ServerRefusedError(self.part, response.status)
                raw = bytearray()
                async for chunk in response.content.iter_any():
                    raw += chunk
                    if len(raw) > _LARGEST_REPLY:
                        raise TroubleError(self.part, "the reply is too large")
                return json_loads(raw)
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            raise TroubleError(self.part, describe(error)) from error


def describe(error: Exception) -> str:
    """Say what went wrong, without the address, which may hold a password."""
    match error:
        case aiohttp.ClientResponseError():
            return f"HTTP {error.status}"
        case TimeoutError():
            return "no answer in time"
        case aiohttp.ClientConnectorError():
            return f"no connection to {error.host}:{error.port}"
        case aiohttp.InvalidURL():
            return "the address isn't valid"
        case aiohttp.ClientError():
            return "the connection broke"
        case OSError():
            return error.strerror or "the disk refused"
    return "the reply isn't what was expected"
