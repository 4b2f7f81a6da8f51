"""Takes a statement apart: its subject, the kind of thing said of it, and the value."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ..language.elision import ELIDED
from ..language.inflection import inflection_of
from ..language.words import Words
from ..recall.terms import fold

_HAN = "\u3040-\u30ff\u3400-\u9fff"
_PIECE = re.compile(
    rf"{ELIDED}|"
    rf"(?:(?<!\w)[-+])?\d+(?:[.,:/]\d+)*|[{_HAN}]|[^\W\d{_HAN}]+|'[a-z]+|[^\s\-\"“”'!。]",
    re.IGNORECASE,
)
_BREAKS = frozenset(",;:.(–—")
_MAX_TEXT = 400
_MAX_PHRASE = 4
_MOVING = frozenset({"moving", "relocating"})
_CHANGING = _MOVING | {"changing"}
_STATING = _CHANGING | {"being", "past", "keeping"}
_VERBS = _STATING | {"having", "living", "exclusive", "liking", "verb"}
_AUXILIARY = frozenset({"being", "past", "having"})
_LINKS = frozenset({"place", "link"})
_TIMES = frozenset({"weekday", "month", "clock"})
_SILENT = frozenset({"filler", "change", "ended", "adding", "negation"})
_OWN_VERBS = frozenset(
    {"being", "having", "living", "exclusive", "liking", "disliking", "verb"}
    | {"relocating"}
)
_GRAMMAR = _LINKS | {"definite", "indefinite", "being"}


class Aspect(StrEnum):
    """The kind of thing that is said of a subject."""

    PLACE = "place"
    HOME = "home"
    TIME = "time"
    AMOUNT = "amount"
    NAME = "name"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class StatementToken:
    """A word or a phrase, and its role in `statements.yaml`."""

    word: str
    role: str = ""
    is_capital: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Statement:
    """What a statement says, as far as word lists can tell."""

    subject: tuple[str, ...]
    aspect: Aspect
    value: tuple[str, ...]
    frame: tuple[str, ...]
    """What else it says: "go out", in "the bins go out on Monday"."""
    words: tuple[str, ...]
    """All of it in order, without grammar, negation and words of change."""
    links: tuple[str, ...]
    roles: frozenset[str]
    """The roles of all its words."""
    units: frozenset[str]
    """Which parts of a time it gives."""
    is_whole: bool
    """It was short enough to be read to its end."""
    is_single: bool
    """The subject has one such value at a time, and the statement gives only that."""

    @property
    def is_negated(self) -> bool:
        """Whether it denies what its words say."""
        return not self.roles.isdisjoint({"negation", "ended"})

    @property
    def reports_change(self) -> bool:
        """Whether it says that something is different from before."""
        return self.names_change or not self.roles.isdisjoint({"change", "ended"})

    @property
    def names_change(self) -> bool:
        """Whether its verb is one of moving or changing."""
        return not self.roles.isdisjoint(_CHANGING)


type _Said = tuple[Aspect, list[StatementToken], bool]


class StatementReader:
    """Reads the statements of one language."""

    def __init__(self, words: Words) -> None:
        self._roles = {
            _listed(phrase.strip()): role
            for role, phrases in words.data("statements.roles").items()
            for phrase in phrases.split(",")
        }
        self._object_marker = words.data("statements.object_marker")
        self._ending = re.compile(words.data("statements.verb_ending"))
        self._is_spaced = words.data("common.spaced")
        self._is_verb_last = words.data("statements").get("verb_last", False)
        self._has_capital_nouns = words.data("common").get("capital_nouns", False)
        self._inflection = inflection_of(words.language)
        self._own_verb = re.compile(words.data("statements").get("own_verb", "(?!)"))

    def read(self, text: str, speaker: str | None = None) -> Statement:
        """Take a statement apart. "I" and the speaker's name are one subject."""
        every = list(self._tokens(text, speaker))
        if self._has_capital_nouns:
            every = list(_without_noun_capitals(every))
        every = self._with_bases(every)
        tokens = [token for token in every if token.role not in _SILENT]
        subject, verb, rest = self._split(tokens)
        aspect, value, is_single = _aspect(subject, verb, rest)
        roles = frozenset(token.role for token in every)
        is_plain = verb.role in _STATING
        frame = [t for t in (rest if is_plain else [verb, *rest]) if t not in value]
        return Statement(
            subject=_content(subject),
            aspect=aspect,
            value=_content(value),
            frame=() if aspect in {Aspect.PLACE, Aspect.HOME} else _content(frame),
            words=_content(tokens),
            links=tuple(token.word for token in tokens if token.role in _LINKS),
            roles=roles,
            units=frozenset(_unit(t) for t in value if aspect is Aspect.TIME),
            is_whole=len(text) <= _MAX_TEXT,
            is_single=is_single
            and len(text) <= _MAX_TEXT
            and roles.isdisjoint({"joining", "indefinite", "adding"})
            and not any(token.role in _VERBS for token in rest),
        )

    def _with_bases(self, tokens: list[StatementToken]) -> list[StatementToken]:
        """Take the case off what follows the verb, since a denial changes it."""
        if self._inflection is None:
            return tokens
        verb = _first(tokens, _VERBS)
        return [
            replace(token, word=self._inflection.base(fold(token.word)))
            if at > verb and not token.role and not token.is_capital
            else token
            for at, token in enumerate(tokens)
        ]

    def _tokens(self, text: str, speaker: str | None) -> Iterator[StatementToken]:
        plain = unicodedata.normalize("NFKC", text[:_MAX_TEXT]).replace("’", "'")
        said = _PIECE.findall(plain.strip(" .?"))
        pieces = tuple(piece.casefold() for piece in said)
        name = tuple(_PIECE.findall((speaker or "").casefold()))
        me, at, last = f"@{speaker or ''}", 0, ""
        is_first = True
        while at < len(pieces):
            size, role = self._phrase_at(pieces, at)
            if name and pieces[at : at + len(name)] == name:
                size, role = len(name), "self"
            word = " ".join(pieces[at : at + size])
            if is_first and role in _OWN_VERBS and self._own_verb.search(word):
                # Its ending stands for "I".
                yield StatementToken(me, "self")
            if role in {"self", "own"}:
                word = me
            elif role in {"liking", "disliking"}:
                if role == "disliking":
                    yield StatementToken("", "negation")
                word = role = "liking"
            elif role in _VERBS or (last == "self" and not role):
                first, _, more = word.partition(" ")
                word = role if role == "having" else self._ending.sub("", first) + more
            elif word[-1].isdigit():
                role = "number"
            elif word in _BREAKS and last not in {"title", "change"}:
                role = "joining"
            elif word in _BREAKS:
                role = "filler"
            yield StatementToken(word, role, at > 0 and said[at][0].isupper())
            is_first &= role in _SILENT
            at, last = at + size, last if role in {"filler", "negation"} else role

    def _phrase_at(self, pieces: tuple[str, ...], at: int) -> tuple[int, str]:
        for size in range(min(_MAX_PHRASE, len(pieces) - at), 0, -1):
            if role := self._roles.get(pieces[at : at + size]):
                return size, role
        return 1, ""

    def _split(
        self, tokens: list[StatementToken]
    ) -> tuple[list[StatementToken], StatementToken, list[StatementToken]]:
        """Return the subject, the verb and what follows."""
        at = _first(tokens, _VERBS)
        if not self._is_spaced:
            # Chinese needs no verb before a place or a time.
            at = min(at, _first(tokens, _TIMES | {"place"}))
        if at == len(tokens) or tokens[at].role not in _VERBS:
            at = min(at, _first(tokens, _LINKS | _TIMES))
            return tokens[:at], StatementToken("", "being"), tokens[at:]
        subject, end = tokens[:at], at + 1
        if self._is_verb_last and end < len(tokens) and _is_bracket(tokens[at:]):
            tokens = [*tokens[:end], tokens[-1], *tokens[end:-1]]
        # Of "has been moved" and "is kept", the last is the verb.
        while (
            end < len(tokens)
            and tokens[end].role in _VERBS
            and tokens[end - 1].role in _AUXILIARY
        ):
            end += 1
        verb, rest = tokens[end - 1], tokens[end:]
        if verb.role in _CHANGING or verb.role == "keeping":
            marked = [i for i, t in enumerate(subject) if t.word == self._object_marker]
            link = _first(rest, _LINKS | {"origin"})
            if marked:
                subject = subject[marked[0] + 1 :]
            elif self._is_spaced and 0 < link < len(rest):
                subject, rest = rest[:link], rest[link:]
            subject = subject[: _first(subject, {"origin"})]
            if rest and rest[0].role == "origin":
                rest = rest[_first(rest, _LINKS) :]
        return subject, verb, rest


