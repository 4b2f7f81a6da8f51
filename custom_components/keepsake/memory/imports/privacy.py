"""Finds the signs that a note is not for the whole household.

A sign that is not understood counts as private, since that is the harmless mistake.
"""

import re
from dataclasses import dataclass

from ..owner_keys import OWNER_KEY
from .vocabulary import FieldRole, ImportWords, any_of, folded

SIGN_ROLES = (
    FieldRole.PERSON,
    FieldRole.PRIVATE,
    FieldRole.SHARED,
    FieldRole.AUDIENCE,
    FieldRole.SECRET,
)
_LONGEST_NAME = 100
_MAX_OWNERS = 5
_NAME_KEYS = ("entity_id", "name", "id")
_SETTING = re.compile(r"([^:：=]{1,40})[:：=]\s*(.{1,60})")
_COLON = re.compile("[:：=]")
_ASIDE = re.compile(r"[:：()\[\]（）【】#,，;；|\t]|\s[-–—]\s")


@dataclass(frozen=True, slots=True)
class PrivacySigns:
    """What a note, or a heading above it, says about who may see it."""

    owners: frozenset[str] = frozenset()
    """As they were written."""
    private: bool = False
    secret: bool = False

    def __bool__(self) -> bool:
        return bool(self.owners) or self.private or self.secret

    def __or__(self, other: PrivacySigns) -> PrivacySigns:
        if not (self and other):
            return self or other
        return PrivacySigns(
            frozenset(sorted(self.owners | other.owners)[:_MAX_OWNERS]),
            self.private or other.private,
            self.secret or other.secret,
        )


NO_SIGNS = PrivacySigns()
_PRIVATE = PrivacySigns(private=True)


class SignReader:
    """Reads signs from fields, headings and the asides in a note."""

    def __init__(self, words: ImportWords) -> None:
        self._words = words
        self._owner_aside = re.compile(
            rf"{words.person_word}\s*[:：=]\s*(?:person\.)?({any_of(words.residents)})"
        )

    def of_field(
        self, name: str, value: object, *, exact: bool = False
    ) -> PrivacySigns:
        """Read one cell or key. With `exact`, only a plain sign counts."""
        role = self._words.role(name, exact=exact)
        if value is None or (exact and role not in SIGN_ROLES):
            return NO_SIGNS
        signs = NO_SIGNS
        if isinstance(value, list | tuple):
            for item in value:
                signs |= self.of_field(name, item)
        elif not isinstance(value, dict):
            signs = self._of_value(role, str(value).strip()[:_LONGEST_NAME])
        elif role in SIGN_ROLES and value:
            named = next((value[key] for key in _NAME_KEYS if value.get(key)), "?")
            signs = self.of_field(name, named)
        else:
            for key, item in value.items():
                signs |= self.of_field(str(key), item)
        return signs

    def of_cell(self, cell: str) -> PrivacySigns:
        """Read a cell that has no header."""
        return self._of_value(FieldRole.MAYBE_PERSON, cell[:_LONGEST_NAME])

    def of_heading(self, heading: str) -> PrivacySigns:
        """Read "Private", "Sam's personal notes" or "Owner: Sam"."""
        if (setting := self.of_setting(heading, anyone=True)) is not None:
            return setting
        key = folded(heading)
        if not (self._words.private_word.search(key) or self._is_for_one(key)):
            return NO_SIGNS
        return PrivacySigns(
            frozenset(self._words.resident_name.findall(key)), private=True
        )

    def of_setting(self, line: str, *, anyone: bool) -> PrivacySigns | None:
        """Read a line such as "Private: yes". Any other line gives None.

        "Owner: Mr Patel" may well be a note, so it counts only with `anyone`.
        """
        if not (found := _SETTING.fullmatch(line)):
            return None
        words, value = self._words, found[2].strip("\"' ")
        role, key = words.role(found[1], exact=True), folded(value)
        known = (words.yes, words.no, words.household, words.private, words.me)
        is_plain = self._is_resident(value) or any(key in some for some in known)
        is_name = anyone and role is FieldRole.PERSON and len(key.split()) <= 3
        if role in SIGN_ROLES and (is_plain or is_name):
            return self._of_value(role, value)
        return None

    def of_text(self, text: str) -> PrivacySigns:
        """Read "Private: …", "… (private)", "#private" or "… (owner: Sam)"."""
        if len(asides := _ASIDE.split(text)) == 1:
            return NO_SIGNS
        # Looking only around the colons is many times quicker in a long text.
        colons = (found.start() for found in _COLON.finditer(text))
        around = "\n".join(text[max(0, at - 20) : at + 60] for at in colons)
        signs = PrivacySigns(frozenset(self._owner_aside.findall(around.casefold())))
        for aside in asides:
            if 1 < len(aside) < 30 and self._is_mark(key := folded(aside)):
                named = self._words.resident_name.findall(key)
                signs |= PrivacySigns(frozenset(named), private=True)
        return signs

    def _is_mark(self, key: str) -> bool:
        """Tell "private" and "private to Sam" from "private parking"."""
        words = self._words
        if not words.private_word.match(key):
            return self._is_for_one(key)
        return (
            key in words.private or key.rpartition(" ")[2] in words.residents | words.me
        )

    def _is_for_one(self, key: str) -> bool:
        """Tell "Sam only" and "just for Sam"."""
        rest, names = self._words.resident_name.subn("", key)
        return bool(names) and " ".join(rest.split()) in self._words.only

    def _is_resident(self, value: str) -> bool:
        return folded(value) in self._words.residents or bool(
            OWNER_KEY.fullmatch(value.lower())
        )

    def _of_value(self, role: FieldRole | None, value: str) -> PrivacySigns:
        words, key = self._words, folded(value)
        may_name = role is FieldRole.MAYBE_PERSON or role in SIGN_ROLES
        if may_name and self._is_resident(value):
            return PrivacySigns(frozenset([value]))
        if key in words.private:
            return _PRIVATE
        is_shared = key in words.household
        is_blank = not value.strip("-–— ")
        match role:
            case FieldRole.PERSON if key in words.me:
                return _PRIVATE
            case FieldRole.PERSON if not (is_blank or is_shared or key in words.no):
                return PrivacySigns(frozenset([value]))
            case FieldRole.PRIVATE if not (is_blank or is_shared or key in words.no):
                return _PRIVATE
            case FieldRole.SECRET if not (is_blank or key in words.no):
                return PrivacySigns(private=True, secret=True)
            case FieldRole.SHARED if not (is_shared or key in words.yes):
                return _PRIVATE
            case FieldRole.AUDIENCE if not (is_blank or is_shared or key in words.yes):
                return _PRIVATE
        return NO_SIGNS
