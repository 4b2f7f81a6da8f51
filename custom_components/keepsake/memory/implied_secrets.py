"""Finds a secret that no cue leads up to, by what the sentence does with it."""

from itertools import pairwise

from ..language.word_lists import Token
from .marked_sentence import REACH, MarkedSentence, Span
from .secret_grammar import (
    GRAMMAR,
    NEAR,
    THINGS,
    any_in,
    ends_clause,
    is_mixed,
    is_plain,
)


class ImpliedSecrets(MarkedSentence):
    """A card's number, a code that is entered, and one that is named afterwards."""

    def implied(self, at: int) -> Span | None:
        """Return where a secret begins and ends, if this token is or ends one."""
        if (
            self._is_card(at)
            or self._is_entered(at)
            or self._is_unexplained(at)
            or self._is_typed_second(at)
        ):
            return self._span(at)
        if self._is_named_after(at):
            return self._at(self._phrase_start(at)).start, self._span(at)[1]
        return None

    def _is_card(self, at: int) -> bool:
        if not self._tokens[at].is_in("card_number"):
            return False
        return self._has("cards") or not any_in(self._before(at, NEAR), "public")

    def _is_entered(self, at: int) -> bool:
        """Find "punch in 4821", "unlocks with 4821" and "4821 opens the gate"."""
        token, before = self._tokens[at], self._at(at - 1)
        is_typed = is_mixed(token) and self._has(
            "passwords", "guest_networks", "signing_in"
        )
        if not (is_typed or (self._is_code(at) and not token.is_in("number9"))):
            return False
        if before.is_in("entering"):
            return not any_in(self._tokens[at + 1 : at + NEAR], "public")
        if before.is_in("means"):
            return self._has("unlocking")
        if before.is_in("being") and not self._has("public"):
            # "To get in, it's 4821."
            return any(
                to.is_in("towards") and verb.is_in("unlocking")
                for to, verb in pairwise(self._tokens[max(0, at - REACH) : at])
            )
        if self._at(at + 1).is_in("towards") and self._at(at + 2).is_in("unlocking"):
            return self._has(*THINGS) and not self._has("public")
        after = self._at(at + 1 + self._at(at + 1).is_in("fillers"))
        leads = not before.is_word or before.is_in("keeping", "joining", "fillers")
        return leads and after.is_in("unlocking") and self._has(*THINGS)

    def _is_typed_second(self, at: int) -> bool:
        """Find the password in "to get in, type sam and then Tiger2019"."""
        if not is_mixed(self._tokens[at]) or not self._has("unlocking"):
            return False
        user = at - 1
        while self._at(user).is_in("joining", "fillers"):
            user -= 1
        name = self._at(user)
        return (
            any_in(self._tokens[user + 1 : at], "joining")
            and (is_plain(name) or is_mixed(name) or name.is_in("users"))
            and self._at(user - 1).is_in("entering", "means")
            and not self._has("public")
        )

    def _is_unexplained(self, at: int) -> bool:
        """Fail safe: take a bare number near a lock or a PIN for its code."""
        token, before, after = self._tokens[at], self._at(at - 1), self._at(at + 1)
        if not token.is_in("number3") or token.is_in("number9") or self._has("public"):
            return False
        opens = self._at(at - 2).is_in("unlocking") and not token.is_in("time")
        if before.is_in("placing"):
            is_bare = opens
        else:
            is_bare = token.is_in("number4") and before.is_in(
                "being", "keys", "fillers", "codes"
            )
        is_locked = self._has("locks", "pins") or (
            self._has("doors") and (opens or self._has("codes"))
        )
        ends = ends_clause(after) or after.is_in(*GRAMMAR, "trailers")
        return is_bare and is_locked and ends and not before.is_in("past")

    def _phrase_start(self, at: int) -> int:
        """Go back over the plain words that end at a place."""
        stop = at - NEAR
        while at > stop and all(is_plain(self._at(i)) for i in (at, at - 1)):
            at -= 1
        return at

    def _is_named_after(self, at: int) -> bool:
        """Find "4821 is the alarm code"."""
        token, before = self._tokens[at], self._at(at - 1)
        if not self._at(at + 1).is_in("being", "naming") or before.is_in("public"):
            return False
        name: list[Token] = []
        for following in self._tokens[at + 2 : at + 3 + NEAR]:
            # The same word may be "the" and "of the".
            opens = not name and following.is_in("determiners")
            goes_on = opens or not following.is_in("placing", "belonging")
            if ends_clause(following) or not goes_on:
                break
            name.append(following)
        if not name or any_in(name, "public", "indefinite", "openers"):
            return False
        if not name[-1].is_in("passwords"):
            is_guarded = name[-1].is_in("codes") and self._has(*THINGS)
            return self._is_code(at) and (is_guarded or name[-1].is_in("pins", "locks"))
        is_words = self._fits and is_plain(token)
        before = self._at(self._phrase_start(at) - 1)
        leads = not before.is_word or before.is_in("keeping")
        is_set_as = before.is_in("changing") and self._at(at + 1).is_in("naming")
        return (
            self._is_code(at)
            or is_mixed(token)
            or (is_words and is_set_as)
            or (is_words and leads and name[0].is_in("determiners"))
        )
