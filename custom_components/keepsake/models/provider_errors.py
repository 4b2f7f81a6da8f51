"""Tells from a provider's error whether to wait, to stop, or to ask for less."""

import re
from collections.abc import Iterator
from datetime import timedelta
from enum import StrEnum

_MOST_CAUSES = 8


class ProviderError(StrEnum):
    """What an error means for the next request."""

    QUOTA = "quota"
    RATE_LIMIT = "rate_limit"
    CUT_OFF = "cut_off"
    OTHER = "failed"


# Providers answer in English. The first match counts: Gemini calls a minute's limit a
# quota, and a rate limit may advise asking for fewer tokens.
_SIGNS = (
    (
        ProviderError.QUOTA,
        (
            r"per.?day|daily.(limit|quota)|insufficient.(credit|balance|funds for)"
            r"|credit balance|(usage|spend).limit|status 402"
        ),
    ),
    (ProviderError.RATE_LIMIT, r"per.?min"),
    (ProviderError.QUOTA, r"quota"),
    (ProviderError.RATE_LIMIT, r"\b[45]29\b|rate.?limit|too many requests|overloaded"),
    (
        ProviderError.CUT_OFF,
        (
            r"max.(output.)?tokens|context.(window|length|size)|prompt is too long"
            r"|status 413"
        ),
    ),
)


def kind_of(error: BaseException) -> ProviderError:
    """Class an error. The integrations keep the provider's own as its cause."""
    text = " ".join(map(_described, _causes(error))).lower()
    found = (kind for kind, signs in _SIGNS if re.search(signs, text))
    return next(found, ProviderError.OTHER)


def retry_after(error: BaseException) -> timedelta:
    """Return the wait that the provider asked for, up to a day."""
    for cause in _causes(error):
        headers = getattr(getattr(cause, "response", None), "headers", None) or {}
        if (seconds := str(headers.get("retry-after"))).isdecimal():
            return timedelta(seconds=min(int(seconds), 86_400))
    return timedelta()


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(_MOST_CAUSES):
        if error is None:
            return
        yield error
        error = error.__cause__


def _described(error: BaseException) -> str:
    if isinstance(error, ValueError):
        # A parser's error quotes the answer or a position in it, which may be 429.
        return ""
    status = getattr(error, "status_code", None)
    return f"status {status} {getattr(error, 'translation_key', '')} {error}"