def _listed(phrase: str) -> tuple[str, ...]:
    """Split a listed phrase. An elided word is a piece only before a vowel."""
    if phrase.endswith("'"):
        return tuple(_PIECE.findall(f"{phrase}a")[:-1])
    return tuple(_PIECE.findall(phrase))


def _is_bracket(tokens: Sequence[StatementToken]) -> bool:
    """Tell "hat ihn ins Auto gelegt", whose verb comes last."""
    return (
        tokens[0].role in _AUXILIARY
        and tokens[-1].role in _VERBS
        and not any(token.role in {*_VERBS, "joining"} for token in tokens[1:-1])
    )


def _without_noun_capitals(
    tokens: Sequence[StatementToken],
) -> Iterator[StatementToken]:
    """Where every noun has a capital, the first after an article shows no name."""
    is_led = False
    for token in tokens:
        yield replace(token, is_capital=False) if is_led else token
        goes_on = is_led and not token.is_capital and token.role in {"", "new"}
        is_led = goes_on or token.role in {"definite", "indefinite", "own"}


def _aspect(
    subject: Sequence[StatementToken], verb: StatementToken, rest: list[StatementToken]
) -> _Said:
    """Return the kind of thing said, its value, and whether there is just one."""
    roles, is_thing = {token.role for token in rest}, _is_thing(subject)
    is_stated = verb.role in _STATING
    is_led = bool(rest) and rest[0].role in _LINKS
    has_attribute = any(token.role == "attribute" for token in subject)
    if has_attribute and is_stated and (verb.role == "changing" or not is_led):
        return Aspect.NAME, rest, subject[-1].role == "attribute"
    if ("spot" not in roles and roles & _TIMES) or _is_hour(rest):
        value = [t for t in rest if t.role in _TIMES or t.role == "number"]
        return Aspect.TIME, value, is_stated or is_thing
    if said := _place(verb, rest, is_thing=is_thing) or _amount(rest):
        return said
    is_name = _is_name(rest)
    if verb.role == "exclusive":
        return Aspect.NAME, rest, is_name
    if is_stated and is_name:
        return Aspect.NAME, rest, is_thing and not (is_led and rest[0].role == "place")
    if verb.role == "changing":
        return Aspect.NAME, rest, False
    return Aspect.OTHER, rest, False


