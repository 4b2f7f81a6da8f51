"""Who stands behind each owner's key, as `journal/owners.json` keeps it."""

from dataclasses import asdict, dataclass, field

from ..storage.shape import Fields, Json

REGISTER = "journal/owners.json"


@dataclass(frozen=True, slots=True, kw_only=True)
class Identity:
    """What tells a person from a later one with the same entity id."""

    id: str
    """Home Assistant's id of the person. A rename keeps it, and a namesake gets it."""
    name: str
    user_id: str | None = None
    created: str = ""
    modified: float = 0
    """When the entity's entry in Home Assistant's registry was last written."""
    entry: str = ""
    """A digest of everything else in that entry."""
    edit: str | None = None
    """What the last edit under Settings → People left there. None for one in YAML."""

    def is_replaced_by(self, found: Identity) -> bool:
        """Tell whether someone else may have taken this one's place unobserved.

        A namesake gets the deleted person's whole entry back, with a new time on it.
        An edit, by contrast, always changes something in the entry.
        """
        if self.user_id and found.user_id:
            return self.user_id != found.user_id
        if self.user_id != found.user_id and self.edit == found.edit is not None:
            return True
        is_restored = found.modified > self.modified and found.entry == self.entry
        return is_restored or found.created != self.created


@dataclass(frozen=True, slots=True)
class Move:
    """Everything of one owner goes to another key."""

    old: str
    new: str
    name: str


@dataclass(slots=True)
class OwnerRegister:
    """Each mapping is by the key under which that owner's things are stored."""

    people: dict[str, Identity] = field(default_factory=dict)
    accounts: dict[str, str] = field(default_factory=dict)
    """The names of the logins and Telegram accounts that have no person."""
    former: dict[str, str] = field(default_factory=dict)
    """The names of the deleted owners whose things wait for an admin's decision."""
    moving: Move | None = None
    """A move that has begun. After a crash, it is finished before any other."""

    def as_json(self) -> Json:
        """Return the stored form."""
        return asdict(self)


def read_register(stored: Fields) -> OwnerRegister:
    """Read the stored form."""

    def names(key: str) -> dict[str, str]:
        owners = stored.child(key)
        return {owner: owners.text(owner) or "" for owner in owners.data}

    people, moving = stored.child("people"), stored.child("moving")
    return OwnerRegister(
        {key: _read_identity(people.child(key)) for key in people.data},
        names("accounts"),
        names("former"),
        Move(moving.required("old"), moving.required("new"), moving.text("name") or "")
        if moving.data
        else None,
    )


def _read_identity(stored: Fields) -> Identity:
    return Identity(
        # An id from YAML may begin or end with a space.
        id=str(stored.data.get("id")),
        name=stored.text("name") or "",
        user_id=stored.text("user_id"),
        created=stored.text("created") or "",
        modified=stored.number("modified") or 0,
        entry=stored.text("entry") or "",
        edit=stored.text("edit"),
    )
