"""The buttons that are out on phones, so that a press can be told from a forgery."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..storage.shape import Fields, Json, without_blanks
from .buttons import Button

MAX_OFFERS = 100
_MAX_ACTIONS = 30


@dataclass(frozen=True, slots=True)
class Offer:
    """The buttons of one message on one phone."""

    id: str
    target: str
    link: str | None
    digests: tuple[str, ...]
    """Of what each button hands back, which is itself stored nowhere."""


def read_offer(item: Fields) -> Offer:
    """Read a stored offer."""
    return Offer(
        item.required("id"),
        item.required("target"),
        item.text("link"),
        item.texts("digests"),
    )


def button_data(action: str) -> str:
    """Return the button's own part of what a phone handed back."""
    return action.rpartition(":")[0]


class Offers:
    """The latest offers that nobody has taken up."""

    def __init__(self, stored: Iterable[Offer]) -> None:
        self._offers = {offer.id: offer for offer in stored}

    def make(
        self, offer_id: str, target: str, buttons: Sequence[Button], link: str | None
    ) -> dict[str, Button]:
        """Give each button a secret, and return them by what they will hand back."""
        actions = {f"{b.data}:{secrets.token_hex(8)}": b for b in buttons}
        if actions:
            # An attempt that seemed to fail may have arrived all the same.
            offer = self._offers.get(offer_id) or Offer(offer_id, target, link, ())
            digests = (*offer.digests, *map(_digest, actions))[-_MAX_ACTIONS:]
            self._offers[offer_id] = replace(offer, digests=digests)
        if len(self._offers) > MAX_OFFERS:
            self.withdraw(next(iter(self._offers)))
        return actions

    def find(self, action: str) -> Offer | None:
        """Return the offer that has this button."""
        digest = _digest(action)
        return next((o for o in self._offers.values() if digest in o.digests), None)

    def withdraw(self, offer_id: str) -> None:
        """Have an offer's buttons count no more."""
        self._offers.pop(offer_id, None)

    def as_json(self) -> list[Json]:
        """Return them as the outbox stores them."""
        return [
            without_blanks(
                {
                    "id": o.id,
                    "target": o.target,
                    "link": o.link,
                    "digests": [*o.digests],
                }
            )
            for o in self._offers.values()
        ]


def _digest(action: str) -> str:
    return hashlib.blake2s(action.encode(errors="replace"), digest_size=12).hexdigest()
