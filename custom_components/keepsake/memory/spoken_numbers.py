"""Reads numbers as people type and say them, and tells a payment card's number."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from ..language.word_lists import Token, spelling

NUMBER = "number"
_TYPED = re.compile(
    r"(?!(?:19|20)\d\d-\d\d-\d\d$)[#*]?\d+(?:-\d+)*[#*]?|\d{4}(\.\d{4}){3}"
)
# The issuers' prefixes and lengths. A phone's IMEI passes the same check digit.
_CARD = re.compile(
    r"4\d{12}(?:\d{3}){0,2}|(?:5\d|2[2-7]|35)\d{14}|3[47]\d{13}|3[068]\d{12}|6\d{15,18}"
)
_TIME = re.compile(r"(?:[01]?\d|2[0-3])[0-5][05]")
_MAX_CARD = 19
_MAX_PARTS = 40
_LONGEST_NUMBER = 80


class Numbers:
    """The number words of one language."""

    def __init__(self, digits: Mapping[str, str], repeats: Mapping[str, int]) -> None:
        self._digits = {spelling(word): str(value) for word, value in digits.items()}
        self._repeats = {spelling(word): count for word, count in repeats.items()}
        self._scales = [
            (word, len(zeros))
            for zeros in ("000", "00")
            for word, value in self._digits.items()
            if value == zeros
        ]

    def join(self, text: str, tokens: Sequence[Token]) -> Iterator[Token]:
        """Make one token of each run, such as "19 73" or "four, double two, one".

        It is in the list `number`, in `number4` if it has four digits or more, and so
        on, and in `time` or `card_number` if it may be one.
        """
        at = 0
        while at < len(tokens):
            if not (groups := self._groups(tokens[at : at + _MAX_PARTS])):
                yield tokens[at]
                at += 1
                continue
            run = tokens[at : at + len(groups)]
            start, end, count = run[0].start, run[-1].end, len("".join(groups))
            lists = {NUMBER, *(f"{NUMBER}{n}" for n in (3, 4, 8, 9, 12) if count >= n)}
            if any(map(_is_card, accumulate(groups))):
                lists.add("card_number")
            # Nobody tells the time digit by digit.
            if _TIME.fullmatch("".join(groups)) and len(groups) < count:
                lists.add("time")
            own = run[0].lists if len(run) == 1 else frozenset()
            yield Token(text[start:end], start, end, own | lists)
            at += len(run)

    def _groups(self, tokens: Sequence[Token]) -> list[str]:
        """Return the digits that each token adds to the number that they begin with."""
        groups: list[str] = []
        times, length, before = 1, 0, ""
        for token in tokens:
            if (digits := self._read(token)) is not None:
                if _is_round(before) and 0 < len(digits) < len(before):
                    # "Twenty one" is 21, not 201.
                    last = max(i for i, group in enumerate(groups) if group)
                    groups[last] = groups[last][: -len(digits)]
                groups.append(digits * times)
                times, length = 1, len(groups)
                before = digits if token.is_in("digits") else ""
            elif token.is_in("repeats"):
                groups.append("")
                times = self._repeats[spelling(token.text)]
            elif (token.is_in("joining") and _is_round(before)) or (
                groups and token.text in ",、-" and _pauses(groups, tokens)
            ):
                groups.append("")
            else:
                break
        return groups[:length]

    def _read(self, token: Token) -> str | None:
        if token.is_in("digits"):
            return self._digits[spelling(token.text)]
        if _TYPED.fullmatch(token.text):
            return re.sub(r"\D", "", token.text)
        if "-" not in token.text:
            return self._read_joined(spelling(token.text))
        parts = [self._digits.get(spelling(part)) for part in token.text.split("-")]
        if None in parts:
            return None
        return "".join(part[0] if _is_round(part) else part for part in parts if part)

    def _read_joined(self, word: str) -> str | None:
        """Read hundreds and thousands that are one word: "achthundertzwölf"."""
        for scale, zeros in self._scales:
            times, found, rest = word.partition(scale)
            if found and len(word) <= _LONGEST_NUMBER:
                high, low = self._read_part(times, "1"), self._read_part(rest, "")
                if high and low is not None and len(low) <= zeros:
                    return high + low.zfill(zeros)
        return None

    def _read_part(self, word: str, if_empty: str) -> str | None:
        if not word:
            return if_empty
        return self._read_joined(word) or self._digits.get(word)


def _is_round(digits: str) -> bool:
    return len(digits) > 1 and not digits[1:].strip("0")


def _pauses(groups: Sequence[str], tokens: Sequence[Token]) -> bool:
    """Tell whether a comma is only a pause. It ends the number in "4821, two times"."""
    following = tokens[len(groups) + 1 : len(groups) + 2]
    return len(groups[-1]) in {1, 2} or any(
        token.text.isdecimal() and len(token.text) == len(groups[-1])
        for token in following
    )


def _is_card(digits: str) -> bool:
    if len(digits) > _MAX_CARD or not _CARD.fullmatch(digits):
        return False
    weighted = (int(d) * (1 + i % 2) for i, d in enumerate(reversed(digits)))
    return sum(sum(divmod(value, 10)) for value in weighted) % 10 == 0
