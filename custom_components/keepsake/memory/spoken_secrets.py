"""Finds the secrets that a sentence gives away, by the lists that its words are in.

A *cue* such as "password" or "key safe" announces a value. Between them stand a *head*
("for the shed") and a *link* ("is now"). The weaker the cue, the more the value has
to look like a code. `language/en/secrets.yaml` explains each list.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from ..language.word_lists import Token
from .bare_passwords import bare_password
from .secret_grammar import (
    COMMAS,
    CUES,
    GRAMMAR,
    LINKING,
    NAMES,
    NEAR,
    NOTHING,
    QUOTES,
    SIGNS,
    THINGS,
    Adjectives,
    any_in,
    corrects_value,
    ends_clause,
    is_labelled,
    is_measure,
    is_mixed,
    is_plain,
    names_place,
    speaks_of_cue,
    unspaced_passphrase,
    with_bare_links,
    with_labels,
)
from .written_secrets import MASK

type _Span = tuple[int, int]

_REACH = 16
"""How many tokens may lie between a cue and its value."""
_MAX_PHRASE = 24
_LETTERED_CODE = re.compile(r"(?=(?:\D*\d){3})[a-z0-9#*]{4,12}", re.IGNORECASE)
_ROUND = re.compile(r"\d[1-9]00")


class SecretSentence:
    """One sentence, as one language reads it."""

    def __init__(
        self, text: str, tokens: list[Token], adjectives: Adjectives, *, fits: bool
    ) -> None:
        self._text = text
        self._tokens = with_labels(with_bare_links(tokens))
        self._adjectives = adjectives
        self._fits = fits
        self._lists = frozenset[str]().union(*(token.lists for token in tokens))

    def secrets(self) -> Iterator[_Span]:
        """Find where each secret begins and ends."""
        if not self._has(*CUES, "unlocking", "card_number"):
            return
        for at, token in enumerate(self._tokens):
            if token.is_in(*CUES) and (span := self._announced(at)):
                yield span
            if self._is_card(at) or self._is_entered(at) or self._is_unexplained(at):
                yield self._span(at)
            elif self._is_named_after(at):
                yield self._at(self._phrase_start(at)).start, self._span(at)[1]

    def _at(self, at: int) -> Token:
        return self._tokens[at] if 0 <= at < len(self._tokens) else NOTHING

    def _has(self, *lists: str) -> bool:
        return not self._lists.isdisjoint(lists)

    def _before(self, at: int, reach: int) -> list[Token]:
        """Return the tokens that lead up to a place, within its clause."""
        start = at
        while start > at - reach and not ends_clause(self._at(start - 1)):
            start -= 1
        return self._tokens[start:at]

    def _span(self, at: int) -> _Span:
        token = self._tokens[at]
        shouts = is_mixed(token) and self._text.startswith("!", token.end)
        return token.start, token.end + shouts

    def _is_card(self, at: int) -> bool:
        if not self._tokens[at].is_in("card_number"):
            return False
        return self._has("cards") or not any_in(self._before(at, NEAR), "public")

    def _is_code(self, at: int) -> bool:
        """Tell whether a token has a code's digits, and counts or measures nothing."""
        token = self._at(at)
        lettered = _LETTERED_CODE.fullmatch(token.text) and not is_measure(token)
        is_shaped = token.is_in("number3") or bool(lettered)
        return is_shaped and not self._at(at + 1).is_in("units")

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
                for to, verb in pairwise(self._tokens[max(0, at - _REACH) : at])
            )
        if self._at(at + 1).is_in("towards") and self._at(at + 2).is_in("unlocking"):
            return self._has(*THINGS) and not self._has("public")
        after = self._at(at + 1 + self._at(at + 1).is_in("fillers"))
        leads = not before.is_word or before.is_in("keeping", "joining", "fillers")
        return leads and after.is_in("unlocking") and self._has(*THINGS)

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

    def _announced(self, cue: int) -> _Span | None:
        """Find the value that follows a cue."""
        head_end = cue + 1
        for at in range(cue + 1, min(cue + _REACH, len(self._tokens))):
            token = self._tokens[at]
            if token.text == MASK:
                break
            if token.is_in(*LINKING) or token.text in SIGNS or token.text in COMMAS:
                continue
            head, link = self._tokens[cue + 1 : head_end], self._tokens[head_end:at]
            if span := self._value(cue, head, link, at):
                return span
            if token.text not in QUOTES:
                head_end = at + 1
        return None

    def _value(
        self, cue: int, head: list[Token], link: list[Token], at: int
    ) -> _Span | None:
        word, token = self._tokens[cue], self._tokens[at]
        linked = any(
            each.is_in("being")
            or each.text in SIGNS
            or (each.is_in("towards") and self._has("changing"))
            for each in link
        )
        # "The password was changed last week" leads to no value.
        linked = linked and not link[-1].is_in("changing")
        linked = linked or (not link and self._is_linked_after(cue, at))
        adjoins = not any_in(link, "towards") and (
            not head
            or head[-1].is_in(*NAMES, *THINGS, "keys")
            or (word.is_in(*NAMES) and is_labelled(head, token, self._at(at + 1)))
        )
        if word.is_in("passes"):
            is_password = self._has("users") and not head and is_mixed(token)
            return self._span(at) if is_password else None
        if word.is_in("logins"):
            return self._login(at) if linked and speaks_of_cue(head) else None
        if word.is_in("passwords") or self._is_wifi_key(cue):
            # "Als Passwort habe ich … genommen."
            is_chosen = any_in(self._before(cue, 2), "naming") and any_in(
                link, "choosing"
            )
            found = self._password(
                cue, head, at, linked=linked or is_chosen, adjoins=adjoins
            )
            return found or self._bare(cue, at)
        if not linked and not adjoins:
            return None
        if word.is_in("networks", "guest_networks"):
            if not linked or not speaks_of_cue(head) or self._is_public(cue, head):
                return None
            if is_mixed(token) or (token.is_in("number8") and self._is_code(at)):
                return self._span(at)
            is_guests = word.is_in("guest_networks") and not head
            return self._passphrase(cue, at) if is_guests else None
        if word.is_in("cards"):
            is_secret = token.is_in("number12") and not any_in(head, "public")
        elif word.is_in("pins", "codes"):
            is_secret = self._is_named_code(cue, head, at, linked=linked)
        else:
            is_secret = self._is_code_of_thing(cue, head, at, linked=linked)
        return self._span(at) if is_secret else None

    def _is_linked_after(self, cue: int, at: int) -> bool:
        """Find "dass das Passwort grüner Drache ist", where the link comes last."""
        if not any_in(self._before(cue, 2 * NEAR), "subordinating"):
            return False
        for place in range(at, at + _MAX_PHRASE):
            token = self._at(place)
            if token.is_in("being"):
                return not self._at(at - 1).is_in(*GRAMMAR)
            if ends_clause(token) or token.is_in(*GRAMMAR, *CUES):
                break
        return False

    def _is_wifi_key(self, cue: int) -> bool:
        """Tell "the wifi code" and "the code for the wifi", which may be words."""
        around = self._tokens[max(0, cue - 1) : cue + NEAR]
        word = self._tokens[cue]
        if word.is_in("networks", "guest_networks"):
            return self._at(cue + 1).is_in("passes")
        return (
            word.is_in("codes")
            and any_in(around, "networks", "guest_networks")
            and not self._at(cue - 1).is_in("public")
        )

    def _is_public(self, cue: int, head: list[Token]) -> bool:
        return any_in([*self._before(cue, NEAR), *head], "public")

    def _is_named_code(
        self, cue: int, head: list[Token], at: int, *, linked: bool
    ) -> bool:
        """Judge a value after "PIN" or "code"."""
        token, lead = self._tokens[at], self._before(cue, NEAR)
        is_pin = self._tokens[cue].is_in("pins")
        if any_in(lead[-1:], "public") or (
            any_in(head, "joining") and not speaks_of_cue(head)
        ):
            return False
        if is_pin:
            follows = speaks_of_cue(head) or (linked and not any_in(head, "public"))
            return follows and (self._is_code(at) or (linked and is_mixed(token)))
        topics = [t for t in (*lead, *head) if t.is_in("public", *THINGS, "guarded")]
        if topics and not any_in(topics, "public"):
            return self._is_code(at) or (linked and is_mixed(token))
        if topics:
            # "The code for the parcel box", but not "the code for the door's paint".
            return topics[-1].is_in("locks") and self._is_code(at)
        # Nothing says what it is the code of, so it has to look just like a lock's.
        return (
            linked
            and speaks_of_cue(head)
            and self._is_code(at)
            and token.is_in("number4")
            and not token.is_in("number8")
        )

    def _is_code_of_thing(
        self, cue: int, head: list[Token], at: int, *, linked: bool
    ) -> bool:
        """Judge "the key safe is 1930", which names no code."""
        word, token, after = self._tokens[cue], self._tokens[at], self._at(at + 1)
        if (
            not self._is_code(at)
            or token.is_in("number9")
            or not speaks_of_cue(head)
            or self._is_public(cue, head)
            or not (ends_clause(after) or after.is_in(*GRAMMAR, "trailers", "keeping"))
        ):
            return False
        if word.is_in("locks"):
            return linked or token.is_in("number4")
        is_place = names_place(self._before(cue, NEAR), self._at(at - 1))
        is_time = word.is_in("clocks") and token.is_in("time")
        is_size_or_price = self._at(at + 2).is_in("number3") or self._at(at - 1).is_in(
            "past"
        )
        return (
            linked
            and (token.is_in("number4") or not token.is_in("number"))
            and not (
                is_place or is_time or is_size_or_price or _ROUND.fullmatch(token.text)
            )
        )

    def _password(
        self, cue: int, head: list[Token], at: int, *, linked: bool, adjoins: bool
    ) -> _Span | None:
        token = self._tokens[at]
        if not (linked or adjoins or (len(head) == 1 and head[0].is_in("joining"))):
            return None
        belongs = speaks_of_cue(head) or corrects_value(head, self._at(at - 1))
        if closing := QUOTES.get(token.text):
            end = self._text.find(closing, token.end, token.end + 200)
            before = self._at(at - 1)
            closes = (
                before.end == token.start and before.text.isascii() and before.is_word
            )
            is_quoted = end > token.end and MASK not in self._text[token.end : end]
            is_quoted = is_quoted and not closes
            return (token.end, end) if belongs and is_quoted else None
        if self._is_code(at) or is_mixed(token):
            changes_subject = len(head) > 1 and any_in(head, "joining", "public")
            # "It is on the fridge and is Kitten123" names no other subject.
            goes_on = linked and is_mixed(token) and any_in(head[-1:], "joining")
            if not belongs and changes_subject and not goes_on:
                return None
            phrase = (
                self._passphrase(cue, at) if linked and token.is_in("number") else None
            )
            return phrase or self._span(at)
        # Plain words count only where the link surely belongs to the password: in
        # "I forgot the password and dinner is ready" it does not.
        is_dictated = at == cue + 1 and any(
            {"keeping", "changing"} <= each.lists for each in self._before(cue, NEAR)
        )
        return (
            self._passphrase(cue, at) if (linked and belongs) or is_dictated else None
        )

    def _bare(self, cue: int, at: int) -> _Span | None:
        is_asked = self._text.startswith(("?", "？"), self._tokens[-1].end)
        if not self._fits or is_asked:
            return None
        return bare_password(self._tokens, cue, at, self._adjectives)

    def _passphrase(self, cue: int, at: int) -> _Span | None:
        """Return the words from here on, unless they only speak of the password."""
        lead = self._before(cue, NEAR)
        if not self._fits or any_in(lead, "asking") or any_in(lead[-3:], "indefinite"):
            return None
        if self._tokens[at].is_unspaced:
            return unspaced_passphrase(self._tokens, cue, at)
        words: list[Token] = []
        for place in range(at, min(at + _MAX_PHRASE, len(self._tokens))):
            token, following = self._tokens[place], self._at(place + 1)
            new_clause = token.is_in("joining") and (
                following.is_in(*GRAMMAR, "keeping", "trailers", *CUES)
                or not token.is_in("pairing")
            )
            is_said = token.is_word and not token.is_unspaced and token.text != MASK
            if not is_said or new_clause or (words and token.is_in("trailers")):
                break
            words.append(token)
        is_network = self._tokens[cue].is_in("guest_networks")
        if not words or self._adjectives.describe(words, is_network=is_network):
            return None
        return words[0].start, self._span(at + len(words) - 1)[1]

    def _login(self, at: int) -> _Span | None:
        """Take a login's one value for its password, unless it is an address."""
        token = self._tokens[at]
        is_address = re.search(r"\.[^\W\d]{2,}\b", token.text)
        is_typed = is_mixed(token) and not is_address
        is_alone = not self._has("passwords", "passes", "pins")
        return self._second_of_pair(at) or (
            self._span(at) if is_typed and is_alone else None
        )

    def _second_of_pair(self, at: int) -> _Span | None:
        """Find the password in "sam / sunflower", but none in "slow/broken"."""
        token, sign, value = self._tokens[at], self._at(at + 1), self._at(at + 2)
        user, slash, password = token.text.partition("/")
        if slash:
            is_address = "." in user and "@" not in user
            is_remark = password in self._adjectives.listed
            if is_address or is_remark or not self._fits:
                return None
            return token.end - len(password), token.end
        is_next = sign.text == "/" and value.is_word and not value.is_in("remarks")
        is_next |= (
            self._fits
            and sign.is_in("pairing")
            and token.is_in("users")
            and (is_plain(value) or is_mixed(value))
        )
        if (is_next and value.text != MASK) or (ends_clause(sign) and is_mixed(value)):
            return self._span(at + 2)
        return None
