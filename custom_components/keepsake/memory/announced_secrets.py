"""Finds the value that a cue announces, by the lists that a sentence's words are in.

A *cue* such as "password" or "key safe" announces a value. Between them stand a *head*
("for the shed") and a *link* ("is now"). The weaker the cue, the more the value has
to look like a code. `language/en/understands/secrets.yaml` explains each list.
"""

import re

from ..language.word_lists import Token
from .bare_passwords import bare_password
from .marked_sentence import REACH, MarkedSentence, Span
from .secret_grammar import (
    COMMAS,
    CUES,
    GRAMMAR,
    LINKING,
    NAMES,
    NEAR,
    QUOTES,
    SIGNS,
    THINGS,
    any_in,
    corrects_value,
    ends_clause,
    is_labelled,
    is_mixed,
    is_plain,
    names_place,
    speaks_of_cue,
    unspaced_passphrase,
)
from .written_secrets import MASK

_MAX_PHRASE = 24
_ROUND = re.compile(r"\d[1-9]00")


class AnnouncedSecrets(MarkedSentence):
    """The secrets that follow a cue: "the code for the shed is 4821"."""

    def announced(self, cue: int) -> Span | None:
        """Find the value that follows a cue."""
        head_end = cue + 1
        for at in range(cue + 1, min(cue + REACH, len(self._tokens))):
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
    ) -> Span | None:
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
    ) -> Span | None:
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

    def _bare(self, cue: int, at: int) -> Span | None:
        is_asked = self._text.startswith(("?", "？"), self._tokens[-1].end)
        if not self._fits or is_asked:
            return None
        return bare_password(self._tokens, cue, at, self._adjectives)

    def _passphrase(self, cue: int, at: int) -> Span | None:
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

    def _login(self, at: int) -> Span | None:
        """Take a login's one value for its password, unless it is an address."""
        token = self._tokens[at]
        is_address = re.search(r"\.[^\W\d]{2,}\b", token.text)
        is_typed = is_mixed(token) and not is_address
        is_alone = not self._has("passwords", "passes", "pins")
        return self._second_of_pair(at) or (
            self._span(at) if is_typed and is_alone else None
        )

    def _second_of_pair(self, at: int) -> Span | None:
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
