"""Checks what a caller sent, and words refusals as Home Assistant does."""

from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from ..const import DOMAIN
from ..errors import KeepsakeError, RefusedError
from ..memory.texts import shortened


def validate(schema: probatio.Schema, given: Mapping[str, Any]) -> dict[str, Any]:
    """Apply a schema. Its own errors are English only, so they are raised as ours."""
    try:
        # Keys that came from YAML are of a subclass of str, which orjson won't write.
        valid: dict[str, Any] = schema({str(key): given[key] for key in given})
    except probatio.Invalid as err:
        field = str(err.path[0]) if err.path else ""
        if field not in given:
            raise RefusedError("missing_field", field=field) from err
        if field not in map(str, schema.schema):
            raise RefusedError("unknown_field", field=shortened(field, 60)) from err
        raise RefusedError(
            "invalid_field", field=field, reason=shortened(err.msg, 200)
        ) from err
    return valid


def translated(error: KeepsakeError) -> HomeAssistantError:
    """Return the error that Home Assistant shows in the caller's language."""
    kind = (
        ServiceValidationError
        if isinstance(error, RefusedError)
        else HomeAssistantError
    )
    return kind(
        translation_domain=DOMAIN,
        translation_key=error.key,
        translation_placeholders=error.placeholders,
    )
