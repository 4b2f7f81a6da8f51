"""Gives a memory to another owner, together with its earlier wordings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..errors import RefusedError
from .records import Bank, Memory


@dataclass(frozen=True, slots=True)
class OwnerChanger:
    """Whoever asks for the change."""

    person: str | None
    name: str | None
    is_admin: bool

    def may_change(self, versions: Sequence[Memory]) -> bool:
        """Tell whether a memory is theirs to give. Its latest wording comes first."""
        if owner := versions[0].person:
            # An administrator can read another's memory, but not publish or take it.
            return owner == self.person
        return self.is_admin or all(
            self.name and memory.speaker == self.name for memory in versions
        )


def with_owner(
    versions: Sequence[Memory], owner: str | None, changer: OwnerChanger
) -> list[Memory]:
    """Return the wordings that change hands. Those that are another's stay."""
    latest = versions[0]
    if not changer.may_change(versions):
        raise RefusedError("owner_not_yours")
    if owner is None and latest.bank is Bank.EMOTIONS:
        raise RefusedError("emotion_needs_person")
    return [_moved(each, owner) for each in versions if each.person == latest.person]


def _moved(memory: Memory, owner: str | None) -> Memory:
    if memory.person is None:
        return replace(memory, person=owner)
    # The conversation that it came from stays private.
    details = {key: item for key, item in memory.details.items() if key != "quote"}
    return replace(memory, person=owner, conversation_id=None, details=details)
