"""Finds passwords, codes and tokens, in log lines and in what people say.

The words of every language apply at once, because households mix them. They are
read when this module is imported, which Home Assistant does off its event loop.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial

import yaml

from ..language.words import FOLDER

MASK = "[redacted]"

type _Span = tuple[int, int]

_LISTS = [
    yaml.load(path.read_bytes(), yaml.CSafeLoader)
    for path in sorted(FOLDER.glob("*/secrets.yaml"))
]
_LETTER = "a-z0-9à-öø-ÿ"
_HAN = "\u3000-\u9fff\uff00-\uffef"
_SPACED = re.compile(f"[{_LETTER}](?:.*[{_LETTER}])?", re.IGNORECASE)
_REACH = 60
"""How many characters may lie between "password" and the password."""


def _any_of(*names: str) -> str:
    r"""Match a listed word. `\b` won't do: Chinese touches its neighbours."""
    words = {word for lists in _LISTS for name in names for word in lists[name]}
    ordered = sorted(words, key=lambda word: (-len(word), word))
    spaced = [word for word in ordered if _SPACED.fullmatch(word)]
    choices = [re.escape(word) for word in ordered if word not in spaced]
    if spaced:
        listed = "|".join(map(re.escape, spaced))
        choices.append(f"(?<![{_LETTER}_])(?:{listed})(?![{_LETTER}_])")
    return f"(?:{'|'.join(choices)})"


_PATTERNS: list[Callable[[], re.Pattern[str]]] = []


def _pattern(source: str) -> Callable[[], re.Pattern[str]]:
    """Compile on first use: all of them at import would slow every start."""
    _PATTERNS.append(cache(partial(re.compile, source, re.IGNORECASE)))
    return _PATTERNS[-1]


