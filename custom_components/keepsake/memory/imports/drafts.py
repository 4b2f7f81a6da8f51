"""Turns notes into memories, and leaves out what is known or may not be stored."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto

import orjson

from ...errors import RefusedError, ShapeError, UnreadableError
from ...language.words import FALLBACK, load_words
from ...storage.shape import Fields, stamp
from ..banks import ITEMS, read_memory
from ..cues import MAX_CUE_LENGTH, MAX_CUES
from ..records import Bank, Memory
from ..remembering import Remembering
from ..secrets import holds_secret, redact
from ..sensitivity import asks_for_secrecy
from ..texts import MAX_TEXT, printable
from .notes import ImportedNote

_MAX_ID = 200
_MAX_NAMES = 20
_ANY_KEYS_SORTED = orjson.OPT_NON_STR_KEYS | orjson.OPT_SORT_KEYS
# In the other banks the same words can be two records: a turn, a feeling, a story.
_STATEMENTS = (Bank.FACTS, Bank.PREFERENCES, Bank.GOALS)


class Skip(StrEnum):
    """Why a note was left out."""

    KNOWN = auto()
    EMPTY = auto()
    SECRET = auto()
    UNKNOWN_PERSON = auto()
    NO_OWNER = auto()
    EMOTIONS_OFF = auto()
    EMOTION_NEEDS_PERSON = auto()


@dataclass(frozen=True, slots=True)
class NoteOwners:
    """Whom notes go to."""

    named: Mapping[str, str | None]
    """The owner behind each name that the notes use."""
    default: str | None
    importer: str | None
    """Takes what is marked private, if it names nobody and there is no default."""


@dataclass(slots=True)
class Selection:
    """What is to be stored, and what is not."""

    memories: list[Memory] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    unknown_people: set[str] = field(default_factory=set)


def draft_of(note: ImportedNote, number: int, now: datetime) -> Memory | None:
    """Make a memory with no owner yet, or None of an empty note. A mistake raises."""
    try:
        return _draft(note, (ITEMS, number), now)
    except ShapeError as err:
        if note.line is None:
            raise
        name = ShapeError(err.path[2:], "").field
        raise UnreadableError(note.line, err.cause, name) from err


def _draft(note: ImportedNote, path: tuple[str, int], now: datetime) -> Memory | None:
    text = note.fields.get("text")
    if isinstance(text, str) and not printable(text).strip():
        return None
    try:
        content = orjson.dumps(note.fields, option=_ANY_KEYS_SORTED)
    except TypeError:
        raise ShapeError(path, "object") from None
    given = {k: v for k, v in orjson.loads(content).items() if v not in (None, "")}
    # The id is made from the content, so that importing a file twice adds nothing.
    made = {"id": _digest(content), "when": stamp(now), "source": "import"}
    item = Fields(made | given, now.tzinfo, path)
    default = Bank.HISTORY if item.text("speaker") else Bank.FACTS
    memory = read_memory(item, Bank(item.choice("bank", Bank, default)))
    if len(memory.text) > MAX_TEXT:
        raise item.wrong("text", "too_long")
    if len(memory.id) > _MAX_ID:
        raise item.wrong("id", "too_long")
    if len(memory.cues) > MAX_CUES or any(len(c) > MAX_CUE_LENGTH for c in memory.cues):
        raise item.wrong("cues", "too_long")
    if memory.when.microsecond:
        return replace(memory, when=memory.when.replace(microsecond=0))
    return memory


class Selecting:
    """Goes through the notes of one import."""

    def __init__(
        self,
        stored: list[Memory],
        remembering: Remembering,
        owners: NoteOwners,
        now: datetime,
    ) -> None:
        self._remembering = remembering
        self._owners = owners
        self._now = now
        self._by_id = {memory.id: memory for memory in stored}
        self._stored = {key for memory in stored for key in self._keys(memory)}
        self._taken: set[tuple[bool, str | None, str]] = set()
        self._turns: Counter[str] = Counter()
        self._new_ids: dict[str, str] = {}
        self._selection = Selection()

    def select(self, notes: Iterable[ImportedNote]) -> Selection:
        """Sort the notes into those to store and those to skip."""
        selection = self._selection
        for number, note in enumerate(notes):
            draft = draft_of(note, number, self._now)
            result = self._judge(note, draft) if draft else Skip.EMPTY
            if isinstance(result, Skip):
                selection.skipped[result.value] += 1
            else:
                selection.memories.append(result)
        if self._new_ids:
            new_id = self._new_ids.get
            selection.memories = [
                _relinked(memory, lambda old: new_id(old, old))
                for memory in selection.memories
            ]
        return selection

    def _judge(self, note: ImportedNote, draft: Memory) -> Memory | Skip:
        if isinstance(owner := self._owner(note, draft), Skip):
            return owner
        if note.signs.secret or any(map(holds_secret, note.context)):
            return Skip.SECRET
        draft = replace(draft, person=owner)
        if draft.bank is Bank.HISTORY:
            draft = replace(draft, text=redact(printable(draft.text)))
            if note.fields.get("id") in (None, ""):
                # "Yes" can be said twice in one conversation.
                self._turns[draft.id] += 1
                draft = replace(draft, id=f"{draft.id}{self._turns[draft.id]}")
        try:
            draft = self._remembering.check(draft)
        except RefusedError as err:
            if err.key not in Skip:
                raise
            return Skip(err.key)
        return self._unless_known(draft, note)

    def _owner(self, note: ImportedNote, draft: Memory) -> str | Skip | None:
        owners, signs = self._owners, note.signs
        named = {owners.named.get(name) for name in signs.owners}
        if None in named:
            if len(unknown := self._selection.unknown_people) < _MAX_NAMES:
                unknown.update(n for n in signs.owners if not owners.named.get(n))
            return Skip.UNKNOWN_PERSON
        if named:
            return named.pop() if len(named) == 1 else Skip.NO_OWNER
        if owners.default:
            return owners.default
        is_own_words = not note.exported and draft.bank is not Bank.HISTORY
        if signs.private or (is_own_words and _is_hushed(draft.text)):
            return owners.importer or Skip.NO_OWNER
        return None

    def _unless_known(self, draft: Memory, note: ImportedNote) -> Memory | Skip:
        given, exported = draft.id, note.exported
        while other := self._by_id.get(draft.id):
            # An exported memory is still the same one after it has changed hands.
            is_same = other.person == draft.person or (
                exported and other.when == draft.when
            )
            if other.text == draft.text and is_same:
                if draft.id != given:
                    self._new_ids[given] = draft.id
                return Skip.KNOWN
            seed = f"{draft.id} {draft.person} {draft.text}"
            draft = replace(draft, id=_digest(seed.encode()))
        keys = self._keys(draft)
        # Items that bring their own ids are kept side by side, since something may
        # refer to each, and chains of versions are kept whole.
        has_id = note.fields.get("id") not in (None, "")
        if not draft.replaces and any(
            (is_goal, owner, words) in known
            for is_goal, _, words in keys[:1]
            for owner in ({draft.person} if exported else {draft.person, None})
            for known in ([self._stored] if has_id else [self._stored, self._taken])
        ):
            return Skip.KNOWN
        if draft.id != given:
            self._new_ids[given] = draft.id
        self._by_id[draft.id] = draft
        self._taken.update(keys)
        return draft

    def _keys(self, memory: Memory) -> list[tuple[bool, str | None, str]]:
        """Return what a current statement has in common with its rewordings."""
        if (
            memory.bank not in _STATEMENTS
            or not memory.is_current(self._now)
            or (memory.bank is Bank.GOALS and memory.details.get("status") != "open")
        ):
            return []
        key = self._remembering.restating.key
        wordings = [key(memory.text, memory.speaker)]
        if memory.speaker:
            wordings.append(key(memory.text))
        return [(memory.bank is Bank.GOALS, memory.person, each) for each in wordings]


def _is_hushed(text: str) -> bool:
    """Look for "don't tell Sam" and its like, in every language."""
    return asks_for_secrecy(load_words(FALLBACK), text)


def _relinked(memory: Memory, new_id: Callable[[str], str]) -> Memory:
    """Keep a note from pointing at the stranger that had its neighbour's id."""
    return replace(
        memory,
        replaces=memory.replaces and new_id(memory.replaces),
        replaced_by=memory.replaced_by and new_id(memory.replaced_by),
        derived_from=tuple(map(new_id, memory.derived_from)),
    )


def _digest(content: bytes) -> str:
    return hashlib.blake2s(content, digest_size=8).hexdigest()
