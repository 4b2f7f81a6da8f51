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
_IBAN = re.compile(
    r"(?<![a-z0-9])(?=([a-z]{2} ?\d\d(?:[ -]?[a-z0-9]){11,30}))",
    re.IGNORECASE | re.ASCII,
)
# With their lengths. By the check alone, one in 97 tracking numbers would pass.
_IBAN_COUNTRIES = """
    AD24 AE23 AL28 AT20 BA20 BE16 BG22 BR29 CH21 CY28 CZ24 DE22 DK18 EE20 ES24 FI18
    FO18 FR27 GB22 GE22 GI23 GL18 GR27 HR21 HU28 IE22 IL23 IS26 IT27 LI21 LT20 LU20
    LV21 MC27 MD24 ME22 MK19 MT31 NL18 NO15 PK24 PL28 PT25 QA29 RO24 RS22 SA24 SE24
    SI19 SK24 SM27 TR26 UA29 XK20
"""
_IBAN_LENGTHS = {each[:2]: int(each[2:]) for each in _IBAN_COUNTRIES.split()}


@cache
def patterns() -> list[re.Pattern[str]]:
    """Compile on first use: at import it would slow every start."""
    return [re.compile(source, re.IGNORECASE) for source in _SOURCES]


def written_secrets(text: str) -> Iterator[tuple[int, int]]:
    """Find where each begins and ends."""
    yield from ibans(text)
    for pattern in patterns():
        for match in pattern.finditer(text):
            if MASK not in match["secret"]:
                yield match.span("secret")


def ibans(text: str) -> Iterator[tuple[int, int]]:
    """Find international account numbers, by their length and check digits."""
    for match in _IBAN.finditer(text):
        number, length = "", _IBAN_LENGTHS.get(match[1][:2].upper())
        for group in re.finditer(r"[^ -]+", match[1]):
            number += group[0]
            if len(number) == length and _passes_check(number):
                yield match.start(), match.start() + group.end()


def _passes_check(iban: str) -> bool:
    return int("".join(str(int(sign, 36)) for sign in iban[4:] + iban[:4])) % 97 == 1
