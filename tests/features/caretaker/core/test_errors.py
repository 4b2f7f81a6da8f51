from datetime import UTC

from custom_components.keepsake.features.caretaker.core.errors import (
    MOST_SIGNATURES,
    Blame,
    ErrorBook,
    ErrorOrigin,
    error_finding,
)
from custom_components.keepsake.features.caretaker.core.findings import Phrasing
from tests.features.caretaker.core.sample_home import DAY, HOUR, MIDNIGHT, WORDS


def findings(book, now):
    blame, phrasing = Blame(ErrorOrigin.HOME, "Hue"), Phrasing(WORDS, UTC, now)
    return [
        error_finding(group, blame, phrasing, str) for group in book.groups.values()
    ]


def test_errors_that_differ_only_in_their_details_are_counted_together():
    book = ErrorBook()
    for n, room in enumerate(("hall", "den", "loft")):
        book.add("hue", f"No reply from light.{room} '{room}' in {n}.5 s", MIDNIGHT)
    book.add("hue", "The bridge refused the key", MIDNIGHT)
    assert [group.count for group in book.groups.values()] == [3, 1]


def test_a_new_error_becomes_chronic_and_after_a_week_away_is_new():
    book = ErrorBook()
    book.add("hue", "Bad reply", MIDNIGHT)
    [new] = findings(book, MIDNIGHT)
    for hours in (15, 30):
        book.add("hue", "Bad reply", MIDNIGHT + hours * HOUR)
    [chronic] = findings(book, MIDNIGHT + 30 * HOUR)
    assert (new.severity, new.text) == ("notice", "New error from Hue, once: Bad reply")
    assert chronic.severity == "info"
    assert chronic.text == "Recurring error from Hue, 3 times: Bad reply"
    book.add("hue", "Bad reply", MIDNIGHT + 10 * DAY)
    assert findings(book, MIDNIGHT + 10 * DAY) == [new]


def test_a_storm_during_start_up_is_no_warning():
    book = ErrorBook()
    for _ in range(500):
        book.add("hue", "Not ready", MIDNIGHT, starting=True)
        book.add("hue", "Overloaded", MIDNIGHT)
    assert [f.severity for f in findings(book, MIDNIGHT)] == ["info", "warning"]


def test_secrets_are_never_kept():
    book = ErrorBook()
    book.add("cam", f"rtsp://sam:swordfish@cam.example refused {'9f3a' * 8}", MIDNIGHT)
    assert (
        next(iter(book.groups.values())).sample
        == "rtsp://sam:[redacted]@cam.example refused …"
    )


def test_errors_that_never_repeat_take_bounded_room():
    book = ErrorBook()
    book.add("boiler", "No flame", MIDNIGHT)
    for n in range(1000):
        book.add("noisy", "".join(chr(97 + int(digit)) for digit in str(n)), MIDNIGHT)
    assert sum(group.count for group in book.groups.values()) == 1001
    assert len(book.groups) < 20
    for n in range(300):
        book.add(f"source{n}", "Failed", MIDNIGHT)
    assert len(book.groups) == MOST_SIGNATURES
