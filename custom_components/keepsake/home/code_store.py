"""Keeps the codes of the house in Home Assistant's private storage."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.storage import Store
from homeassistant.util.uuid import random_uuid_hex

from ..const import DOMAIN
from ..errors import RefusedError, StorageError
from ..memory.codes import MAX_CODES, MAX_PER_OWNER, Code, Told
from ..memory.owner_keys import is_gone

_LOGGER = logging.getLogger(__name__)

KEY = f"{DOMAIN}.codes"


class CodeStore:
    """The codes, oldest first. Nothing of them is in the memory folder."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.codes: Sequence[Code] = ()
        self._store = Store[dict[str, Any]](
            hass, 1, KEY, private=True, atomic_writes=True
        )
        self._lock = asyncio.Lock()
        self._is_readable = False

    async def async_load(self) -> None:
        """Read the file. If that fails, all else works, and no change overwrites it."""
        try:
            self.codes = await self._async_read()
        except StorageError as err:
            _LOGGER.error("Could not read .storage/%s: %r", KEY, err.__cause__)  # noqa: TRY400
            return
        self._is_readable = True

    async def async_remove(self) -> None:
        """Delete the file."""
        await self._store.async_remove()

    def get(self, code_id: str) -> Code | None:
        """Look a code up."""
        return next((code for code in self.codes if code.id == code_id), None)

    def is_in(self, text: str) -> bool:
        """Tell whether a text holds any of the codes."""
        return any(code.value in text for code in self.codes)

    def replaced_by(self, told: Told, speaker: str | None) -> Code | None:
        """Return the code that this one would take the place of."""
        same = [
            code
            for code in self.codes
            if code.is_for(told.subject) and code.may_change(speaker)
        ]
        return min(same, key=lambda code: code.owner != speaker, default=None)

    async def async_keep(
        self, told: Told, owner: str | None, *, everyone: bool = False
    ) -> Code:
        """Add a code, or give a new value to the one of its name."""
        async with self._lock:
            owned = [code for code in self.codes if code.owner == owner]
            old = self.replaced_by(told, owner)
            if not old and not everyone:
                old = next((c for c in owned if c.is_for(told.subject)), None)
            if old:
                code = replace(old, value=told.value)
            elif len(self.codes) >= MAX_CODES or len(owned) >= MAX_PER_OWNER:
                raise RefusedError("too_many_codes")
            else:
                new_id = random_uuid_hex()[:12]
                code = Code(id=new_id, owner=owner, everyone=everyone, **asdict(told))
            await self._async_write([*(c for c in self.codes if c is not old), code])
        return code

    async def async_change(
        self, code_id: str, change: Callable[[Code], Code | None]
    ) -> Code | None:
        """Change a code as it is now. A change that returns None forgets it."""
        async with self._lock:
            if not (old := self.get(code_id)):
                raise RefusedError("unknown_memory", field="id", id=code_id)
            new = change(old)
            codes = (new if code is old else code for code in self.codes)
            await self._async_write([code for code in codes if code])
        return new

    async def async_move(self, old: str, new: str | None) -> bool:
        """Follow an owner who was renamed, linked, deleted or erased."""

        def moved(code: Code) -> Code:
            readers = [reader for reader in code.readers if reader != old]
            if new and old in code.readers and not is_gone(new):
                readers.append(new)
            owner = new if code.owner == old else code.owner
            return replace(code, owner=owner, readers=list(dict.fromkeys(readers)))

        async with self._lock:
            owned = any(code.owner == old for code in self.codes)
            if owned or any(old in code.readers for code in self.codes):
                await self._async_write(
                    [moved(code) for code in self.codes if new or code.owner != old]
                )
        return owned

    async def _async_read(self) -> list[Code]:
        try:
            data = await self._store.async_load()
            return [Code(**fields) for fields in data["codes"]] if data else []
        except (HomeAssistantError, KeyError, TypeError) as err:
            raise StorageError("codes_unsaved") from err

    async def _async_write(self, codes: list[Code]) -> None:
        if not self._is_readable:
            raise StorageError("codes_unsaved")
        lists = [
            {"subject": list(c.subject), "readers": list(c.readers)} for c in codes
        ]
        data = [asdict(code) | own for code, own in zip(codes, lists, strict=True)]
        await self._store.async_save({"codes": data})
        # A Store only logs a write that failed, so look at what it holds now.
        self.codes = await self._async_read()
        if list(map(asdict, self.codes)) != data:
            raise StorageError("codes_unsaved")
