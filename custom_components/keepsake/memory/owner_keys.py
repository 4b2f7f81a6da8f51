"""What may stand in `person`: a person's entity id, or the key of another owner."""

import re
from enum import StrEnum


class OwnerKind(StrEnum):
    """The part of a key before its dot."""

    PERSON = "person"
    LOGIN = "login"
    """A Home Assistant user who has no person."""
    TELEGRAM = "telegram"
    """A Telegram account that is linked to no person."""
    FORMER = "former"
    """A deleted person or login. Nobody ever speaks as one."""
    MOVING = "moving"
    """A person, for the moment in which two swap their entity ids."""

    def key(self, name: object) -> str:
        """Return the key of one owner of this kind."""
        return f"{self}.{name}"

    def has(self, key: str | None) -> bool:
        """Tell whether a key is of this kind."""
        return key is not None and key.startswith(f"{self}.")


OWNER_KEY = re.compile(rf"person\.[a-z0-9_]+|({'|'.join(list(OwnerKind)[1:])})\.[\w-]+")


def is_gone(owner: str | None) -> bool:
    """Tell whether things that move to this owner are now nobody's, or erased."""
    return owner is None or OwnerKind.FORMER.has(owner)
