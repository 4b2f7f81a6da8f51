"""Who is listening, and so what may be said. Every read passes through here."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Audience:
    """The household, one person alone, or a room with guests in it."""

    person: str | None = None
    guests: bool = False
    """People from outside the household may be listening, so nothing is shown."""

    @property
    def owners(self) -> frozenset[str | None]:
        """The owners whose memories this audience may see; None is the household."""
        return frozenset(() if self.guests else (None, self.person))

    def sees(self, owner: str | None) -> bool:
        """Tell whether something with this owner may be shown."""
        return owner in self.owners


HOUSEHOLD = Audience()
GUESTS = Audience(guests=True)