_FIELD = (
    "password|passwd|pwd|passphrase|secret|token|api[_-]?key|psk|credentials?"
    "|(?:access|private|secret|local|encryption|auth|app|network)[_-]?key"
)
_NOT_BLANK = rf"(?!{re.escape(MASK)}|(?:none|null|true|false)\b|\*\*)"
_WRITTEN = [
    _pattern(source)
    for source in (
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
]

_NUMBER = (
    rf"(?<![{_LETTER}])(?<!\d-)(?!20\d\d-\d\d-\d\d)"
    rf"(?:[#*]?\d(?:[ -]?\d){{2,}}[#*]?(?![{_LETTER}%°]|[:.,/]\d)"
    rf"|(?=[a-z]{{0,8}}\d[a-z]{{0,8}}\d[a-z]{{0,8}}\d)[a-z0-9#*]{{4,}})"
    rf"|{_any_of('digits')}(?:[ ,-]{{0,2}}{_any_of('digits')}){{2,}}"
)
_MIXED = r"(?=[!-~]{0,40}\d)(?=[!-~]{0,40}[a-z])[!-~]{5,}(?<![.,;:?)])"
_CUE = _pattern(
    f"(?P<pin>{_any_of('pins')})|(?P<password>{_any_of('passwords')})"
    f"|(?P<code>{_any_of('codes')})|(?P<unlock>{_any_of('unlocking')})"
)
_LINK = _pattern(rf"(?:(?:{_any_of('links')}|[:：=])[\s,]{{0,3}}){{1,4}}")
_MEANS = _pattern(rf"{_any_of('means')}\s?")
_GUARDED = _pattern(_any_of("guarded"))
_PUBLIC = _pattern(_any_of("public"))
_DIGITS = _pattern(rf"['\"“‘]?(?P<secret>{_NUMBER})")
_BARE = _pattern(
    rf"[\s,，]{{0,3}}(?:{_any_of('joining')}\s)?(?P<secret>{_MIXED}|{_NUMBER})"
)
_BEFORE = _pattern(
    rf"(?<![!-~])(?P<secret>{_MIXED}|{_NUMBER})\s?{_any_of('reverse_links')}"
    r"(?:\s?[\w-]{1,12}){0,2}\s?$"
)
_QUOTED = _pattern(r"['\"“‘「](?P<secret>[^'\"”’」\n]{1,200})['\"”’」]")
_ORDINARY = _pattern(
    rf"{_any_of('openers')}(?:\s|[.,;!?]*(?:\s|$))"
    rf"|{_any_of('remarks')}(?:[.,;:!?)]+(?:\s|$)|\s*$|\s*\n|\s{_any_of('openers')})"
)
_PHRASE = _pattern(
    rf"(?P<secret>{_MIXED}|(?![.,;?])(?:(?![.,;!?]+(?:\s|$)|\s{_any_of('openers')}\s)"
    rf"[^\n{_HAN}]){{3,200}})"
)
_OF_WHAT = _pattern(
    rf"\s?{_any_of('belonging')}(?:(?!{_any_of('joining')})[^,]){{0,40}}"
)
_IS = rf"\s?(?:{_any_of('being')}|[:：])\s?"
_IMPLIED = [
    # "The alarm is 4821", but not the time 0630, a round 1200 or "2041 mm".
    _pattern(
        rf"{_any_of('locked')}{_IS}(?!(?:[01]\d|2[0-3])[0-5][05]\b|\d[1-9]00\b)"
        rf"(?P<secret>\d{{4,8}}[#*]?)"
        rf"(?=\s*$|[.,;!](?!\d)|[\n，。；！]|\s{_any_of('joining')})"
    ),
    # "The login is sam / sunflower", but not an address or "slow/broken".
    _pattern(
        rf"{_any_of('logins')}(?:\s{_any_of('belonging')}[^\n.,;:]{{1,40}}?)?{_IS}"
        rf"(?:[\w.@+-]{{1,64}}\s/\s?|(?:[\w.+-]{{1,64}}@[\w.-]{{1,64}}|[\w+-]{{1,64}})"
        rf"(?:/|(?:[,，]\s?|\s{_any_of('joining')}\s)(?={_MIXED})))"
        rf"(?!{re.escape(MASK)}|{_any_of('remarks')}(?![!-~]*\w))"
        r"(?P<secret>[!-~]{3,200})(?<![.,;:?)])"
    ),
]
_SENTENCE_END = re.compile(r"[.!?;](?:\s|$)|[。！？；\n]")


def warm_up() -> None:
    """Compile the patterns on a worker, so that the first turn doesn't have to."""
    for pattern in _PATTERNS:
        pattern()


def holds_secret(text: str) -> bool:
    """Tell whether a text gives away a password, a code or a token."""
    return next(_secrets(text), None) is not None


def redact(text: str, mask: str = MASK) -> str:
    """Return a text with each secret in it masked, and the rest untouched."""
    pieces: list[str] = []
    done = 0
    for start, end in sorted(_secrets(text)):
        if start > done or not pieces:
            pieces += (text[done:start], mask)
        done = max(done, end)
    return "".join((*pieces, text[done:]))


def _secrets(text: str) -> Iterator[_Span]:
    for pattern in (*_WRITTEN, *_IMPLIED):
        for match in pattern().finditer(text):
            if MASK not in match["secret"]:
                yield match.span("secret")
    for cue in _CUE().finditer(text):
        said = _said_after(text, cue) or _said_before(text, cue)
        if said and MASK[:-1] not in said["secret"]:
            yield said.span("secret")


def _said_after(text: str, cue: re.Match[str]) -> re.Match[str] | None:
    """Find the secret that a word such as "password" or "code" announces."""
    start = cue.end()
    stop = _SENTENCE_END.search(text, start, start + _REACH)
    end = stop.start() if stop else start + _REACH
    lead = text[max(0, cue.start() - 14) : cue.start()]
    if cue["unlock"]:
        means = _MEANS().search(text, start, end)
        return _DIGITS().match(text, means.end()) if means else None
    if not cue["password"] and _PUBLIC().search(lead):
        return None
    for link in _LINK().finditer(text, start, end):
        between = text[start : link.start()]
        if MASK in between or (cue["code"] and _PUBLIC().search(between)):
            return None
        if value := _value(text, link, cue):
            return value
    if cue["code"] and not _GUARDED().search(text, max(0, cue.start() - 30), end):
        return None
    if cue["password"]:
        return _BARE().match(text, start) or _QUOTED().match(text, start + 1)
    if cue["pin"]:
        # "Pin the note to board 123" is about no PIN.
        return _BARE().match(text, start)
    return _DIGITS().search(text, start, end)


def _value(text: str, link: re.Match[str], cue: re.Match[str]) -> re.Match[str] | None:
    at = link.end()
    if not cue["password"]:
        return _DIGITS().match(text, at) or (
            _BARE().match(text, at) if cue[0].lower() == "token" else None
        )
    if plain := _QUOTED().match(text, at) or _BARE().match(text, at):
        return plain
    if _ORDINARY().match(text, at):
        return None
    # Plain words count only where the link surely belongs to the password: in
    # "I forgot the password and dinner is ready" it does not.
    between = text[cue.end() : link.start()]
    if between.strip() and not _OF_WHAT().fullmatch(between):
        return None
    return _PHRASE().match(text, at)


def _said_before(text: str, cue: re.Match[str]) -> re.Match[str] | None:
    """Find the secret in "4821 is the alarm code"."""
    start = max(0, cue.start() - _REACH)
    if cue["unlock"] or not any(map(str.isdigit, text[start : cue.start()])):
        return None
    if _PUBLIC().search(text, start, cue.start()):
        return None
    return _BEFORE().search(text, start, cue.start())
