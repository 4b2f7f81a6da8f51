"""Finds the secrets that a sentence gives away, by the lists that its words are in."""

from collections.abc import Iterator

from .announced_secrets import AnnouncedSecrets
from .implied_secrets import ImpliedSecrets
from .marked_sentence import Span
from .secret_grammar import CUES


class SecretSentence(AnnouncedSecrets, ImpliedSecrets):
    """One sentence, as one language reads it."""

    def secrets(self) -> Iterator[Span]:
        """Find where each secret begins and ends."""
        if not self._has(*CUES, "unlocking", "card_number"):
            return
        for at, token in enumerate(self._tokens):
            if token.is_in(*CUES) and (span := self.announced(at)):
                yield span
            if span := self.implied(at):
                yield span
