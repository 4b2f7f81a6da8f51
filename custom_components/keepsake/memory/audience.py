"""Who is listening, and so what may be said. Every read passes through here."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Audience:
    """The household, or one person alone."""

    person: str | None = None

    @property
    def owners(self) -> frozenset[str | None]:
        """The owners whose memories this audience may see; None is the household."""
        return frozenset((None, self.person))

    def sees(self, owner: str | None) -> bool:
        """Tell whether something with this owner may be shown."""
        return owner in self.owners


HOUSEHOLD = Audience()
