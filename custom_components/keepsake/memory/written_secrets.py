"""Finds passwords and tokens as programs write them: in addresses, headers and data."""

import re
from collections.abc import Iterator
from functools import cache

MASK = "[redacted]"

_FIELD = (
    "password|passwd|pwd|passphrase|secret|token|api[_-]?key|psk|credentials?"
    "|(?:access|private|secret|local|encryption|auth|app|network)[_-]?key"
)
_NOT_BLANK = rf"(?!{re.escape(MASK)}|(?:none|null|true|false)\b|\*\*)"
_SOURCES = (
    r"://[^\s/:@]{0,200}:(?!\d+/)(?P<secret>\S{1,200})@",
    r"\bkey=(?P<secret>(?=[a-z]*\d)[a-z0-9]{10,})",
    r"://(?P<secret>[\w-]{20,200})@",
    (
        rf"(?:{_FIELD}|\bpin|\bcode|cookie)['\"]\s?:\s?b?(['\"])(?!\w*[a-z]_)"
        r"(?P<secret>(?:\\.|(?!\1).){4,2000})\1"
    ),
    rf"(?:{_FIELD})['\"]?\s?[:=]\s?b?(['\"])(?P<secret>(?:\\.|(?!\1).){{1,2000}})\1",
    rf"(?:{_FIELD})(?:\s?=\s?|['\"]:\s?){_NOT_BLANK}(?P<secret>[^\s&,;'\"){{}}]+)",
    rf"(?:_(?:{_FIELD})|api[_-]?key|psk):\s?{_NOT_BLANK}(?P<secret>[^\s,;'\"]+)",
    (
        r"[?&](?:key|auth|authsig|sig|signature|pass|pw|pin|code|appid|sid|session)="
        r"(?P<secret>[^\s&'\"]+)"
    ),
    (
        r"\b(?:bearer|authorization['\"]?:\s?['\"]?(?:basic|token|digest))\s"
        r"(?P<secret>(?![a-z]{1,15}\b)[\w.~+/=-]{6,}|(?-i:[a-z]*[A-Z]\w*[A-Z])[\w+/=]*)"
    ),
    r"\bcookie:\s(?P<secret>[\w-]{1,80}=[^\n]+)",
    r"/api/webhook/(?P<secret>[\w-]{8,})",
    r"(?P<secret>(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)",
    r"(?P<secret>(?<!\d)\d{6,12}(?::|%3A)[\w-]{30,})",
    (
        r"(?P<secret>(?<![a-z0-9])(?-i:sk-|[sr]k_live_|gh[pousr]_|github_pat_|xox[a-z]-"
        r"|hf_|gsk_|AIza|AKIA|glpat-)(?![a-z_-]{16})[\w-]{16,})"
    ),
    r"(?P<secret>-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^-]*)",
)


@cache
def patterns() -> list[re.Pattern[str]]:
    """Compile on first use: at import it would slow every start."""
    return [re.compile(source, re.IGNORECASE) for source in _SOURCES]


def written_secrets(text: str) -> Iterator[tuple[int, int]]:
    """Find where each begins and ends."""
    for pattern in patterns():
        for match in pattern.finditer(text):
            if MASK not in match["secret"]:
                yield match.span("secret")