def _place(
    verb: StatementToken, rest: list[StatementToken], *, is_thing: bool
) -> _Said | None:
    """Read where something is. "On warfarin" and "in my name" only look like it."""
    roles, leads = {token.role for token in rest}, rest[0].role if rest else ""
    has_spot = "spot" in roles
    is_moved = verb.role in _MOVING and (leads in _LINKS or has_spot)
    if not is_thing and verb.role in {"living", "relocating"} and leads in _LINKS:
        is_town = leads == "place" if verb.role == "living" else _is_name(rest)
        return Aspect.HOME, rest, is_town and not has_spot
    if not is_moved and not (
        (verb.role in _STATING or verb.role == "living")
        and (leads == "place" or (has_spot and leads in {"link", "spot"}))
    ):
        return None
    is_definite = len(rest) > 1 and rest[1].role == "definite"
    is_place = has_spot or is_definite or (is_moved and _is_name(rest))
    return Aspect.PLACE, rest, is_thing and is_place and not roles & _TIMES


def _amount(rest: list[StatementToken]) -> _Said | None:
    if not (at := [i for i, token in enumerate(rest) if token.role == "number"]):
        return None
    # After a noun, a number is a label: "the key to flat 2".
    before = rest[at[0] - 1]
    is_amount = at[0] == 0 or before.role in _LINKS or not before.word.isalnum()
    is_alone = at[-1] - at[0] == len(at) - 1
    return Aspect.AMOUNT, [rest[i] for i in at], is_amount and is_alone


def _is_thing(subject: Sequence[StatementToken]) -> bool:
    """Tell a particular thing from a person, who can be "in" several things at once."""
    roles = [token.role for token in subject]
    if not subject or subject[-1].is_capital or roles[-1] == "self":
        return False
    if "person" in roles:
        return "definite" in roles[roles.index("person") : -1]
    # Speech drops the article: "spare key is in the shed". One bare word may be a name.
    return len(subject) > 1 or _is_han(subject)


def _is_name(rest: Sequence[StatementToken]) -> bool:
    named = [token for token in rest if token.role not in _GRAMMAR]
    # "Sam's" says whose it is, not what it is called.
    return (
        bool(named)
        and rest[-1].role != "definite"
        and (
            any(token.role == "title" for token in named)
            or all(token.is_capital for token in named)
        )
    )


def _is_hour(rest: Sequence[StatementToken]) -> bool:
    return any(token.role == "number" and ":" in token.word for token in rest)


def _is_han(tokens: Sequence[StatementToken]) -> bool:
    """Chinese has no article to tell a thing from a name by."""
    return bool(tokens) and re.match(f"[{_HAN}]", tokens[-1].word) is not None


def _unit(token: StatementToken) -> str:
    return "number" if token.role == "clock" else token.role


def _first(tokens: Sequence[StatementToken], roles: frozenset[str] | set[str]) -> int:
    return next((i for i, t in enumerate(tokens) if t.role in roles), len(tokens))


def _content(tokens: Sequence[StatementToken]) -> tuple[str, ...]:
    return tuple(token.word for token in tokens if token.role not in _GRAMMAR)
